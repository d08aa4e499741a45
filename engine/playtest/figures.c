#include "playtest/figures.h"

#include "base/utf8.h"
#include "playtest/causes.h"

#include <math.h>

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
    [FIGURE_MOVES] = {"mean_moves", "Plies", "Plies in a game, on average", NULL},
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
    [FIGURE_MOVES_EACH] = {"moves_each", "Moves each", "Moves each, median", "Moves, median"},
    [FIGURE_LONGEST] = {"longest", "Longest", "Longest snake, 95% of games", NULL},
    [FIGURE_DASHED_TO_WIN] = {"dashed_to_win", "Won by dash", "Winner had just dashed", NULL},
    [FIGURE_LOST] = {"lost", "Lost", "Lost", NULL},
    [FIGURE_BODY] = {"body", "By a body", "Won by a body", NULL},
    [FIGURE_HEADS] = {"heads", "Head to head", "Won head to head", NULL},
    [FIGURE_STUCK] = {"stuck", "Stuck", "Lost with no legal move", NULL},
    [FIGURE_SELF] = {"self", "Own body", "Lost on its own body", NULL},
    [FIGURE_EDGE] = {"edge", "Edge", "Lost on an edge or a wall", NULL},
    [FIGURE_STARVED] = {"starved", "Starved", "Starved", NULL},
    [FIGURE_LENGTH] = {"length", "Target", "Won by length", NULL},
    [FIGURE_REPETITION] = {"repetition", "Repetition", "Stopped by repetition", NULL},
    [FIGURE_TURN_LIMIT] = {"turn-limit", "Turn limit", "Stopped at the turn limit", NULL},
    [FIGURE_RESIGNED] = {"resigned", "Resigned", "Resigned", NULL},
    [FIGURE_AGREED] = {"agreed", "Agreed", "Drawn by agreement", NULL},
    [FIGURE_FORFEIT] = {"forfeit", "Forfeit", "Forfeited", NULL},
};

const FigureInfo *figure_info(Figure figure) {
    return &table[figure];
}

const char *figure_label(const Variant *variant, Figure figure) {
    return rules_solo(variant->rules) && table[figure].solo_label ? table[figure].solo_label
                                                                  : table[figure].label;
}

Figure figure_named(Slice name) {
    Figure figure = 0;
    while (figure < FIGURE_COUNT && !slice_is(name, table[figure].key)) {
        figure++;
    }
    return slice_is(name, "orange") ? FIGURE_ORANGE_SCORE : figure;
}

static const MatchKind probes[FIGURE_COUNT] = {
    [FIGURE_THOUGHT] = MATCH_THOUGHT, [FIGURE_CIRCLER] = MATCH_CIRCLER, [FIGURE_DASH] = MATCH_DASH,
    [FIGURE_PLACING] = MATCH_PLACING, [FIGURE_BUDGET] = MATCH_BUDGET,   [FIGURE_MCTS] = MATCH_MCTS,
};

static const Ending causes[FIGURE_COUNT] = {
    [FIGURE_BODY] = CAUSE_BODY,
    [FIGURE_HEADS] = CAUSE_HEADS,
    [FIGURE_STUCK] = CAUSE_STUCK,
    [FIGURE_SELF] = ENDING_SELF,
    [FIGURE_EDGE] = ENDING_EDGE,
    [FIGURE_STARVED] = ENDING_STARVED,
    [FIGURE_LENGTH] = ENDING_LENGTH,
    [FIGURE_REPETITION] = ENDING_REPETITION,
    [FIGURE_TURN_LIMIT] = ENDING_TURN_LIMIT,
    [FIGURE_RESIGNED] = ENDING_RESIGNED,
    [FIGURE_AGREED] = ENDING_AGREED,
    [FIGURE_FORFEIT] = ENDING_FORFEIT,
};

_Static_assert(MATCH_MAIN == 0 && ENDING_NONE == 0, "these stand for the figures not listed");

Probes figure_needs(Figure figure) {
    const MatchKind kind = probes[figure];
    return kind == MATCH_MAIN                               ? PROBES_NONE
           : kind == MATCH_THOUGHT || kind == MATCH_CIRCLER ? PROBES_QUICK
                                                            : PROBES_ALL;
}

bool figure_is_ending(Figure figure) {
    return causes[figure] != ENDING_NONE || figure == FIGURE_LOST;
}

int moves_each(const Rules *rules, int plies) {
    const int players = rules->settings.setup.players;
    return (max_int(plies - rules_placings(rules), 0) + players - 1) / players;
}

static double unrepeated(const Match *match) {
    return match->stats.games > 0 ? (double)match->distinct.count / (double)match->stats.games : 1;
}

/* The two games of a pair share an opening, so they count as one. */
static double freshness(const Match *match) {
    const int64_t pairs = (match->stats.games + 1) / 2;
    return match->paired && pairs > 0
               ? fmin(unrepeated(match), (double)pairs / (double)match->stats.games)
               : unrepeated(match);
}

Estimate share_of_games(const Match *match, int64_t count) {
    return estimate_share(ratio_of_count(count, match->stats.games), freshness(match));
}

/* The first bot's score has a term for each pair already. */
static Estimate share_of(const Match *match, Measure measure) {
    return estimate_share(match->stats.measures[measure],
                          measure == MEASURE_BOT_SCORE ? unrepeated(match) : freshness(match));
}

