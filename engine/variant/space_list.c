#include "variant/space_list.h"

#include "variant/board.h"

#include <string.h>

bool place_parse(Slice word, Place *place) {
    int row = 0;
    if (word.length < 2 || lower(word.at[0]) < 'a' || lower(word.at[0]) > 'z' ||
        !slice_to_int(slice_skip(word, 1), 1, 99, &row)) {
        return false;
    }
    *place = (Place){lower(word.at[0]) - 'a', row - 1};
    return true;
}

bool growth_amount_parse(Slice text, int *amount) {
    static const char *const minus_signs[] = {"-", "−", "–"};
    int sign = 1;
    for (int i = 0; i < COUNT_OF(minus_signs) && sign > 0; i++) {
        if (slice_starts(text, minus_signs[i])) {
            text = slice_skip(text, (int)strlen(minus_signs[i]));
            sign = -1;
        }
    }
    if (!slice_to_int(text, 1, MAX_GROWTH_AMOUNT, amount)) {
        return false;
    }
    *amount *= sign;
    return true;
}

static bool add_entry(SpaceList *list, KeyType type, Slice name, ListEntry entry,
                      Problem *problem) {
    Place place = {0};
    entry.centre = type != TYPE_BODY && (slice_is(name, "centre") || slice_is(name, "center"));
    if (!entry.centre && !place_parse(name, &place)) {
        static const char *const examples[] = {
            [TYPE_BODY] = "list plain spaces, head first, such as d1 c2 b1",
            [TYPE_SPACES] = "write spaces such as d5, *d5 or centre",
            [TYPE_GROWTH] =
                "write items such as b3, *b3, b3:2, b3+c4 or centre, each without blanks",
        };
        return problem_at(problem, name.at, "\"%.*s\" is not the name of a space; %s",
                          QUOTED_ARGS(name), examples[type]);
    }
    if (list->count == MAX_SPACES) {
        return problem_at(problem, name.at, "the list names more spaces than any board has (%d)",
                          MAX_SPACES);
    }
    entry.column = (uint8_t)place.column;
    entry.row = (uint8_t)place.row;
    list->entries[list->count++] = entry;
    return true;
}

static bool add_item(SpaceList *list, KeyType type, Slice item, Problem *problem) {
    ListEntry entry = {.amount = 1, .mirrored = type != TYPE_BODY && item.at[0] == '*'};
    item = slice_skip(item, entry.mirrored);
    if (type != TYPE_GROWTH) {
        return add_entry(list, type, item, entry, problem);
    }
    const int colon = slice_find(item, ":");
    if (colon < item.length) {
        const Slice digits = slice_skip(item, colon + 1);
        int amount = 0;
        if (!growth_amount_parse(digits, &amount)) {
            return problem_at(problem, digits.at,
                              "the amount after : must be 1 to %d, or -1 to -%d for poison, and "
                              "end the item, as in b3+c4:2",
                              MAX_GROWTH_AMOUNT, MAX_GROWTH_AMOUNT);
        }
        entry.amount = (int8_t)amount;
        item.length = colon;
    }
    for (;;) {
        const int plus = slice_find(item, "+");
        if (!add_entry(list, type, (Slice){item.at, plus}, entry, problem)) {
            return false;
        }
        if (plus == item.length) {
            return true;
        }
        item = slice_skip(item, plus + 1);
        entry.joined = true;
    }
}

bool space_list_parse(SpaceList *list, KeyType type, Slice text, Problem *problem) {
    SpaceList parsed = *list;
    if (!slice_is(text, "none")) {
        for (Slice item; (item = slice_word(&text, " ,")).length > 0;) {
            if (!add_item(&parsed, type, item, problem)) {
                return false;
            }
        }
    }
    *list = parsed;
    return true;
}

void space_list_write(Buffer *out, const SpaceList *list) {
    if (list->count == 0) {
        buffer_add(out, "none");
    }
    for (int i = 0; i < list->count; i++) {
        const ListEntry entry = list->entries[i];
        if (entry.joined) {
            buffer_add(out, "+");
        } else {
            buffer_printf(out, "%s%s", i > 0 ? " " : "", entry.mirrored ? "*" : "");
        }
        buffer_add(out,
                   entry.centre ? "centre" : place_name((Place){entry.column, entry.row}).text);
        if (entry.amount != 1 && (i + 1 == list->count || !list->entries[i + 1].joined)) {
            buffer_printf(out, ":%d", entry.amount);
        }
    }
}
