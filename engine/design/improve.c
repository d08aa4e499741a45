#include "design/improve.h"

#include "game/compile.h"
#include "moves/route_table_build.h"

#include <errno.h>
#include <stdlib.h>

/* The best few sets of each size are extended by every change. */
enum { BEAM = 6, FINALISTS_A_SIZE = 3, FEWEST_GAMES = 4 };

/* A race: few games for all, and more, between better players, for those that lead. */
static const struct {
    int entrants;
    int games;
    int nodes;
    bool probes;
} heats[] = {{BEAM * MOST_POOLED, 16, 40, false}, {60, 64, 80, false}, {10, 160, 150, true}};

enum { CONFIRMING_GAMES = 240, CONFIRMING_NODES = 500, GAMES_WITHOUT = 100, NODES_WITHOUT = 150 };
#define CONFIRMING_BALANCE_EFFORT 0.25

typedef struct {
    Improvement *improvement;
    Rng rng;
    int error;
    Candidate *field;
    int count;
} VariantSearch;

/* Whether the balance's verdict counts as a goal. */
static bool plan_wants_fairness(const SearchPlan *plan) {
    bool wanted = plan->no_problems;
    for (int i = 0; i < plan->goals.count; i++) {
        wanted |= plan->goals.items[i].figure == FIGURE_ORANGE_SCORE;
    }
    return wanted;
}

/* Every trial has a seed that no other has seen. */
static bool measure(VariantSearch *search, Candidate *candidates, int count, int games, int nodes,
                    bool probes) {
    const SearchPlan *plan = &search->improvement->plan;
    const Probes wanted = goals_need(&plan->goals) == PROBES_ALL ? PROBES_ALL : PROBES_QUICK;
    const Trial trial = {max_int((int)(games * search->improvement->effort), FEWEST_GAMES), nodes,
                         probes ? wanted : PROBES_NONE, rng_next(&search->rng)};
    search->error =
        search->error != 0 ? search->error : candidates_measure(candidates, count, plan, trial);
    return search->error == 0;
}

static bool takes_a_side(const Finalist *finalist) {
    return finalist->has_balance && finalist->balance.verdict != VERDICT_FAIR &&
           finalist->balance.verdict != VERDICT_UNSETTLED;
}

static void measure_balance(VariantSearch *search, Finalist *finalist) {
    const Improvement *improvement = search->improvement;
    if (search->error != 0 || finalist->has_balance || rules_solo(improvement->plan.pool->base)) {
        return;
    }
    Rules *rules = change_set_compile(improvement->plan.pool, &finalist->candidate.changes).rules;
    if (rules) {
        route_tables_build(rules);
    }
    const BalancePlan balance_plan = {
        USUAL_STRENGTH, CONFIRMING_BALANCE_EFFORT * improvement->effort, rng_next(&search->rng)};
    search->error =
        rules ? balance_measure(&finalist->balance, rules, balance_plan, improvement->plan.workers)
              : ENOMEM;
    finalist->has_balance = search->error == 0;
    rules_free(rules);
}

static void confirm(VariantSearch *search, Finalist *finalist, ChangeSet changes) {
    *finalist = (Finalist){.candidate.changes = changes};
    if (measure(search, &finalist->candidate, 1, CONFIRMING_GAMES, CONFIRMING_NODES, true) &&
        finalist->candidate.meets_goals) {
        measure_balance(search, finalist);
        finalist->succeeds =
            search->error == 0 &&
            !(plan_wants_fairness(&search->improvement->plan) && takes_a_side(finalist));
    }
}

/* NULL if there is no room, or it was stopped. */
static const Finalist *add_finalist(VariantSearch *search, ChangeSet changes) {
    Improvement *improvement = search->improvement;
    Finalist *finalist = &improvement->finalists[improvement->finalist_count];
    if (improvement->finalist_count == MOST_FINALISTS) {
        return NULL;
    }
    confirm(search, finalist, changes);
    improvement->finalist_count += search->error == 0 && finalist->candidate.playable;
    return search->error == 0 ? finalist : NULL;
}

/* The pie rule changes no game from random placings, so only a verdict can call for it. */
static int pie_rule(const ChangePool *pool) {
    return pool_find(pool, KEY_SETUP_SWAP, ALWAYS, "yes");
}

static bool confirm_or_add_pie_rule(VariantSearch *search, const Finalist *finalist) {
    const ChangePool *pool = search->improvement->plan.pool;
    ChangeSet changes = finalist ? finalist->candidate.changes : (ChangeSet){0};
    if (finalist && !finalist->succeeds && takes_a_side(finalist) && pie_rule(pool) >= 0 &&
        change_set_add(&changes, pool, pie_rule(pool))) {
        finalist = add_finalist(search, changes);
    }
    return finalist && finalist->succeeds;
}

static bool is_entered(const VariantSearch *search, const ChangeSet *changes) {
    bool entered = false;
    for (int i = 0; i < search->count && !entered; i++) {
        entered = change_sets_equal(&search->field[i].changes, changes);
    }
    return entered;
}