static int most_plies(const Rules *rules) {
    return min_int(rules->last_ply, rules->settings.setup.players * (MAX_TURN_LIMIT + 1));
}

static Estimate mean_of(const Match *match, Measure measure, const Rules *rules) {
    const bool is_length = measure == MEASURE_ORANGE_LENGTH || measure == MEASURE_BLUE_LENGTH;
    const int most = is_length ? rules->settings.growth.max_length
                     : measure == MEASURE_SAFE_CHOICES
                         ? MAX_MOVES
                         : most_plies(rules) * (measure == MEASURE_GAINED ? MAX_GROWTH_AMOUNT : 1);
    return estimate_mean(match->stats.measures[measure], freshness(match), most);
}

/* Beyond the games' own range, only the rules set a bound. */
static double quantile_at(const Variant *variant, Figure figure, double share) {
    const MatchStats *stats = &main_match(variant)->stats;
    const Rules *rules = variant->rules;
    if (share <= 0) {
        return 0;
    }
    if (figure == FIGURE_LONGEST) {
        return share > 1 ? rules->settings.growth.max_length
                         : match_stats_longest_snake(stats, share);
    }
    return moves_each(rules,
                      share > 1 ? most_plies(rules) : match_stats_percentile(stats, 100 * share));
}

static Estimate quantile_of(const Variant *variant, Figure figure, double share) {
    const Match *match = main_match(variant);
    if (match->stats.games == 0) {
        return (Estimate){0};
    }
    const Estimate rank =
        estimate_quantile_rank(share, (double)match->stats.games * freshness(match));
    return (Estimate){true, false, quantile_at(variant, figure, share),
                      quantile_at(variant, figure, rank.low),
                      quantile_at(variant, figure, rank.high)};
}

static Estimate probe_figure(const Match *match, const Rules *rules) {
    if (rules_solo(rules)) {
        return mean_of(match, MEASURE_GAINED, rules);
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
    case FIGURE_LOST:
        return solo;
    case FIGURE_ORANGE_WINS:
        return !solo || settings->end.target_length > 0;
    case FIGURE_CUT_OFF:
        return settings->end.turn_limit == 0 ||
               main_match(variant)->stats.outcomes[GAME_CUT_OFF] > 0;
    case FIGURE_DASHES:
    case FIGURE_DASHED_TO_WIN:
        return settings->dash.steps > 0;
    case FIGURE_MOVES:
    case FIGURE_ORANGE_LENGTH:
    case FIGURE_SAFE_CHOICES:
    case FIGURE_MOVES_EACH:
    case FIGURE_LONGEST:
        return true;
    case FIGURE_BODY:
    case FIGURE_HEADS:
        return !solo;
    default:
        return !solo || figure_is_ending(figure);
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
        [FIGURE_DASHED_TO_WIN] = MEASURE_DASHED_TO_WIN,
    };
    const Match *match = main_match(variant);
    const MatchStats *stats = &match->stats;
    static const GameOutcome outcomes[FIGURE_COUNT] = {
        [FIGURE_ORANGE_WINS] = GAME_ORANGE_WON,
        [FIGURE_BLUE_WINS] = GAME_BLUE_WON,
        [FIGURE_DRAWN_BY_RULE] = GAME_DRAWN_BY_RULE,
        [FIGURE_DRAWN_AT_LIMIT] = GAME_DRAWN_AT_LIMIT,
        [FIGURE_CUT_OFF] = GAME_CUT_OFF,
        [FIGURE_LOST] = GAME_LOST_ALONE,
    };
    if (variant->rules && probes[figure] != MATCH_MAIN) {
        return probe_figure(&variant->matches[probes[figure]], variant->rules);
    }
    if (!variant->rules || !applies(variant, figure)) {
        return (Estimate){0};
    }
    if (causes[figure] != ENDING_NONE) {
        return share_of_games(match, cause_games(stats, causes[figure]));
    }
    switch (figure) {
    case FIGURE_MOVES_EACH:
        return quantile_of(variant, figure, 0.5);
    case FIGURE_LONGEST:
        return quantile_of(variant, figure, 0.95);
    case FIGURE_SURVIVAL:
        return share_of_games(match, stats->games - stats->outcomes[GAME_LOST_ALONE] +
                                         stats->endings[ENDING_REPETITION] +
                                         stats->endings[ENDING_TURN_LIMIT]);
    case FIGURE_ORANGE_WINS:
    case FIGURE_BLUE_WINS:
    case FIGURE_DRAWN_BY_RULE:
    case FIGURE_DRAWN_AT_LIMIT:
    case FIGURE_CUT_OFF:
    case FIGURE_LOST:
        return share_of_games(match, stats->outcomes[outcomes[figure]]);
    case FIGURE_UNDECIDED:
        return share_of_games(match, stats->games - stats->outcomes[GAME_ORANGE_WON] -
                                         stats->outcomes[GAME_BLUE_WON]);
    case FIGURE_BOT_SCORE:
    case FIGURE_ORANGE_SCORE:
    case FIGURE_DASHES:
    case FIGURE_LEADER_WINS:
    case FIGURE_DASHED_TO_WIN:
        return share_of(match, measures[figure]);
    default:
        return mean_of(match, measures[figure], variant->rules);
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
        text_format(written.text, sizeof written.text, "%.*f%s (%.*f-%.*f)", fine,
                    estimate.value * scale, estimate.share ? "%" : "", fine, estimate.low * scale,
                    fine, estimate.high * scale);
    }
    return written;
}
