#include "ai/builtin_bots.h"
#include "game/compile.h"
#include "lab/balance.h"
#include "lab/findings.h"
#include "lab/goals.h"
#include "support/games.h"
#include "support/test.h"

#include <math.h>

TEST(a_share_has_wilsons_interval) {
    const Estimate estimate = estimate_share(ratio_of_count(81, 263), 1);
    ck_assert_double_eq_tol(estimate.low, 0.2553, 0.0001);
    ck_assert_double_eq_tol(estimate.high, 0.3662, 0.0001);
    ck_assert_double_eq_tol(estimate_share(ratio_of_count(0, 20), 1).high, 0.1611, 0.0001);
    ck_assert(!estimate_share(ratio_of_count(0, 0), 1).known);
}

TEST(repeats_count_once_in_an_interval) {
    ck_assert_double_eq_tol(estimate_share(ratio_of_count(300, 1000), 0.01).low,
                            estimate_share(ratio_of_count(3, 10), 1).low, 1e-9);
}

TEST(more_comparisons_need_a_larger_difference) {
    const Estimate even = estimate_share(ratio_of_count(200, 400), 1);
    const Estimate better = estimate_share(ratio_of_count(232, 400), 1);
    ck_assert_int_eq(estimate_compare(better, even, 1), 1);
    ck_assert_int_eq(estimate_compare(even, better, 1), -1);
    ck_assert_int_eq(estimate_compare(better, even, 10), 0);
}

TEST(percentiles_are_exact_for_short_games_and_near_for_long_ones) {
    static MatchStats stats;
    for (int index = 0; index < 1000; index++) {
        const Sample sample = {index, index < 500 ? 1 + index / 5 : 100002 - index};
        stats.games++;
        match_stats_add_length(&stats, sample.plies);
        match_stats_offer(&stats, EXAMPLE_SHORTEST, sample);
        match_stats_offer(&stats, EXAMPLE_LONGEST, sample);
    }
    ck_assert_int_eq(match_stats_percentile(&stats, 0), 1);
    ck_assert_int_eq(match_stats_percentile(&stats, 25), 50);
    ck_assert_double_eq_tol(match_stats_percentile(&stats, 75), 99252, 99252 / 128.0);
    ck_assert_int_eq(match_stats_percentile(&stats, 100), 99502);
}

TEST(distinct_games_are_counted_once) {
    Distinct distinct = {0};
    for (uint64_t game = 0; game < 9000; game++) {
        require(distinct_add(&distinct, scramble(game % 3000)), "memory");
    }
    ck_assert_int_eq(distinct.count, 3000);
    distinct_destroy(&distinct);
}

/* A finding on a probe of 100 games, in which the first bot scored that many half points. */
static const char *finding_on(MatchKind kind, int half_points) {
    Playtest playtest = {
        1, 100, PROBES_ALL, {bot_spec(BOT_SEARCH), bot_spec(BOT_SEARCH)}, .shard = {0, 1}};
    Conflicts conflicts;
    Findings findings;
    ck_assert(
        playtest_add(&playtest, "", rules_compile(&rules_with("")->settings, &conflicts), ""));
    Match *match = &playtest.variants[0]->matches[kind];
    match->stats.games = match->distinct.count = 100;
    for (int game = 0; game < 100; game++) {
        const int points = half_points / 100 + (game < half_points % 100);
        ratio_add(&match->stats.measures[match->paired ? MEASURE_BOT_SCORE : MEASURE_ORANGE_SCORE],
                  points, 2);
    }
    findings_draw(&findings, playtest.variants[0]);
    playtest_destroy(&playtest);
    return text_of("%s", findings.count > 0 ? findings.items[0].text : "");
}

