#include "lab/figures.h"

#include <stdio.h>

static const FigureInfo table[FIGURE_COUNT] = {
    [FIGURE_BOT_SCORE] = {"bot_score", "First bot", "The first bot's score", NULL},
    [FIGURE_ORANGE_SCORE] = {"orange_score", "Orange scores", "Orange's score", NULL},
    [FIGURE_POINTS] = {"points", "Score", "Score (segments gained)", NULL},
    [FIGURE_SURVIVAL] = {"survival", "Survived", "Alive at the end", NULL},
    [FIGURE_ORANGE_WINS] = {"orange_wins", "Orange wins", "Orange wins", "Reached the target"},
    [FIGURE_BLUE_WINS] = {"blue_wins", "Blue wins", "Blue wins", NULL},
    [FIGURE_DRAWN_BY_RULE] = {"drawn_by_rule", "Repeated", "Drawn by repetition", NULL},
    [FIGURE_DRAWN_AT_LIMIT] = {"drawn_at_limit", "At the limit", "Drawn at the turn limit", NULL},
    [FIGURE_CUT_OFF] = {"cut_off", "Cut off", "Cut off, unfinished", NULL},
    [FIGURE_UNDECIDED] = {"undecided", "No winner", "Games without a winner", NULL},
    [FIGURE_MOVES] = {"mean_moves", "Moves", "Moves in a game, on average", NULL},
    [FIGURE_ORANGE_LENGTH] = {"orange_length", "Orange's length", "Orange's final length",
                              "Final length"},
    [FIGURE_BLUE_LENGTH] = {"blue_length", "Blue's length", "Blue's final length", NULL},
    [FIGURE_SAFE_CHOICES] = {"safe_choices", "Safe choices", "Safe choices a turn", NULL},
    [FIGURE_DASHES] = {"dashes", "Dashes", "Moves that are dashes", NULL},
    [FIGURE_LEAD_CHANGES] = {"lead_changes", "Lead changes", "Changes of lead in length", NULL},
    [FIGURE_LEADER_WINS] = {"leader_wins", "Leader wins", "Leader at a third wins", NULL},
    [FIGURE_THOUGHT] = {"probe_thought", "4x thought", "Probe: 4x thought scores", NULL},
    [FIGURE_CIRCLER] = {"probe_circler", "Circler safe", "Probe: circler avoids loss", NULL},
    [FIGURE_DASH] = {"probe_dash", "With dash", "Probe: dash against none",
                     "Probe: score without dash"},
    [FIGURE_PLACING] = {"probe_placing", "Chosen placing", "Probe: Orange, own placings",
                        "Probe: score, own placing"},
    [FIGURE_BUDGET] = {"probe_budget", "4x budget", "Probe: Orange, 4x budget", NULL},
    [FIGURE_MCTS] = {"probe_mcts", "With mcts", "Probe: Orange, with mcts", "Probe: score of mcts"},
};

const FigureInfo *figure_info(Figure figure) {
    return &table[figure];
}

const char *figure_label(const Variant *variant, Figure figure) {
    return rules_solo(variant->rules) && table[figure].solo_label ? table[figure].solo_label
                                                                  : table[figure].label;
}

static double freshness(const Match *match) {
    return match->stats.games > 0 ? (double)match->distinct.count / (double)match->stats.games : 1;
}

Estimate share_of_games(const Match *match, int64_t count) {
    return estimate_share(ratio_of_count(count, match->stats.games), freshness(match));
}

static Estimate share_of(const Match *match, Measure measure) {
    return estimate_share(match->stats.measures[measure], freshness(match));
}

static Estimate mean_of(const Match *match, Measure measure) {
    return estimate_mean(match->stats.measures[measure], freshness(match));
}

static Estimate probe_figure(const Match *match, bool solo) {
    if (solo) {
        return mean_of(match, MEASURE_GAINED);
    }
    if (match->kind == MATCH_CIRCLER) {
        return share_of_games(match, match->stats.games - match->stats.bot_losses);
    }
    return share_of(match, match->paired ? MEASURE_BOT_SCORE : MEASURE_ORANGE_SCORE);
}

static bool applies(const Variant *variant, Figure figure) {
    const Settings *settings = &variant->rules->settings;
    const bool solo = rules_solo(variant->rules);
    switch (figure) {
    case FIGURE_BOT_SCORE:
        return main_match(variant)->paired;
    case FIGURE_POINTS:
    case FIGURE_SURVIVAL:
        return solo;
    case FIGURE_ORANGE_WINS:
        return !solo || settings->end.target_length > 0;
    case FIGURE_CUT_OFF:
        return settings->end.turn_limit == 0;
    case FIGURE_DASHES:
        return settings->dash.steps > 0;
    case FIGURE_MOVES:
    case FIGURE_ORANGE_LENGTH:
    case FIGURE_SAFE_CHOICES:
        return true;
    default:
        return !solo;
    }
}

