#include "report/playtest_report.h"

#include "base/utf8.h"
#include "lab/findings.h"
#include "os/memory.h"
#include "report/variant_report.h"
#include "variant/compare.h"
#include "words/ink.h"

#include <inttypes.h>

static void write_row(Document *document, const Report *report, int index, const Figure *columns,
                      int count) {
    static const char *const marks[2][3] = {{"v", "", "^"}, {"▼", "", "▲"}};
    const Variant *variant = report->playtest->variants[index];
    const Match *match = main_match(variant);
    Buffer *out = &document->text;
    buffer_printf(out, "%d. %s%s%s", index + 1, IN_INK(INK_STRONG, variant->name));
    if (!variant->rules) {
        buffer_printf(out, "\tinvalid: %s\n", variant->fault);
        return;
    }
    if (match->distinct.count < match->stats.games) {
        buffer_printf(out, " (%" PRId64 " of %" PRId64 " games distinct)", match->distinct.count,
                      match->stats.games);
    }
    for (int i = 0; i < count; i++) {
        const int difference = difference_of(report->playtest, index, columns[i]);
        buffer_printf(out, "\t%s%s%s%s", estimate_text(figure_of(variant, columns[i])).text,
                      IN_INK(INK_STRONG, marks[document->style->unicode][difference + 1]));
    }
    buffer_add(out, "\n");
}

static void write_table(Document *document, const Report *report, const int *order) {
    Figure columns[FIGURE_COUNT];
    const int count = comparison_columns(report, columns);
    for (int i = 0; i < count; i++) {
        buffer_printf(&document->text, "\t%s", figure_info(columns[i])->heading);
    }
    buffer_add(&document->text, "\n");
    for (int i = 0; i < report->playtest->variant_count; i++) {
        write_row(document, report, order[i], columns, count);
    }
    document_put_table(document);
    buffer_printf(
        &document->text,
        "%sIn brackets: 95%% intervals. %s: above or below variant %d beyond chance.%s\n\n",
        ink_switch(INK_FAINT), document->style->unicode ? "▲ ▼" : "^ v",
        baseline_of(report->playtest) + 1, ink_switch(INK_PLAIN));
}

/* Returns 1 or -1 if `a` or `b` is the nearer to the goal beyond chance, and otherwise 0. */
static int compare_by_goal(Estimate a, Estimate b, Goal goal, int comparisons) {
    const GoalVerdict for_a = goal_judge(goal, a);
    const GoalVerdict for_b = goal_judge(goal, b);
    const GoalVerdict worse = for_a.miss > for_b.miss ? for_a : for_b;

    /* Two figures on either side of a range can differ, and yet miss it by as much. */
    const bool straddle =
        !for_a.met && !for_b.met &&
        (a.value * estimate_scale(a) < goal.low) != (b.value * estimate_scale(b) < goal.low);
    if (worse.met || worse.close || straddle || estimate_compare(a, b, comparisons) == 0) {
        return 0;
    }
    return for_a.miss < for_b.miss ? 1 : -1;
}

/* One variant beats another if, beyond chance, it is nearer to some goal and further from none. */
static bool beats(const Variant *a, const Variant *b, int rivals) {
    Goals goals = variant_goals(a);
    if (goals.count == 0) {
        goals = healthy_goals();
    }
    bool is_better = false;
    for (int i = 0; i < goals.count; i++) {
        const Goal goal = goals.items[i];
        const int order = compare_by_goal(figure_of(a, goal.figure), figure_of(b, goal.figure),
                                          goal, goals.count * rivals);
        if (order < 0) {
            return false;
        }
        is_better |= order > 0;
    }
    return is_better;
}

