#include "support/games.h"
#include "support/test.h"

#define OPENING "h3 g2 f1; d9 e10 f11"

/* A bare square board, where bodies are easy to read. Blue waits in the corner. */
static Game *on_squares(const char *orange, const char *changes, const char *moves) {
    return game_of(text_of("board.grid=square; growth.spaces=none; setup.orange=%s; "
                           "setup.blue=k11 k10; %s",
                           orange, changes),
                   moves);
}

static Game *alone(const char *orange, const char *changes, const char *moves) {
    return on_squares(orange, text_of("setup.players=1; setup.blue=none; %s", changes), moves);
}

TEST(a_move_is_two_steps_and_the_body_follows) {
    const Game *game = game_of("", OPENING "; ne nw");
    ck_assert_str_eq(body_of(game, ORANGE), "h5 i4 h3");
    ck_assert_int_eq(game->position.turn, BLUE);
}

TEST(too_few_or_too_many_steps_are_refused) {
    Game *game = game_of("", OPENING);
    ck_assert_str_eq(refusal_of(game, "ne"), "a move is 2 steps, not 1");
    ck_assert_str_eq(refusal_of(game, "ne ne ne"), "a move is 2 steps, not 3");
}

TEST(turning_straight_back_is_refused) {
    ck_assert_str_eq(refusal_of(game_of("", OPENING), "ne sw"),
                     "step 2 would turn straight back, onto your second segment at h3");
}

TEST(reverse_allows_turning_back) {
    ck_assert_str_eq(body_of(game_of("move.reverse=yes", OPENING "; ne sw"), ORANGE), "h3 i4 h3");
}

TEST(a_lone_head_may_turn_back_until_it_grows) {
    ck_assert_str_eq(body_of(alone("c3", "", "e w"), ORANGE), "c3");
    assert_has(refusal_of(alone("c3", "growth.spaces=d3", ""), "e w"), "turn straight back");
}

TEST(leaving_the_board_is_refused) {
    ck_assert_str_eq(refusal_of(alone("b6 c6", "", ""), "w w"),
                     "step 2 would leave the board at a6");
}

TEST(a_wall_is_refused) {
    ck_assert_str_eq(refusal_of(alone("b6 c6", "board.walls=b7", ""), "n n"),
                     "step 1 would hit the wall at b7");
}

TEST(crashing_edges_lose_and_the_snake_stays) {
    const Game *game = on_squares("b6 c6", "board.edges=crash", "w w");
    ck_assert_str_eq(result_of(game), "blue wins (edge)");
    ck_assert_str_eq(body_of(game, ORANGE), "a6 b6");
    ck_assert_str_eq(result_of(alone("b6", "board.edges=crash; board.walls=b7", "n")),
                     "lost (edge)");
}

TEST(wrapped_edges_join_but_walls_still_block) {
    Game *game = alone("b6 c6", "board.edges=wrap; board.walls=k7", "w w");
    ck_assert_str_eq(body_of(game, ORANGE), "k6 a6");
    assert_has(refusal_of(game, "n n"), "wall");
}

#define CURLED "c3 c4 d4 d3 d2 e2 f2"

TEST(a_snake_may_cross_itself) {
    ck_assert_str_eq(body_of(alone(CURLED, "", "e n"), ORANGE), "d4 d3 c3 c4 d4 d3 d2");
}

TEST(pass_allows_crossing_but_not_stopping) {
    Game *game = alone(CURLED, "move.self=pass", "");
    ck_assert_str_eq(refusal_of(game, "e n"),
                     "a move may pass over your own body, but not end on it at d4");
    play(game, "e e");
    ck_assert_str_eq(body_of(game, ORANGE), "e3 d3 c3 c4 d4 d3 d2");
}

TEST(block_refuses_a_step_onto_the_body) {
    ck_assert_str_eq(refusal_of(alone(CURLED, "move.self=block", ""), "e e"),
                     "step 1 would run into your own body at d3");
}

TEST(crash_loses_on_the_body) {
    ck_assert_str_eq(result_of(on_squares(CURLED, "move.self=crash", "e e")), "blue wins (self)");
}

TEST(the_space_that_the_tail_has_left_is_free) {
    ck_assert_str_eq(body_of(alone("c3 c4 d4 d3", "move.self=crash", "e n"), ORANGE),
                     "d4 d3 c3 c4");
}

TEST(a_dash_is_four_straight_steps_and_costs_a_segment) {
    ck_assert_str_eq(body_of(alone("d1 c1 b1 a1", "", "dash n"), ORANGE), "d5 d4 d3");
}

