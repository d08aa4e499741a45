#include "slither.h"
#include "support/test.h"

#include <stdlib.h>

static const char *message_of(slither_error *error) {
    const char *message = text_of("%s", slither_error_message(error));
    slither_error_free(error);
    return message;
}

TEST(a_game_is_played_saved_and_loaded_through_the_public_header) {
    slither_rules *rules =
        slither_rules_load("mini", (const char *[]){"end.turn_limit=1", NULL}, NULL);
    slither_game *game = slither_game_new(rules, 0, NULL);
    ck_assert_str_eq(slither_version(), SLITHER_VERSION);
    ck_assert_int_eq(slither_move_count(game), 3);
    ck_assert_ptr_null(slither_move(game, 3));
    ck_assert_int_eq(slither_worth(game, SLITHER_ORANGE, (slither_space){4, 3}), 2);
    ck_assert(!slither_undo(game) && slither_play(game, slither_move(game, 2), NULL));
    ck_assert_int_eq(slither_worth(game, SLITHER_ORANGE, (slither_space){4, 3}), 0);
    ck_assert_int_eq(slither_length(game, SLITHER_ORANGE), 5);
    ck_assert_int_eq(slither_segment(game, SLITHER_ORANGE, 0).row, 3);
    ck_assert(slither_turn(game) == SLITHER_BLUE && !slither_reason(game));
    ck_assert(slither_play(game, "resign", NULL) && slither_game_save(game, "g.slither", NULL));
    slither_game_free(game);
    slither_rules_free(rules);

    game = slither_game_load("g.slither", NULL);
    ck_assert_str_eq(slither_reason(game), "resigned");
    ck_assert(slither_winner(game) == SLITHER_ORANGE && slither_turn(game) == SLITHER_NOBODY);
    ck_assert_int_eq(slither_move_count(game), 0);
    ck_assert(slither_undo(game) && slither_ply(game) == 1 && slither_move_count(game) == 3);
    slither_game_free(game);
}

TEST(errors_are_values_and_bad_arguments_do_no_harm) {
    slither_error *error = NULL;
    ck_assert_ptr_null(slither_rules_load("deul", NULL, &error));
    assert_has(message_of(error), "did you mean \"duel\"?");
    ck_assert_ptr_null(slither_game_load("gone", &error));
    assert_has(message_of(error), "No such file");

    slither_rules *rules = slither_rules_load(NULL, NULL, NULL);
    slither_game *game = slither_game_new(rules, 0, NULL);
    ck_assert_int_eq(slither_move_count(game), 54);
    ck_assert(!slither_play(game, "ne ne", &error) && !slither_play(game, NULL, NULL));
    assert_has(message_of(error), "must first place");
    ck_assert(!slither_game_save(game, "no/folder", &error));
    assert_has(message_of(error), "cannot save");
    ck_assert_int_eq(slither_segment(game, SLITHER_NOBODY, 0).column, 0);
    ck_assert_int_eq(slither_worth(game, SLITHER_BLUE, (slither_space){0, 0}) +
                         slither_worth(game, SLITHER_BLUE, (slither_space){99, 1}),
                     0);
    slither_game_free(game);
    slither_rules_free(rules);
}

TEST(worth_stops_at_the_length_cap) {
    slither_rules *rules =
        slither_rules_load(NULL, (const char *const[]){"growth.max_length=4", NULL}, NULL);
    slither_game *game = slither_game_new(rules, 0, NULL);
    ck_assert(slither_play(game, "h3 g2 f1", NULL));
    ck_assert_int_eq(slither_worth(game, SLITHER_ORANGE, (slither_space){6, 5}), 1);
    slither_game_free(game);
    slither_rules_free(rules);
}

TEST(a_client_can_draw_the_board_try_moves_and_ask_a_bot) {
    slither_game *game = slither_game_from_text("Variant: mini\nne se\n", NULL);
    slither_game *copy = slither_game_copy(game, NULL);
    ck_assert_int_eq(slither_board_size(game).column, 7);
    ck_assert_int_eq(slither_ground_at(game, (slither_space){1, 1}), SLITHER_NO_SPACE);
    ck_assert_int_eq(slither_ground_at(game, (slither_space){4, 3}), SLITHER_GROWTH);
    ck_assert_int_eq(slither_neighbour(game, (slither_space){2, 1}, 0).row, 2);
    ck_assert_int_eq(slither_move_outcome(game, "se se"), SLITHER_SAFE);
    ck_assert_int_eq(slither_move_outcome(game, "nw nw"), SLITHER_ILLEGAL);
    ck_assert_int_eq(slither_move_step(game, "se se", 1).column, 6);
    ck_assert_int_eq(slither_move_step(game, "se se", 2).column, 0);
    while (slither_turn(copy) != SLITHER_NOBODY) {
        ck_assert(slither_play(copy, slither_bot_move(copy, "medium", 1, NULL), NULL));
    }
    ck_assert(slither_winner(copy) == SLITHER_BLUE && slither_ply(game) == 1);
    ck_assert_ptr_null(slither_bot_move(game, "exec:true", 1, NULL));
    char *log = slither_game_text(copy, NULL);
    char *settings = slither_rules_text(game, NULL);
    slither_rules *rules = slither_rules_from_text(settings, NULL);
    assert_has(log, "result = blue wins");
    ck_assert_ptr_nonnull(rules);
    free(log);
    free(settings);
    slither_rules_free(rules);
    slither_game_free(copy);
    slither_game_free(game);
}
