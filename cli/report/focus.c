#include "report/focus.h"

#include "lab/goals.h"

static bool read_sort(Focus *focus, const char *text, Problem *problem) {
    Slice name = slice_of(text);
    focus->sort_direction = 1;
    if (slice_starts(name, "-")) {
        focus->sort_direction = -1;
        name = slice_skip(name, 1);
    }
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
