#include "lab/candidates.h"

#include "ai/builtin_bots.h"
#include "lab/findings.h"
#include "lab/runner.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { AT_ONCE = 64 };

/* Problems, and endings that are more bunched than this, add to a candidate's shortfall. */
#define PROBLEM_PENALTY 0.4
#define HARMLESS_BUNCH 0.35

bool candidate_has_problem(const Candidate *candidate, const char *id) {
    for (int i = 0; i < candidate->problem_count; i++) {
        if (strcmp(candidate->problems[i], id) == 0) {
            return true;
        }
    }
    return false;
}

/* Trained players make much of a lucky placing, but people choose theirs, as a balance does. */
static bool is_left_to_balance(const Finding *finding, const Variant *variant) {
    return finding->kind == FINDING_ADVANTAGE && rules_placings(variant->rules) > 0 &&
           bot_is_trained(main_match(variant)->bots[FIRST_SEAT]);
}

static void take_results(Candidate *candidate, const Variant *variant, const SearchPlan *plan,
                         Probes probes) {
    *candidate = (Candidate){candidate->changes, .shortfall = INFINITY};
    if (!variant->rules) {
        return;
    }
    candidate->playable = true;
    candidate->games = main_match(variant)->games;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        candidate->figures[figure] = figure_of(variant, figure);
    }
    if (plan->no_problems) {
        Findings findings;
        findings_draw(&findings, variant);
        for (int i = 0; i < min_int(findings.problem_count, MOST_PROBLEMS); i++) {
            if (!is_left_to_balance(&findings.items[i], variant)) {
                candidate->problems[candidate->problem_count++] = findings.items[i].id;
            }
        }
    }
    candidate->meets_goals = candidate->problem_count == 0 && goals_are_met(&plan->goals, variant);
    candidate->shortfall = PROBLEM_PENALTY * candidate->problem_count +
                           fmax(candidate->figures[FIGURE_BUNCHED].value - HARMLESS_BUNCH, 0);
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal goal = plan->goals.items[i];
        if (figure_needs(goal.figure) <= probes) {
            candidate->shortfall += goal_shortfall(goal, candidate->figures[goal.figure]);
        }
    }
}

static int add_candidate(Playtest *playtest, const Candidate *candidate, const SearchPlan *plan,
                         Trial trial) {
    const ChangedRules changed = change_set_compile(plan->pool, &candidate->changes);
    if ((!changed.rules && !changed.objection[0]) ||
        !playtest_add(playtest, "", changed.rules, "")) {
        return ENOMEM;
    }
    Variant *variant = playtest->variants[playtest->variant_count - 1];
    const bool is_trained = bot_is_trained(playtest->bots[FIRST_SEAT]);
    int error = 0;
    if (is_trained && changed.rules) {
        Net *net = NULL;
        error = train(&net, changed.rules, trial.training,
                      (Workers){plan->workers.jobs, plan->workers.stop, NULL});
        playtest_use_net(playtest, variant, net);
    }
    /* Pressure and escapes are slow to measure, so the search skips them unless a goal asks. */
    variant->matches[MATCH_MAIN].results_only = !is_trained &&
                                                !goals_name(&plan->goals, FIGURE_PRESSURE) &&
                                                !goals_name(&plan->goals, FIGURE_ESCAPES);
    return error;
}

static int measure_some(Candidate *candidates, int count, const SearchPlan *plan, Trial trial) {
    const bool is_trained = trial.training.effort > 0 && !rules_solo(plan->pool->base);
    const BotSpec crowd = {bot_spec(is_trained ? BOT_TRAINED_CROWD : BOT_CROWD).type,
                           .budget = trial.nodes};
    Playtest playtest = {trial.seed,     trial.games,     trial.probes,
                         {crowd, crowd}, .shard = {0, 1}, .want = plan->want};
    int error = 0;
    for (int i = 0; error == 0 && i < count; i++) {
        error = add_candidate(&playtest, &candidates[i], plan, trial);
    }
    if (error == 0) {
        error = playtest_run(&playtest, &(RunOptions){.workers = plan->workers});
    }
    for (int i = 0; error == 0 && i < count; i++) {
        take_results(&candidates[i], playtest.variants[i], plan, trial.probes);
    }
    playtest_destroy(&playtest);
    return error;
}

/* Ties are broken by the changes, since qsort is not stable and results must be portable. */
static int best_first(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->meets_goals != b->meets_goals) {
        return a->meets_goals ? -1 : 1;
    }
    if (a->shortfall != b->shortfall) {
        return a->shortfall < b->shortfall ? -1 : 1;
    }
    int order = 0;
    for (int i = 0; order == 0 && i < a->changes.count; i++) {
        order = a->changes.items[i] - b->changes.items[i];
    }
    return order;
}

int candidates_measure(Candidate *candidates, int count, const SearchPlan *plan, Trial trial) {
    int error = 0;
    for (int first = 0; error == 0 && first < count; first += AT_ONCE) {
        error = measure_some(candidates + first, min_int(count - first, AT_ONCE), plan, trial);
    }
    return error;
}

void candidates_sort(Candidate *candidates, int count) {
    qsort(candidates, (size_t)count, sizeof *candidates, best_first);
}
