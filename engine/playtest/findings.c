#include "playtest/findings.h"

#include "base/utf8.h"
#include "playtest/causes.h"
#include "playtest/figures.h"
#include "words/explain.h"

#include <inttypes.h>

/* docs/playtesting.md lists these. Each is held against the near end of an interval. */
#define CLEAR_EDGE 0.55
#define FAIR_LIMIT 0.60
#define CIRCLER_SAFE 0.90
#define CIRCLER_BEATEN 0.25
#define MOSTLY 0.50
#define RUNAWAY_LEADER 0.85
#define RARE_DASH 0.02
#define UNUSED_GROWTH 0.05
#define FEW_CHOICES 1.5
#define FEW_TURNS 8.0
#define GAMES_WITHOUT_A_DASH 20

static const bool PROBLEM = true;
static const bool GOOD = false;

PRINTF_LIKE(3) static void add(Findings *findings, Finding finding, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    int at = findings->count++;
    for (; at > 0 && finding.problem && !findings->items[at - 1].problem; at--) {
        findings->items[at] = findings->items[at - 1];
    }
    findings->items[at] = finding;
}

static Finding about(const char *id, bool problem, MatchKind match, ExampleKind example) {
    return (Finding){id, problem, match, example, ""};
}

static bool above(Estimate estimate, double threshold) {
    return estimate.known && estimate.low > threshold;
}

static bool below(Estimate estimate, double threshold) {
    return estimate.known && estimate.high < threshold;
}

/* A match between unequal bots says more about them than about the rules. */
static Estimate of_self_play(const Variant *variant, Figure figure) {
    return main_match(variant)->paired ? (Estimate){0} : figure_of(variant, figure);
}

static void on_circling(Findings *findings, const Variant *variant) {
    const MatchStats *stats = &variant->matches[MATCH_CIRCLER].stats;
    const Estimate safe = figure_of(variant, FIGURE_CIRCLER);
    const int64_t drawn =
        stats->games - stats->outcomes[GAME_ORANGE_WON] - stats->outcomes[GAME_BLUE_WON];
    if (above(safe, CIRCLER_SAFE)) {
        add(findings,
            about("circling", PROBLEM, MATCH_CIRCLER,
                  drawn > 0 ? EXAMPLE_BOT_DREW : EXAMPLE_BOT_WON),
            "A player who circles %s beaten: %" PRId64 " of %" PRId64 " games %s.",
            stats->bot_losses == 0 ? "cannot be" : "is rarely", stats->games - stats->bot_losses,
            stats->games, drawn == stats->games - stats->bot_losses ? "drawn" : "drawn or won");
    } else if (below(safe, CIRCLER_BEATEN)) {
        add(findings, about("circler-beaten", GOOD, MATCH_CIRCLER, EXAMPLE_BOT_LOST),
            "Circling is no refuge: the circler lost %" PRId64 " of %" PRId64 " games.",
            stats->bot_losses, stats->games);
    }
}

static void on_advantage(Findings *findings, Estimate score, const char *id, MatchKind match,
                         const char *when) {
    if (above(score, CLEAR_EDGE) || below(score, 1 - CLEAR_EDGE)) {
        const bool orange = score.value > 0.5;
        add(findings, about(id, PROBLEM, match, orange ? EXAMPLE_ORANGE_WON : EXAMPLE_BLUE_WON),
            "%s has the advantage%s: Orange scores %s.", player_name(orange ? ORANGE : BLUE), when,
            estimate_text(score).text);
    }
}

static void on_balance(Findings *findings, const Variant *variant) {
    const Estimate score = of_self_play(variant, FIGURE_ORANGE_SCORE);
    const Estimate undecided = of_self_play(variant, FIGURE_UNDECIDED);
    const int before = findings->count;
    const char *covering =
        rules_placings(variant->rules) > 0 && main_match(variant)->bots[FIRST_SEAT].type
            ? " from random placings"
            : "";
    on_advantage(findings, score, "advantage", MATCH_MAIN, covering);
    on_advantage(findings, figure_of(variant, FIGURE_BUDGET), "advantage-budget", MATCH_BUDGET,
                 " between stronger players");
    on_advantage(findings, figure_of(variant, FIGURE_MCTS), "advantage-mcts", MATCH_MCTS,
                 " between mcts bots");
    if (above(undecided, MOSTLY)) {
        add(findings, about("undecided", PROBLEM, MATCH_MAIN, EXAMPLE_UNDECIDED),
            "Most games have no winner: %s.", estimate_text(undecided).text);
    } else if (findings->count == before && above(score, 1 - FAIR_LIMIT) &&
               below(score, FAIR_LIMIT)) {
        add(findings, about("balanced", GOOD, MATCH_MAIN, EXAMPLE_ANY),
            "The seats are fair%s: Orange scores %s.", covering, estimate_text(score).text);
    }
    const Estimate body = of_self_play(variant, FIGURE_BODY);
    if (below(body, MOSTLY) && !above(undecided, MOSTLY)) {
        const MatchStats *stats = &main_match(variant)->stats;
        Ending commonest = CAUSE_HEADS;
        for (Ending cause = commonest; cause < ENDING_COUNT; cause++) {
            commonest =
                cause_games(stats, cause) > cause_games(stats, commonest) ? cause : commonest;
        }
        add(findings,
            about("not-by-body", PROBLEM, MATCH_MAIN,
                  stats->shortlists[EXAMPLE_NOT_BY_BODY].count > 0 ? EXAMPLE_NOT_BY_BODY
                                                                   : EXAMPLE_ANY),
            "Most games are not won by a body: %s are, and %s end \"%s\".",
            estimate_text(body).text,
            estimate_text(share_of_games(main_match(variant), cause_games(stats, commonest))).text,
            cause_phrase(commonest));
    }
}