TEST(a_short_snake_cannot_dash) {
    Game *game = game_of("", OPENING);
    ck_assert_str_eq(refusal_of(game, "dash ne"), "a dash needs 4 segments, and you have 3");
    ck_assert_str_eq(refusal_of(game, "dash d7"), "a dash needs 4 segments, and you have 3");
}

TEST(some_rules_have_no_dash) {
    ck_assert_str_eq(refusal_of(game_of("snake", ""), "dash e"), "these rules have no dash");
}

TEST(a_dash_may_be_held_to_straight_ahead) {
    Game *game = alone("d1 c1 b1 a1", "dash.direction=ahead", "");
    ck_assert_str_eq(refusal_of(game, "dash n"), "a dash must begin straight ahead, which is e");
    play(game, "dash e");
    ck_assert_str_eq(body_of(game, ORANGE), "h1 g1 f1");
}

TEST(a_dash_that_ends_the_game_costs_nothing) {
    const Game *game = on_squares("i10 h10 g10 f10", "", "dash e");
    ck_assert_str_eq(result_of(game), "blue wins (contact)");
    ck_assert_str_eq(body_of(game, ORANGE), "k10 j10 i10 h10");
}

TEST(growth_stacks_on_the_tail_which_then_stands_still) {
    Game *game = alone("c1 b1 a1", "move.steps=1; growth.spaces=d1:2", "e");
    ck_assert_str_eq(body_of(game, ORANGE), "d1 c1 b1 a1 a1");
    play(game, "e");
    ck_assert_str_eq(body_of(game, ORANGE), "e1 d1 c1 b1 a1");
}

TEST(moving_within_an_area_is_not_entering_it) {
    const Game *game = alone("c1", "growth.spaces=d1+e1; growth.revisit=always", "e e");
    ck_assert_int_eq(game->position.snakes[ORANGE].length, 2);
}

/* Round a block of four, twice. */
static int length_after_two_laps(const char *changes) {
    return alone("c3", changes, "e n; w s; e n; w s")->position.snakes[ORANGE].length;
}

TEST(a_growth_space_pays_again_after_another) {
    ck_assert_int_eq(length_after_two_laps("growth.spaces=d3"), 2);
    ck_assert_int_eq(length_after_two_laps("growth.spaces=d3 c4"), 5);
}

TEST(a_growth_space_may_pay_only_once) {
    ck_assert_int_eq(length_after_two_laps("growth.spaces=d3 c4; growth.revisit=never"), 3);
}

TEST(a_growth_space_may_pay_always) {
    ck_assert_int_eq(length_after_two_laps("growth.spaces=d3; growth.revisit=always"), 3);
}

TEST(a_spent_growth_space_may_block) {
    ck_assert_str_eq(
        refusal_of(alone("c3", "growth.spaces=d3; growth.spent=block", "e n; w s"), "e n"),
        "step 1 would enter the growth space at d3, which is spent for you");
}

TEST(growth_stops_at_the_cap_but_still_stills_hunger) {
    const Game *game =
        alone("c3 b3", "growth.spaces=d3:9 f3; growth.max_length=3; end.hunger=1", "e e; e e");
    ck_assert_int_eq(game->position.snakes[ORANGE].length, 3);
}

TEST(touching_the_other_snake_loses_and_cuts_the_move) {
    const Game *game = on_squares("j10 i10", "", "e s");
    ck_assert_str_eq(result_of(game), "blue wins (contact)");
    ck_assert_int_eq(move_count(game->plies[1].move), 1);
}

TEST(beside_counts_a_neighbour_as_touching) {
    ck_assert_str_eq(result_of(on_squares("i10 h10", "contact.touch=beside", "e")),
                     "blue wins (contact)");
}

TEST(head_on_goes_against_the_mover) {
    ck_assert_str_eq(result_of(on_squares("j11 i11 h11", "", "e")), "blue wins (contact)");
}

TEST(head_on_may_go_against_the_shorter) {
    const char *shorter = "contact.head_on=shorter";
    ck_assert_str_eq(result_of(on_squares("j11 i11 h11", shorter, "e")), "orange wins (head-on)");
    ck_assert_str_eq(result_of(on_squares("j11", shorter, "e")), "blue wins (contact)");
    ck_assert_str_eq(result_of(on_squares("j10 i10 h10", shorter, "e")), "blue wins (contact)");
}

