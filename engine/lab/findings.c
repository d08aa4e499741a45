#include "lab/findings.h"

#include "base/utf8.h"
#include "lab/causes.h"
#include "lab/figures.h"
#include "words/explain.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/*
 * A finding needs its whole interval past the threshold, though a probe's estimate alone raises a
 * doubtful problem. docs/playtesting.md lists these thresholds.
 */
#define CLEAR_EDGE 0.55
#define FAIR_LIMIT 0.60
#define CIRCLER_SAFE 0.90
#define CIRCLER_BEATEN 0.25
#define MOSTLY 0.50
#define MANY_DRAWS 0.25
#define RUNAWAY_LEADER 0.85
#define RARE_DASH 0.02
#define UNUSED_GROWTH 0.05
#define FEW_CHOICES 1.5
#define FEW_TURNS 8.0
#define GAMES_WITHOUT_A_DASH 20
#define GAMES_FOR_A_DOUBT 8

/* A figure in its healthy range raises no problem of that kind. FIGURE_COUNT marks no range. */
static const struct {
    const char *summary;
    Goal healthy;
} kinds[GOOD_NEWS + 1] = {
    [FINDING_CIRCLING] = {"a safe way to circle", {FIGURE_CIRCLER, 0, 100 * CIRCLER_SAFE}},
    [FINDING_ADVANTAGE] = {"an advantage for one colour",
                           {FIGURE_ORANGE_SCORE, 100 * (1 - CLEAR_EDGE), 100 * CLEAR_EDGE}},
    [FINDING_UNDECIDED] = {"many draws", {FIGURE_UNDECIDED, 0, 100 * MANY_DRAWS}},
    [FINDING_NOT_BY_BODY] = {"few wins by a body", {FIGURE_BODY, 100 * MOSTLY, 100}},
    [FINDING_CLOCK] = {"games decided by a clock", {FIGURE_BUNCHED, 0, 100 * MOSTLY}},
    [FINDING_THOUGHT] = {"little reward for thought", {FIGURE_THOUGHT, 100 * CLEAR_EDGE, 100}},
    [FINDING_DASH] = {"little use for the dash", {FIGURE_DASHES, 100 * RARE_DASH, 100}},
    [FINDING_HARMLESS] = {"little danger", {FIGURE_SURVIVAL, 0, 100 * RUNAWAY_LEADER}},
    [FINDING_UNUSED_GROWTH] = {"unused growth spaces", {FIGURE_COUNT, 0, 0}},
    [FINDING_SHORT] = {"short games", {FIGURE_MOVES_EACH, FEW_TURNS, INFINITY}},
    [FINDING_FEW_CHOICES] = {"few choices", {FIGURE_SAFE_CHOICES, FEW_CHOICES, INFINITY}},
    [FINDING_EARLY_LEAD] = {"a decisive early lead", {FIGURE_LEADER_WINS, 0, 100 * RUNAWAY_LEADER}},
    [FINDING_ENDLESS] = {"endless games", {FIGURE_COUNT, 0, 0}},
    [FINDING_REPEATS] = {"repeated games", {FIGURE_COUNT, 0, 0}},
    [FINDING_FORFEITS] = {"forfeits", {FIGURE_COUNT, 0, 0}},
    [GOOD_NEWS] = {"good news", {FIGURE_COUNT, 0, 0}},
};

PRINTF_LIKE(3) static void add(Findings *findings, Finding finding, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    if (finding.doubtful) {
        const size_t length = strlen(finding.text);
        text_format(finding.text + length, sizeof finding.text - length,
                    " That could be chance; more --games would tell.");
    }
    int at = findings->count++;
    if (finding_is_problem(&finding)) {
        for (; at > findings->problem_count; at--) {
            findings->items[at] = findings->items[at - 1];
        }
        findings->problem_count++;
    }
    findings->items[at] = finding;
}

static Finding about(const char *id, FindingKind kind, MatchKind match, ExampleKind example) {
    return (Finding){id, kind, match, example, false, ""};
}

static Finding sure_if(bool sure, Finding finding) {
    finding.doubtful = !sure;
    return finding;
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
    const int64_t drawn = match_stats_undecided(stats);
    if (safe.value > CIRCLER_SAFE) {
        add(findings,
            sure_if(above(safe, CIRCLER_SAFE),
                    about("circling", FINDING_CIRCLING, MATCH_CIRCLER,
                          drawn > 0 ? EXAMPLE_BOT_DREW : EXAMPLE_BOT_WON)),
            "A player who circles %s beaten: %" PRId64 " of %" PRId64 " games %s.",
            stats->bot_losses == 0 ? "cannot be" : "is rarely", stats->games - stats->bot_losses,
            stats->games, drawn == stats->games - stats->bot_losses ? "drawn" : "drawn or won");
    } else if (below(safe, CIRCLER_BEATEN)) {
        add(findings, about("circler-beaten", GOOD_NEWS, MATCH_CIRCLER, EXAMPLE_BOT_LOST),
            "Circling is no refuge: the circler lost %" PRId64 " of %" PRId64 " games.",
            stats->bot_losses, stats->games);
    }
}

