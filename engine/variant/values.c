#include "variant/values.h"

#include "base/utf8.h"
#include "variant/space_list.h"

#include <stddef.h>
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
    char room[sizeof problem->message];
    Buffer remedy = buffer_in(room, sizeof room);
    key_write_range(&remedy, key);
    const char *meant = guess_among(value, info->choices);
    if (meant) {
        buffer_printf(&remedy, "; did you mean \"%s\"?", meant);
    }
    problem_at(problem, value.at, "%s.%s cannot be \"%.*s\": it takes %s", info->section,
               info->name, QUOTED_ARGS(value), buffer_text(&remedy));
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
    case TYPE_RANGE: {
        Range range = {info->low, info->high};
        ok = range_parse(&range, value, info->low, info->high);
        *(Range *)field = ok ? range : *(Range *)field;
        break;
    }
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
    case TYPE_SPACES:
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

int clause_find(const Settings *settings, Key key, Condition when) {
    int index = 0;
    while (index < settings->clause_count &&
           !(settings->clauses[index].key == key &&
             conditions_equal(settings->clauses[index].when, when))) {
        index++;
    }
    return index;
}

bool key_takes_conditions(Key key, const char *at, Problem *problem) {
    return (key != KEY_NONE && key_info(key)->conditional) ||
           problem_at(problem, at,
                      "%s takes no conditions; those that do are the keys of [move] and [dash], "
                      "growth.max_length, "
                      "contact.bite, end.hunger, end.target_length and end.goal",
                      key == KEY_NONE ? "this" : key_name(key).text);
}

static void write_field(Buffer *out, const void *field, Key key);

bool setting_parse_when(Settings *settings, Key key, Condition when, Slice value,
                        Problem *problem) {
    const int index = clause_find(settings, key, when);
    SpaceList field = {0}; /* the largest of them */
    if (conditions_equal(when, ALWAYS)) {
        return setting_parse(settings, key, value, problem);
    }

    if (value.length == 0) {
        for (int i = index; i + 1 < settings->clause_count; i++) {
            settings->clauses[i] = settings->clauses[i + 1];
        }
        settings->clause_count -= index < settings->clause_count;
        return true;
    }
    if (index == MAX_CLAUSES) {
        return problem_at(problem, value.at, "only %d lines may have conditions; remove one",
                          MAX_CLAUSES);
    }
    Buffer text = {0};
    bool ok = parse_field(&field, key, value, problem);
    write_field(&text, &field, key);
    ok = ok && ((text.length < CLAUSE_VALUE_SIZE && !text.failed) ||
                problem_at(problem, value.at,
                           "a line with conditions has room for %d characters; * mirrors an item",
                           CLAUSE_VALUE_SIZE - 1));
    if (ok) {
        settings->clauses[index] = (Clause){key, when, ""};
        text_format(settings->clauses[index].value, CLAUSE_VALUE_SIZE, "%s", buffer_text(&text));
        settings->clause_count = max_int(settings->clause_count, index + 1);
    }
    buffer_destroy(&text);
    return ok;
}

void line_write_name(Buffer *out, Key key, Condition when) {
    buffer_add(out, key_name(key).text);
    condition_write(out, when);
}