TEST(the_tie_names_who_loses_between_equals) {
    const char *cases[][2] = {{"mover", "blue wins (contact)"},
                              {"orange", "blue wins (contact)"},
                              {"blue", "orange wins (head-on)"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *changes = text_of("contact.head_on=shorter; contact.tie=%s", cases[i][0]);
        ck_assert_str_eq(result_of(on_squares("j11 i11", changes, "e")), cases[i][1]);
    }
}

TEST(hunger_takes_segments_and_then_the_game) {
    Game *game = alone("b1 a1", "end.hunger=2", "n n; n n");
    ck_assert_str_eq(body_of(game, ORANGE), "b5");
    play(game, "n n; n n");
    ck_assert_str_eq(result_of(game), "lost (starved)");
    ck_assert_str_eq(body_of(game, ORANGE), "");
}

TEST(the_target_length_wins) {
    ck_assert_str_eq(result_of(alone("b1 a1", "growth.spaces=c1; end.target_length=3", "e e")),
                     "orange wins (length)");
}

TEST(a_player_with_no_legal_move_is_trapped) {
    ck_assert_str_eq(result_of(on_squares("a1", "board.walls=j11", "n n")),
                     "orange wins (trapped)");
}

TEST(a_player_whose_moves_all_crash_must_still_make_one) {
    Game *game = on_squares("h11 g11", "", "e e");
    ck_assert_str_eq(result_of(game), "unfinished");
    play(game, "w");
    ck_assert_str_eq(result_of(game), "orange wins (contact)");
}

TEST(the_third_repetition_stops_the_game) {
    Game *game = on_squares("c3 c4 d4", "", "e n; w s; w s; e n; e n; w s; w s");
    ck_assert_str_eq(result_of(game), "unfinished");
    play(game, "e n");
    ck_assert_str_eq(result_of(game), "draw (repetition)");
}

TEST(the_turn_limit_does_not_count_placings) {
    Game *game = game_of("end.turn_limit=1", OPENING "; ne nw");
    ck_assert_str_eq(result_of(game), "unfinished");
    play(game, "sw se");
    ck_assert_str_eq(result_of(game), "draw (turn-limit)");
    ck_assert_str_eq(refusal_of(game, "ne ne"), "the game is over: draw (turn-limit)");
}

TEST(the_tiebreak_may_favour_the_longer) {
    const char *changes = "end.turn_limit=1; end.tiebreak=longer";
    ck_assert_str_eq(result_of(on_squares("a1", changes, "n n; w w")), "blue wins (turn-limit)");
    ck_assert_str_eq(result_of(on_squares("a2 a1", changes, "n n; w w")), "draw (turn-limit)");
}

TEST(players_may_resign_or_agree) {
    ck_assert_str_eq(result_of(game_of("", "resign")), "blue wins (resigned)");
    ck_assert_str_eq(result_of(game_of("", OPENING "; draw")), "draw (agreed)");
    ck_assert_str_eq(result_of(game_of("snake", "resign")), "lost (resigned)");
    assert_has(refusal_of(game_of("snake", ""), "draw"), "nobody to agree");
}

TEST(a_dash_may_drop_pellets_that_can_be_eaten) {
    Game *game = alone("d1 c1 b1 a1", "dash.drop=yes", "dash n");
    ck_assert_int_eq(game->position.pellets, 1);
    play(game, "e s; s s; w w");
    ck_assert_int_eq(game->position.pellets, 0);
    ck_assert_int_eq(game->position.snakes[ORANGE].length, 4);
}

TEST(the_segment_that_hunger_takes_after_a_dash_is_not_dropped) {
    const Game *game = alone("e1 d1 c1 b1 a1", "dash.drop=yes; end.hunger=1", "dash n");
    ck_assert_str_eq(body_of(game, ORANGE), "e5 e4 e3");
    ck_assert_int_eq(game->position.pellets, 1);
    const Space tail_before_paying = board_space(&game_rules(game)->board, (Place){4, 0});
    ck_assert(game->position.cells[tail_before_paying] & CELL_PELLET);
}

TEST(a_full_board_ends_cleanly) {
    Game *game = game_of("snake; board.size=5x6; setup.orange=a2 a1; end.target_length=30", "");
    while (!game_over(game)) { /* a tour of every space */
        const Place at = game_rules(game)->board.places[position_head(&game->position, ORANGE)];
        const bool leftwards = at.row % 2 == 0;
        if (at.column == 0) {
            play(game, at.row == 5 ? "e" : "n");
        } else if (leftwards) {
            play(game, at.column > 1 || at.row == 0 ? "w" : "s");
        } else {
            play(game, at.column < 4 ? "e" : "s");
        }
    }
    ck_assert_str_eq(result_of(game), "orange wins (length)");
}
