#include "import/colour_choice.h"

#include "words/result.h"

Player colour_choice_read(const Cursor *cursor, Slice colour, Problem *problem) {
    const Player chosen = player_parse(slice_trim((Slice){colour.at, slice_find(colour, "#;")}));
    const char *fault = !rules_have_pie(cursor->record->rules)
                            ? "there is no colour to choose without the pie rule, setup.swap"
                        : !game_at_colour_choice(&cursor->game) || cursor->record->chosen != NOBODY
                            ? "a colour is chosen once, just after both snakes are placed"
                        : chosen == NOBODY ? "write \"choose orange\" or \"choose blue\""
                                           : NULL;
    if (fault) {
        problem_at(problem, colour.at, "%s", fault);
    }
    return fault ? NOBODY : chosen;
}