static void on_advantage(Findings *findings, const Variant *variant, Estimate score, const char *id,
                         MatchKind match, const char *when) {
    const bool sure = above(score, CLEAR_EDGE) || below(score, 1 - CLEAR_EDGE);
    if (sure ||
        (match != MATCH_MAIN && score.known && fabs(score.value - 0.5) > FAIR_LIMIT - 0.5)) {
        const Player favoured = score.value > 0.5 ? ORANGE : BLUE;
        const ExampleKind example = example_of_ending(
            favoured, cause_of_advantage(&variant->matches[match].stats, favoured));
        add(findings, sure_if(sure, about(id, FINDING_ADVANTAGE, match, example)),
            "%s has the advantage%s: Orange scores %s.", player_name(favoured), when,
            estimate_text(score).text);
    }
}

static void on_balance(Findings *findings, const Variant *variant) {
    const Estimate score = of_self_play(variant, FIGURE_ORANGE_SCORE);
    const Estimate undecided = of_self_play(variant, FIGURE_UNDECIDED);
    const int before = findings->count;
    const bool is_dealt =
        rules_placings(variant->rules) > 0 && main_match(variant)->bots[FIRST_SEAT].type;
    const char *covering = is_dealt ? " from random placings" : "";
    on_advantage(findings, variant, score, "advantage", MATCH_MAIN, covering);
    on_advantage(findings, variant, figure_of(variant, FIGURE_BUDGET), "advantage-budget",
                 MATCH_BUDGET, " between stronger players");
    on_advantage(findings, variant, figure_of(variant, FIGURE_MCTS), "advantage-mcts", MATCH_MCTS,
                 " between mcts bots");
    if (above(undecided, MANY_DRAWS)) {
        add(findings,
            about("undecided", FINDING_UNDECIDED, MATCH_MAIN,
                  example_of_ending(NOBODY, commonest_stop(&main_match(variant)->stats))),
            "%s games have no winner: %s.", above(undecided, MOSTLY) ? "Most" : "Many",
            estimate_text(undecided).text);
    } else if (findings->count == before && above(score, 1 - FAIR_LIMIT) &&
               below(score, FAIR_LIMIT)) {
        add(findings, about("balanced", GOOD_NEWS, MATCH_MAIN, EXAMPLE_ANY),
            "The seats are fair%s: Orange scores %s.", covering, estimate_text(score).text);
    }
}

static void on_endings(Findings *findings, const Variant *variant) {
    const MatchStats *stats = &main_match(variant)->stats;
    const Estimate body = of_self_play(variant, FIGURE_BODY);
    const Estimate bunched = of_self_play(variant, FIGURE_BUNCHED);
    if (above(of_self_play(variant, FIGURE_UNDECIDED), MOSTLY)) {
        return;
    }
    if (below(body, MOSTLY) && !rules_have_goals(variant->rules)) {
        add(findings,
            about("not-by-body", FINDING_NOT_BY_BODY, MATCH_MAIN,
                  commonest_example(stats, CAUSE_BODY)),
            "Most games are not won by a body: only %s are.", estimate_text(body).text);
    }
    if (above(bunched, MOSTLY) && figure_of(variant, FIGURE_MOVES_EACH).value >= FEW_TURNS) {
        const int first = greatest_bunch(stats, variant->rules).first_turn;
        add(findings, about("clock", FINDING_CLOCK, MATCH_MAIN, EXAMPLE_ANY),
            "A clock decides the game: %s end in turns %d to %d.", estimate_text(bunched).text,
            first, first + BUNCH_TURNS - 1);
    }
}

