#include "variant/space_list.h"

#include "variant/board.h"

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
    const bool negative = slice_take_prefix(&text, "-") || slice_take_prefix(&text, "−") ||
                          slice_take_prefix(&text, "–");
    const bool ok = slice_to_int(text, 1, MAX_GROWTH_AMOUNT, amount);
    if (ok && negative) {
        *amount = -*amount;
    }
    return ok;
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
    const bool mirrored = type != TYPE_BODY && slice_take_prefix(&item, "*");
    ListEntry entry = {.amount = 1, .mirrored = mirrored};
    if (type != TYPE_GROWTH) {
        return add_entry(list, type, item, entry, problem);
    }
    if (slice_has(item, ":")) {
        const Slice digits = slice_after(item, ":");
        int amount = 0;
        if (!growth_amount_parse(digits, &amount)) {
            return problem_at(problem, digits.at,
                              "the amount after : must be 1 to %d, or -1 to -%d for poison, and "
                              "end the item, as in b3+c4:2",
                              MAX_GROWTH_AMOUNT, MAX_GROWTH_AMOUNT);
        }
        entry.amount = (int8_t)amount;
        item = slice_before(item, ":");
    }
    while (add_entry(list, type, slice_before(item, "+"), entry, problem)) {
        if (!slice_has(item, "+")) {
            return true;
        }
        item = slice_after(item, "+");
        entry.joined = true;
    }
    return false;
}

bool space_list_parse(SpaceList *list, KeyType type, Slice text, Problem *problem) {
    SpaceList parsed = *list;
    if (slice_is(text, "none")) {
        return true;
    }
    for (Slice item = slice_word(&text, " ,"); item.length > 0; item = slice_word(&text, " ,")) {
        if (!add_item(&parsed, type, item, problem)) {
            return false;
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
        if (i > 0) {
            buffer_add(out, entry.joined ? "+" : " ");
        }
        if (entry.mirrored && !entry.joined) {
            buffer_add(out, "*");
        }
        const Place place = {entry.column, entry.row};
        buffer_add(out, entry.centre ? "centre" : place_name(place).text);
        if (entry.amount != 1 && (i + 1 == list->count || !list->entries[i + 1].joined)) {
            buffer_printf(out, ":%d", entry.amount);
        }
    }
}
