#include "support/program.h"
#include "support/test.h"

static const char *const variants[] = {
    "classic",
    "mini",
    "snake",
    "duel --set board.size=10x8 --set 'board.walls=*d3' --set 'growth.spaces=b1+j7:3 c2+d1 a4:9'",
};

TEST_EACH(a_map_reads_back_as_the_same_rules_however_it_is_aligned, COUNT_OF(variants)) {
    output_of(text_of("slither rules %s --format ini -o plain.ini && slither rules plain.ini "
                      "--format map -o map.ini",
                      variants[_i]));
    assert_has(output_of("slither rules map.ini --diff plain.ini"), "has the same rules");
    output_of("sed '/^\\[map/,$s/ //g' map.ini > tight.ini");
    output_of("grep -q ^grid tight.ini || sed -i '1i board.grid = diamond' tight.ini");
    assert_has(output_of("slither rules tight.ini --diff plain.ini"), "has the same rules");
    assert_lacks(output_of("slither --rules map.ini --log g < /dev/null > /dev/null; cat g"),
                 "[map]");
}

#define SQUARES "[board]\ngrid = square\n[map]\n"

static const char *const faults[][2] = {
    {SQUARES ".....\n.....\n. . . . . .\n.....\n.....\n",
     "m.ini:6:11: error: row 3 has 6 spaces, but needs 5"},
    {SQUARES "....\n.....\n.....\n.....\n.....\n", "m.ini:4:5: error: row 5 has 4 spaces"},
    {SQUARES ".....\n..0..\n", "m.ini:5:3: error: draw . for a space"},
    {SQUARES ".....\n", "at least 5 rows"},
    {SQUARES ".....\n.....\n.AA..\n.....\n.....\nA = 12\n", "from 1 to 9"},
    {SQUARES ".....\n.....\n.AA..\n.....\n.....\na = 2\n", "no space of the map has this letter"},
    {SQUARES "A = 3\n.....\n.....\n.AA..\n.....\n.....\nA = 2\n", "has a worth already"},
    {SQUARES ".....\n.....\n.....\n.....\n.....\nboard.size = 5\n",
     "the [map] gives board.size too"},
};

TEST_EACH(a_fault_in_a_map_gets_the_caret, COUNT_OF(faults)) {
    write_file("m.ini", faults[_i][0]);
    assert_fails("slither rules m.ini", 1, faults[_i][1]);
}

TEST(a_comparison_says_when_the_size_changes_the_growth_spaces) {
    assert_has(output_of("slither rules --set board.size=12 --diff classic"), "growth spaces on");
    assert_has(output_of("slither playtest --vary board.size=11,12 --games 2 --probes none"),
               "gives 5 growth spaces on 6 spaces, not 7");
}

TEST(the_sheet_has_a_piece_for_every_segment_and_its_tracks) {
    const char *sheet = output_of("slither rules classic --set growth.max_length=20 --set "
                                  "end.hunger=4 --set dash.rest=2 --format svg");
    ck_assert_int_eq(count_of(sheet, "l12,-11l12,11"), 19 + 19);
    ck_assert_int_eq(
        count_of(sheet, ">hunger<") + count_of(sheet, ">rest<") + count_of(sheet, ">turns<"), 6);
    ck_assert_int_eq(count_of(sheet, ">count<"), 6);
    assert_has(sheet, "An example move");
    ck_assert_int_eq(count_of(output_of("slither rules snake --format svg"), "l12,-11l12,11"), 299);
}

static const char *map_of(const char *rows) {
    write_file("m.ini", text_of("board.grid = square\n[map]\n%s", rows));
    return output_of("slither rules m.ini --format map | sed -n '/^\\[map/,$p'");
}

TEST(walls_may_be_drawn_with_a_hash) {
    ck_assert_str_eq(map_of("# the pit.\n# # # # #\n# . . . # # 4\n. . # . .\n. 1 . . #\n#...#\n"),
                     map_of("XXXXX\nX...X\n..X..\n.1..X\nX...X\n"));
    ck_assert_str_eq(map_of(".....\n.....\n# . . .\n.....\n.....\n.....\n"),
                     map_of(".....\n.....\n.....\n.....\n.....\n"));
    write_file("m.ini", "board.grid = square\n[map]\n.....\n.....\n# . . .\n.....\n.....\n.....\n");
    assert_has(run("slither check m.ini").err, "m.ini:5:1: warning: this # is read as a comment");
}

TEST(rows_that_are_drawn_like_squares_are_not_read_as_diamonds_in_silence) {
    output_of("(echo [map]; for row in 1 2 3 4 5 6 7; do echo '. . . . . . .'; done) > m.ini");
    assert_has(run("slither check m.ini").err, "error: this could be 7x7 squares or 14x7 diamonds");
    assert_lacks(run("slither rules --set board.size=14x7 --format map | slither check -").err,
                 "could be");
}

TEST(the_sheet_has_lots_for_random_food_and_markers_for_a_closed_ring) {
    const char *orbs = output_of("slither rules orbs --format svg");
    assert_has(orbs, "Draw one of each");
    assert_lacks(orbs, ">closed<");
    ck_assert_int_eq(count_of(output_of("slither rules coil --format svg"), ">closed<"), 4);
}
