#include "lab/improve.h"

#include "game/compile.h"

#include <errno.h>
#include <stdlib.h>

/* The best few sets of each size are extended by every change. */
enum { BEAM = 6, FINALISTS_A_SIZE = 3, FEWEST_GAMES = 4, OF_ONE_KIND = 2, KINDS_WANTED = 2 };

/* A race: few games for all, and more, between better players, for those that lead. */
static const struct {
    int entrants;
    int games;
    int nodes;
    bool probes;
} heats[] = {{BEAM * MOST_POOLED, 16, 40, false}, {60, 64, 80, false}, {10, 160, 150, true}};

enum {
    CONFIRMING_GAMES = 800,
    CONFIRMING_NODES = 300,
    GAMES_WITHOUT = 100,
    NODES_WITHOUT = 150,
    MOST_BALANCES = 2
};
#define BALANCE_EFFORT 0.5
#define TRAINING_EFFORT 0.15
#define CLEAR_GAIN 0.25    /* in shortfall, which is five points of a share */
#define CHOOSERS_EDGE 0.65 /* beyond which the pie rule is not worth measuring */

typedef struct {
    Improvement *improvement;
    Rng rng;
    int error;
    int balances;
    int successes;
    bool taken[KEY_COUNT]; /* A success changed these, so the next must change others. */
    Candidate *field;
    int count;
} VariantSearch;

bool plan_wants_fairness(const SearchPlan *plan) {
    return !rules_solo(plan->pool->base) &&
           (plan->no_problems || goals_name(&plan->goals, FIGURE_ORANGE_SCORE));
}

/* Every trial has a seed that no other has seen. */
static bool measure(VariantSearch *search, Candidate *candidates, int count, Trial trial) {
    const SearchPlan *plan = &search->improvement->plan;
    trial.games = max_int((int)(trial.games * search->improvement->effort), FEWEST_GAMES);
    trial.seed = rng_next(&search->rng);
    if (trial.probes != PROBES_NONE && goals_need(&plan->goals) == PROBES_ALL) {
        trial.probes = PROBES_ALL;
    }
    if (search->error == 0) {
        search->error = candidates_measure(candidates, count, plan, trial);
    }
    return search->error == 0;
}

static void measure_balance(VariantSearch *search, Finalist *finalist) {
    const SearchPlan *plan = &search->improvement->plan;
    if (search->error != 0 || finalist->has_balance || rules_solo(plan->pool->base) ||
        search->balances == MOST_BALANCES) {
        return;
    }
    search->balances++;
    Rules *plain = change_set_compile(plan->pool, &finalist->candidate.changes).rules;
    Rules *rules = plain ? rules_copy(plain) : NULL;
    const BalancePlan brief = {USUAL_STRENGTH, BALANCE_EFFORT * search->improvement->effort,
                               rng_next(&search->rng), .headline_only = true};
    Balance *balance = &finalist->balance;
    search->error = ENOMEM;
    if (rules && balance_init(balance, brief)) {
        search->error = balance_play(balance, rules, (Shard){0, 1}, plan->workers);
    }
    if (search->error == 0 && !balance_conclude(balance, rules)) {
        search->error = ENOMEM;
    }
    finalist->has_balance = search->error == 0;
    balance_destroy(balance); /* This frees the clubs, and leaves the conclusions. */
    rules_free(rules);
    rules_free(plain);
}

static bool is_unfair(const Finalist *finalist) {
    return finalist->has_balance && finalist->balance.verdict != VERDICT_FAIR &&
           finalist->balance.verdict != VERDICT_UNSETTLED;
}

static Key key_of(const VariantSearch *search, int change) {
    return search->improvement->plan.pool->items[change].key;
}

