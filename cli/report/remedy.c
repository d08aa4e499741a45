#include "report/remedy.h"

#include "lab/causes.h"
#include "report/suggestion.h"
#include "variant/situations.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Each function that explains a Case writes its cause, and returns playtest arguments to try. */
typedef struct {
    Buffer *cause;
    const Variant *variant;
    const Settings *settings;
    const Match *match; /* The problem showed in this one. */
} Case;

static double percent(const Case *of, int64_t games) {
    return 100.0 * (double)games / (double)of->match->stats.games;
}

static const char *against_ending(const Case *of, Ending ending) {
    switch (ending) {
    case CAUSE_HEADS:
        return "--vary contact.head_on=mover,shorter,block";
    case CAUSE_STUCK:
    case ENDING_SELF:
        return of->settings->board.shrink > 0 ? "--vary board.shrink=0,10,20"
                                              : "--vary move.self=cross,pass,block";
    case ENDING_EDGE:
        return "--vary board.edges=block,wrap";
    case ENDING_STARVED:
        return "--vary end.hunger=0,8,16";
    case ENDING_LENGTH:
        return "--set end.target_length=0";
    case ENDING_GOAL:
        return "--set end.goal=none";
    case CAUSE_BODY:
        return "--vary board.size";
    default:
        return "--vary board.size --vary move.self=pass,block";
    }
}

static const char *blame_ending(const Case *of, Ending except, const char *opening) {
    const Ending ending = commonest_cause(&of->match->stats, except);
    buffer_printf(of->cause, "%s%.0f%% of games end \"%s\".", opening,
                  percent(of, cause_games(&of->match->stats, ending)), cause_phrase(ending));
    return against_ending(of, ending);
}

static const char *why_circling(const Case *of) {
    if (of->settings->move.self == SELF_CROSS) {
        buffer_add(of->cause, "a snake may lie on itself, and so can run for ever on its own body, "
                              "where nothing may touch it.");
        return "--vary move.self=pass,block --vary contact.bite=0,2";
    }
    const double lengths = figure_of(of->variant, FIGURE_ORANGE_LENGTH).value +
                           figure_of(of->variant, FIGURE_BLUE_LENGTH).value;
    buffer_printf(of->cause,
                  "nothing makes a snake leave a small loop, and the other, which grows to about "
                  "%ld, cannot cut that off.",
                  lround(lengths / 2));
    return "--vary contact.bite=0,2 --vary end.hunger=0,8";
}

static const char *why_advantage(const Case *of) {
    const MatchStats *stats = &of->match->stats;
    const Player favoured =
        stats->outcomes[GAME_ORANGE_WON] > stats->outcomes[GAME_BLUE_WON] ? ORANGE : BLUE;
    const int64_t *own = stats->wins_by[favoured];
    const int64_t *others = stats->wins_by[opponent(favoured)];
    const Ending most = cause_of_advantage(stats, favoured);
    if (rules_differ_by_side(of->variant->rules)) {
        buffer_add(of->cause, "the colours play by different rules, so this may be meant; ");
    } else if (stats->early_leads[favoured] > 2 * stats->early_leads[opponent(favoured)]) {
        buffer_printf(of->cause,
                      "%s gets to grow first, and is the longer at a third in %" PRId64
                      " games to %" PRId64 "; ",
                      player_name(favoured), stats->early_leads[favoured],
                      stats->early_leads[opponent(favoured)]);
    }
    buffer_printf(of->cause, "%s wins %" PRId64 " to %" PRId64 " of the games that end \"%s\".",
                  player_name(favoured), own[most], others[most], cause_phrase(most));
    return favoured == ORANGE ? "--vary setup.blue_bonus=0,1,2" : "--vary setup.orange_bonus=0,1,2";
}

static const char *why_undecided(const Case *of) {
    const MatchStats *stats = &of->match->stats;
    if (of->settings->end.tiebreak == TIEBREAK_LONGER &&
        2 * stats->drawn_at_max_length > match_stats_undecided(stats)) {
        buffer_printf(of->cause,
                      "in %.0f%% of games both snakes reached growth.max_length, so end.tiebreak = "
                      "longer could not part them.",
                      percent(of, stats->drawn_at_max_length));
        return "--vary growth.max_length=24,48,999";
    }
    const Ending ending = commonest_stop(stats);
    buffer_printf(of->cause,
                  "the snakes can keep out of each other's way, until %s stops %.0f%% of games.",
                  cause_phrase(ending), percent(of, stats->wins_by[NOBODY][ending]));
    return against_ending(of, ending);
}

