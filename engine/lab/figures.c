#include "lab/figures.h"

#include "base/utf8.h"
#include "lab/causes.h"
#include "variant/values.h"

#include <math.h>

#define SHARE(measure) FROM_SHARE, MEASURE_##measure
#define MEAN(measure) FROM_MEAN, MEASURE_##measure
#define OUTCOME(outcome) FROM_OUTCOME, GAME_##outcome
#define PROBE(match) FROM_PROBE, MATCH_##match, FOR_ANY
#define ENDING(cause) FROM_ENDING, cause

static const FigureInfo table[FIGURE_COUNT] = {
    [FIGURE_BOT_SCORE] = {"bot_score", SHARE(BOT_SCORE), FOR_TWO, "First bot",
                          "The first bot's score"},
    [FIGURE_ORANGE_SCORE] = {"orange_score", SHARE(ORANGE_SCORE), FOR_TWO, "Orange scores",
                             "Orange's score"},
    [FIGURE_POINTS] = {"points", MEAN(GAINED), FOR_ONE, "Score", "Score (segments gained)"},
    [FIGURE_SURVIVAL] = {"survival", FROM_OTHER, 0, FOR_ONE, "Survived", "Alive at the end"},
    [FIGURE_ORANGE_WINS] = {"orange_wins", OUTCOME(ORANGE_WON), FOR_ANY, "Orange wins",
                            "Orange wins"},
    [FIGURE_BLUE_WINS] = {"blue_wins", OUTCOME(BLUE_WON), FOR_TWO, "Blue wins", "Blue wins"},
    [FIGURE_UNDECIDED] = {"undecided", FROM_OTHER, 0, FOR_TWO, "No winner",
                          "Games without a winner"},
    [FIGURE_LOST] = {"lost", OUTCOME(LOST_ALONE), FOR_ONE, "Lost", "Lost"},
    [FIGURE_CUT_OFF] = {"cut_off", OUTCOME(CUT_OFF), FOR_ANY, "Cut off", "Cut off, unfinished"},
    [FIGURE_BODY] = {"body", ENDING(CAUSE_BODY), FOR_TWO, "By a body", "Won by a body"},
    [FIGURE_HEADS] = {"heads", ENDING(CAUSE_HEADS), FOR_TWO, "Head to head", "Won head to head"},
    [FIGURE_STUCK] = {"stuck", ENDING(CAUSE_STUCK), FOR_ANY, "Stuck", "Lost with no legal move"},
    [FIGURE_SELF] = {"self", ENDING(ENDING_SELF), FOR_ANY, "Own body", "Lost on its own body"},
    [FIGURE_EDGE] = {"edge", ENDING(ENDING_EDGE), FOR_ANY, "Edge", "Lost on an edge or a wall"},
    [FIGURE_STARVED] = {"starved", ENDING(ENDING_STARVED), FOR_ANY, "Starved", "Starved"},
    [FIGURE_LENGTH] = {"length", ENDING(ENDING_LENGTH), FOR_ANY, "Target", "Won by length"},
    [FIGURE_GOAL] = {"goal", ENDING(ENDING_GOAL), FOR_ANY, "At a goal", "Won at a goal"},
    [FIGURE_REPETITION] = {"repetition", ENDING(ENDING_REPETITION), FOR_ANY, "Repetition",
                           "Stopped by repetition"},
    [FIGURE_TURN_LIMIT] = {"turn-limit", ENDING(ENDING_TURN_LIMIT), FOR_ANY, "Turn limit",
                           "Stopped at the turn limit"},
    [FIGURE_RESIGNED] = {"resigned", ENDING(ENDING_RESIGNED), FOR_ANY, "Resigned", "Resigned"},
    [FIGURE_AGREED] = {"agreed", ENDING(ENDING_AGREED), FOR_ANY, "Agreed", "Drawn by agreement"},
    [FIGURE_FORFEIT] = {"forfeit", ENDING(ENDING_FORFEIT), FOR_ANY, "Forfeit", "Forfeited"},
    [FIGURE_MOVES_EACH] = {"moves_each", FROM_OTHER, 0, FOR_ANY, "Turns", "Turns, median"},
    [FIGURE_BUNCHED] = {"bunched", FROM_OTHER, 0, FOR_TWO, "Bunched", "Bunched endings"},
    [FIGURE_ORANGE_LENGTH] = {"orange_length", MEAN(ORANGE_LENGTH), FOR_ANY, "Orange's length",
                              "Orange's final length"},
    [FIGURE_BLUE_LENGTH] = {"blue_length", MEAN(BLUE_LENGTH), FOR_TWO, "Blue's length",
                            "Blue's final length"},
    [FIGURE_LONGEST] = {"longest", FROM_OTHER, 0, FOR_ANY, "Longest",
                        "Longest snake, 95% of games"},
    [FIGURE_SAFE_CHOICES] = {"safe_choices", MEAN(SAFE_CHOICES), FOR_ANY, "Safe choices",
                             "Safe choices a turn"},
    [FIGURE_PRESSURE] = {"pressure", SHARE(PRESSURE), FOR_TWO, "Pressure", "Turns under pressure"},
    [FIGURE_ESCAPES] = {"escapes", MEAN(ESCAPES), FOR_TWO, "Escapes", "Narrow escapes in a game"},
    [FIGURE_LEAD_CHANGES] = {"lead_changes", MEAN(LEAD_CHANGES), FOR_TWO, "Lead changes",
                             "Changes of lead in length"},
    [FIGURE_LEADER_WINS] = {"leader_wins", SHARE(LEADER_WINS), FOR_TWO, "Leader wins",
                            "Leader at a third wins"},
    [FIGURE_DASHED_TO_WIN] = {"dashed_to_win", SHARE(DASHED_TO_WIN), FOR_ANY, "Won by dash",
                              "Winner had just dashed"},
    [FIGURE_DASHES] = {"dashes", SHARE(DASHES), FOR_ANY, "Dashes", "Moves that are dashes"},
    [FIGURE_BENT_DASHES] = {"bent_dashes", SHARE(BENT_DASHES), FOR_ANY, "Bent", "Dashes that bend"},
    [FIGURE_BITES] = {"bites", MEAN(BITES), FOR_TWO, "Bites", "Bites in a game"},
    [FIGURE_GROWTHS] = {"growths", MEAN(GROWTHS), FOR_ANY, "Growths", "Growths in a game"},
    [FIGURE_POISONINGS] = {"poisonings", MEAN(POISONINGS), FOR_ANY, "Poisoned",
                           "Poisonings in a game"},
    [FIGURE_MEALS] = {"meals", MEAN(MEALS), FOR_ANY, "Eaten", "Food eaten in a game"},
    [FIGURE_HUNGERS] = {"hungers", MEAN(HUNGERS), FOR_ANY, "Hunger", "Losses to hunger in a game"},
    [FIGURE_RINGS] = {"rings", MEAN(RINGS), FOR_ANY, "Rings", "Rings closed in a game"},
    [FIGURE_THOUGHT] = {"probe_thought", PROBE(THOUGHT), "4x thought", "Probe: 4x thought scores"},
    [FIGURE_CIRCLER] = {"probe_circler", PROBE(CIRCLER), "Circler safe",
                        "Probe: circler avoids loss"},
    [FIGURE_DASH] = {"probe_dash", PROBE(DASH), "With dash", "Probe: dash against none"},
    [FIGURE_BUDGET] = {"probe_budget", PROBE(BUDGET), "4x budget", "Probe: Orange, 4x budget"},
    [FIGURE_MCTS] = {"probe_mcts", PROBE(MCTS), "With mcts", "Probe: Orange, with mcts"},
};