static void confirm(VariantSearch *search, Finalist *finalist, ChangeSet changes) {
    const SearchPlan *plan = &search->improvement->plan;
    const Trial trial = {CONFIRMING_GAMES, CONFIRMING_NODES, PROBES_QUICK,
                         .training = {TRAINING_EFFORT * search->improvement->effort,
                                      .seed = rng_next(&search->rng)}};
    *finalist = (Finalist){.candidate.changes = changes};
    if (!measure(search, &finalist->candidate, 1, trial) || !finalist->candidate.meets_goals) {
        return;
    }
    measure_balance(search, finalist);
    if (search->error != 0 || (plan_wants_fairness(plan) && is_unfair(finalist))) {
        return;
    }
    finalist->succeeds = true;
    finalist->confirmed = !plan_wants_fairness(plan) || finalist_is_fair(finalist);
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal goal = plan->goals.items[i];
        finalist->confirmed &= !goal_judge(goal, finalist->candidate.figures[goal.figure]).close;
    }
    search->successes++;
    for (int i = 0; i < changes.count; i++) {
        search->taken[key_of(search, changes.items[i])] = true;
    }
}

/* Returns NULL if there is no room, or the search was stopped. */
static const Finalist *add_finalist(VariantSearch *search, ChangeSet changes) {
    Improvement *improvement = search->improvement;
    Finalist *finalist = &improvement->finalists[improvement->finalist_count];
    if (improvement->finalist_count == MOST_FINALISTS) {
        return NULL;
    }
    confirm(search, finalist, changes);
    if (search->error != 0) {
        return NULL;
    }
    if (finalist->candidate.playable) {
        improvement->finalist_count++;
    }
    return finalist;
}

/* The pie rule changes no game from random placings, so only a verdict can call for it. */
static int pie_rule(const ChangePool *pool) {
    return pool_find(pool, KEY_SETUP_SWAP, ALWAYS, "yes");
}

static void try_pie_rule(VariantSearch *search, const Finalist *finalist) {
    const ChangePool *pool = search->improvement->plan.pool;
    if (!finalist || finalist->succeeds || !is_unfair(finalist)) {
        return;
    }
    ChangeSet changes = finalist->candidate.changes;
    if (finalist->balance.verdict != VERDICT_DRAWN &&
        balance_headline(&finalist->balance)->from[START_SWAP].value < CHOOSERS_EDGE &&
        pie_rule(pool) >= 0 && change_set_add(&changes, pool, pie_rule(pool))) {
        add_finalist(search, changes);
    }
}

static bool is_of_a_new_kind(const VariantSearch *search, const ChangeSet *changes) {
    bool taken = false;
    for (int i = 0; i < changes->count; i++) {
        taken |= search->taken[key_of(search, changes->items[i])];
    }
    return !taken;
}

/* Of those that change the same settings, only the best few stay. */
static void thin_out(VariantSearch *search) {
    int kept = 0;
    for (const Candidate *each = search->field; each < search->field + search->count; each++) {
        int alike = 0;
        for (const Candidate *better = search->field; better < search->field + kept; better++) {
            bool same = true;
            for (int i = 0; i < each->changes.count; i++) {
                same &= key_of(search, each->changes.items[i]) ==
                        key_of(search, better->changes.items[i]);
            }
            if (same) {
                alike++;
            }
        }
        if (alike < OF_ONE_KIND) {
            search->field[kept++] = *each;
        }
    }
    search->count = kept;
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
    for (int i = 0; i < search->count && leader_count < BEAM; i++) {
        if (search->field[i].playable && is_of_a_new_kind(search, &search->field[i].changes)) {
            leaders[leader_count++] = search->field[i].changes;
        }
    }
    search->count = 0;
    for (int leader = 0; leader < leader_count; leader++) {
        for (int change = 0; change < pool->count; change++) {
            ChangeSet changes = leaders[leader];
            if (change != pie_rule(pool) && change_set_add(&changes, pool, change) &&
                is_of_a_new_kind(search, &changes) && !is_entered(search, &changes)) {
                search->field[search->count++] = (Candidate){.changes = changes};
            }
        }
    }
}