static void on_skill(Findings *findings, const Variant *variant) {
    const Estimate bot = figure_of(variant, FIGURE_BOT_SCORE);
    const Estimate thought = figure_of(variant, FIGURE_THOUGHT);
    const Estimate dash = figure_of(variant, FIGURE_DASH);
    const BotName first = match_bot_name(main_match(variant), FIRST_SEAT);
    const BotName second = match_bot_name(main_match(variant), SECOND_SEAT);
    if (above(bot, 0.5)) {
        add(findings, about("stronger", GOOD_NEWS, MATCH_MAIN, EXAMPLE_BOT_WON),
            "%s beats %s, scoring %s.", first.text, second.text, estimate_text(bot).text);
    } else if (below(bot, 0.5)) {
        add(findings, about("stronger", GOOD_NEWS, MATCH_MAIN, EXAMPLE_BOT_LOST),
            "%s beats %s, scoring %s.", second.text, first.text,
            estimate_text(estimate_complement(bot)).text);
    }
    if (above(thought, CLEAR_EDGE)) {
        add(findings, about("thought", GOOD_NEWS, MATCH_THOUGHT, EXAMPLE_BOT_WON),
            "More thought wins: four times the budget scores %s.", estimate_text(thought).text);
    } else if (thought.known && thought.value < CLEAR_EDGE) {
        add(findings,
            sure_if(below(thought, CLEAR_EDGE),
                    about("thought", FINDING_THOUGHT, MATCH_THOUGHT, EXAMPLE_ANY)),
            "More thought hardly helps: four times the budget scores %s.",
            estimate_text(thought).text);
    }
    if (above(dash, CLEAR_EDGE)) {
        add(findings, about("dash", GOOD_NEWS, MATCH_DASH, EXAMPLE_BOT_WON),
            "The dash matters: it scores %s against a player without it.",
            estimate_text(dash).text);
    } else if (dash.known && dash.value < CLEAR_EDGE) {
        add(findings,
            sure_if(below(dash, CLEAR_EDGE), about("dash", FINDING_DASH, MATCH_DASH, EXAMPLE_ANY)),
            "The dash hardly matters: it scores %s against a player without it.",
            estimate_text(dash).text);
    }
}

static void on_playing_alone(Findings *findings, const Variant *variant) {
    const Estimate points = figure_of(variant, FIGURE_POINTS);
    const Estimate thought = figure_of(variant, FIGURE_THOUGHT);
    const Estimate survival = figure_of(variant, FIGURE_SURVIVAL);
    if (above(survival, RUNAWAY_LEADER)) {
        add(findings, about("harmless", FINDING_HARMLESS, MATCH_MAIN, EXAMPLE_ANY),
            "There is little danger: the bot lives to the end in %s of games.",
            estimate_text(survival).text);
    }
    if (estimate_compare(thought, points, 1) > 0) {
        add(findings, about("thought", GOOD_NEWS, MATCH_THOUGHT, EXAMPLE_ANY),
            "More thought pays: it scores %s, against %s.", estimate_text(thought).text,
            estimate_text(points).text);
    }
}

static void on_unused_growth(Findings *findings, const Variant *variant) {
    const Match *match = main_match(variant);
    Name name;
    Buffer first = buffer_in(name, sizeof name);
    int unused = 0;
    for (int area = 0; area < variant->rules->areas; area++) {
        if (variant->rules->area_amount[area] > 0 &&
            below(share_of_games(match, match->stats.area_games[area]), UNUSED_GROWTH)) {
            if (unused == 0) {
                explain_area(&first, variant->rules, area);
            }
            unused++;
        }
    }
    if (unused > 0) {
        add(findings, about("unused-growth", FINDING_UNUSED_GROWTH, MATCH_MAIN, EXAMPLE_ANY),
            "%d growth space%s, such as %.*s, paid in under %.0f%% of games.", unused,
            plural(unused), QUOTED_ARGS(buffer_slice(&first)), 100 * UNUSED_GROWTH);
    }
}

static void on_play(Findings *findings, const Variant *variant) {
    const MatchStats *stats = &main_match(variant)->stats;
    const Estimate moves = figure_of(variant, FIGURE_MOVES_EACH);
    const Estimate legal = figure_of(variant, FIGURE_SAFE_CHOICES);
    const Estimate dashes = figure_of(variant, FIGURE_DASHES);
    const Estimate leader = figure_of(variant, FIGURE_LEADER_WINS);
    if (below(moves, FEW_TURNS)) {
        add(findings,
            about("short", FINDING_SHORT, MATCH_MAIN, commonest_example(stats, ENDING_COUNT)),
            "Games are over quickly: %s turns.", estimate_text(moves).text);
    }
    if (below(legal, FEW_CHOICES)) {
        add(findings, about("few-choices", FINDING_FEW_CHOICES, MATCH_MAIN, EXAMPLE_ANY),
            "There is little to choose: %s safe moves a turn.", estimate_text(legal).text);
    }
    if (below(dashes, RARE_DASH) || (dashes.known && dashes.value == 0 &&
                                     main_match(variant)->distinct.count >= GAMES_WITHOUT_A_DASH)) {
        add(findings, about("rare-dash", FINDING_DASH, MATCH_MAIN, EXAMPLE_ANY),
            "The dash is rarely used: in %s of moves.", estimate_text(dashes).text);
    }
    if (above(leader, RUNAWAY_LEADER)) {
        add(findings, about("early-lead", FINDING_EARLY_LEAD, MATCH_MAIN, EXAMPLE_LEADER_WON),
            "An early lead decides: the longer snake at a third wins %s.",
            estimate_text(leader).text);
    }
    on_unused_growth(findings, variant);
}

