#include "support/games.h"
#include "support/test.h"

TEST(a_placing_is_head_first_and_passes_the_turn) {
    const Game *game = game_of("", "place h3 g2 f1");
    ck_assert_str_eq(body_of(game, ORANGE), "h3 g2 f1");
    ck_assert_int_eq(game->position.turn, BLUE);
}

TEST(placing_on_a_growth_space_neither_pays_nor_visits) {
    const Game *game = game_of("", "b3 c2 b1");
    ck_assert_int_eq(game->position.snakes[ORANGE].length, 3);
    ck_assert_uint_eq(game->position.snakes[ORANGE].spent, 0);
}

TEST(a_placing_may_cross_a_wrapped_edge) {
    ck_assert_str_eq(body_of(game_of("board.size=12; board.edges=wrap", "a2 l1 k12"), ORANGE),
                     "a2 l1 k12");
}

TEST(half_allows_an_outer_column) {
    ck_assert_str_eq(body_of(game_of("setup.edge=half", "c4 b5 a4"), ORANGE), "c4 b5 a4");
}

TEST(blue_with_nowhere_to_place_is_trapped) {
    ck_assert_str_eq(result_of(game_of("board.walls=b11 d11 f11 h11 j11", "h3 g2 f1")),
                     "orange wins (trapped)");
}

static const struct {
    const char *rules;
    const char *moves;
    const char *refused;
    const char *reason;
} refusals[] = {
    {"", "", "ne ne", "Orange must first place a snake: name 3 spaces, head first"},
    {"", "", "g2 f1", "a snake starts on 3 spaces, not 2"},
    {"", "", "h3 f1 g2", "f1 is not a neighbour of h3: diamonds join diagonally"},
    {"", "", "f1 g2 f1", "f1 is named twice; a snake starts on different spaces"},
    {"", "", "a1 b2 c3", "a1 is not a space"},
    {"", "", "m2 l1 k2", "m2 is off the board, which ends at column k and row 11"},
    {"", "", "place ne ne", "a placing names 3 spaces, head first"},
    {"", "", "i4 h3 g2", "Orange must start with a segment on row 1"},
    {"", "h3 g2 f1", "b3 c2 b1", "Blue must start with a segment on row 11"},
    {"setup.edge=half", "", "a6 b5 a4", "Orange must start within rows 1-5"},
    {"board.walls=g2", "", "h3 g2 f1", "g2 is a wall"},
    {"board.size=5; growth.spaces=none", "b3 c2 b1", "b3 c4 b5", "b3 would touch Orange's snake"},
    {"board.size=5; growth.spaces=none; contact.touch=beside", "b3 a2 b1", "d3 c4 d5",
     "c4 would touch Orange's snake"},
    {"mini", "", "place f3 e2 f1", "Orange's snake is already on the board"},
};

TEST_EACH(a_bad_placing_is_refused_with_its_reason, COUNT_OF(refusals)) {
    assert_has(refusal_of(game_of(refusals[_i].rules, refusals[_i].moves), refusals[_i].refused),
               refusals[_i].reason);
}
