/* Each kind of interval that is printed, held against a known truth in seeded simulations. */
#include "lab/balance.h"
#include "support/test.h"

#include <math.h>

enum { TRIALS = 20000 };

static bool chance(Rng *rng, double share) {
    return rng_below(rng, 1000000) < share * 1000000;
}

static bool holds(Estimate estimate, double truth) {
    return estimate.low <= truth + 1e-9 && estimate.high >= truth - 1e-9;
}

/* Near 95% or above, and short of an interval that says nothing. */
static void assert_covered(int held, double most) {
    require(held >= 0.94 * TRIALS && held <= most * TRIALS, "held in %d of %d", held, TRIALS);
}

static const struct {
    int games;
    double wins;
    double draws;
} scores[] = {{100, 0.5, 0.25}, {400, 0.5, 0}, {400, 0.03, 0}, {40, 0.2, 0.6}, {12, 0.7, 0}};

TEST_EACH(a_share_or_a_score, COUNT_OF(scores)) {
    Rng rng = {1};
    int held = 0;
    const double wins = scores[_i].wins;
    const double draws = scores[_i].draws;
    for (int trial = 0; trial < TRIALS; trial++) {
        Ratio score = {0};
        for (int game = 0; game < scores[_i].games; game++) {
            ratio_add(&score, chance(&rng, draws) ? 1 : 2 * chance(&rng, wins / (1 - draws)), 2);
        }
        held += holds(estimate_share(score, 1), wins + draws / 2);
    }
    assert_covered(held, 0.99);
}

/* Some games have many dashes and some have none, so their moves are not independent. */
TEST(a_share_of_moves) {
    Rng rng = {1};
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Ratio dashes = {0};
        for (int game = 0; game < 100; game++) {
            const int moves = 10 * (1 + rng_below(&rng, 9));
            ratio_add(&dashes, (int64_t)(moves / 10) * rng_below(&rng, 3), moves);
        }
        held += holds(estimate_share(dashes, 1), 0.1);
    }
    assert_covered(held, 0.98);
}

/* The opening often decides both games of a pair. */
TEST(a_score_from_pairs_of_games) {
    Rng rng = {1};
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Ratio score = {0};
        for (int pair = 0; pair < 50; pair++) {
            ratio_add(&score, chance(&rng, 0.5) ? 2 : 2 * (chance(&rng, 0.7) + chance(&rng, 0.7)),
                      4);
        }
        held += holds(estimate_share(score, 1), 0.6);
    }
    assert_covered(held, 0.98);
}

static const double shares_short[] = {0.005, 0.01, 0.03, 0.1, 1};

TEST_EACH(a_mean_that_may_mostly_sit_at_the_turn_limit, COUNT_OF(shares_short)) {
    Rng rng = {1};
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Ratio plies = {0};
        for (int game = 0; game < 100; game++) {
            ratio_add(&plies, chance(&rng, shares_short[_i]) ? 20 + rng_below(&rng, 41) : 202, 1);
        }
        held += holds(estimate_mean(plies, 1, 202), 202 - (202 - 40) * shares_short[_i]);
    }
    assert_covered(held, 1);
}

static const struct {
    int games;
    double share;
} quantiles[] = {{40, 0.5}, {400, 0.5}, {100, 0.95}, {400, 0.95}};

/* The truth is within the interval if the count of games below it is within the two ranks. */
TEST_EACH(a_median_or_the_longest_snake, COUNT_OF(quantiles)) {
    Rng rng = {1};
    int held = 0;
    const int games = quantiles[_i].games;
    const Estimate rank = estimate_quantile_rank(quantiles[_i].share, games);
    for (int trial = 0; trial < TRIALS; trial++) {
        int below = 0;
        for (int game = 0; game < games; game++) {
            below += chance(&rng, quantiles[_i].share);
        }
        held += below >= ceil(rank.low * games) && below < ceil(rank.high * games);
    }
    assert_covered(held, 0.99);
}

/* The clubs' scores differ because their nets do, as well as by the luck of their games. */
TEST(the_mean_of_a_few_clubs) {
    Rng rng = {1};
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double clubs[USUAL_CLUBS] = {0};
        for (int club = 0; club < USUAL_CLUBS; club++) {
            const double share = 0.45 + rng_below(&rng, 2001) / 10000.0;
            for (int game = 0; game < 20; game++) {
                clubs[club] += chance(&rng, share) / 20.0;
            }
        }
        held += holds(estimate_of_values(clubs, USUAL_CLUBS), 0.55);
    }
    assert_covered(held, 0.97);
}

TEST(equal_variants_are_seldom_marked_as_different) {
    Rng rng = {1};
    int unmarked = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Ratio both[2] = {{0}};
        for (int game = 0; game < 200; game++) {
            ratio_add(&both[game % 2], chance(&rng, 0.3), 1);
        }
        unmarked +=
            estimate_compare(estimate_share(both[0], 1), estimate_share(both[1], 1), 1) == 0;
    }
    assert_covered(unmarked, 0.98);
}
