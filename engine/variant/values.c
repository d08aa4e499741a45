#include "variant/values.h"

#include "variant/space_list.h"

#include <string.h>

_Static_assert(sizeof(Grid) == sizeof(int), "a choice is stored through an int");

static void *field_of(Settings *settings, Key key) {
    return (char *)settings + key_info(key)->offset;
}

static const void *read_field(const Settings *settings, Key key) {
    return (const char *)settings + key_info(key)->offset;
}

static bool parse_flag(Slice value, bool *flag) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", NULL};
    const int index = slice_among(value, words);
    if (index >= 0) {
        *flag = index % 2 == 1;
    }
    return index >= 0;
}

static bool parse_number(const KeyInfo *info, Slice value, int *number) {
    bool on = true;
    if (info->type == TYPE_NUMBER_OR_OFF &&
        (slice_is(value, "none") || (parse_flag(value, &on) && !on))) {
        *number = 0;
        return true;
    }
    return (info->type == TYPE_NUMBER_OR_OFF && slice_to_int(value, 0, 0, number)) ||
           slice_to_int(value, info->low, info->high, number);
}

static bool parse_choice(const KeyInfo *info, Slice value, int *choice) {
    const int index = slice_among(value, info->choices);
    if (index >= 0) {
        *choice = index;
    }
    return index >= 0;
}

static bool parse_size(const KeyInfo *info, Slice value, Size *size) {
    const int by = slice_find(value, "xX*\xC3");
    const int sign = slice_starts(slice_skip(value, by), "×") ? (int)strlen("×") : 1;
    const Slice columns = slice_trim((Slice){value.at, by});
    const Slice rows = by < value.length ? slice_trim(slice_skip(value, by + sign)) : columns;
    Size parsed;
    if (!slice_to_int(columns, info->low, info->high, &parsed.columns) ||
        !slice_to_int(rows, info->low, info->high, &parsed.rows)) {
        return false;
    }
    *size = parsed;
    return true;
}

static bool refuse_value(Key key, Slice value, Problem *problem) {
    const KeyInfo *info = key_info(key);
    Buffer remedy = {0};
    key_write_range(&remedy, key);
    const char *meant = guess_among(value, info->choices);
    if (meant) {
        buffer_printf(&remedy, "; did you mean \"%s\"?", meant);
    }
    problem_at(problem, value.at, "%s.%s cannot be \"%.*s\": it takes %s", info->section,
               info->name, QUOTED_ARGS(value), buffer_text(&remedy));
    buffer_destroy(&remedy);
    return false;
}

static bool parse_field(void *field, Key key, Slice value, Problem *problem) {
    const KeyInfo *info = key_info(key);
    bool ok = false;
    switch (info->type) {
    case TYPE_TEXT:
        ok = value.length <= info->high;
        if (ok) {
            snprintf(field, (size_t)info->high + 1, "%.*s", SLICE_ARGS(value));
        }
        break;
    case TYPE_NUMBER:
    case TYPE_NUMBER_OR_OFF:
        ok = parse_number(info, value, field);
        break;
    case TYPE_FLAG:
        ok = parse_flag(value, field);
        break;
    case TYPE_CHOICE:
        ok = parse_choice(info, value, field);
        break;
    case TYPE_SIZE:
        ok = parse_size(info, value, field);
        break;
    case TYPE_BODY:
    case TYPE_WALLS:
    case TYPE_GROWTH: {
        SpaceList list = {0};
        if (!space_list_parse(&list, info->type, value, problem)) {
            return false;
        }
        memcpy(field, &list, sizeof list);
        return true;
    }
    }
    return ok || refuse_value(key, value, problem);
}

bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem) {
    return parse_field(field_of(settings, key), key, value, problem);
}

bool setting_extend(Settings *settings, Key key, Slice items, Problem *problem) {
    return space_list_parse(field_of(settings, key), key_info(key)->type, items, problem);
}

void settings_default(Settings *settings) {
    *settings = (Settings){0};
    for (Key key = 0; key < KEY_COUNT; key++) {
        Problem problem;
        setting_parse(settings, key, slice_of(key_info(key)->classic), &problem);
    }
}

void setting_write(Buffer *out, const Settings *settings, Key key) {
    const KeyInfo *info = key_info(key);
    const void *field = read_field(settings, key);
    switch (info->type) {
    case TYPE_TEXT:
        buffer_add(out, field);
        break;
    case TYPE_NUMBER:
    case TYPE_NUMBER_OR_OFF:
        buffer_printf(out, "%d", *(const int *)field);
        break;
    case TYPE_FLAG:
        buffer_add(out, *(const bool *)field ? "yes" : "no");
        break;
    case TYPE_CHOICE:
        buffer_add(out, info->choices[*(const int *)field]);
        break;
    case TYPE_SIZE: {
        const Size *size = field;
        buffer_printf(out, "%d", size->columns);
        if (size->rows != size->columns) {
            buffer_printf(out, "x%d", size->rows);
        }
        break;
    }
    case TYPE_BODY:
    case TYPE_WALLS:
    case TYPE_GROWTH:
        space_list_write(out, field);
        break;
    }
}

/* A list's unused entries are zero, so whole fields can be compared. */
static bool fields_equal(const void *a, const void *b, Key key) {
    return (key_is_rule(key) ? memcmp(a, b, key_info(key)->size) : strcmp(a, b)) == 0;
}

bool setting_equal(const Settings *a, const Settings *b, Key key) {
    return fields_equal(read_field(a, key), read_field(b, key), key);
}

bool setting_is_classic(const Settings *settings, Key key) {
    SpaceList classic = {0}; /* the largest of the fields */
    parse_field(&classic, key, slice_of(key_info(key)->classic), &(Problem){0});
    return fields_equal(read_field(settings, key), &classic, key);
}

bool settings_play_alike(const Settings *a, const Settings *b) {
    Key key = KEY_FIRST_RULE;
    while (key < KEY_COUNT && setting_equal(a, b, key)) {
        key++;
    }
    return key == KEY_COUNT;
}

void key_write_range(Buffer *out, Key key) {
    const KeyInfo *info = key_info(key);
    switch (info->type) {
    case TYPE_TEXT:
        buffer_printf(out, "text of up to %d bytes", info->high);
        break;
    case TYPE_NUMBER:
        buffer_printf(out, "%d-%d", info->low, info->high);
        break;
    case TYPE_NUMBER_OR_OFF:
        buffer_printf(out, "0 (off) or %d-%d", info->low, info->high);
        break;
    case TYPE_FLAG:
        buffer_add(out, "yes or no");
        break;
    case TYPE_CHOICE:
        buffer_add_choices(out, info->choices);
        break;
    case TYPE_SIZE:
        buffer_printf(out, "N or COLUMNSxROWS, each %d-%d", info->low, info->high);
        break;
    case TYPE_BODY:
    case TYPE_WALLS:
    case TYPE_GROWTH:
        buffer_add(out, "a list of spaces");
        break;
    }
}

int settings_log_format(const Settings *settings) {
    int format = settings->contact.head_on == HEAD_ON_BLOCK ? 2 : 1;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (key_info(key)->format > format && !setting_is_classic(settings, key)) {
            format = key_info(key)->format;
        }
    }
    return format;
}