const FigureInfo *figure_info(Figure figure) {
    return &table[figure];
}

const char *figure_label(const Variant *variant, Figure figure) {
    static const char *const solo_labels[FIGURE_COUNT] = {
        [FIGURE_ORANGE_WINS] = "Reached the target",
        [FIGURE_ORANGE_LENGTH] = "Final length",
        [FIGURE_DASH] = "Probe: score without dash",
        [FIGURE_MCTS] = "Probe: score of mcts",
    };
    const bool differs = rules_solo(variant->rules) && solo_labels[figure];
    return differs ? solo_labels[figure] : table[figure].label;
}

Probes figure_needs(Figure figure) {
    if (table[figure].source != FROM_PROBE) {
        return PROBES_NONE;
    }
    return figure == FIGURE_THOUGHT || figure == FIGURE_CIRCLER ? PROBES_QUICK : PROBES_ALL;
}

static double unrepeated(const Match *match) {
    return (double)match->distinct.count / fmax((double)match->stats.games, 1);
}

/* The two games of a pair share an opening, so they count as one. */
static double freshness(const Match *match) {
    const int64_t openings = match->paired ? (match->stats.games + 1) / 2 : match->stats.games;
    return fmin(unrepeated(match), (double)openings / fmax((double)match->stats.games, 1));
}