void settings_resolve(Settings *resolved, const Settings *settings, unsigned clauses) {
    memcpy(resolved, settings, offsetof(Settings, clause_count));
    resolved->clause_count = 0;
    for (int i = 0; i < settings->clause_count; i++) {
        if (clauses >> i & 1) {
            setting_parse(resolved, settings->clauses[i].key, slice_of(settings->clauses[i].value),
                          &(Problem){0});
        }
    }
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

static void write_field(Buffer *out, const void *field, Key key) {
    const KeyInfo *info = key_info(key);
    switch (info->type) {
    case TYPE_TEXT:
        buffer_add(out, field);
        break;
    case TYPE_NUMBER:
    case TYPE_NUMBER_OR_OFF:
        buffer_printf(out, "%d", *(const int *)field);
        break;
    case TYPE_RANGE:
        range_write(out, *(const Range *)field);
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
    case TYPE_SPACES:
    case TYPE_GROWTH:
        space_list_write(out, field);
        break;
    }
}

void setting_write(Buffer *out, const Settings *settings, Key key) {
    write_field(out, read_field(settings, key), key);
}

/* The key's first from that index on, or NULL. */
static const Clause *next_clause(const Settings *settings, Key key, int *index) {
    while (*index < settings->clause_count && settings->clauses[*index].key != key) {
        ++*index;
    }
    return *index < settings->clause_count ? &settings->clauses[(*index)++] : NULL;
}

void setting_write_all(Buffer *out, const Settings *settings, Key key) {
    setting_write(out, settings, key);
    int index = 0;
    for (const Clause *clause; (clause = next_clause(settings, key, &index));) {
        buffer_add(out, ",");
        condition_write(out, clause->when);
        buffer_printf(out, " = %s", clause->value);
    }
}

static int number_in(const void *field, Key key) {
    const KeyType type = key_info(key)->type;
    if (type == TYPE_FLAG) {
        return *(const bool *)field;
    }
    int number = 0;
    memcpy(&number, type == TYPE_RANGE ? &((const Range *)field)->high : field, sizeof number);
    return number;
}

int setting_most(const Settings *settings, Key key) {
    int most = number_in(read_field(settings, key), key);
    int index = 0;
    for (const Clause *clause; (clause = next_clause(settings, key, &index));) {
        SpaceList field = {0};
        parse_field(&field, key, slice_of(clause->value), &(Problem){0});
        most = max_int(most, number_in(&field, key));
    }
    return most;
}

bool settings_drop_pellets(const Settings *settings) {
    return setting_most(settings, KEY_DASH_DROP) && setting_most(settings, KEY_DASH_STEPS) > 0 &&
           setting_most(settings, KEY_DASH_COST) > 0;
}

bool settings_have_pellets(const Settings *settings) {
    return settings->food.count > 0 || settings_drop_pellets(settings);
}

static bool clauses_equal(const Settings *a, const Settings *b, Key key) {
    for (int at_a = 0, at_b = 0;;) {
        const Clause *one = next_clause(a, key, &at_a);
        const Clause *other = next_clause(b, key, &at_b);
        if (!one || !other || !conditions_equal(one->when, other->when) ||
            strcmp(one->value, other->value) != 0) {
            return !one && !other;
        }
    }
}

/* A list's unused entries are zero, so whole fields can be compared. */
static bool fields_equal(const void *a, const void *b, Key key) {
    return (key_is_rule(key) ? memcmp(a, b, key_info(key)->size) : strcmp(a, b)) == 0;
}

bool setting_equal(const Settings *a, const Settings *b, Key key) {
    return fields_equal(read_field(a, key), read_field(b, key), key) && clauses_equal(a, b, key);
}

bool setting_is_classic(const Settings *settings, Key key) {
    SpaceList classic = {0}; /* the largest of the fields */
    parse_field(&classic, key, slice_of(key_info(key)->classic), &(Problem){0});
    return fields_equal(read_field(settings, key), &classic, key) &&
           !next_clause(settings, key, &(int){0});
}

void settings_write_changes(Buffer *out, const Settings *settings) {
    const int start = out->length;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (!setting_is_classic(settings, key)) {
            buffer_printf(out, "%s%s=", out->length > start ? "; " : "", key_name(key).text);
            setting_write_all(out, settings, key);
        }
    }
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
    case TYPE_RANGE:
        buffer_printf(out, "%d-%d, or a range such as %d..%d", info->low, info->high, info->low,
                      info->high - 1);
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
    case TYPE_SPACES:
    case TYPE_GROWTH:
        buffer_add(out, "a list of spaces");
        break;
    }
}
