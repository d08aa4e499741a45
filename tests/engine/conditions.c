#include "config/rules_write.h"
#include "support/games.h"
#include "support/program.h"
#include "support/table.h"
#include "support/test.h"
#include "variant/compare.h"
#include "variant/situations.h"
#include "variant/symmetry.h"
#include "variant/values.h"
#include "words/explain.h"

#include <stdlib.h>

#define OPENING "h3 g2 f1; d9 e10 f11"
#define FACE_TO_FACE OPENING "; nw nw; se se"
#define SQUARES "board.grid=square; board.size=7; growth.spaces=none; "
#define SIDE_BY_SIDE SQUARES "setup.orange=b2 a2 a1; setup.blue=e3 d3 c3 b3 a3; "

static const char *explained(const char *changes) {
    Buffer text = {0};
    explain_rules(&text, rules_with(changes));
    return until_end(buffer_release(&text), free);
}

static const char *const refusals[][4] = {
    {"move.steps when after dash=1", FACE_TO_FACE "; dash sw; ne ne", "ne ne",
     "a move is 1 step, not 2 (move.steps when after dash = 1)"},
    {"move.steps when orange and move 1=1", OPENING, "nw nw",
     "(move.steps when orange and move 1 = 1)"},
    {"move.steps=2..3", OPENING, "nw", "a move is 2 or 3 steps, not 1"},
    {"dash.steps when length 5=0", FACE_TO_FACE, "dash sw",
     "no dash for this move (dash.steps when length 5 = 0)"},
};

TEST_EACH(a_refusal_names_the_line_in_force, COUNT_OF(refusals)) {
    assert_has(refusal_of(game_of(refusals[_i][0], refusals[_i][1]), refusals[_i][2]),
               refusals[_i][3]);
}

TEST(the_last_line_that_holds_wins_and_the_plain_one_is_for_the_rest) {
    const char *rules = "move.steps when move ..2=1; move.steps when blue=3; move.steps=4";
    ck_assert_int_eq(game_of(rules, OPENING)->position.in_force->move.steps.low, 1);
    ck_assert_int_eq(game_of(rules, OPENING "; nw")->position.in_force->move.steps.low, 3);
    ck_assert_int_eq(
        game_of(rules, OPENING "; nw; se se ne; ne; ne nw sw")->position.in_force->move.steps.low,
        4);
}

TEST(a_bite_takes_the_touched_segment_and_all_behind_it) {
    Game *game = game_of(SIDE_BY_SIDE "contact.bite=2", "n n");
    ck_assert_int_eq(game->position.snakes[BLUE].length, 3);
    ck_assert_int_eq(game->position.snakes[ORANGE].length, 5);
    game_undo(game);
    ck_assert_int_eq(game->position.snakes[BLUE].length, 5);
    ck_assert_str_eq(result_of(game_of(SIDE_BY_SIDE "contact.bite=2", "e n")),
                     "blue wins (contact)");
}

TEST(a_goal_is_won_by_ending_on_it_and_not_by_passing) {
    ck_assert_str_eq(result_of(game_of(SIDE_BY_SIDE "end.goal=c2", "e e")), "unfinished");
    ck_assert_str_eq(result_of(game_of(SIDE_BY_SIDE "end.goal=c2; move.steps=1..2", "e")),
                     "orange wins (goal)");
    ck_assert_str_eq(result_of(game_of(SIDE_BY_SIDE "end.goal when blue=d2", "e e")), "unfinished");
}

TEST(a_side_may_win_by_lasting) {
    ck_assert_str_eq(
        result_of(game_of("mini; end.turn_limit=1; end.tiebreak=blue", "ne ne; se se")),
        "blue wins (turn-limit)");
}

static const char *const sentences[][2] = {
    {"move.steps=1..3", "Take 1 to 3 steps"},
    {"move.steps when blue=3", "Blue only: Take 3 steps"},
    {"move.steps when after dash=1", "Except\tAfter a dash, a move is 1 step."},
    {"dash.cost when shorter and length 5..=0",
     "For the shorter snake at lengths 5 and up, a dash costs nothing."},
    {"move.steps when move 2=1; move.steps when blue=3", "For Orange in turn 2, a move is 1 step."},
    {"contact.bite=2", "last 2 segments"},
    {"end.goal when blue=b1 d1", "Blue only: Ending a move with your head on b1 or d1 wins."},
    {"end.tiebreak=orange", "Orange then wins"},
};

TEST_EACH(each_has_its_sentence_and_is_saved, COUNT_OF(sentences)) {
    assert_has(explained(sentences[_i][0]), sentences[_i][1]);
    const char *log = log_text(cursor_of(sentences[_i][0], OPENING));
    ck_assert_str_eq(log_text(read_log(log).log.cursor), log);
}

