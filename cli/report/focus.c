#include "report/focus.h"

bool focus_read(Focus *focus, const Options *options) {
    const char *const *given = options->value;
    Problem problem;
    Option option = OPTION_WANT;
    *focus = (Focus){0};
    bool ok = !given[option] || goals_parse(&focus->goals, slice_of(given[option]), &problem);
    if (ok && given[OPTION_SORT]) {
        option = OPTION_SORT;
        focus->sort_direction = given[option][0] == '-' ? -1 : 1;
        Slice name = slice_skip(slice_of(given[option]), focus->sort_direction < 0);
        focus->sort = figure_take(&name, "", &problem);
        ok = focus->sort != FIGURE_COUNT;
    }
    for (Slice rest = slice_of(given[OPTION_COLUMNS] ? given[OPTION_COLUMNS] : "");
         ok && rest.length > 0 && focus->column_count < FIGURE_COUNT;) {
        option = OPTION_COLUMNS;
        focus->columns[focus->column_count] = figure_take(&rest, ",", &problem);
        ok = focus->columns[focus->column_count++] != FIGURE_COUNT;
    }
    return ok || say_refusal("--%s: %s", option_name(option), problem.message);
}

Probes focus_needs(const Focus *focus) {
    Probes probes = goals_need(&focus->goals);
    for (int i = 0; i <= focus->column_count; i++) {
        const Probes needed =
            figure_needs(i < focus->column_count ? focus->columns[i] : focus->sort);
        probes = needed > probes ? needed : probes;
    }
    return probes;
}