static void on_skill(Findings *findings, const Variant *variant) {
    const Match *match = main_match(variant);
    const Estimate bot = figure_of(variant, FIGURE_BOT_SCORE);
    const Estimate thought = figure_of(variant, FIGURE_THOUGHT);
    const Estimate dash = figure_of(variant, FIGURE_DASH);
    if (above(bot, 0.5) || below(bot, 0.5)) {
        const bool first = bot.value > 0.5;
        const Estimate winners = first ? bot : estimate_complement(bot);
        add(findings,
            about("stronger", GOOD, MATCH_MAIN, first ? EXAMPLE_BOT_WON : EXAMPLE_BOT_LOST),
            "%s beats %s, scoring %s.", bot_name(match->bots[!first]).text,
            bot_name(match->bots[first]).text, estimate_text(winners).text);
    }
    if (above(thought, CLEAR_EDGE)) {
        add(findings, about("thought", GOOD, MATCH_THOUGHT, EXAMPLE_BOT_WON),
            "More thought wins: four times the budget scores %s.", estimate_text(thought).text);
    } else if (below(thought, CLEAR_EDGE)) {
        add(findings, about("thought", PROBLEM, MATCH_THOUGHT, EXAMPLE_ANY),
            "More thought hardly helps: four times the budget scores %s.",
            estimate_text(thought).text);
    }
    if (above(dash, CLEAR_EDGE)) {
        add(findings, about("dash", GOOD, MATCH_DASH, EXAMPLE_BOT_WON),
            "The dash matters: it scores %s against a player without it.",
            estimate_text(dash).text);
    } else if (below(dash, CLEAR_EDGE)) {
        add(findings, about("dash", PROBLEM, MATCH_DASH, EXAMPLE_ANY),
            "The dash hardly matters: it scores %s against a player without it.",
            estimate_text(dash).text);
    }
}

static void on_playing_alone(Findings *findings, const Variant *variant) {
    const Estimate points = figure_of(variant, FIGURE_POINTS);
    const Estimate thought = figure_of(variant, FIGURE_THOUGHT);
    const Estimate survival = figure_of(variant, FIGURE_SURVIVAL);
    if (above(survival, RUNAWAY_LEADER)) {
        add(findings, about("harmless", PROBLEM, MATCH_MAIN, EXAMPLE_ANY),
            "There is little danger: the bot lives to the end in %s of games.",
            estimate_text(survival).text);
    }
    if (estimate_compare(thought, points, 1) > 0) {
        add(findings, about("thought", GOOD, MATCH_THOUGHT, EXAMPLE_ANY),
            "More thought pays: it scores %s, against %s.", estimate_text(thought).text,
            estimate_text(points).text);
    }
}

static void on_unused_growth(Findings *findings, const Variant *variant) {
    const Match *match = main_match(variant);
    Buffer first = {0};
    int unused = 0;
    for (int area = 0; area < variant->rules->areas; area++) {
        if (below(share_of_games(match, match->stats.area_games[area]), UNUSED_GROWTH) &&
            unused++ == 0) {
            explain_area(&first, variant->rules, area);
        }
    }
    if (unused > 0) {
        add(findings, about("unused-growth", PROBLEM, MATCH_MAIN, EXAMPLE_ANY),
            "%d growth space%s, such as %.*s, paid in under %.0f%% of games.", unused,
            plural(unused), QUOTED_ARGS(buffer_slice(&first)), 100 * UNUSED_GROWTH);
    }
    buffer_destroy(&first);
}