/* These findings rest on plain counts, so they need no interval. */
static void on_the_sample(Findings *findings, const Match *match) {
    const MatchStats *stats = &match->stats;
    if (stats->outcomes[GAME_CUT_OFF] > 0 && match->bots[FIRST_SEAT].type) {
        add(findings,
            about("endless", FINDING_ENDLESS, MATCH_MAIN, example_of_ending(NOBODY, ENDING_NONE)),
            "Games may never end: %" PRId64 " of %" PRId64 " were cut off after %d turns.",
            stats->outcomes[GAME_CUT_OFF], stats->games, MAX_TURN_LIMIT);
    }
    if (2 * match->distinct.count < stats->games) {
        add(findings, about("repeats", FINDING_REPEATS, MATCH_MAIN, EXAMPLE_ANY),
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
                add(findings, about(ids[seat][failure], FINDING_FORFEITS, MATCH_MAIN, kind),
                    "%s forfeited %" PRId64 " game%s by %s. In game %d it %s.",
                    match_bot_name(match, seat).text, count, plural(count),
                    bot_failure_word(failure), game->index + 1,
                    game->note[0] ? game->note : "failed");
            }
        }
    }
}

const char *finding_summary(const Finding *finding) {
    return kinds[finding->kind].summary;
}

/* Only problems are ever dropped. */
static void drop_unwanted(Findings *findings, const Variant *variant) {
    const Goals goals = variant_goals(variant);
    int kept = 0;
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        const bool has_too_few_games =
            finding->doubtful &&
            variant->matches[finding->match].distinct.count < GAMES_FOR_A_DOUBT;
        if (has_too_few_games || goals_name(&goals, kinds[finding->kind].healthy.figure)) {
            findings->problem_count--;
        } else {
            findings->items[kept++] = *finding;
        }
    }
    findings->count = kept;
}

void findings_draw(Findings *findings, const Variant *variant) {
    findings->count = findings->problem_count = 0;
    if (!variant->rules) {
        return;
    }
    on_forfeits(findings, main_match(variant));
    if (rules_solo(variant->rules)) {
        on_playing_alone(findings, variant);
    } else {
        on_circling(findings, variant);
        on_balance(findings, variant);
        on_endings(findings, variant);
        on_skill(findings, variant);
    }
    if (!main_match(variant)->paired) {
        on_play(findings, variant);
    }
    on_the_sample(findings, main_match(variant));
    drop_unwanted(findings, variant);
}

void findings_with_extremes(Findings *findings, const Variant *variant) {
    const MatchStats *stats = &main_match(variant)->stats;
    findings_draw(findings, variant);
    if (stats->games > 0) {
        add(findings, about("shortest", GOOD_NEWS, MATCH_MAIN, EXAMPLE_SHORTEST),
            "The shortest game ends in turn %d.",
            turn_of_ply(variant->rules, match_stats_percentile(stats, 0)));
        add(findings, about("longest", GOOD_NEWS, MATCH_MAIN, EXAMPLE_LONGEST),
            "The longest game ends in turn %d.",
            turn_of_ply(variant->rules, match_stats_percentile(stats, 100)));
    }
    static const char *const ids[SEATS] = {"first-lost", "second-lost"};
    static const ExampleKind losses[SEATS] = {EXAMPLE_BOT_LOST, EXAMPLE_BOT_WON};
    for (SeatIndex seat = 0; seat < SEATS && main_match(variant)->paired; seat++) {
        if (stats->shortlists[losses[seat]].count > 0) {
            add(findings, about(ids[seat], GOOD_NEWS, MATCH_MAIN, losses[seat]),
                "A game that %s lost.", match_bot_name(main_match(variant), seat).text);
        }
    }
}

Goals healthy_goals(void) {
    Goals goals = {0};
    for (FindingKind kind = 0; kind < GOOD_NEWS; kind++) {
        if (kinds[kind].healthy.figure != FIGURE_COUNT) {
            goals.items[goals.count++] = kinds[kind].healthy;
        }
    }
    return goals;
}
