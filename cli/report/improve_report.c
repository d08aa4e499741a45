#include "report/improve_report.h"

#include "config/rules_write.h"
#include "game/compile.h"
#include "os/memory.h"
#include "report/balance_report.h"
#include "report/data.h"
#include "variant/keys.h"
#include "variant/values.h"
#include "words/ink.h"

enum { MOST_OBJECTIONS = 3 };

/* A change must gain this much towards a goal to be credited with it. */
#define NOTICEABLE_SHORTFALL 0.1

void improve_write_standing(Buffer *out, const SearchPlan *plan, const Candidate *candidate,
                            const char *if_none) {
    const char *separator = "";
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal goal = plan->goals.items[i];
        if (!goal_judge(goal, candidate->figures[goal.figure]).met) {
            buffer_add(out, separator);
            goal_explain(out, goal, candidate->figures[goal.figure]);
            separator = "; ";
        }
    }
    if (candidate->problem_count > 0) {
        buffer_printf(out, "%sa playtest still finds %s", separator, candidate->problems[0]);
    } else if (!separator[0]) {
        buffer_add(out, if_none);
    }
    for (int i = 1; i < candidate->problem_count; i++) {
        buffer_printf(out, ", %s", candidate->problems[i]);
    }
}

/* Writes what keeps a finalist that succeeds from being confirmed. */
static void write_doubts(Buffer *out, const SearchPlan *plan, const Finalist *finalist) {
    const char *separator = "";
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal goal = plan->goals.items[i];
        const Estimate estimate = finalist->candidate.figures[goal.figure];
        if (goal_judge(goal, estimate).close) {
            buffer_add(out, separator);
            goal_write(out, goal);
            buffer_printf(out, " at %s", estimate_text(estimate).text);
            separator = ", and ";
        }
    }
    if (plan_wants_fairness(plan) && !finalist_is_fair(finalist)) {
        buffer_printf(out, "%sfairness, which is %s", separator,
                      finalist->has_balance ? "unsettled" : "not measured");
    }
}

/* Writes how far the finalist succeeds, with no full stop. */
static void write_success(Buffer *out, const SearchPlan *plan, const Finalist *finalist) {
    if (finalist->confirmed) {
        buffer_add(out, "meets the goals");
    } else if (finalist->succeeds) {
        buffer_add(out, "may meet the goals, but there is doubt about ");
        write_doubts(out, plan, finalist);
    } else {
        improve_write_standing(out, plan, &finalist->candidate,
                               "meets the goals from random placings, but is not fair");
    }
}

/* Says what the result's nth change is for, going by how the result does without it. */
static void write_purpose(Buffer *out, const SearchPlan *plan, const Finalist *result, int nth) {
    const Candidate *with = &result->candidate;
    const Candidate *without = &result->without[nth];
    if (plan->pool->items[with->changes.items[nth]].key == KEY_SETUP_SWAP) {
        buffer_add(out, "For fairness when people choose their placings.");
        return;
    }
    if (!without->playable) {
        const bool was_tried = without->shortfall > 0;
        buffer_add(out, was_tried ? "The other changes need it." : "Its purpose was not measured.");
        return;
    }
    const int start = out->length;
    const char *before_goal = "For ";
    const char *before_problem = "Against ";
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal goal = plan->goals.items[i];
        const Estimate estimate = without->figures[goal.figure];
        if (!goal_judge(goal, estimate).met &&
            goal_shortfall(goal, estimate) >
                goal_shortfall(goal, with->figures[goal.figure]) + NOTICEABLE_SHORTFALL) {
            buffer_add(out, before_goal);
            goal_write(out, goal);
            buffer_printf(out, " (%s without it)", estimate_text(estimate).text);
            before_goal = ", ";
            before_problem = ". Against ";
        }
    }
    for (int i = 0; i < without->problem_count; i++) {
        if (!candidate_has_problem(with, without->problems[i])) {
            buffer_printf(out, "%s%s", before_problem, without->problems[i]);
            before_problem = ", ";
        }
    }
    buffer_add(out, out->length > start ? "." : "No one goal clearly needs it.");
}

static void write_row(Buffer *out, const Improvement *improvement, Figure figure) {
    buffer_printf(out, "%s\t%s", figure_info(figure)->label,
                  estimate_text(improvement->original.candidate.figures[figure]).text);
    for (int i = 0; i < improvement->result_count; i++) {
        buffer_printf(out, "\t%s",
                      estimate_text(improvement->finalists[i].candidate.figures[figure]).text);
    }
    buffer_add(out, "\n");
}

