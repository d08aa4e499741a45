#include "record/grammar.h"

#include "words/result.h"

/* Each function matches the rule of the grammar that stands above it. */

static bool take_word(Slice *rest, const char *word) {
    const bool found = slice_is(slice_word(rest, " "), word);
    *rest = slice_trim(*rest);
    return found;
}

/* colour = "orange" | "blue" */
static bool take_colour(Slice *rest, Player *colour) {
    *colour = player_parse(slice_word(rest, " "));
    return *colour != NOBODY;
}

/* number = digit+ "." */
static bool take_number(Slice *rest, int *number) {
    const Slice word = slice_word(rest, " ");
    return word.length > 1 && word.at[word.length - 1] == '.' &&
           slice_to_int((Slice){word.at, word.length - 1}, 1, INT_MAX, number);
}

/* move = number colour word+ */
static bool is_move(Slice rest, LogItem *item) {
    const bool labelled = take_number(&rest, &item->ply) && take_colour(&rest, &item->player);
    item->text = slice_trim(rest);
    return labelled && item->text.length > 0;
}

/* choice = "choose" colour */
static bool is_choice(Slice rest, LogItem *item) {
    return take_word(&rest, "choose") && take_colour(&rest, &item->player) && rest.length == 0;
}

/* expectation = "expect" word* */
static bool is_expectation(Slice rest, LogItem *item) {
    const bool found = take_word(&rest, "expect");
    item->text = slice_before(rest, ";");
    return found;
}

/* line = (move | choice | expectation)? ("#" note)? | "offer draw" | "(" | ")" */
LogItem log_parse_line(Slice line) {
    const int mark = slice_find(line, "#");
    const Slice text = slice_trim((Slice){line.at, mark});
    LogItem item = {.note = slice_skip(line, mark + 1)};
    if (text.length == 0) {
        item.kind = mark < line.length ? ITEM_NOTE : ITEM_NONE;
    } else if (is_move(text, &item)) {
        item.kind = ITEM_MOVE;
    } else if (is_choice(text, &item)) {
        item.kind = ITEM_CHOICE;
    } else if (is_expectation(text, &item)) {
        item.kind = ITEM_EXPECTATION;
    } else if (mark < line.length) {
        item.kind = ITEM_NONE;
    } else if (slice_is(text, DRAW_OFFER)) {
        item.kind = ITEM_DRAW_OFFER;
    } else if (slice_is(text, "(")) {
        item.kind = ITEM_OPEN;
    } else if (slice_is(text, ")")) {
        item.kind = ITEM_CLOSE;
    }
    return item;
}
