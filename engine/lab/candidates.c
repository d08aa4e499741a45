#include "lab/candidates.h"

#include "ai/builtin_bots.h"
#include "lab/findings.h"
#include "lab/series.h"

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

static int learn(Variant *variant, const SearchPlan *plan, TrainingPlan training) {
    variant_hold(variant);
    const int error = plan->trainer(&variant->rules->learned, variant->rules, training,
                                    (Workers){plan->workers.jobs, plan->workers.stop, NULL});
    variant_release(variant);
    return error;
}

static int measure_some(Candidate *candidates, int count, const SearchPlan *plan, Trial trial) {
    const bool trained = trial.training.effort > 0 && !rules_solo(plan->pool->base);
    const BotSpec crowd = {bot_spec(trained ? BOT_TRAINED_CROWD : BOT_CROWD).type,
                           .budget = trial.nodes};
    Playtest playtest = {trial.seed, trial.games, trial.probes, {crowd, crowd}, .shard = {0, 1}};
    int error = 0;
    for (int i = 0; error == 0 && i < count; i++) {
        const ChangedRules changed = change_set_compile(plan->pool, &candidates[i].changes);
        const bool judged = changed.rules || changed.objection[0];
        error = judged && playtest_add(&playtest, "", changed.rules, "") ? 0 : ENOMEM;
        if (error == 0 && trained && changed.rules) {
            error = learn(playtest.variants[i], plan, trial.training);
        }
        if (error == 0) { /* for speed, unless a goal asks about the pursuit */
            playtest.variants[i]->matches[MATCH_MAIN].results_only =
                !trained && !goals_name(&plan->goals, FIGURE_PRESSURE) &&
                !goals_name(&plan->goals, FIGURE_ESCAPES);
        }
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
