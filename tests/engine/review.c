#include "coach/puzzles.h"
#include "support/games.h"
#include "support/program.h"
#include "support/table.h"
#include "support/test.h"

#include <string.h>

static const char *log_named(const char *name) {
    return read_file(in_project(text_of("tests/data/reviews/%s.slither", name)));
}

/* The solver shows that the game is lost after so many plies. */
static void assert_turns_by(const char *log, int plies) {
    Analysis analysis;
    const Record *record = read_log(log_named(log)).log.cursor->record;
    ck_assert(analyse(&analysis, record, net_shipped(record->rules)));
    ck_assert_int_gt(analysis.turning_point, 2);
    ck_assert_int_le(analysis.turning_point, plies);
    ck_assert(analysis.verdicts[analysis.turning_point].better.effect.move != NO_MOVE);
    analysis_destroy(&analysis);
}

LONG_TEST(the_turning_point_comes_before_the_game_was_lost) {
    assert_turns_by("no-turning-point", 20);
    assert_turns_by("lost-before-the-blame", 22);
}

static const char *review_of(const char *log) {
    write_file("g.slither", log);
    return output_of("slither analyze g.slither");
}

TEST(a_review_says_that_the_first_turns_let_the_game_slip) {
    const char *review = review_of(log_named("lost-early"));
    ck_assert(strstr(review, "Turn 1, Orange") || strstr(review, "Turn 2, Orange"));
}

TEST(a_move_that_loses_by_force_is_marked_though_the_game_had_turned_before) {
    assert_has(review_of(log_named("unmarked-blunder")), "Turn 15, Orange dash se");
}

TEST(a_resignation_is_not_called_a_losing_move) {
    assert_lacks(review_of("Variant: chase\nh3 g2 f1\nd9 e10 f11\nnw nw\nresign\n"), "on the spot");
}

TEST(a_moment_is_shown_before_the_move_and_can_be_tried_again) {
    Controller *table = table_of("h3 g2 f1\nd9 e10 f11\nnw nw\nse se\nne nw\n", MODE_PLAY);
    type_at(table, "review");
    ck_assert_int_eq(stage_at(table), STAGE_MOMENT);
    ck_assert_int_eq(game_ply(controller_position(table)), 4);
    type_at(table, "ne nw");
    ck_assert_int_eq(stage_at(table), STAGE_WRONG);
    type_at(table, "|nw nw");
    ck_assert_int_eq(stage_at(table), STAGE_RIGHT);
    ck_assert_int_eq(table->game->record->end->ply, 5);
}

LONG_TEST(a_puzzle_accepts_a_slower_win) {
    Controller *table = table_of("", MODE_PLAY);
    Exercises puzzles = {0};
    ck_assert(puzzles_find_in_game((PuzzleBox){.puzzles = &puzzles},
                                   read_log(log_named("two-wins")).log.cursor));
    ck_assert(controller_pose(table, puzzles));
    type_at(table, "nw sw");
    assert_has(shown_at(table, ""), "That wins too");
}

TEST(a_bot_that_is_proven_lost_offers_once_to_resign) {
    Controller *table = table_of("Variant: mini", MODE_PLAY);
    assert_has(type_at(table, "bot easy blue|ne ne"), "offers to resign");
    assert_has(type_at(table, "no"), "Easy moved");
    assert_lacks(type_at(table, "hint|"), "offers to resign");
    assert_has(type_at(table, "new|ne ne|yes"), "Easy resigned");
}
