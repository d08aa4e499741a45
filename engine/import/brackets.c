#include "import/brackets.h"

#include "import/move_line.h"

bool bracket_opens_variation(Slice after) {
    const Slice inside = bracket_contents(after);
    const Slice moves = {inside.at, slice_find(inside, "({#;:")};
    return move_line_certain(moves) ||
           (slice_trim(moves).length == 0 && inside.length == after.length);
}

/* As in "3) ne ne". */
static bool ends_number(Slice line, int at) {
    int start = at;
    while (start > 0 && is_digit(line.at[start - 1])) {
        start--;
    }
    return start < at && (start == 0 || line.at[start - 1] == ' ' || line.at[start - 1] == '\t');
}

Slice bracket_contents(Slice line) {
    int open = 0;
    for (int at = 0; at < line.length && (open > 0 || !(line.at[at] == '#' || line.at[at] == ';'));
         at++) {
        if (line.at[at] == '{') {
            at += slice_find(slice_skip(line, at), "}");
        } else if (line.at[at] == '(') {
            open++;
        } else if (line.at[at] == ')' && open > 0) {
            open--;
        } else if (line.at[at] == ')' && !ends_number(line, at)) {
            return (Slice){line.at, at};
        }
    }
    return line;
}