static const char *const faults[][2] = {
    {"[move]\nsteps when shoter = 3",
     ":2:12: error: \"shoter\" is not a condition; did you mean \"shorter\"?"},
    {"[move]\nsteps if shorter = 3", ":2:7: error: write \"when\""},
    {"[move]\nsteps when orange or blue = 3", "no \"or\""},
    {"[move]\nsteps when orange and = 3", "a condition is missing"},
    {"[move]\nsteps when length > 5 = 3", "length takes a number from 1 or a range"},
    {"[move]\nsteps when longer = 5", ":2:21: error: move.steps cannot be \"5\""},
    {"[move]\nsteps = 3..1", "a range such as 1..3"},
    {"[board]\nsize when blue = 9", "board.size takes no conditions; those that do are"},
    {"[move]\nsteps when blue and longer = 1\nsteps when longer and blue = 3", "given twice"},
    {"[dash]\ncost when blue = 4", ":2:18: error: dash.min_length (4) must be above dash.cost (4)"},
    {"[board]\nwalls = *b1\n[end]\ngoal when blue = b1",
     ":4:18: error: b1 is both a goal and a wall"},
    {"[move]\nsteps when orange and blue = 3",
     "warning: \"move.steps when orange and blue\" can never hold"},
    {"[move]\nsteps when after dash and move 1 = 3", "can never hold"},
    {"[move]\nsteps when move 101 = 3", "end.turn_limit stops the game"},
    {"[move]\nsteps when blue and longer = 1\nsteps when blue = 3", "a later line wins"},
};

TEST_EACH(a_bad_line_is_named_with_a_way_to_mend_it, COUNT_OF(faults)) {
    assert_has(read_log(text_of("%s\n[moves]\n", faults[_i][0])).messages, faults[_i][1]);
}

TEST(lines_that_cannot_hold_together_do_not_conflict) {
    ck_assert_str_eq(
        read_log("[dash]\ncost when blue = 3\nmin_length when orange = 2\n[moves]\n").messages, "");
}

TEST(only_sixteen_lines_may_have_conditions) {
    const char *text = "[end]\n";
    for (int move = 1; move <= MAX_CLAUSES + 1; move++) {
        text = text_of("%shunger when move %d = 5\n", text, move);
    }
    assert_has(read_log(text_of("%s[moves]\n", text)).messages, ":18:");
}

TEST(an_inherited_line_is_replaced_in_its_place_or_removed) {
    write_file("base.ini",
               "[move]\nsteps when longer = 1\nsteps when blue = 3\nself when blue = pass\n");
    Buffer text = {0};
    const Rules *rules = rules_with(
        "base.ini; move.steps when orange=4; MOVE.Steps When  Longer=2; move.self when blue=");
    setting_write_all(&text, &rules->settings, KEY_MOVE_STEPS);
    ck_assert_str_eq(buffer_text(&text), "2, when longer = 2, when blue = 3, when orange = 4");
    ck_assert(setting_is_classic(&rules->settings, KEY_MOVE_SELF));
    buffer_clear(&text);
    settings_write(&text, &rules->settings,
                   (RulesStyle){&rules_with("base.ini")->settings, .extends = "base.ini"});
    write_file("again.ini", buffer_text(&text));
    ck_assert(rules_play_alike(rules_with("again.ini"), rules));
    buffer_destroy(&text);
}

TEST(where_moves_differ_in_length_a_run_is_not_split_by_guessing) {
    const char *start = "[move]\nsteps = 1..2\n[moves]\n" OPENING_MOVES;
    assert_has(read_log(text_of("%snw nw se\n", start)).messages, "put a comma after each move");
    ck_assert_int_eq(game_ply(&read_log(text_of("%snw nw, se\n", start)).log.cursor->game), 4);
}

TEST(the_panel_says_what_applies_to_this_move) {
    Controller *table =
        table_of("[move]\nsteps when move 2 = 1\n[moves]\n" OPENING_MOVES, MODE_PLAY);
    assert_lacks(shown_at(table, ""), "a move is 1 step");
    type_at(table, "nw nw|se se");
    assert_has(shown_at(table, ""), "In turn 2, a move is 1 step");
}

TEST(goals_that_differ_from_left_to_right_spoil_the_mirror_image) {
    ck_assert(rules_mirror_sideways(rules_with("end.goal when blue=b1 j1")));
    ck_assert(!rules_mirror_sideways(rules_with("end.goal when blue=b1")));
    ck_assert(rules_differ_by_side(rules_with("end.goal when blue=b1")));
    ck_assert(!rules_differ_by_side(rules_with("move.steps when shorter=3")));
}
