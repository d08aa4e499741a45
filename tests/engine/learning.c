#include "ai/fit.h"
#include "ai/search.h"
#include "ai/train.h"
#include "config/builtin.h"
#include "game/compile.h"
#include "support/games.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const TrainingPlan briefly = {0.002, 1, false};

static Net *learned(const Rules *rules, TrainingPlan plan, int jobs) {
    Net *net = NULL;
    ck_assert_int_eq(train(&net, rules, plan, (Workers){.jobs = jobs}), 0);
    return until_end(net, free);
}

static Net *random_net(const Rules *rules, Rng *rng) {
    Net *net = until_end(net_new(rules), free);
    model_round(until_end(model_new(net_inputs(net), rng), free), net);
    return net;
}

static double loss(const Model *model, const Example *example) {
    const double chance = 1 / (1 + exp(-(double)model_predict(model, example)));
    return -example->target * log(chance) - (1 - example->target) * log(1 - chance);
}

static double slope_at(Model *model, float *weight, const Example *example) {
    const float was = *weight;
    *weight = was + 0.005F;
    const double above = loss(model, example);
    *weight = was - 0.005F;
    const double below = loss(model, example);
    *weight = was;
    return (above - below) / 0.01;
}

TEST_EACH(a_step_of_fitting_follows_the_slope_of_the_loss, 2) {
    enum { INPUTS = 8 };
    const Example example = {0.9F, 3, {1, 4, 6}};
    Model *before = until_end(model_new(INPUTS, &(Rng){1}), free);
    for (int unit = 0; unit < UNITS; unit++) {
        before->weights[4].units[unit] +=
            (float)(unit % 4) * 0.6F - 0.3F; /* off, on the slope, and clipped */
    }
    Model *after = until_end(model_new(INPUTS, &(Rng){1}), free);
    memcpy(after, before, sizeof *before + INPUTS * sizeof before->weights[0]);
    after->wide &= _i == 1;
    model_fit(after, &example, 1);
    int moved = 0;
    for (int unit = 0; unit < UNITS; unit++) {
        for (int input = 0; input < INPUTS; input++) {
            const double change =
                after->weights[input].units[unit] - before->weights[input].units[unit];
            ck_assert_double_eq_tol(
                change, -slope_at(before, &before->weights[input].units[unit], &example), 0.005);
            moved += fabs(change) > 0.02;
        }
        ck_assert_double_eq_tol((after->outputs.units[unit] - before->outputs.units[unit]) /
                                    OUTPUT_RATE,
                                -slope_at(before, &before->outputs.units[unit], &example), 0.005);
    }
    ck_assert_int_gt(moved, UNITS);
}

static int evaluate_afresh(const Net *net, const Evaluator *evaluator, const Game *game) {
    Feature features[MOST_FEATURES];
    const int count =
        evaluator_features(evaluator, &game->position, game->legal.safe.count, features);
    int64_t total = (int64_t)net->output_bias * UNIT_ONE * UNIT_ONE;
    for (int unit = 0; unit < UNITS; unit++) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            require(features[i] < net_inputs(net), "there is no input %d", features[i]);
            sum += net->weights[features[i]][unit];
        }
        const int64_t level = clamp_int(sum, 0, UNIT_ONE);
        total += level * level * net->outputs[unit];
    }
    return (int)(total * SCORE_A_LOGIT / UNIT_ONE / UNIT_ONE / OUTPUT_ONE);
}

TEST(remembered_sums_give_what_fresh_ones_do_in_any_variant) {
    Rng rng = {7};
    int compared = 0;
    for (int variant = 0; variant < 60; variant++) {
        Rules *rules = random_rules(&rng, 12);
        const Net *net = random_net(rules, &rng);
        Evaluator *evaluator = evaluator_new(rules, net);
        Game game;
        require(game_init(&game, rules, 1), "memory");
        evaluator->net->wide &= variant % 2 == 0;
        for (int step = 0;
             step < 300 && !rules_solo(rules) && !(game_over(&game) && game_ply(&game) == 0);
             step++) {
            if (game_over(&game) || (game_ply(&game) > 0 && rng_below(&rng, 3) == 0)) {
                game_undo(&game);
            } else {
                game_play(&game, game_random_move(&game, &rng), &(MoveEffect){0});
            }
            if (!game_over(&game) && !position_placing(&game.position)) {
                evaluator_note_food(evaluator, &game.position);
                require(evaluate(evaluator, &game.position, game.legal.safe.count, 0, 0) ==
                            evaluate_afresh(net, evaluator, &game),
                        "variant %d, step %d", variant, step);
                compared++;
            }
        }
        game_destroy(&game);
        evaluator_free(evaluator);
        rules_free(rules);
    }
    ck_assert_int_gt(compared, 5000);
}

