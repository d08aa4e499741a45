#include "text/values.h"

#include "text/ini.h"
#include "text/space_list.h"

#include <stdio.h>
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

bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem) {
    const KeyInfo *info = key_info(key);
    void *field = field_of(settings, key);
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

bool setting_equal(const Settings *a, const Settings *b, Key key) {
    /* A list's unused entries are zero, so whole fields can be compared. */
    static const size_t sizes[] = {
        [TYPE_NUMBER] = sizeof(int),      [TYPE_NUMBER_OR_OFF] = sizeof(int),
        [TYPE_FLAG] = sizeof(bool),       [TYPE_CHOICE] = sizeof(int),
        [TYPE_SIZE] = sizeof(Size),       [TYPE_BODY] = sizeof(SpaceList),
        [TYPE_WALLS] = sizeof(SpaceList), [TYPE_GROWTH] = sizeof(SpaceList),
    };
    const KeyType type = key_info(key)->type;
    return (type == TYPE_TEXT ? strcmp(read_field(a, key), read_field(b, key))
                              : memcmp(read_field(a, key), read_field(b, key), sizes[type])) == 0;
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

bool settings_need_format_2(const Settings *settings) {
    Settings classic;
    settings_default(&classic);
    bool needed = settings->contact.head_on == HEAD_ON_BLOCK;
    for (Key key = 0; key < KEY_COUNT; key++) {
        needed |= key_info(key)->needs_format_2 && !setting_equal(settings, &classic, key);
    }
    return needed;
}

void settings_write(Buffer *out, const Settings *settings, Listed listed,
                    CommentWriter *write_comment, const void *context) {
    Settings classic;
    settings_default(&classic);
    Buffer value = {0};
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_opens_section(key)) {
            buffer_printf(out, "%s[%s]\n", key > 0 ? "\n" : "", key_info(key)->section);
        }
        if (write_comment) {
            write_comment(out, key, context);
        }
        buffer_clear(&value);
        setting_write(&value, settings, key);
        if (listed == LIST_ALL || !key_info(key)->needs_format_2 ||
            !setting_equal(settings, &classic, key)) {
            ini_write_pair(out, key_info(key)->name, buffer_text(&value));
        }
    }
    out->failed |= value.failed;
    buffer_destroy(&value);
}

void key_write_help(Buffer *out, Key key, const void *unused) {
    (void)unused;
    buffer_printf(out, "# %s: ", key_info(key)->help);
    key_write_range(out, key);
    buffer_add(out, "\n");
}

void settings_write_changes(Buffer *out, const Settings *settings, const Settings *base,
                            CommentWriter *write_comment, const void *context) {
    const char *section = "variant";
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (setting_equal(settings, base, key)) {
            continue;
        }
        if (strcmp(section, key_info(key)->section) != 0) {
            section = key_info(key)->section;
            buffer_printf(out, "\n[%s]\n", section);
        }
        if (write_comment) {
            write_comment(out, key, context);
        }
        buffer_printf(out, "%s = ", key_info(key)->name);
        setting_write(out, settings, key);
        buffer_add(out, "\n");
    }
}