static void write_table(Buffer *out, const Improvement *improvement) {
    static const Figure usual[] = {FIGURE_ORANGE_SCORE, FIGURE_POINTS,     FIGURE_BODY,
                                   FIGURE_UNDECIDED,    FIGURE_MOVES_EACH, FIGURE_DASHES,
                                   FIGURE_BUNCHED,      FIGURE_PRESSURE,   FIGURE_LONGEST,
                                   FIGURE_CIRCLER,      FIGURE_THOUGHT};
    const Goals *goals = &improvement->plan.goals;
    buffer_add(out, "\tOriginal");
    for (int i = 0; i < improvement->result_count; i++) {
        buffer_printf(out, "\t%d", i + 1);
    }
    buffer_add(out, "\n");
    for (int i = 0; i < goals->count; i++) {
        write_row(out, improvement, goals->items[i].figure);
    }
    for (int i = 0; i < COUNT_OF(usual); i++) {
        if (!goals_name(goals, usual[i]) &&
            improvement->original.candidate.figures[usual[i]].known) {
            write_row(out, improvement, usual[i]);
        }
    }
}

static void write_result(Buffer *out, const Improvement *improvement, int index) {
    const SearchPlan *plan = &improvement->plan;
    const Finalist *result = &improvement->finalists[index];
    const ChangeSet *changes = &result->candidate.changes;
    buffer_printf(out, "\n%d. With %d change%s: ", index + 1, changes->count,
                  plural(changes->count));
    write_success(out, plan, result);
    buffer_add(out, ". ");
    if (result->has_balance) {
        balance_write_verdict(out, &result->balance, plan->pool->base);
    }
    for (int i = 0; i < changes->count; i++) {
        buffer_add(out, "\n   -\t");
        change_explain(out, plan->pool, changes->items[i]);
        buffer_add(out, ". ");
        write_purpose(out, plan, result, i);
    }
    buffer_add(out, "\n");
}

static void write_why_none_was_tried(Buffer *out, const ChangePool *pool) {
    for (int i = 0; i < min_int(pool->count, MOST_OBJECTIONS); i++) {
        const ChangeSet change = {1, {i}};
        const ChangedRules changed = change_set_compile(pool, &change);
        const bool is_pie_rule = pool->items[i].key == KEY_SETUP_SWAP;
        if (!changed.rules || is_pie_rule) {
            const char *too_soon = "it can mend only fairness, once the other goals are met";
            change_set_write(out, pool, &change);
            buffer_printf(out, " was not tried: %s.\n",
                          changed.rules ? too_soon : changed.objection);
            out->failed |= !changed.rules && !changed.objection[0];
        }
        rules_free(changed.rules);
    }
}

static void write_task(Buffer *out, const Improvement *improvement) {
    const SearchPlan *plan = &improvement->plan;
    buffer_printf(out, "%s, against the goals ", plan->pool->base->settings.variant.name);
    for (int i = 0; i < plan->goals.count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        goal_write(out, plan->goals.items[i]);
    }
    if (plan->no_problems) {
        buffer_printf(out, "%s no problem among the findings",
                      plan->goals.count > 0 ? " and" : "of");
    }
    buffer_printf(out, ". %d variant%s tried.\n", improvement->tried,
                  improvement->tried == 1 ? " was" : "s were");
    if (improvement->interrupted) {
        buffer_add(out, "The search was interrupted, so it may have missed better ones.\n");
    }
}

static void write_outcome(Buffer *out, const Improvement *improvement) {
    const SearchPlan *plan = &improvement->plan;
    write_task(out, improvement);
    if (improvement->original.succeeds || improvement->result_count > 0) {
        const Finalist *best = &improvement->finalists[0];
        if (improvement->original.succeeds) {
            best = &improvement->original;
            buffer_add(out, "As it is, it ");
        } else {
            buffer_add(out, best->succeeds ? "The best " : "None met them all. Of the nearest: ");
        }
        write_success(out, plan, best);
        buffer_printf(out, ". These figures are from fresh games %s.\n",
                      rules_solo(plan->pool->base) ? "by stronger bots than the search used"
                                                   : "between trained players");
        if (improvement->original.succeeds) {
            buffer_add(out, "So no change was looked for. ");
            buffer_add(out, best->confirmed ? "To search anyway, ask for more with --want.\n"
                                            : "A greater --effort would settle the doubt.\n");
        }
    } else if (improvement->best_so_far.playable) {
        buffer_add(out, "The best so far, not confirmed: ");
        change_set_write(out, plan->pool, &improvement->best_so_far.changes);
        buffer_add(out, ". In the search's own games: ");
        improve_write_standing(out, plan, &improvement->best_so_far, "no goal is missed");
        buffer_add(out, ".\n");
    } else {
        buffer_add(out, "No change was found that brings it nearer to them");
        if (improvement->original.candidate.playable) {
            buffer_add(out, ". As it is: ");
            write_success(out, plan, &improvement->original);
        }
        buffer_add(out, ".\n");
        if (improvement->tried == 0 && !improvement->interrupted) {
            write_why_none_was_tried(out, plan->pool);
        }
    }
}

