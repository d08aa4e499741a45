#include "lab/changes.h"

#include "game/compile.h"
#include "text/rules_compare.h"
#include "text/values.h"
#include "variant/idle_settings.h"
#include "variant/symmetry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/*
 * Classic's value is always tried, and "" adds no other. A setting that is not here tries all its
 * choices, or the numbers near its value.
 */
static const char *const usual_values[KEY_COUNT] = {
    [KEY_BOARD_GRID] = "",
    [KEY_BOARD_SIZE] = "7,9,13,7x9,9x7,9x11,11x9",
    [KEY_BOARD_EDGES] = "crash",
    [KEY_BOARD_WALLS] = "*d5,*c4,*a2 *b1",
    [KEY_BOARD_SHRINK] = "6,10,15",
    [KEY_SETUP_LENGTH] = "2,4,5",
    [KEY_SETUP_ORANGE] = "",
    [KEY_SETUP_BLUE] = "",
    [KEY_SETUP_ORANGE_BONUS] = "1",
    [KEY_SETUP_BLUE_BONUS] = "1",
    [KEY_MOVE_STEPS] = "1,3",
    [KEY_DASH_STEPS] = "0,3,5",
    [KEY_DASH_COST] = "0,2",
    [KEY_DASH_MIN_LENGTH] = "3,6",
    [KEY_DASH_REST] = "1,2",
    [KEY_GROWTH_SPACES] =
        ("centre:2,centre:3,*b3 centre:2,*b3 *a6,*b3 *a6 centre,*b3 *a6 centre:3,"
         "*b3:2 *a6:2 centre:2,*b3:2 centre:3,*d3 centre:2,*c4 centre:2,*c2 centre:2"),
    [KEY_GROWTH_MAX_LENGTH] = "12,16,20",
    [KEY_FOOD_COUNT] = "",
    [KEY_FOOD_RUNAWAY] = "",
    [KEY_END_REPETITION] = "",
    [KEY_END_TURN_LIMIT] = "",
    [KEY_END_TARGET_LENGTH] = "15,20",
    [KEY_END_HUNGER] = "3,4,6,8",
};

int pool_find(const ChangePool *pool, Key key, const char *value) {
    for (int i = 0; i < pool->count; i++) {
        if (pool->items[i].key == key && strcmp(pool->items[i].value, value) == 0) {
            return i;
        }
    }
    return -1;
}

bool pool_add(ChangePool *pool, Key key, Slice value, Problem *problem) {
    Settings settings = pool->base->settings;
    if (!setting_parse(&settings, key, value, problem)) {
        return false;
    }
    Buffer written = {0};
    setting_write(&written, &settings, key);
    const bool fits = written.length < VALUE_SIZE && pool->count < MOST_POOLED && !written.failed;
    if (fits && !setting_equal(&settings, &pool->base->settings, key) &&
        pool_find(pool, key, written.data) < 0) {
        pool->items[pool->count].key = key;
        snprintf(pool->items[pool->count++].value, VALUE_SIZE, "%s", written.data);
    }
    pool->out_of_memory |= written.failed;
    buffer_destroy(&written);
    return fits || pool->out_of_memory ||
           problem_at(problem, value.at, "that is too long, or one value too many; the limit is %d",
                      MOST_POOLED);
}

static void add_neighbours(ChangePool *pool, Key key) {
    Buffer text = {0};
    setting_write(&text, &pool->base->settings, key);
    const long present = strtol(buffer_text(&text), NULL, 10);
    const bool is_classics = strcmp(buffer_text(&text), key_info(key)->classic) == 0;
    for (long step = -2; step <= 2 && !(is_classics && usual_values[key]); step++) {
        buffer_clear(&text);
        buffer_printf(&text, "%ld", present + step);
        pool_add(pool, key, buffer_slice(&text), &(Problem){0});
    }
    pool->out_of_memory |= text.failed;
    buffer_destroy(&text);
}

