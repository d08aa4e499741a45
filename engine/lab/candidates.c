#include "lab/candidates.h"

#include "ai/builtin_bots.h"
#include "lab/findings.h"
#include "lab/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { AT_ONCE = 64 };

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
                    finding_is_problem(&findings.items[i]);
         i++) {
        candidate->problems[candidate->problem_count++] = findings.items[i].id;
    }
    candidate->meets_goals = candidate->playable && candidate->problem_count == 0 &&
                             goals_are_met(&plan->goals, variant);
    candidate->shortfall =
        variant_shortfall(variant, &plan->goals, probes, candidate->problem_count);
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
    /* Following the pursuit takes time, so the search does without it unless a goal asks. */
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

/* Equals go by their changes, so that no machine's qsort can order them otherwise. */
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
