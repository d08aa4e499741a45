#include "design/candidates.h"

#include "ai/builtin_bots.h"
#include "playtest/findings.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { AT_ONCE = 64 };

/* A shortfall of 1 is missing a share by 20 points, or another figure by half its bound. */
#define SHARE_UNIT 20.0
#define FOR_A_PROBLEM 0.4
#define FOR_A_DOUBT 0.25 /* of the miss at the interval's worse end */

double candidate_shortfall(const Candidate *candidate, Goal goal) {
    const Estimate estimate = candidate->figures[goal.figure];
    if (!estimate.known) {
        return 1;
    }
    const double unit = estimate.share
                            ? fmin(SHARE_UNIT, fmax(isfinite(goal.low) ? goal.low : SHARE_UNIT, 1))
                            : fmax(isfinite(goal.high) ? goal.high : goal.low, 1) / 2;
    const double scale = estimate.share ? 100 : 1;
    const double at_worst =
        fmax(fmax(goal.low - estimate.low * scale, estimate.high * scale - goal.high), 0);
    return fmin(goal_judge(goal, estimate).miss / unit, 5) + FOR_A_DOUBT * fmin(at_worst / unit, 1);
}

bool candidate_has_problem(const Candidate *candidate, const char *id) {
    bool found = false;
    for (int i = 0; i < candidate->problem_count; i++) {
        found |= strcmp(candidate->problems[i], id) == 0;
    }
    return found;
}

static void take_results(Candidate *candidate, const Variant *variant, const SearchPlan *plan,
                         Probes probes) {
    *candidate = (Candidate){candidate->changes, variant->rules != NULL,
                             .games = main_match(variant)->games};
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        candidate->figures[figure] = figure_of(variant, figure);
    }
    Findings findings;
    findings_draw(&findings, variant);
    for (int i = 0; plan->no_problems && i < min_int(findings.count, MOST_PROBLEMS) &&
                    findings.items[i].problem;
         i++) {
        candidate->problems[candidate->problem_count++] = findings.items[i].id;
    }
    candidate->meets_goals = candidate->playable && candidate->problem_count == 0 &&
                             goals_are_met(&plan->goals, variant);
    candidate->shortfall =
        candidate->playable ? FOR_A_PROBLEM * candidate->problem_count : INFINITY;
    for (const Goal *goal = plan->goals.items; goal < plan->goals.items + plan->goals.count;
         goal++) {
        candidate->shortfall +=
            figure_needs(goal->figure) <= probes ? candidate_shortfall(candidate, *goal) : 0;
    }
}

static int measure_some(Candidate *candidates, int count, const SearchPlan *plan, Trial trial) {
    const BotSpec crowd = {bot_spec(BOT_CROWD).type, .budget = trial.nodes};
    Playtest playtest = {trial.seed, trial.games, trial.probes, {crowd, crowd}, .shard = {0, 1}};
    int error = 0;
    for (int i = 0; error == 0 && i < count; i++) {
        const ChangedRules changed = change_set_compile(plan->pool, &candidates[i].changes);
        const bool judged = changed.rules || changed.objection[0];
        error = judged && playtest_add(&playtest, "", changed.rules, "") ? 0 : ENOMEM;
    }
    error = error != 0 ? error : playtest_play(&playtest, plan->workers);
    for (int i = 0; error == 0 && i < count; i++) {
        take_results(&candidates[i], playtest.variants[i], plan, trial.probes);
    }
    playtest_destroy(&playtest);
    return error;
}

int candidates_measure(Candidate *candidates, int count, const SearchPlan *plan, Trial trial) {
    int error = 0;
    for (int first = 0; error == 0 && first < count; first += AT_ONCE) {
        error = measure_some(candidates + first, min_int(count - first, AT_ONCE), plan, trial);
    }
    return error;
}

/* Equals go by their changes, so that no machine's qsort can order them otherwise. */
static int best_first(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    int order = a->meets_goals != b->meets_goals
                    ? b->meets_goals - a->meets_goals
                    : (a->shortfall > b->shortfall) - (a->shortfall < b->shortfall);
    for (int i = 0; order == 0 && i < a->changes.count; i++) {
        order = a->changes.items[i] - b->changes.items[i];
    }
    return order;
}

void candidates_sort(Candidate *candidates, int count) {
    qsort(candidates, (size_t)count, sizeof *candidates, best_first);
}
