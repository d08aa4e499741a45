#include "coach/analysis_text.h"
#include "coach/puzzles.h"
#include "controller/quiz.h"
#include "support/games.h"
#include "support/table.h"
#include "support/test.h"

#include <stdlib.h>

static const char *log_named(const char *name) {
    return read_file(in_project(text_of("tests/data/reviews/%s.slither", name)));
}

/* The solver shows that the game is lost after so many plies. */
static void assert_turns_by(const char *log, int plies) {
    TurningPoint point;
    ck_assert(turning_point_find(&point, &read_log(log_named(log)).log.cursor->game, NULL));
    ck_assert_int_gt(point.ply, 2);
    ck_assert_int_le(point.ply, plies);
    ck_assert(point.better != NO_MOVE);
}

LONG_TEST(the_turning_point_comes_before_the_game_was_lost) {
    assert_turns_by("no-turning-point", 20);
    assert_turns_by("lost-before-the-blame", 22);
}

LONG_TEST(a_review_gives_the_idea_and_says_what_was_already_lost) {
    Controller *table = table_of(log_named("lost-before-the-blame"), MODE_REPLAY);
    const char *review = type_at(table, "analyze");
    ck_assert_int_eq(count_of(review, "Lost the game"), 1);
    assert_has(review, "Orange is shut in on");
    assert_has(review, "With it, Orange may be 2 longer in 3 turns, not as long.");
    assert_has(review, "was already lost (proven)");
    const RecordNode *better = table->analysis.verdicts[table->analysis.turning_point.ply].node;
    int plies = 0;
    for (better = better->sibling; better; better = better->next) {
        plies++;
    }
    ck_assert_int_eq(plies, LIKELY_PLIES);
}

LONG_TEST(review_goes_to_the_turning_point) {
    Controller *table = table_of("h3 g2 f1\nd9 e10 f11\nnw nw\nse se\nne nw\n", MODE_PLAY);
    type_at(table, "review");
    ck_assert_int_eq(game_ply(controller_game(table)), 5);
    assert_has(shown_at(table, ""), "Lost the game (proven)");
}

LONG_TEST(a_puzzle_accepts_a_slower_win) {
    Controller *table = table_of("", MODE_PUZZLE);
    ck_assert(puzzles_find_in_game((PuzzleBox){.puzzles = &table->quiz.exercises},
                                   read_log(log_named("two-wins")).log.cursor));
    ck_assert(quiz_pose(table));
    type_at(table, "nw sw");
    assert_has(shown_at(table, ""), "That wins too");
}

TEST(a_bot_that_is_proven_lost_offers_once_to_resign) {
    Controller *table = table_of("Variant: mini", MODE_PLAY);
    assert_has(type_at(table, "bot easy blue|ne ne"), "offers to resign");
    assert_has(type_at(table, "no"), "Blue");
    assert_lacks(type_at(table, "hint|"), "offers to resign");
    assert_has(type_at(table, "new|ne ne|yes"), "Blue resign");
}