static const char *why_bunched(const Case *of) {
    const int first = greatest_bunch(&of->match->stats, of->variant->rules).first_turn;
    const int shrink = of->settings->board.shrink;
    const int limit = rules_turn_limit(of->variant->rules);
    if (limit > 0 && first + BUNCH_TURNS > limit) {
        buffer_add(of->cause, "that is the turn limit.");
        return against_ending(of, ENDING_TURN_LIMIT);
    }
    if (shrink > 0 && first + BUNCH_TURNS > shrink) {
        buffer_printf(of->cause, "a ring closes after turn %d.",
                      (first + BUNCH_TURNS - 1) / shrink * shrink);
        return "--set board.shrink=0 --vary board.size --vary contact.bite=0,2";
    }
    return blame_ending(of, ENDING_COUNT, "games run much the same course, and ");
}

static const char *why_no_dash(const Case *of) {
    const double longest = figure_of(of->variant, FIGURE_LONGEST).value;
    if (longest <= of->settings->dash.min_length) {
        buffer_printf(of->cause, "a dash needs %d segments, and snakes seldom pass %.0f.",
                      of->settings->dash.min_length, longest);
        return "--vary dash.min_length=2,4 --probes all";
    }
    buffer_printf(
        of->cause,
        "snakes grow long enough, so it is not worth its cost of %d, or seldom has a clear line.",
        of->settings->dash.cost);
    return "--vary dash.cost=0,1 --vary dash.steps=3,4 --probes all";
}

static const char *explain(const Case *of, const Finding *finding) {
    switch (finding->kind) {
    case FINDING_CIRCLING:
        return why_circling(of);
    case FINDING_ADVANTAGE:
        return why_advantage(of);
    case FINDING_UNDECIDED:
        return why_undecided(of);
    case FINDING_NOT_BY_BODY:
        return blame_ending(of, CAUSE_BODY, "");
    case FINDING_CLOCK:
        return why_bunched(of);
    case FINDING_THOUGHT:
        blame_ending(of, ENDING_COUNT, "looking further ahead changes little where ");
        return bot_is_trained(of->match->bots[FIRST_SEAT]) ? "--trained --effort 4" : "--trained";
    case FINDING_DASH:
        return why_no_dash(of);
    case FINDING_HARMLESS:
        buffer_printf(of->cause, "at a length of about %.0f there is room to spare.",
                      figure_of(of->variant, FIGURE_ORANGE_LENGTH).value);
        return "--vary board.size --vary move.self=crash";
    case FINDING_UNUSED_GROWTH:
        buffer_add(of->cause, "heads seldom go there, as their map shows.");
        return "--vary growth.revisit=never,always";
    case FINDING_SHORT:
    case FINDING_EARLY_LEAD:
        return blame_ending(of, ENDING_COUNT, "");
    case FINDING_FEW_CHOICES:
        buffer_printf(
            of->cause, "snakes of up to %.0f fill much of %d spaces, or a move has few ways to go.",
            figure_of(of->variant, FIGURE_LONGEST).value, of->variant->rules->board.spaces);
        return "--vary move.steps=2,1..2 --vary board.size";
    case FINDING_ENDLESS:
        buffer_add(of->cause, "no rule stops a game in which nobody blunders.");
        return "--set end.turn_limit=200";
    case FINDING_REPEATS:
        buffer_add(of->cause,
                   "there are few ways to start, and these players answer each in one way.");
        return "--orange crowd:20 --blue crowd:20";
    case FINDING_FORFEITS:
    case GOOD_NEWS:
        break;
    }
    return NULL;
}

void remedy_for(Buffer *cause, Buffer *command, const Finding *finding, const Variant *variant) {
    const Case of = {cause, variant, &variant->rules->settings, &variant->matches[finding->match]};
    const char *arguments = explain(&of, finding);
    if (finding->kind == FINDING_FORFEITS) {
        buffer_add(command, "slither play --rules ");
        suggestion_write(command, variant, "--orange exec:COMMAND --blue random --move-time 60");
    } else if (arguments) {
        buffer_add(command, "slither playtest ");
        suggestion_write(command, variant, arguments);
        if (bot_is_trained(main_match(variant)->bots[FIRST_SEAT]) &&
            !strstr(arguments, "--trained")) {
            buffer_add(command, " --trained");
        }
    }
}