void pool_add_usual(ChangePool *pool, Key key) {
    const KeyInfo *info = key_info(key);
    Problem ignored;
    if (key == KEY_SETUP_PLAYERS) {
        return;
    }
    pool_add(pool, key, slice_of(info->classic), &ignored);
    Slice rest = slice_of(usual_values[key]         ? usual_values[key]
                          : info->type == TYPE_FLAG ? "yes"
                                                    : "");
    for (Slice value; (value = slice_word(&rest, ",")).length > 0;) {
        pool_add(pool, key, value, &ignored);
    }
    for (const char *const *choice = info->choices; !usual_values[key] && *choice; choice++) {
        pool_add(pool, key, slice_of(*choice), &ignored);
    }
    if (info->type == TYPE_NUMBER || info->type == TYPE_NUMBER_OR_OFF) {
        add_neighbours(pool, key);
    }
}

void pool_remove(ChangePool *pool, Key key) {
    int kept = 0;
    for (int i = 0; i < pool->count; i++) {
        pool->items[kept] = pool->items[i];
        kept += pool->items[i].key != key;
    }
    pool->count = kept;
}

bool change_set_add(ChangeSet *set, const ChangePool *pool, int change) {
    bool possible = set->count < MOST_CHANGES;
    for (int i = 0; i < set->count; i++) {
        possible &= pool->items[set->items[i]].key != pool->items[change].key;
    }
    if (possible) {
        int at = set->count++;
        for (; at > 0 && set->items[at - 1] > change; at--) {
            set->items[at] = set->items[at - 1];
        }
        set->items[at] = change;
    }
    return possible;
}

ChangeSet change_set_without(ChangeSet set, int at) {
    for (set.count--; at < set.count; at++) {
        set.items[at] = set.items[at + 1];
    }
    return set;
}

bool change_sets_equal(const ChangeSet *a, const ChangeSet *b) {
    return a->count == b->count &&
           memcmp(a->items, b->items, (size_t)a->count * sizeof *a->items) == 0;
}

void change_set_apply(Settings *settings, const ChangePool *pool, const ChangeSet *set) {
    *settings = pool->base->settings;
    for (int i = 0; i < set->count; i++) {
        const Change *change = &pool->items[set->items[i]];
        setting_parse(settings, change->key, slice_of(change->value), &(Problem){0});
    }
}

/* NULL if they are worth playing. */
static const char *objection_to(const Rules *rules, const ChangePool *pool, const ChangeSet *set) {
    if (rules_asymmetric_by(rules) != KEY_NONE && rules_asymmetric_by(pool->base) == KEY_NONE) {
        return "the board would not be the same for both players";
    }
    for (int i = 0; i < set->count; i++) {
        const Key key = pool->items[set->items[i]].key;
        if (key_idle_reason(&rules->settings, key) || !rules_differ_in(rules, pool->base, key)) {
            return "it would be the same game";
        }
    }
    return NULL;
}

ChangedRules change_set_compile(const ChangePool *pool, const ChangeSet *set) {
    Settings settings;
    Conflicts conflicts;
    change_set_apply(&settings, pool, set);
    ChangedRules changed = {rules_compile(&settings, &conflicts), ""};
    const char *objection = changed.rules         ? objection_to(changed.rules, pool, set)
                            : conflicts.count > 0 ? conflicts.items[0].message
                                                  : NULL;
    if (objection) {
        snprintf(changed.objection, sizeof changed.objection, "%s", objection);
        rules_free(changed.rules);
        changed.rules = NULL;
    }
    return changed;
}

void change_set_write(Buffer *out, const ChangePool *pool, const ChangeSet *set) {
    for (int i = 0; i < set->count; i++) {
        const Change *change = &pool->items[set->items[i]];
        buffer_printf(out, "%s%s = %s", i > 0 ? ", " : "", key_name(change->key).text,
                      change->value);
    }
    buffer_add(out, set->count == 0 ? "no change" : "");
}

void change_explain(Buffer *out, const ChangePool *pool, int change) {
    const Key key = pool->items[change].key;
    buffer_printf(out, "%s = %s, not ", key_name(key).text, pool->items[change].value);
    setting_write(out, &pool->base->settings, key);
    buffer_printf(out, " (%s)", key_info(key)->help);
}