void write_improve_report(Document *document, const Improvement *improvement) {
    document_begin(document, "Improving", improvement->plan.pool->base->settings.variant.name);
    write_outcome(&document->text, improvement);
    for (int i = 0; i < improvement->result_count; i++) {
        write_result(&document->text, improvement, i);
    }
    document_put_text(document);
    if (improvement->original.candidate.playable) {
        write_table(&document->text, improvement);
        document_put_table(document);
    }
}

static json_t *finalist_json(const SearchPlan *plan, const Finalist *finalist) {
    const Candidate *candidate = &finalist->candidate;
    json_t *changes = json_object();
    json_t *figures = json_object();
    json_t *problems = json_array();
    for (int i = 0; i < candidate->changes.count; i++) {
        const Change *change = &plan->pool->items[candidate->changes.items[i]];
        Buffer name = {0};
        line_write_name(&name, change->key, change->when);
        json_object_set_new(changes, whole_text(&name), json_string(change->value));
        buffer_destroy(&name);
    }
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (candidate->figures[figure].known) {
            json_object_set_new(figures, figure_info(figure)->key,
                                estimate_json(candidate->figures[figure]));
        }
    }
    for (int i = 0; i < candidate->problem_count; i++) {
        json_array_append_new(problems, json_string(candidate->problems[i]));
    }
    return json_pack("{so sb sb ss? so so}", "changes", changes, "meets_goals", finalist->confirmed,
                     "in_doubt", finalist->succeeds && !finalist->confirmed, "verdict",
                     finalist->has_balance ? verdict_words[finalist->balance.verdict] : NULL,
                     "problems", problems, "figures", figures);
}

json_t *improve_json(const Improvement *improvement) {
    json_t *results = json_array();
    for (int i = 0; i < improvement->result_count; i++) {
        json_array_append_new(results,
                              finalist_json(&improvement->plan, &improvement->finalists[i]));
    }
    return json_pack("{si sb so so}", "tried", improvement->tried, "complete",
                     !improvement->interrupted, "original",
                     finalist_json(&improvement->plan, &improvement->original), "results", results);
}

static void comment_on(Buffer *out, Key key, const void *context) {
    const Improvement *improvement = context;
    const Finalist *best = improvement->finalists;
    if (!key_is_rule(key)) {
        return;
    }
    buffer_printf(out, "# %c%s.\n", upper(key_info(key)->help[0]), key_info(key)->help + 1);
    for (int i = 0; improvement->result_count > 0 && i < best->candidate.changes.count; i++) {
        if (improvement->plan.pool->items[best->candidate.changes.items[i]].key == key) {
            buffer_add(out, "# ");
            write_purpose(out, &improvement->plan, best, i);
            buffer_add(out, "\n");
        }
    }
}

static void write_verdict_comment(Buffer *out, const Balance *balance, const Rules *rules) {
    Buffer verdict = {0};
    balance_write_verdict(&verdict, balance, rules);
    buffer_add(out, "# ");
    for (const char *at = whole_text(&verdict); *at; at++) {
        if (ink_switched_to(*at) == INK_COUNT) {
            buffer_add_bytes(out, at, 1);
        }
    }
    buffer_add(out, "\n");
    buffer_destroy(&verdict);
}

void improve_write_rules(Buffer *out, const Improvement *improvement, const char *parent,
                         const Settings *parents_settings) {
    const SearchPlan *plan = &improvement->plan;
    Settings settings;
    buffer_printf(out, "# Found by slither improve%s. ",
                  improvement->interrupted ? ", which was interrupted" : "");
    if (improvement->result_count == 0 && improvement->best_so_far.playable) {
        change_set_apply(&settings, plan->pool, &improvement->best_so_far.changes);
        buffer_add(out, "Not confirmed: ");
        improve_write_standing(out, plan, &improvement->best_so_far,
                               "no goal is missed in the search's own games");
        buffer_add(out, ".\n");
    } else {
        const Finalist *best =
            improvement->result_count > 0 ? &improvement->finalists[0] : &improvement->original;
        change_set_apply(&settings, plan->pool, &best->candidate.changes);
        buffer_add(out, "In fresh games: ");
        write_success(out, plan, best);
        buffer_add(out, ".\n");
        if (best->has_balance) {
            write_verdict_comment(out, &best->balance, plan->pool->base);
        }
    }
    const RulesStyle style = {parents_settings, parent, .comment = comment_on,
                              .context = improvement};
    settings_write(out, &settings, style);
}
