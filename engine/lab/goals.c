#include "lab/goals.h"

#include "base/utf8.h"

#include <math.h>
#include <stdlib.h>

/* A shortfall of 1 is missing a share by 20 points, or another figure by half its bound. */
#define SHARE_UNIT 20.0
#define DOUBT_WEIGHT 0.25 /* This weighs the miss at the interval's worse end. */

/* Goals call Orange's score just "orange". */
static const char *goal_name(Figure figure) {
    return figure == FIGURE_ORANGE_SCORE ? "orange" : figure_info(figure)->key;
}

Figure figure_take(Slice *rest, const char *ends, Problem *problem) {
    const Slice name = slice_trim((Slice){rest->at, slice_find(*rest, ends)});
    *rest = slice_skip(*rest, slice_find(*rest, ends) + 1);
    Guess guess = {.typed = name};
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (slice_is(name, figure_info(figure)->key) || slice_is(name, goal_name(figure))) {
            return figure;
        }
        guess_offer(&guess, figure_info(figure)->key);
    }
    if (guess.best) {
        problem_at(problem, name.at, "\"%.*s\" is not a figure; did you mean %s?",
                   QUOTED_ARGS(name), guess.best);
    } else {
        problem_at(problem, name.at,
                   "\"%.*s\" is not a figure; try orange, body, heads, undecided, moves_each, "
                   "dashes or longest, or any column of --format csv that has an interval",
                   QUOTED_ARGS(name));
    }
    return FIGURE_COUNT;
}

/* Empty text leaves the bound as it is. */
static bool parse_bound(Slice text, double *bound) {
    text = slice_trim(text);
    if (text.length == 0) {
        return true;
    }
    if (text.length > 1 && text.at[text.length - 1] == '%') {
        text.length--;
    }
    char digits[32];
    char *end = NULL;
    text_format(digits, sizeof digits, "%.*s", SLICE_ARGS(text));
    *bound = strtod(digits, &end);
    return end - digits == text.length && isfinite(*bound) && *bound >= 0;
}

static bool parse_goal(Goal *goal, Slice text, Problem *problem) {
    Slice range = text;
    *goal = (Goal){figure_take(&range, "=", problem), -INFINITY, INFINITY};
    int dots = 0;
    while (dots < range.length && !slice_starts(slice_skip(range, dots), "..")) {
        dots++;
    }
    if (goal->figure == FIGURE_COUNT) {
        return false;
    }
    if (dots == range.length || slice_trim(range).length <= 2 ||
        !parse_bound((Slice){range.at, dots}, &goal->low) ||
        !parse_bound(slice_skip(range, dots + 2), &goal->high) || goal->low > goal->high) {
        return problem_at(problem, text.at,
                          "\"%.*s\" is not a goal; write a range, such as orange=45..55, body=65.. "
                          "or undecided=..3",
                          QUOTED_ARGS(text));
    }
    const double greatest = isfinite(goal->high) ? goal->high : goal->low;
    if (figure_is_share(goal->figure) && greatest > 100) {
        return problem_at(problem, text.at,
                          "\"%.*s\" goes past 100, and that figure is a share in per cent",
                          QUOTED_ARGS(text));
    }
    return true;
}

/* Returns the index of the figure's goal, or the count if it has none. */
static int find_goal(const Goals *goals, Figure figure) {
    int at = 0;
    while (at < goals->count && goals->items[at].figure != figure) {
        at++;
    }
    return at;
}

bool goals_name(const Goals *goals, Figure figure) {
    return find_goal(goals, figure) < goals->count;
}

bool goals_add(Goals *goals, Slice text, Problem *problem) {
    for (Slice item = slice_word(&text, ","); item.length > 0; item = slice_word(&text, ",")) {
        Goal goal;
        if (!parse_goal(&goal, item, problem)) {
            return false;
        }
        const int at = find_goal(goals, goal.figure);
        goals->items[at] = goal;
        goals->count = max_int(goals->count, at + 1);
    }
    return true;
}

bool goals_check(Slice text, Problem *problem) {
    Goals goals = {0};
    for (Slice item = slice_word(&text, ","); item.length > 0; item = slice_word(&text, ",")) {
        const int before = goals.count;
        if (!goals_add(&goals, item, problem)) {
            return false;
        }
        if (goals.count == before) {
            return problem_at(problem, item.at, "%.*s has two goals; give it one range",
                              slice_find(item, "="), item.at);
        }
    }
    return goals.count > 0 || problem_at(problem, text.at, "name a goal, such as body=65..");
}

Goals goals_of(const Rules *rules, const char *want) {
    Goals goals = {0};
    goals_add(&goals, slice_of(rules->settings.wants), &(Problem){0});
    if (want) {
        goals_add(&goals, slice_of(want), &(Problem){0});
    }
    return goals;
}

GoalVerdict goal_judge(Goal goal, Estimate estimate) {
    if (!estimate.known) {
        return (GoalVerdict){0};
    }
    const double scale = estimate_scale(estimate);
    const double miss = fmax(goal.low - estimate.value * scale, estimate.value * scale - goal.high);
    const double low = estimate.low * scale;
    const double high = estimate.high * scale;
    if (miss <= 1e-9) {
        return (GoalVerdict){.met = true, .close = low < goal.low || high > goal.high};
    }
    return (GoalVerdict){.close = high >= goal.low && low <= goal.high, .miss = miss};
}

Probes goals_need(const Goals *goals) {
    Probes probes = PROBES_NONE;
    for (int i = 0; i < goals->count; i++) {
        if (figure_needs(goals->items[i].figure) > probes) {
            probes = figure_needs(goals->items[i].figure);
        }
    }
    return probes;
}

void goal_write(Buffer *out, Goal goal) {
    buffer_printf(out, "%s=", goal_name(goal.figure));
    if (isfinite(goal.low)) {
        buffer_printf(out, "%g", goal.low);
    }
    buffer_add(out, "..");
    if (isfinite(goal.high)) {
        buffer_printf(out, "%g", goal.high);
    }
}

void goal_explain(Buffer *out, Goal goal, Estimate estimate) {
    const GoalVerdict verdict = goal_judge(goal, estimate);
    goal_write(out, goal);
    if (!estimate.known) {
        buffer_add(out, " has no figure here");
        return;
    }
    if (verdict.met) {
        buffer_add(out, " is met");
    } else {
        buffer_printf(out, " is missed by %.*f", verdict.miss < 1 ? 1 : 0, verdict.miss);
    }
    if (verdict.close) {
        buffer_add(out, " (close)");
    }
    buffer_printf(out, ": %s", estimate_text(estimate).text);
}

double goal_shortfall(Goal goal, Estimate estimate) {
    if (!estimate.known) {
        return 1;
    }
    double unit = SHARE_UNIT;
    if (!estimate.share) {
        unit = fmax(isfinite(goal.high) ? goal.high : goal.low, 1) / 2;
    } else if (isfinite(goal.low)) {
        unit = fmin(SHARE_UNIT, fmax(goal.low, 1));
    }
    const double scale = estimate_scale(estimate);
    const double at_worst =
        fmax(fmax(goal.low - estimate.low * scale, estimate.high * scale - goal.high), 0);
    return fmin(goal_judge(goal, estimate).miss / unit, 5) +
           DOUBT_WEIGHT * fmin(at_worst / unit, 1);
}

bool goals_are_met(const Goals *goals, const Variant *variant) {
    bool met = true;
    for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
        met &= goal_judge(*goal, figure_of(variant, goal->figure)).met;
    }
    return met;
}