static void race(VariantSearch *search) {
    Improvement *improvement = search->improvement;
    for (int heat = 0; heat < COUNT_OF(heats); heat++) {
        search->count = min_int(search->count, heats[heat].entrants);
        const Trial trial = {heats[heat].games, heats[heat].nodes,
                             .probes = heats[heat].probes ? PROBES_QUICK : PROBES_NONE};
        if (search->count == 0 || !measure(search, search->field, search->count, trial)) {
            return;
        }
        for (int i = 0; heat == 0 && i < search->count; i++) {
            if (search->field[i].playable) {
                improvement->tried++;
            }
        }
        candidates_sort(search->field, search->count);
        if (heat > 0) { /* The first heat has too few games to choose among values. */
            thin_out(search);
        }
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

static double shortfall_of(const Finalist *finalist) {
    return finalist->candidate.shortfall + (is_unfair(finalist) ? 1 : 0);
}

static bool goes_before(const Finalist *a, const Finalist *b) {
    if (a->confirmed != b->confirmed) {
        return a->confirmed;
    }
    if (a->succeeds != b->succeeds) {
        return a->succeeds;
    }
    if (a->succeeds && a->candidate.changes.count != b->candidate.changes.count) {
        return a->candidate.changes.count < b->candidate.changes.count;
    }
    return shortfall_of(a) < shortfall_of(b);
}

static bool is_finalist(const Improvement *improvement, const ChangeSet *changes) {
    bool found = false;
    for (int i = 0; i < improvement->finalist_count; i++) {
        found |= change_sets_equal(&improvement->finalists[i].candidate.changes, changes);
    }
    return found;
}

/* The results are the finalists that succeed, or else the best if it is clearly the nearer. */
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
        const double gain = shortfall_of(&improvement->original) - shortfall_of(&finalists[at]);
        const bool is_nearer = !improvement->original.succeeds && gain >= CLEAR_GAIN;
        if (finalists[at].succeeds || (at == 0 && is_nearer)) {
            improvement->result_count++;
        }
    }
    if (is_finalist(improvement, &improvement->best_so_far.changes)) {
        improvement->best_so_far = (Candidate){0};
    }
}

static void explain_results(VariantSearch *search) {
    Improvement *improvement = search->improvement;
    for (int index = 0; index < improvement->result_count; index++) {
        Finalist *result = &improvement->finalists[index];
        const ChangeSet changes = result->candidate.changes;
        if (changes.count == 1) {
            result->without[0] = improvement->original.candidate;
        } else if (changes.count > 1) {
            for (int i = 0; i < changes.count; i++) {
                result->without[i] = (Candidate){.changes = change_set_without(changes, i)};
            }
            measure(search, result->without, changes.count,
                    (Trial){GAMES_WITHOUT, NODES_WITHOUT, .probes = PROBES_QUICK});
        }
        measure_balance(search, result);
    }
}

static void confirm_leaders(VariantSearch *search) {
    int left = FINALISTS_A_SIZE;
    for (int i = 0; i < search->count && left > 0 && search->error == 0; i++) {
        const Candidate *leader = &search->field[i];
        if (leader->meets_goals && is_of_a_new_kind(search, &leader->changes)) {
            try_pie_rule(search, add_finalist(search, leader->changes));
            left--;
        }
    }
}

static bool should_go_on(const VariantSearch *search) {
    return search->error == 0 && search->count > 0 && search->successes < KINDS_WANTED &&
           search->improvement->finalist_count < MOST_FINALISTS;
}

int improve(Improvement *improvement) {
    VariantSearch search = {improvement, rng_stream(improvement->seed, 0),
                            .field = calloc((size_t)heats[0].entrants, sizeof(Candidate))};
    if (!search.field || improvement->plan.pool->failed) {
        free(search.field);
        return ENOMEM;
    }
    confirm(&search, &improvement->original, (ChangeSet){0});
    search.field[search.count++] = improvement->original.candidate;
    try_pie_rule(&search, &improvement->original);
    int last_size = search.successes > 0 ? 0 : MOST_CHANGES - 1;
    for (int size = 1; size <= last_size && should_go_on(&search); size++) {
        extend_leaders(&search);
        race(&search);
        confirm_leaders(&search);
        if (search.successes > 0) { /* One more size may yield a result of another kind. */
            last_size = min_int(last_size, size + 1);
        }
    }
    if (search.successes == 0 && improvement->best_so_far.playable &&
        !is_finalist(improvement, &improvement->best_so_far.changes)) {
        add_finalist(&search, improvement->best_so_far.changes);
    }
    choose_results(improvement);
    explain_results(&search);
    free(search.field);
    improvement->interrupted = search.error == EINTR;
    return search.error;
}
