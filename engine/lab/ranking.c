#include "lab/ranking.h"

#include "lab/findings.h"

/* Returns 1 or -1 if `a` or `b` is the nearer to the goal beyond chance, and otherwise 0. */
static int compare_by_goal(const Variant *a, const Variant *b, Goal goal, int comparisons) {
    const Estimate of_a = figure_of(a, goal.figure);
    const Estimate of_b = figure_of(b, goal.figure);
    const GoalVerdict for_a = goal_judge(goal, of_a);
    const GoalVerdict for_b = goal_judge(goal, of_b);
    const GoalVerdict worse = for_a.miss > for_b.miss ? for_a : for_b;

    /* Two figures on either side of a range can differ, and yet miss it by as much. */
    const bool is_between = !for_a.met && !for_b.met &&
                            (of_a.value * (of_a.share ? 100 : 1) < goal.low) !=
                                (of_b.value * (of_b.share ? 100 : 1) < goal.low);
    if (worse.met || worse.close || is_between || estimate_compare(of_a, of_b, comparisons) == 0) {
        return 0;
    }
    return for_a.miss < for_b.miss ? 1 : -1;
}

static bool beats(const Variant *a, const Variant *b, int rivals) {
    Goals goals = variant_goals(a);
    if (goals.count == 0) {
        goals = healthy_goals();
    }
    bool is_better = false;
    for (int i = 0; i < goals.count; i++) {
        const int order = compare_by_goal(a, b, goals.items[i], goals.count * rivals);
        if (order < 0) {
            return false;
        }
        is_better |= order > 0;
    }
    return is_better;
}

int clearly_best_variant(const Playtest *playtest) {
    int valid = 0;
    for (int i = 0; i < playtest->variant_count; i++) {
        valid += playtest->variants[i]->rules ? 1 : 0;
    }
    for (int best = 0; valid > 1 && best < playtest->variant_count; best++) {
        bool beats_all = playtest->variants[best]->rules != NULL;
        for (int other = 0; beats_all && other < playtest->variant_count; other++) {
            beats_all = other == best || !playtest->variants[other]->rules ||
                        beats(playtest->variants[best], playtest->variants[other], valid - 1);
        }
        if (beats_all) {
            return best;
        }
    }
    return -1;
}