Estimate figure_of(const Variant *variant, Figure figure) {
    static const Measure measures[FIGURE_COUNT] = {
        [FIGURE_BOT_SCORE] = MEASURE_BOT_SCORE,
        [FIGURE_ORANGE_SCORE] = MEASURE_ORANGE_SCORE,
        [FIGURE_POINTS] = MEASURE_GAINED,
        [FIGURE_MOVES] = MEASURE_PLIES,
        [FIGURE_ORANGE_LENGTH] = MEASURE_ORANGE_LENGTH,
        [FIGURE_BLUE_LENGTH] = MEASURE_BLUE_LENGTH,
        [FIGURE_SAFE_CHOICES] = MEASURE_SAFE_CHOICES,
        [FIGURE_DASHES] = MEASURE_DASHES,
        [FIGURE_LEAD_CHANGES] = MEASURE_LEAD_CHANGES,
        [FIGURE_LEADER_WINS] = MEASURE_LEADER_WINS,
    };
    const Match *match = main_match(variant);
    const MatchStats *stats = &match->stats;
    static const MatchKind probes[FIGURE_COUNT] = {
        [FIGURE_THOUGHT] = MATCH_THOUGHT, [FIGURE_CIRCLER] = MATCH_CIRCLER,
        [FIGURE_DASH] = MATCH_DASH,       [FIGURE_PLACING] = MATCH_PLACING,
        [FIGURE_BUDGET] = MATCH_BUDGET,   [FIGURE_MCTS] = MATCH_MCTS,
    };
    _Static_assert(MATCH_MAIN == 0, "the other figures are the main match's");
    static const GameOutcome outcomes[FIGURE_COUNT] = {
        [FIGURE_ORANGE_WINS] = GAME_ORANGE_WON,
        [FIGURE_BLUE_WINS] = GAME_BLUE_WON,
        [FIGURE_DRAWN_BY_RULE] = GAME_DRAWN_BY_RULE,
        [FIGURE_DRAWN_AT_LIMIT] = GAME_DRAWN_AT_LIMIT,
        [FIGURE_CUT_OFF] = GAME_CUT_OFF,
    };
    if (variant->rules && probes[figure] != MATCH_MAIN) {
        return probe_figure(&variant->matches[probes[figure]], rules_solo(variant->rules));
    }
    if (!variant->rules || !applies(variant, figure)) {
        return (Estimate){0};
    }
    switch (figure) {
    case FIGURE_SURVIVAL:
        return share_of_games(match, stats->games - stats->outcomes[GAME_LOST_ALONE] +
                                         stats->endings[ENDING_REPETITION] +
                                         stats->endings[ENDING_TURN_LIMIT]);
    case FIGURE_ORANGE_WINS:
    case FIGURE_BLUE_WINS:
    case FIGURE_DRAWN_BY_RULE:
    case FIGURE_DRAWN_AT_LIMIT:
    case FIGURE_CUT_OFF:
        return share_of_games(match, stats->outcomes[outcomes[figure]]);
    case FIGURE_UNDECIDED:
        return share_of_games(match, stats->games - stats->outcomes[GAME_ORANGE_WON] -
                                         stats->outcomes[GAME_BLUE_WON]);
    case FIGURE_BOT_SCORE:
    case FIGURE_ORANGE_SCORE:
    case FIGURE_DASHES:
    case FIGURE_LEADER_WINS:
        return share_of(match, measures[figure]);
    default:
        return mean_of(match, measures[figure]);
    }
}

Histogram length_histogram(const MatchStats *stats) {
    const int first = match_stats_percentile(stats, 0);
    const int range = match_stats_percentile(stats, 100) - first;
    /* Even, or bins would hold Orange's last moves and Blue's in unequal numbers. */
    const int width = (range / MOST_BINS + 2) / 2 * 2;
    Histogram histogram = {first, width, range / width + 1, .tallest = 0};
    for (int bin = 0; bin < histogram.count; bin++) {
        histogram.games[bin] =
            match_stats_games_between(stats, first + bin * width, first + (bin + 1) * width);
        histogram.tallest =
            histogram.games[bin] > histogram.tallest ? histogram.games[bin] : histogram.tallest;
    }
    return histogram;
}

EstimateText estimate_text(Estimate estimate) {
    EstimateText written = {"-"};
    const double scale = estimate.share ? 100 : 1;
    const bool fine = estimate.share ? estimate.high - estimate.low < 0.01 && estimate.high < 0.995
                                     : estimate.high < 9.95;
    if (estimate.known) {
        snprintf(written.text, sizeof written.text, "%.*f%s (%.*f-%.*f)", fine,
                 estimate.value * scale, estimate.share ? "%" : "", fine, estimate.low * scale,
                 fine, estimate.high * scale);
    }
    return written;
}
