/* What lines and clicks do in a replay and in puzzles. */
#include "coach/puzzles.h"
#include "controller/controller.h"
#include "support/games.h"
#include "support/table.h"
#include "support/test.h"

#define OPENING "h3 g2 f1\nd9 e10 f11\n"

TEST(the_cursor_goes_where_it_is_sent) {
    static const struct {
        const char *line;
        int ply;
        const char *said;
    } steps[] = {
        {"back", 0, "start of the game"},
        {"", 1, "started on h3"},
        {"next 2", 3, "bold"},
        {"history", 3, "1.>nw nw *"},
        {"back", 2, "turn 1 of 100"},
        {"goto 4", 4, "\"turn 4\" goes to turn 4"},
        {"goto 6", 4, "from 0 to 5"},
        {"turn 3", 4, "from 0 to 2"},
        {"resign", 4, "game in play"},
        {"undo", 4, "game in play"},
        {"end", 5, "Blue wins"},
        {"", 5, "last move"},
        {"moves", 5, "game is over"},
        {"2", 4, "turn 2 of 100"},
        {"start", 0, "to place"},
        {"moves", 0, "54 placings"},
    };
    Controller *table = table_of(OPENING "nw nw # bold\nse se\nne nw\n", MODE_REPLAY);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const char *said = type_at(table, steps[i].line);
        assert_has(text_of("%s%s", said, shown_at(table, "")), steps[i].said);
        ck_assert_int_eq(table->game->node->ply, steps[i].ply);
    }
}

TEST(a_move_starts_a_variation) {
    Controller *table = table_of(OPENING "nw nw\nse se\nne ne\n", MODE_REPLAY);
    type_at(table, "turn 1|nw nw|sw sw");
    click_at(table, "d7");
    assert_has(shown_at(table, ""), "Variation 1: not played");
    type_at(table, "main");
    assert_has(shown_at(table, ""), "Instead: sw sw (variation 1)");
    assert_has(type_at(table, "variations"), "(1) Turn 1, Blue sw sw, 2 moves");
    assert_has(moves_at_table(table),
               "(\n  4. Blue   sw sw\n  5. Orange nw nw\n)\n5. Orange ne ne\n");
}

TEST(a_variation_is_promoted_and_another_deleted) {
    Controller *table = table_of(OPENING "nw nw (ne ne) se se {mine}\n", MODE_REPLAY);
    assert_has(type_at(table, "promote"), "this is the main line");
    assert_has(type_at(table, "variation 1|promote"), "now the main line");
    assert_has(type_at(table, "v|delete|y"), "2 moves and its notes?\nDeleted.");
    assert_has(moves_at_table(table), "3. Orange ne ne\n");
}

TEST(a_game_is_stepped_through_and_played_on) {
    Controller *table = table_of(OPENING "nw nw\nse se\n", MODE_PLAY);
    assert_has(type_at(table, "replay|turn 1|play|ne ne"), "Orange moved to j5");
    assert_lacks(moves_at_table(table), "nw nw");
}

TEST(a_review_of_a_replay_names_the_better_move) {
    Controller *table = table_of("Variant: mini\nne se\nresign\n", MODE_REPLAY);
    type_at(table, "analyze");
    assert_has(shown_at(table, ""), "d5 wins by force");
}

TEST(a_wrong_try_at_a_puzzle_is_refuted_and_the_solution_is_accepted) {
    Controller *table = table_of("", MODE_PLAY);
    Exercises puzzles = {0};
    ck_assert(puzzles_find_in_self_play((PuzzleBox){.puzzles = &puzzles}, rules_with("classic"),
                                        NULL, 1));
    ck_assert(controller_pose(table, puzzles));
    assert_has(shown_at(table, ""), "to win in 1 turn");
    assert_lacks(type_at(table, "moves"), "by force");
    assert_has(type_at(table, "solution"), "The move is");
    controller_arrow(table, 1);
    type_at(table, "");
    ck_assert_int_eq(stage_at(table), STAGE_WRONG);
    type_at(table, "|solution|");
    assert_has(shown_at(table, ""), "Solved");
    type_at(table, "");
    assert_has(shown_at(table, ""), "Puzzle 2 of");
}