/* Returns the index of the variant that beats every other valid one, or -1. */
static int clearly_best_variant(const Playtest *playtest) {
    int valid = 0;
    for (int i = 0; i < playtest->variant_count; i++) {
        if (playtest->variants[i]->rules) {
            valid++;
        }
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

static void write_best(Buffer *out, const Playtest *playtest) {
    const int best = clearly_best_variant(playtest);
    const bool has_goals = variant_goals(playtest->variants[baseline_of(playtest)]).count > 0;
    const char *aim = has_goals ? "the goals" : "having no problem";
    if (best >= 0) {
        buffer_printf(out, "%sVariant %d, %s, does best%s: beyond chance, it is nearer to %s.\n",
                      ink_switch(INK_STRONG), best + 1, playtest->variants[best]->name,
                      ink_switch(INK_PLAIN), aim);
    } else if (playtest->variant_count > 1) {
        buffer_printf(out, "%s%s%s: none is nearer than all the others to %s, beyond chance.\n",
                      IN_INK(INK_STRONG, "These games do not single out a best"), aim);
    }
}

static void write_remarks(Buffer *out, const Playtest *playtest, int index) {
    const Variant *variant = playtest->variants[index];
    const Variant *baseline = playtest->variants[baseline_of(playtest)];
    Buffer shift = {0};
    char number[16];
    text_format(number, sizeof number, "%d. ", index + 1);
    write_goals(out, variant, number);
    if (variant->remark) {
        buffer_printf(out, "%s%s\n", number, variant->remark);
    } else if (!baseline->remark &&
               rules_explain_growth_shift(&shift, variant->rules, baseline->rules)) {
        buffer_printf(out, "%s%s\n", number, whole_text(&shift));
    }
    buffer_destroy(&shift);
}

static bool has_finding(const Findings *findings, const Finding *like) {
    for (int i = 0; i < findings->count; i++) {
        const Finding *own = &findings->items[i];
        if (own->kind == like->kind && strcmp(own->id, like->id) == 0) {
            return true;
        }
    }
    return false;
}

/* A problem that several variants share is told once, with the figures of the first of them. */
static void write_problem(Document *document, const Report *report, const Findings *all, int first,
                          const Finding *finding) {
    const int variants = report->playtest->variant_count;
    int count = 0;
    for (int i = 0; i < variants; i++) {
        if (has_finding(&all[i], finding)) {
            if (i < first) {
                return;
            }
            count++;
        }
    }
    if (count > 1 && count == variants) {
        buffer_printf(&document->text, "All show %s. ", finding_summary(finding));
    } else if (count > 1) {
        for (int i = first, named = 0; i < variants; i++) {
            if (has_finding(&all[i], finding)) {
                buffer_add_separator(&document->text, named++, count, "and");
                buffer_printf(&document->text, "%d", i + 1);
            }
        }
        buffer_printf(&document->text, " show %s. ", finding_summary(finding));
    }
    buffer_printf(&document->text, "In %d: ", first + 1);
    write_finding(document, report, first, finding);
}

static void write_problems(Document *document, const Report *report) {
    const Playtest *playtest = report->playtest;
    Findings *all = allocate((size_t)playtest->variant_count * sizeof *all);
    for (int i = 0; i < playtest->variant_count; i++) {
        findings_draw(&all[i], playtest->variants[i]);
    }
    for (int i = 0; i < playtest->variant_count; i++) {
        for (int item = 0; item < all[i].problem_count; item++) {
            write_problem(document, report, all, i, &all[i].items[item]);
        }
    }
    free(all);
}

static void write_comparison(Document *document, const Report *report) {
    const Playtest *playtest = report->playtest;
    const Variant *baseline = playtest->variants[baseline_of(playtest)];
    int order[MAX_VARIANTS];
    comparison_order(report, order);
    write_method_heading(document, report, "Each variant", baseline);
    write_table(document, report, order);
    write_best(&document->text, playtest);
    for (int i = 0; i < playtest->variant_count; i++) {
        if (playtest->variants[order[i]]->rules) {
            write_remarks(&document->text, playtest, order[i]);
        }
    }
    document_put_text(document);
    write_problems(document, report);
    write_caveat(&document->text, report, baseline);
    document_put_text(document);
}

void write_playtest_report(Document *document, const Report *report) {
    const Playtest *playtest = report->playtest;
    const bool is_comparison =
        (playtest->variant_count > 1 && !report->people) || report->focus->column_count > 0;
    const Variant *baseline = playtest->variants[baseline_of(playtest)];
    document_begin(document, playtest->variant_count > 1 ? "Variants of" : "A playtest of",
                   baseline->rules ? baseline->rules->settings.variant.name : baseline->name);
    if (is_comparison) {
        write_comparison(document, report);
    }
    const bool has_each = !is_comparison || report->full || document_is_page(document);
    for (int i = 0; has_each && i < playtest->variant_count; i++) {
        if (playtest->variants[i]->rules) {
            write_variant(document, report, i);
        }
    }
    if (report->people) {
        people_write_unread(&document->text, report->people);
        document_put_text(document);
    }
}
