#include "variant/values.h"

#include "variant/space_list.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(Grid) == sizeof(int), "a choice is stored through an int");

typedef union {
    SpaceList list;
    About text;
    int number; /* or the index of a choice */
    Range range;
    bool flag;
    Size size;
} Value;

static void *field_of(Settings *settings, Key key) {
    return (char *)settings + key_info(key)->offset;
}

static const void *read_field(const Settings *settings, Key key) {
    return (const char *)settings + key_info(key)->offset;
}

static bool parse_flag(Slice text, bool *flag) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", NULL};
    const int index = slice_among(text, words);
    *flag = index % 2 == 1;
    return index >= 0;
}

static bool means_off(Slice text) {
    bool on = true;
    return slice_is(text, "none") || slice_to_int(text, 0, 0, &(int){0}) ||
           (parse_flag(text, &on) && !on);
}

static bool parse_size(const KeyInfo *info, Slice text, Size *size) {
    const Slice columns = slice_before(text, "xX*\xC3"); /* "×" begins with \xC3. */
    Slice rows = slice_skip(text, columns.length);
    if (rows.length == 0) {
        rows = columns;
    } else if (!slice_take_prefix(&rows, "×")) {
        rows = slice_skip(rows, 1);
    }
    return slice_to_int(slice_trim(columns), info->low, info->high, &size->columns) &&
           slice_to_int(slice_trim(rows), info->low, info->high, &size->rows);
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
    return problem_at(problem, value.at, "%s cannot be \"%.*s\": it takes %s", key_name(key).text,
                      QUOTED_ARGS(value), room);
}

static bool parse_value(Value *value, Key key, Slice text, Problem *problem) {
    const KeyInfo *info = key_info(key);
    bool ok = false;
    memset(value, 0, info->size);
    switch (info->type) {
    case TYPE_TEXT:
        ok = text.length <= info->high;
        snprintf(value->text, sizeof value->text, "%.*s", SLICE_ARGS(text));
        break;
    case TYPE_NUMBER:
    case TYPE_NUMBER_OR_OFF:
        ok = (info->type == TYPE_NUMBER_OR_OFF && means_off(text)) ||
             slice_to_int(text, info->low, info->high, &value->number);
        break;
    case TYPE_RANGE:
        value->range = (Range){info->low, info->high};
        ok = range_parse(&value->range, text, info->low, info->high);
        break;
    case TYPE_FLAG:
        ok = parse_flag(text, &value->flag);
        break;
    case TYPE_CHOICE:
        value->number = slice_among(text, info->choices);
        ok = value->number >= 0;
        break;
    case TYPE_SIZE:
        ok = parse_size(info, text, &value->size);
        break;
    case TYPE_BODY:
    case TYPE_SPACES:
    case TYPE_GROWTH:
        return space_list_parse(&value->list, info->type, text, problem);
    }
    return ok || refuse_value(key, text, problem);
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

bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem) {
    Value parsed;
    if (!parse_value(&parsed, key, value, problem)) {
        return false;
    }
    memcpy(field_of(settings, key), &parsed, key_info(key)->size);
    return true;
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
                      "growth.max_length, contact.bite, end.hunger, end.target_length and end.goal",
                      key == KEY_NONE ? "this" : key_name(key).text);
}

bool setting_parse_when(Settings *settings, Key key, Condition when, Slice value,
                        Problem *problem) {
    if (conditions_equal(when, ALWAYS)) {
        return setting_parse(settings, key, value, problem);
    }
    const int index = clause_find(settings, key, when);
    if (value.length == 0) {
        if (index < settings->clause_count) {
            settings->clause_count--;
            memmove(&settings->clauses[index], &settings->clauses[index + 1],
                    (size_t)(settings->clause_count - index) * sizeof(Clause));
        }
        return true;
    }
    if (index == MAX_CLAUSES) {
        return problem_at(problem, value.at, "only %d lines may have conditions; remove one",
                          MAX_CLAUSES);
    }
    Value parsed;
    if (!parse_value(&parsed, key, value, problem)) {
        return false;
    }
    Clause clause = {key, when, ""};
    Buffer text = buffer_in(clause.value, sizeof clause.value);
    write_field(&text, &parsed, key);
    if (buffer_is_cut(&text)) {
        return problem_at(problem, value.at,
                          "a line with conditions has room for %d characters; * mirrors an item",
                          CLAUSE_VALUE_SIZE - 1);
    }
    settings->clauses[index] = clause;
    settings->clause_count = max_int(settings->clause_count, index + 1);
    return true;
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
        setting_parse(settings, key, slice_of(key_info(key)->classic), &(Problem){0});
    }
}

void setting_write(Buffer *out, const Settings *settings, Key key) {
    write_field(out, read_field(settings, key), key);
}

/* Returns the key's next clause after `previous`, which is NULL at first; or NULL at the end. */
static const Clause *next_clause(const Settings *settings, Key key, const Clause *previous) {
    const Clause *end = settings->clauses + settings->clause_count;
    const Clause *clause = previous ? previous + 1 : settings->clauses;
    while (clause < end && clause->key != key) {
        clause++;
    }
    return clause < end ? clause : NULL;
}

void setting_write_all(Buffer *out, const Settings *settings, Key key) {
    setting_write(out, settings, key);
    for (const Clause *clause = next_clause(settings, key, NULL); clause;
         clause = next_clause(settings, key, clause)) {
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
    return type == TYPE_RANGE ? ((const Range *)field)->high : *(const int *)field;
}

int setting_most(const Settings *settings, Key key) {
    int most = number_in(read_field(settings, key), key);
    for (const Clause *clause = next_clause(settings, key, NULL); clause;
         clause = next_clause(settings, key, clause)) {
        Value value;
        parse_value(&value, key, slice_of(clause->value), &(Problem){0});
        most = max_int(most, number_in(&value, key));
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
    const Clause *one = next_clause(a, key, NULL);
    const Clause *other = next_clause(b, key, NULL);
    while (one && other && conditions_equal(one->when, other->when) &&
           strcmp(one->value, other->value) == 0) {
        one = next_clause(a, key, one);
        other = next_clause(b, key, other);
    }
    return !one && !other;
}

/* parse_value clears what a value leaves unused, so whole fields can be compared. */
static bool fields_equal(const void *a, const void *b, Key key) {
    return key_is_rule(key) ? memcmp(a, b, key_info(key)->size) == 0 : strcmp(a, b) == 0;
}

bool setting_equal(const Settings *a, const Settings *b, Key key) {
    return fields_equal(read_field(a, key), read_field(b, key), key) && clauses_equal(a, b, key);
}

bool setting_is_classic(const Settings *settings, Key key) {
    Value classic;
    parse_value(&classic, key, slice_of(key_info(key)->classic), &(Problem){0});
    return fields_equal(read_field(settings, key), &classic, key) &&
           !next_clause(settings, key, NULL);
}

void settings_write_changes(Buffer *out, const Settings *settings) {
    const char *separator = "";
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (!setting_is_classic(settings, key)) {
            buffer_printf(out, "%s%s=", separator, key_name(key).text);
            separator = "; ";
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
