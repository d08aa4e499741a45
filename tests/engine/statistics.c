#include "support/games.h"

#include "base/rng.h"
#include "lab/distinct.h"
#include "lab/findings.h"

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

TEST(intervals_hold_the_truth_about_95_times_in_100) {
    enum { TRIALS = 2000, GAMES = 100 };
    Rng rng = {1};
    int scores_held = 0;
    int means_held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Ratio score = {0};
        Ratio length = {0};
        for (int game = 0; game < GAMES; game++) {
            ratio_add(&score, min_int(rng_below(&rng, 4), 2), 2);
            ratio_add(&length, rng_below(&rng, 41), 1);
        }
        scores_held +=
            estimate_share(score, 1).low < 0.625 && estimate_share(score, 1).high > 0.625;
        means_held += estimate_mean(length, 1).low < 20 && estimate_mean(length, 1).high > 20;
    }
    ck_assert(scores_held > 0.93 * TRIALS && scores_held < 0.97 * TRIALS);
    ck_assert(means_held > 0.93 * TRIALS && means_held < 0.97 * TRIALS);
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
        const Sample sample = {index, index < 500 ? 1 + index / 5 : 100002 - index, 0};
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
    assert_has(finding_on(MATCH_THOUGHT, 100), "More thought hardly helps");
    ck_assert_str_eq(finding_on(MATCH_THOUGHT, 116), "");
    assert_has(finding_on(MATCH_DASH, 150), "The dash matters");
    assert_has(finding_on(MATCH_DASH, 100), "The dash hardly matters");
    assert_has(finding_on(MATCH_MCTS, 50), "Blue has the advantage between mcts bots");
    ck_assert_str_eq(finding_on(MATCH_MCTS, 84), "");
}