Estimate share_under_clause(const Match *match, int clause) {
    return estimate_share(match->stats.clauses[clause], freshness(match));
}

static int most_plies(const Rules *rules) {
    return min_int(rules->last_ply, rules->settings.setup.players * (MAX_TURN_LIMIT + 1));
}

/* Returns the greatest value that the measure can have in one game. */
static int bound_of(Measure measure, const Rules *rules) {
    switch (measure) {
    case MEASURE_ORANGE_LENGTH:
    case MEASURE_BLUE_LENGTH:
        return setting_most(&rules->settings, KEY_GROWTH_MAX_LENGTH);
    case MEASURE_SAFE_CHOICES:
        return MAX_MOVES;
    case MEASURE_RINGS:
        return rules_rings(rules);
    case MEASURE_GAINED:
    case MEASURE_MEALS:
        return most_plies(rules) * MAX_GROWTH_AMOUNT;
    default:
        return most_plies(rules);
    }
}

static Estimate mean_of(const Match *match, Measure measure, const Rules *rules) {
    return estimate_mean(match->stats.measures[measure], freshness(match),
                         bound_of(measure, rules));
}

static bool applies(const Variant *variant, Figure figure) {
    const Rules *rules = variant->rules;
    const Settings *settings = &rules->settings;
    const bool solo = rules_solo(rules);
    const bool has_dash = setting_most(settings, KEY_DASH_STEPS) > 0;
    switch (figure) {
    case FIGURE_BOT_SCORE:
        return main_match(variant)->paired;
    case FIGURE_ORANGE_WINS:
        return !solo || setting_most(settings, KEY_END_TARGET_LENGTH) > 0 ||
               rules_have_goals(rules);
    case FIGURE_CUT_OFF:
        return settings->end.turn_limit == 0 ||
               main_match(variant)->stats.outcomes[GAME_CUT_OFF] > 0;
    case FIGURE_DASHES:
    case FIGURE_DASHED_TO_WIN:
        return has_dash;
    case FIGURE_BENT_DASHES:
        return has_dash && setting_most(settings, KEY_DASH_BENDS) > 0;
    case FIGURE_BITES:
        return !solo && setting_most(settings, KEY_CONTACT_BITE) > 0;
    case FIGURE_GROWTHS:
        return rules->areas > 0;
    case FIGURE_POISONINGS:
        return rules_have_poison(rules);
    case FIGURE_MEALS:
        return settings_have_pellets(settings) || settings->food.runaway > 0;
    case FIGURE_HUNGERS:
        return setting_most(settings, KEY_END_HUNGER) > 0;
    case FIGURE_RINGS:
        return settings->board.shrink > 0;
    default:
        return table[figure].players != (solo ? FOR_TWO : FOR_ONE);
    }
}

Bunch greatest_bunch(const MatchStats *stats, const Rules *rules) {
    Bunch greatest = {0};
    const int longest = match_stats_percentile(stats, 100);
    for (int ply = match_stats_percentile(stats, 0); ply <= longest;
         ply += 1 + ply / EXACT_LENGTHS) {
        const int turn = turn_of_ply(rules, ply);
        const int first = rules_placings(rules) + PLAYERS * (turn - 1) + 1;
        const int64_t games =
            match_stats_games_between(stats, first, first + PLAYERS * BUNCH_TURNS);
        if (games > greatest.games) {
            greatest = (Bunch){turn, games};
        }
    }
    return greatest;
}

bool figure_is_share(Figure figure) {
    const FigureSource source = table[figure].source;
    return source == FROM_SHARE || source == FROM_OUTCOME || source == FROM_ENDING ||
           figure == FIGURE_SURVIVAL || figure == FIGURE_UNDECIDED || figure == FIGURE_CIRCLER ||
           figure == FIGURE_BUDGET || figure == FIGURE_BUNCHED;
}

Estimate share_of_games(const Match *match, int64_t count) {
    return estimate_share(ratio_of_count(count, match->stats.games), freshness(match));
}

/* The first bot's score is summed by pairs, so only repeats need to be allowed for. */
static Estimate share_of(const Match *match, Measure measure) {
    return estimate_share(match->stats.measures[measure],
                          measure == MEASURE_BOT_SCORE ? unrepeated(match) : freshness(match));
}

