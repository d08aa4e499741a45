#include "report/report.h"

#include "lab/goals.h"

#include <math.h>
#include <string.h>

enum { USUAL_COLUMNS = 5 };

static bool read_sort(Focus *focus, const char *text, Problem *problem) {
    Slice name = slice_of(text);
    focus->sort_direction = slice_take_prefix(&name, "-") ? -1 : 1;
    focus->sort = figure_take(&name, "", problem);
    return focus->sort != FIGURE_COUNT;
}

static bool read_columns(Focus *focus, const char *text, Problem *problem) {
    for (Slice rest = slice_of(text); rest.length > 0 && focus->column_count < FIGURE_COUNT;) {
        const Figure figure = figure_take(&rest, ",", problem);
        if (figure == FIGURE_COUNT) {
            return false;
        }
        focus->columns[focus->column_count++] = figure;
    }
    return true;
}

bool focus_read(Focus *focus, const Options *options) {
    const char *const *given = options->value;
    Problem problem;
    *focus = (Focus){.want = given[OPTION_WANT]};
    if (focus->want && !goals_check(slice_of(focus->want), &problem)) {
        return say_refusal("--want: %s", problem.message);
    }
    if (given[OPTION_SORT] && !read_sort(focus, given[OPTION_SORT], &problem)) {
        return say_refusal("--sort: %s", problem.message);
    }
    if (given[OPTION_COLUMNS] && !read_columns(focus, given[OPTION_COLUMNS], &problem)) {
        return say_refusal("--columns: %s", problem.message);
    }
    return true;
}

Probes focus_needs(const Focus *focus) {
    Probes probes = figure_needs(focus->sort);
    for (int i = 0; i < focus->column_count; i++) {
        if (figure_needs(focus->columns[i]) > probes) {
            probes = figure_needs(focus->columns[i]);
        }
    }
    return probes;
}

void write_game_path(Buffer *out, const Report *report, int variant, const char *id) {
    buffer_printf(out, "%s%s", report->folder,
                  report->folder[strlen(report->folder) - 1] == '/' ? "" : "/");
    if (report->playtest->variant_count > 1) {
        buffer_printf(out, "%d-", variant + 1);
    }
    buffer_printf(out, "%s.slither", id);
}

static bool is_known_for_any(const Playtest *playtest, Figure figure) {
    for (int i = 0; i < playtest->variant_count; i++) {
        if (figure_of(playtest->variants[i], figure).known) {
            return true;
        }
    }
    return false;
}

static int add_column(Figure *columns, int count, Figure figure) {
    int at = 0;
    while (at < count && columns[at] != figure) {
        at++;
    }
    columns[at] = figure;
    return max_int(count, at + 1);
}

int comparison_columns(const Report *report, Figure columns[FIGURE_COUNT]) {
    static const Figure by_interest[] = {
        FIGURE_BOT_SCORE, FIGURE_ORANGE_SCORE, FIGURE_POINTS,     FIGURE_BODY,
        FIGURE_UNDECIDED, FIGURE_SURVIVAL,     FIGURE_MOVES_EACH, FIGURE_CIRCLER,
        FIGURE_THOUGHT,   FIGURE_SAFE_CHOICES, FIGURE_DASHES,
    };
    const Playtest *playtest = report->playtest;
    const Focus *focus = report->focus;
    int count = 0;
    for (int i = 0; i < focus->column_count; i++) {
        count = add_column(columns, count, focus->columns[i]);
    }
    if (count > 0) {
        return count;
    }
    if (focus->sort_direction != 0) {
        count = add_column(columns, count, focus->sort);
    }
    const Goals goals = variant_goals(playtest->variants[baseline_of(playtest)]);
    for (int i = 0; i < goals.count && count < USUAL_COLUMNS; i++) {
        count = add_column(columns, count, goals.items[i].figure);
    }
    for (int i = 0; i < COUNT_OF(by_interest) && count < USUAL_COLUMNS; i++) {
        if (is_known_for_any(playtest, by_interest[i])) {
            count = add_column(columns, count, by_interest[i]);
        }
    }
    return count;
}

static double sort_key(const Report *report, int variant) {
    if (report->focus->sort_direction == 0) {
        return 0;
    }
    const Estimate estimate = figure_of(report->playtest->variants[variant], report->focus->sort);
    return estimate.known ? report->focus->sort_direction * estimate.value : INFINITY;
}

void comparison_order(const Report *report, int order[MAX_VARIANTS]) {
    double keys[MAX_VARIANTS];
    for (int i = 0; i < report->playtest->variant_count; i++) {
        keys[i] = sort_key(report, i);
        int at = i;
        for (; at > 0 && keys[order[at - 1]] > keys[i]; at--) {
            order[at] = order[at - 1];
        }
        order[at] = i;
    }
}

int baseline_of(const Playtest *playtest) {
    int variant = 0;
    while (variant + 1 < playtest->variant_count && !playtest->variants[variant]->rules) {
        variant++;
    }
    return variant;
}

/* The test allows for every figure of every variant, since the JSON tests them all. */
int difference_of(const Playtest *playtest, int variant, Figure figure) {
    const Variant *baseline = playtest->variants[baseline_of(playtest)];
    int figures = 0;
    for (Figure other = 0; other < FIGURE_COUNT; other++) {
        if (figure_of(baseline, other).known) {
            figures++;
        }
    }
    return estimate_compare(figure_of(playtest->variants[variant], figure),
                            figure_of(baseline, figure), (playtest->variant_count - 1) * figures);
}