static int score_in(const char *changes, const char *moves) {
    const Game *game = game_of(changes, moves);
    Evaluator *evaluator = evaluator_new(game_rules(game), random_net(game_rules(game), &(Rng){1}));
    const int score = evaluate(evaluator, &game->position, game->legal.safe.count, 0, 0);
    evaluator_free(evaluator);
    return score;
}

TEST(only_true_mirror_images_are_alike) {
    const char *left = "d3 e2 f1; h9 g10 f11";
    const char *right = "h3 g2 f1; d9 e10 f11";
    ck_assert_int_eq(score_in("", left), score_in("", right));
    ck_assert_int_ne(score_in("board.walls=b5", left), score_in("board.walls=b5", right));
}

LONG_TEST(a_short_training_beats_none) {
    const Rules *rules = rules_with("coil");
    Search *searches[] = {search_new(rules, learned(rules, (TrainingPlan){0.01, 1, true}, 2), 50),
                          search_new(rules, random_net(rules, &(Rng){1}), 50)};
    Game *game = game_of("coil", "");
    Rng rng = {1};
    int halves = 0;
    for (int i = 0; i < 100; i++) {
        const Player learner = i % 2 == 0 ? ORANGE : BLUE;
        for (game_restart(game, game_rules(game), 0); !game_over(game);) {
            game_play(game,
                      search_run(searches[game->position.turn != learner], game,
                                 (SearchLimits){.nodes = 50}, &rng)
                          .move,
                      &(MoveEffect){0});
        }
        halves += half_points(game, learner);
    }
    search_free(searches[0]);
    search_free(searches[1]);
    ck_assert_int_gt(halves, 140);
}

/* The sum is here so that any other compiler or processor must come to the same. */
TEST(training_gives_the_same_bytes_for_any_jobs_and_others_for_another_seed) {
    const Rules *rules = rules_with("duel");
    const Net *net = learned(rules, briefly, 1);
    ck_assert_mem_eq(net, learned(rules, briefly, 5), net_size(net));
    ck_assert_mem_ne(net, learned(rules, (TrainingPlan){briefly.effort, 2, false}, 2),
                     net_size(net));
    ck_assert_uint_eq(checksum((Slice){(const char *)net, (int)net_size(net)}) % 1000000, 374568);
}

TEST(a_net_is_refused_if_it_is_cut_damaged_outdated_or_for_other_rules) {
    const Rules *rules = rules_with("mini");
    Net *net = learned(rules, briefly, 2);
    ck_assert_ptr_eq(net_from_bytes(net, net_size(net), rules), net);
    ck_assert_ptr_null(net_from_bytes(net, net_size(net) - 1, rules));
    ck_assert_ptr_null(net_from_bytes(net, 3, rules));
    ck_assert_ptr_null(net_from_bytes(net, net_size(net), rules_with("duel")));
    net->version++;
    ck_assert_ptr_null(net_from_bytes(net, net_size(net), rules));
    net->version--;
    net->weights[5][5] ^= 1;
    ck_assert_ptr_null(net_from_bytes(net, net_size(net), rules));
}

TEST(each_built_in_variant_for_two_comes_with_a_sound_net) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        const Rules *rules = rules_with(builtin->name);
        const Net *net = net_shipped(rules);
        ck_assert_msg((net != NULL) == !rules_solo(rules), "%s", builtin->name);
        ck_assert(!net || (net_from_bytes(net, net_size(net), rules) && net_size(net) < 200000));
    }
    ck_assert_ptr_null(net_shipped(rules_with("board.size=9")));
    ck_assert_ptr_eq(net_shipped(rules_with("setup.swap=yes")), net_shipped(rules_with("")));
}

TEST(a_score_stands_for_its_odds) {
    for (int score = -4000; score <= 4000; score += 100) {
        ck_assert_double_eq_tol(chance_of_score((float)score),
                                1 / (1 + exp(-(double)score / SCORE_A_LOGIT)), 0.001);
    }
    ck_assert_double_eq_tol(chance_of_score(WIN_SCORE), 1, 1e-6);
    ck_assert_double_eq_tol(chance_of_score(-WIN_SCORE), 0, 1e-6);
}
