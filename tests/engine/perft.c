#include "game/perft.h"
#include "config/builtin.h"
#include "support/games.h"
#include "support/test.h"

static const char *const files[] = {"perft.jsonl", "perft-2.jsonl", "perft-3.jsonl",
                                    "perft-4.jsonl"};

TEST_EACH(perft_matches_the_vectors, COUNT_OF(files)) {
    const json_t *vectors = vectors_in(files[_i]);
    for (size_t i = 0; i < json_array_size(vectors); i++) {
        const Game *game = game_of_vector(json_array_get(vectors, i));
        const json_t *counts = json_object_get(json_array_get(vectors, i), "perft");
        for (size_t depth = 1; depth <= json_array_size(counts); depth++) {
            ck_assert_msg(perft(game, (int)depth) ==
                              (uint64_t)json_integer_value(json_array_get(counts, depth - 1)),
                          "vector %zu, depth %zu", i + 1, depth);
        }
    }
}

TEST(perft_is_the_sum_over_first_moves) {
    const Game *game = game_of("mini", "ne ne; se se");
    uint64_t sum = 0;
    MoveIterator iterator;
    move_iterator_open(&iterator, &game->position);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        sum += perft_after(game, move, 5);
    }
    ck_assert_uint_gt(sum, 0);
    ck_assert_uint_eq(sum, perft(game, 5));
    ck_assert_uint_eq(perft(game, 0), 1);
}

TEST(perft_ignores_the_turn_limit_but_not_a_resignation) {
    ck_assert_uint_eq(perft(game_of("mini; end.turn_limit=1", "ne ne; se se"), 3),
                      perft(game_of("mini", "ne ne; se se"), 3));
    ck_assert_uint_eq(perft(game_of("mini", "resign"), 1), 0);
}

static uint64_t count_by_playing(Game *game, int depth) {
    uint64_t count = depth == 0;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; depth > 0 && (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        MoveEffect effect;
        game_play(game, move, &effect);
        count += count_by_playing(game, depth - 1);
        game_undo(game);
    }
    return count;
}

TEST(perft_serves_food_as_a_game_does) {
    Game *game = game_of("orbs; food.count=20", "h3 g2 f1");
    ck_assert_uint_eq(perft(game, 4), count_by_playing(game, 4));
}

/* A setting without its case in traits.c leaves them correct, but slow. */
TEST(the_built_in_variants_have_route_tables) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        ck_assert_ptr_nonnull(game_rules(game_of(builtin->name, ""))->in_force->routes[0]);
    }
}