/* Beyond the games' own range, only the rules set a bound. */
static double quantile_at(const Variant *variant, Figure figure, double share) {
    const MatchStats *stats = &main_match(variant)->stats;
    const Rules *rules = variant->rules;
    if (share <= 0) {
        return 0;
    }
    if (figure == FIGURE_LONGEST) {
        return share > 1 ? setting_most(&rules->settings, KEY_GROWTH_MAX_LENGTH)
                         : match_stats_longest_snake(stats, share);
    }
    if (share > 1) {
        return turn_of_ply(rules, most_plies(rules));
    }
    return turn_of_ply(rules, match_stats_percentile(stats, 100 * share));
}

static Estimate quantile_of(const Variant *variant, Figure figure, double share) {
    const Match *match = main_match(variant);
    if (match->stats.games == 0) {
        return (Estimate){0};
    }
    const Estimate rank =
        estimate_quantile_rank(share, (double)match->stats.games * freshness(match));
    const double value = quantile_at(variant, figure, share);
    const double low = quantile_at(variant, figure, rank.low);
    const double high = quantile_at(variant, figure, rank.high);
    return (Estimate){true, false, value, low, high, .open = rank.high > 1 && high > value};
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

Estimate figure_of(const Variant *variant, Figure figure) {
    const Match *match = main_match(variant);
    const MatchStats *stats = &match->stats;
    const unsigned which = table[figure].which;
    if (!variant->rules || !applies(variant, figure)) {
        return (Estimate){0};
    }
    switch (table[figure].source) {
    case FROM_SHARE:
        return share_of(match, which);
    case FROM_MEAN:
        return mean_of(match, which, variant->rules);
    case FROM_OUTCOME:
        return share_of_games(match, stats->outcomes[which]);
    case FROM_ENDING:
        return share_of_games(match, cause_games(stats, which));
    case FROM_PROBE:
        return probe_figure(&variant->matches[which], variant->rules);
    case FROM_OTHER:
        break;
    }
    switch (figure) {
    case FIGURE_SURVIVAL:
        return share_of_games(match, stats->games - stats->outcomes[GAME_LOST_ALONE] +
                                         stats->endings[ENDING_REPETITION] +
                                         stats->endings[ENDING_TURN_LIMIT]);
    case FIGURE_BUNCHED:
        return share_of_games(match, greatest_bunch(stats, variant->rules).games);
    case FIGURE_UNDECIDED:
        return share_of_games(match, match_stats_undecided(stats));
    case FIGURE_LONGEST:
        return quantile_of(variant, figure, 0.95);
    default:
        return quantile_of(variant, figure, 0.5);
    }
}

Histogram length_histogram(const MatchStats *stats, const Rules *rules) {
    const int first = match_stats_percentile(stats, 0);
    const int range = match_stats_percentile(stats, 100) - first;
    /* An even width gives each bin as many of Orange's plies as of Blue's. */
    const int width = (range / MOST_BINS + 2) / 2 * 2;
    Histogram histogram = {first, width, range / width + 1, .tallest = 0};
    histogram.turns[histogram.count] = turn_of_ply(rules, first + range);
    for (int bin = 0; bin < histogram.count; bin++) {
        histogram.turns[bin] = turn_of_ply(rules, first + bin * width);
        histogram.games[bin] =
            match_stats_games_between(stats, first + bin * width, first + (bin + 1) * width);
        if (histogram.games[bin] > histogram.tallest) {
            histogram.tallest = histogram.games[bin];
        }
    }
    return histogram;
}

EstimateText estimate_text(Estimate estimate) {
    EstimateText written = {"-"};
    const double scale = estimate_scale(estimate);
    const bool is_fine = estimate.share
                             ? estimate.high - estimate.low < 0.01 && estimate.high < 0.995
                             : estimate.high < 9.95;
    const int decimals = is_fine ? 1 : 0;
    if (estimate.open) {
        text_format(written.text, sizeof written.text, "%.0f (%.0f or more)", estimate.value,
                    estimate.low);
    } else if (estimate.known) {
        text_format(written.text, sizeof written.text, "%.*f%s (%.*f-%.*f)", decimals,
                    estimate.value * scale, estimate.share ? "%" : "", decimals,
                    estimate.low * scale, decimals, estimate.high * scale);
    }
    return written;
}