static void extend_leaders(VariantSearch *search) {
    const ChangePool *pool = search->improvement->plan.pool;
    ChangeSet leaders[BEAM];
    int leader_count = 0;
    for (; leader_count < min_int(search->count, BEAM) && search->field[leader_count].playable;
         leader_count++) {
        leaders[leader_count] = search->field[leader_count].changes;
    }
    search->count = 0;
    for (int i = 0; i < leader_count * pool->count; i++) {
        ChangeSet changes = leaders[i / pool->count];
        if (i % pool->count != pie_rule(pool) && change_set_add(&changes, pool, i % pool->count) &&
            !is_entered(search, &changes)) {
            search->field[search->count++] = (Candidate){.changes = changes};
        }
    }
}

static void race(VariantSearch *search) {
    Improvement *improvement = search->improvement;
    for (int heat = 0; heat < COUNT_OF(heats); heat++) {
        search->count = min_int(search->count, heats[heat].entrants);
        if (search->count == 0 || !measure(search, search->field, search->count, heats[heat].games,
                                           heats[heat].nodes, heats[heat].probes)) {
            return;
        }
        for (int i = 0; heat == 0 && i < search->count; i++) {
            improvement->tried += search->field[i].playable;
        }
        candidates_sort(search->field, search->count);
        const Candidate *leader = search->field;
        Candidate *best = &improvement->best_so_far;
        if (leader->playable &&
            (leader->games > best->games ||
             (leader->games == best->games && leader->shortfall < best->shortfall))) {
            *best = *leader;
            if (improvement->on_best && heats[heat].probes) {
                improvement->on_best(&improvement->plan, best);
            }
        }
    }
}

static bool goes_before(const Finalist *a, const Finalist *b) {
    const int more_changes = a->candidate.changes.count - b->candidate.changes.count;
    if (a->succeeds != b->succeeds) {
        return a->succeeds;
    }
    return a->succeeds && more_changes != 0 ? more_changes < 0
                                            : a->candidate.shortfall + takes_a_side(a) <
                                                  b->candidate.shortfall + takes_a_side(b);
}

static bool is_finalist(const Improvement *improvement, const ChangeSet *changes) {
    bool found = false;
    for (int i = 0; i < improvement->finalist_count; i++) {
        found |= change_sets_equal(&improvement->finalists[i].candidate.changes, changes);
    }
    return found;
}

/* Those that succeed, or else the nearest, if it is nearer than the original. */
static void choose_results(Improvement *improvement) {
    Finalist *finalists = improvement->finalists;
    for (int at = 0; at < min_int(improvement->finalist_count, MOST_RESULTS); at++) {
        for (int other = at + 1; other < improvement->finalist_count; other++) {
            if (goes_before(&finalists[other], &finalists[at])) {
                const Finalist better = finalists[other];
                finalists[other] = finalists[at];
                finalists[at] = better;
            }
        }
        improvement->result_count +=
            finalists[at].succeeds || (at == 0 && goes_before(finalists, &improvement->original));
    }
    if (is_finalist(improvement, &improvement->best_so_far.changes)) {
        improvement->best_so_far = (Candidate){0};
    }
}

static void explain_results(VariantSearch *search) {
    Improvement *improvement = search->improvement;
    for (Finalist *result = improvement->finalists;
         result < improvement->finalists + improvement->result_count; result++) {
        const ChangeSet changes = result->candidate.changes;
        for (int i = 0; i < changes.count; i++) {
            result->without[i] = changes.count == 1
                                     ? improvement->original.candidate
                                     : (Candidate){.changes = change_set_without(changes, i)};
        }
        if (changes.count > 1) {
            measure(search, result->without, changes.count, GAMES_WITHOUT, NODES_WITHOUT, true);
        }
        measure_balance(search, result);
    }
}

int improve(Improvement *improvement) {
    VariantSearch search = {improvement, rng_stream(improvement->seed, 0),
                            .field = calloc((size_t)heats[0].entrants, sizeof(Candidate))};
    if (!search.field || improvement->plan.pool->out_of_memory) {
        free(search.field);
        return ENOMEM;
    }
    confirm(&search, &improvement->original, (ChangeSet){0});
    search.field[search.count++] = improvement->original.candidate;
    bool found = search.error == 0 && confirm_or_add_pie_rule(&search, &improvement->original);
    for (int size = 1; size < MOST_CHANGES && !found && search.error == 0 && search.count > 0 &&
                       improvement->finalist_count < MOST_FINALISTS;
         size++) {
        extend_leaders(&search);
        race(&search);
        for (int i = 0; i < min_int(search.count, FINALISTS_A_SIZE) &&
                        search.field[i].meets_goals && search.error == 0;
             i++) {
            const Finalist *finalist = add_finalist(&search, search.field[i].changes);
            found |=
                found ? finalist && finalist->succeeds : confirm_or_add_pie_rule(&search, finalist);
        }
    }
    if (!found && improvement->best_so_far.playable &&
        !is_finalist(improvement, &improvement->best_so_far.changes)) {
        add_finalist(&search, improvement->best_so_far.changes);
    }
    choose_results(improvement);
    explain_results(&search);
    free(search.field);
    improvement->interrupted = search.error == EINTR;
    return search.error;
}
