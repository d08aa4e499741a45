#include "ai/solve.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "moves/route_table_build.h"
#include "support/games.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdlib.h>

enum { DEPTH = 5, BATCHES = 4, VARIANTS_EACH = 25 };

static Solution solved(const Game *game, int plies) {
    Solution solution;
    ck_assert(solve(&solution, game, (SolveLimits){.plies = plies}));
    if (solution.best) {
        until_end(solution.best, free);
    }
    return solution;
}

/* For Orange: above 0 is a win, and the sooner the higher. It uses nothing but game_play. */
static int minimax(Game *game, int plies_left) {
    if (game_over(game)) {
        return (game->result.winner == ORANGE ? 1 : -1) * (plies_left + 1);
    }
    const int sign = game->position.turn == ORANGE ? 1 : -1;
    int best = plies_left == 0 ? 0 : -DEPTH - 2;
    MoveIterator iterator;
    move_iterator_open(&iterator, &game->position);
    for (Move move; plies_left > 0 && (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        MoveEffect effect;
        game_play(game, move, &effect);
        best = max_int(best, sign * minimax(game, plies_left - 1));
        game_undo(game);
    }
    return sign * best;
}

static Rules *small_variant(Rng *rng) {
    Rules *drawn = random_rules(rng, 6);
    Settings settings = drawn->settings;
    Conflicts conflicts;
    rules_free(drawn);
    settings.food.count = settings.food.runaway = settings.end.repetition =
        settings.end.turn_limit = 0;
    settings.move.steps =
        (Range){min_int(settings.move.steps.low, 2), min_int(settings.move.steps.high, 2)};
    for (Clause *clause = settings.clauses; clause < settings.clauses + settings.clause_count;
         clause++) {
        if (clause->key == KEY_MOVE_STEPS) {
            text_format(clause->value, sizeof clause->value, "1");
        }
    }
    Rules *rules = rules_compile(&settings, &conflicts);
    route_tables_build(rules);
    return rules;
}

static void check_against_minimax(Game *game) {
    const int value = minimax(game, DEPTH) * (game->position.turn == ORANGE ? 1 : -1);
    const Solution solution = solved(game, DEPTH);
    if (value == 0) {
        ck_assert(solution.outcome == OUTCOME_UNKNOWN || solution.outcome == OUTCOME_DRAW);
        return;
    }
    ck_assert_int_eq(solution.outcome, value > 0 ? OUTCOME_WIN : OUTCOME_LOSS);
    ck_assert_int_eq(solution.plies, DEPTH + 1 - abs(value));
    ck_assert_int_eq(solution.line_length, solution.plies);
    for (int i = 0; i < solution.line_length; i++) {
        MoveEffect effect;
        ck_assert(game_play(game, solution.line[i], &effect));
    }
    ck_assert(game_over(game));
}

TEST_EACH(the_solver_agrees_with_plain_minimax, BATCHES) {
    Rng rng = rng_stream(1, (uint64_t)_i);
    for (int i = 0; i < VARIANTS_EACH; i++) {
        Rules *rules = small_variant(&rng);
        Game game;
        MoveEffect effect;
        ck_assert(game_init(&game, rules, 0));
        while (!game_over(&game) && game_ply(&game) < 30) {
            game_play(&game, game_random_move(&game, &rng), &effect);
        }
        for (int back = 1 + rng_below(&rng, DEPTH); back > 0 && game_moves_made(&game) > 0;
             back--) {
            game_undo(&game);
        }
        if (!game_over(&game)) {
            check_against_minimax(&game);
        }
        game_destroy(&game);
        rules_free(rules);
    }
}

/* Finds the quickest forced end within `most` plies. Without one, `plies` is how far it looked. */
static ProvenResult quickest_end(Prover *prover, int most) {
    most = min_int(most, MAX_PROOF_PLIES);
    for (int plies = 0; plies <= most; plies++) {
        const Claim claims[] = {{ORANGE, GOAL_WIN, plies}, {ORANGE, GOAL_LOSE, plies}};
        for (int i = 0; i < COUNT_OF(claims); i++) {
            if (prover_shows(prover, claims[i])) {
                return claim_proven(prover->position.rules, claims[i]);
            }
            if (prover->gave_up) {
                return no_forced_end(max_int(plies - 1, 0));
            }
        }
    }
    return no_forced_end(most);
}

TEST(the_atlas_agrees_with_the_prover) {
    const Game *game = game_of("mini; growth.max_length=4", "");
    Retrograde *retrograde = retrograde_build(&game->position, 1000000, NULL);
    Prover *prover = prover_new(1000000);
    Rng rng = {1};
    Game walker;
    int forced = 0;
    ck_assert(retrograde && prover && game_init(&walker, game_rules(game), 0));
    for (int i = 0; i < 300; i++) {
        ProvenResult known;
        MoveEffect effect;
        if (game_over(&walker) || !retrograde_find(retrograde, &walker.position, &known)) {
            game_restart(&walker, game_rules(&walker), 0);
            continue;
        }
        prover_begin(prover, &walker.position, INT64_MAX, NULL);
        const ProvenResult found = quickest_end(prover, known.winner == NOBODY ? 12 : known.plies);
        ck_assert(found.winner == known.winner &&
                  (known.winner == NOBODY || found.plies == known.plies));
        forced += known.winner != NOBODY;
        game_play(&walker, game_random_move(&walker, &rng), &effect);
    }
    ck_assert_int_gt(forced, 20);
    ck_assert_ptr_null(retrograde_build(&game->position, 100, NULL));
    game_destroy(&walker);
    prover_free(prover);
    retrograde_free(retrograde);
}

LONG_TEST(orange_wins_mini_by_one_move_alone) {
    const Game *game = game_of("mini", "");
    const Solution solution = solved(game, 0);
    ck_assert(solution.outcome == OUTCOME_WIN && solution.plies == 15 && solution.best_count == 1);
    ck_assert_uint_eq(solution.best[0], game_of("mini", "ne ne")->plies[1].move);
    ck_assert_int_eq(solved(game_of("mini", "ne se"), 0).outcome, OUTCOME_WIN);
    ck_assert_int_eq(solved(game_of("mini", "ne nw"), 0).outcome, OUTCOME_DRAW);
}

TEST(classic_is_a_draw_by_safe_loops_but_not_if_length_can_win) {
    const Solution solution = solved(game_of("", ""), 0);
    ck_assert(solution.outcome == OUTCOME_DRAW && solution.basis == BASIS_LOOPS);
    ck_assert_int_eq(solved(game_of("end.target_length=30", "h3 g2 f1; d9 e10 f11"), 8).outcome,
                     OUTCOME_UNKNOWN);
}

TEST(a_lone_player_can_be_solved) {
    const char *alone = "snake-walls; food.count=0; growth.spaces=l9; end.target_length";
    ck_assert_int_eq(solved(game_of(text_of("%s=4", alone), ""), 0).plies, 3);
    ck_assert_int_eq(solved(game_of(text_of("%s=0", alone), ""), 0).outcome, OUTCOME_DRAW);
    ck_assert_int_eq(solved(game_of(text_of("%s=0; end.hunger=1", alone), ""), 0).outcome,
                     OUTCOME_LOSS);
}

TEST(a_loop_that_lives_on_dropped_pellets_is_not_safe) {
    const Game *game =
        game_of("board.size=5; setup.players=1; setup.length=6; move.steps=1; move.reverse=yes; "
                "dash.steps=3; dash.drop=yes; growth.spaces=none; end.hunger=2",
                "e4 d3 c4 b3 c2 d1; dash sw; dash ne; sw");
    const Solution solution = solved(game, 0);
    ck_assert(solution.outcome == OUTCOME_LOSS && solution.plies == 10);
}

TEST(looking_for_loops_and_at_many_moves_counts_against_the_budget) {
    Game *game = game_of("move.steps=4; move.reverse=yes", "h3 g2 f1; d9 e10 f11");
    Prover *prover = prover_new(1000);
    prover_begin(prover, &game->position, 1000, NULL);
    prover_shows(prover, (Claim){ORANGE, GOAL_HOLD, 0});
    ck_assert_int_gt(prover->nodes, 10);
    prover_free(prover);
}

LONG_TEST(listing_the_best_moves_keeps_to_a_limit_and_says_when_it_is_cut_short) {
    Solution solution;
    ck_assert(solve(
        &solution, game_of("board.grid=square; board.size=26; setup.length=6; setup.edge=half", ""),
        (SolveLimits){0}));
    ck_assert(solution.outcome == OUTCOME_DRAW && !solution.best_complete);
    ck_assert_int_lt(solution.nodes, 61000000);
    solution_destroy(&solution);
}