static void on_play(Findings *findings, const Variant *variant) {
    const Estimate moves = figure_of(variant, FIGURE_MOVES_EACH);
    const Estimate legal = figure_of(variant, FIGURE_SAFE_CHOICES);
    const Estimate dashes = figure_of(variant, FIGURE_DASHES);
    const Estimate leader = figure_of(variant, FIGURE_LEADER_WINS);
    if (below(moves, FEW_TURNS)) {
        add(findings, about("short", PROBLEM, MATCH_MAIN, EXAMPLE_ANY),
            "Games are over quickly: %s turns.", estimate_text(moves).text);
    }
    if (below(legal, FEW_CHOICES)) {
        add(findings, about("few-choices", PROBLEM, MATCH_MAIN, EXAMPLE_ANY),
            "There is little to choose: %s safe moves a turn.", estimate_text(legal).text);
    }
    if (below(dashes, RARE_DASH) || (dashes.known && dashes.value == 0 &&
                                     main_match(variant)->distinct.count >= GAMES_WITHOUT_A_DASH)) {
        add(findings, about("rare-dash", PROBLEM, MATCH_MAIN, EXAMPLE_ANY),
            "The dash is rarely used: in %s of moves.", estimate_text(dashes).text);
    }
    if (above(leader, RUNAWAY_LEADER)) {
        add(findings, about("early-lead", PROBLEM, MATCH_MAIN, EXAMPLE_LEADER_WON),
            "An early lead decides: the longer snake at a third wins %s.",
            estimate_text(leader).text);
    }
    on_unused_growth(findings, variant);
}

/* Plain counts, which need no interval. */
static void on_the_sample(Findings *findings, const Match *match) {
    const MatchStats *stats = &match->stats;
    if (stats->outcomes[GAME_CUT_OFF] > 0 && match->bots[FIRST_SEAT].type) {
        add(findings, about("endless", PROBLEM, MATCH_MAIN, EXAMPLE_CUT_OFF),
            "Games may never end: %" PRId64 " of %" PRId64 " were cut off after %d turns.",
            stats->outcomes[GAME_CUT_OFF], stats->games, MAX_TURN_LIMIT);
    }
    if (2 * match->distinct.count < stats->games) {
        add(findings, about("repeats", PROBLEM, MATCH_MAIN, EXAMPLE_ANY),
            "The players repeat themselves: %" PRId64 " distinct game%s in %" PRId64
            ", so the intervals are wide.",
            match->distinct.count, plural(match->distinct.count), stats->games);
    }
}

static void on_forfeits(Findings *findings, const Match *match) {
    static const char *const ids[SEATS][BOT_FAILURES] = {
        {[BOT_EXITED] = "first-exit", "first-timeout", "first-flood", "first-nonsense"},
        {[BOT_EXITED] = "second-exit", "second-timeout", "second-flood", "second-nonsense"},
    };
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        for (BotFailure failure = BOT_EXITED; failure < BOT_FAILURES; failure++) {
            const ExampleKind kind = example_of_forfeit(seat, failure);
            const KeptGame *game = kept_games_example(&match->kept, &match->stats, kind);
            const int64_t count = match->stats.forfeits[seat][failure];
            if (game) {
                add(findings, about(ids[seat][failure], PROBLEM, MATCH_MAIN, kind),
                    "%s forfeited %" PRId64 " game%s by %s. In game %d it %s.",
                    bot_name(match->bots[seat]).text, count, plural(count),
                    bot_failure_word(failure), game->index + 1, game->note ? game->note : "failed");
            }
        }
    }
}

void findings_draw(Findings *findings, const Variant *variant) {
    findings->count = 0;
    if (!variant->rules) {
        return;
    }
    on_forfeits(findings, main_match(variant));
    if (rules_solo(variant->rules)) {
        on_playing_alone(findings, variant);
    } else {
        on_circling(findings, variant);
        on_balance(findings, variant);
        on_skill(findings, variant);
    }
    if (!main_match(variant)->paired) {
        on_play(findings, variant);
    }
    on_the_sample(findings, main_match(variant));
}

void findings_with_extremes(Findings *findings, const Variant *variant) {
    const MatchStats *stats = &main_match(variant)->stats;
    findings_draw(findings, variant);
    if (stats->games > 0) {
        add(findings, about("shortest", GOOD, MATCH_MAIN, EXAMPLE_SHORTEST),
            "The shortest game ends in turn %d.",
            turn_of_ply(variant->rules, match_stats_percentile(stats, 0)));
        add(findings, about("longest", GOOD, MATCH_MAIN, EXAMPLE_LONGEST),
            "The longest game ends in turn %d.",
            turn_of_ply(variant->rules, match_stats_percentile(stats, 100)));
    }
    for (SeatIndex seat = 0; seat < SEATS && main_match(variant)->paired; seat++) {
        const ExampleKind kind = seat == FIRST_SEAT ? EXAMPLE_BOT_LOST : EXAMPLE_BOT_WON;
        if (stats->shortlists[kind].count > 0) {
            add(findings,
                about(seat == FIRST_SEAT ? "first-lost" : "second-lost", GOOD, MATCH_MAIN, kind),
                "A game that %s lost.", bot_name(main_match(variant)->bots[seat]).text);
        }
    }
}