TEST(a_finding_needs_its_whole_interval_past_the_threshold) {
    assert_has(finding_on(MATCH_THOUGHT, 150), "More thought wins");
    assert_has(finding_on(MATCH_THOUGHT, 84), "More thought hardly helps");
    ck_assert_str_eq(finding_on(MATCH_THOUGHT, 116), "");
    assert_has(finding_on(MATCH_DASH, 150), "The dash matters");
    assert_has(finding_on(MATCH_DASH, 84), "The dash hardly matters");
    assert_has(finding_on(MATCH_MCTS, 50), "Blue has the advantage between mcts bots");
    assert_has(finding_on(MATCH_MCTS, 76), "That could be chance");
    ck_assert_str_eq(finding_on(MATCH_MCTS, 84), "");
}

TEST(one_game_shows_nothing) {
    Ratio short_game = {0};
    Ratio long_game = {0};
    Ratio dashes = {0};
    ratio_add(&short_game, 10, 1);
    ratio_add(&long_game, 200, 1);
    ratio_add(&dashes, 10, 200);
    ck_assert(estimate_mean(short_game, 1, 202).low == 0 &&
              estimate_mean(short_game, 1, 202).high == 202);
    ck_assert(estimate_share(dashes, 1).high > 0.5);
    ck_assert_int_eq(
        estimate_compare(estimate_mean(short_game, 1, 202), estimate_mean(long_game, 1, 202), 1),
        0);
}

static const struct {
    StartKind start;
    int wins; /* These and the draws are out of 400. */
    int draws;
    Verdict verdict;
} verdicts[] = {
    {START_CHOSEN, 205, 0, VERDICT_FAIR},        {START_CHOSEN, 200, 340, VERDICT_DRAWN},
    {START_CHOSEN, 200, 210, VERDICT_UNSETTLED}, {START_CHOSEN, 140, 0, VERDICT_BLUE},
    {START_CHOSEN, 260, 0, VERDICT_ORANGE},      {START_SWAP, 260, 0, VERDICT_CHOOSER},
};

TEST(clubs_that_disagree_widen_the_interval) {
    const Estimate agreed = estimate_of_values((double[]){0.49, 0.5, 0.51}, 3);
    const Estimate disputed = estimate_of_values((double[]){0.4, 0.5, 0.6}, 3);
    ck_assert_double_eq_tol(agreed.high, 0.5 + 4.303 * 0.01 / sqrt(3), 0.002);
    ck_assert_double_eq_tol(disputed.high, 0.5 + 4.303 * 0.1 / sqrt(3), 0.02);
}

TEST_EACH(a_verdict_follows_from_the_headline_score, COUNT_OF(verdicts)) {
    static Balance balance = {{USUAL_STRENGTH, .effort = 1}, .proven_winner = NOBODY};
    Scores *headline = &balance.by_strength[HEADLINE_STRENGTH];
    balance.start = verdicts[_i].start;
    headline->from[balance.start] = estimate_share(ratio_of_count(verdicts[_i].wins, 400), 1);
    headline->undecided = estimate_share(ratio_of_count(verdicts[_i].draws, 400), 1);
    balance_judge(&balance);
    ck_assert_int_eq(balance.verdict, verdicts[_i].verdict);
    ck_assert((balance.doubt != DOUBT_NONE) == (balance.verdict == VERDICT_UNSETTLED));

    balance.proven_winner = BLUE;
    balance_judge(&balance);
    ck_assert_int_eq(balance.verdict, VERDICT_BLUE);
}

TEST(a_goal_is_met_by_the_estimate_and_close_where_the_interval_crosses_it) {
    Goals goals = {0};
    Problem problem;
    ck_assert(goals_add(&goals, slice_of("body=65..,orange=45..55.5,undecided=..3"), &problem));
    const GoalVerdict near = goal_judge(goals.items[0], estimate_share(ratio_of_count(66, 100), 1));
    const GoalVerdict far =
        goal_judge(goals.items[1], estimate_share(ratio_of_count(800, 1000), 1));
    ck_assert(near.met && near.close && !far.met && !far.close);
    ck_assert_double_eq_tol(far.miss, 24.5, 1e-9);
    ck_assert(!goals_add(&goals, slice_of("bdoy=1.."), &problem));
    assert_has(problem.message, "did you mean body?");
    ck_assert(!goals_add(&goals, slice_of("body=65"), &problem));
}
