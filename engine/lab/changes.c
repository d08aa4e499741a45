#include "lab/changes.h"

#include "base/utf8.h"
#include "game/compile.h"
#include "variant/compare.h"
#include "variant/keys.h"
#include "variant/situations.h"
#include "variant/symmetry.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

static bool has_line(const Change *change, Key key, Condition when) {
    return change->key == key && conditions_equal(change->when, when);
}

/* Writes nothing if the settings have no such line. */
static void write_line_value(Buffer *out, const Settings *settings, Key key, Condition when) {
    const int clause = clause_find(settings, key, when);
    if (conditions_equal(when, ALWAYS)) {
        setting_write(out, settings, key);
    } else if (clause < settings->clause_count) {
        buffer_add(out, settings->clauses[clause].value);
    }
}

int pool_find(const ChangePool *pool, Key key, Condition when, const char *value) {
    for (int i = 0; i < pool->count; i++) {
        if (has_line(&pool->items[i], key, when) && strcmp(pool->items[i].value, value) == 0) {
            return i;
        }
    }
    return -1;
}

bool pool_add(ChangePool *pool, Key key, Condition when, Slice value, Problem *problem) {
    Settings settings = pool->base->settings;
    if (!setting_parse_when(&settings, key, when, value, problem)) {
        return false;
    }
    Buffer written = {0};
    write_line_value(&written, &settings, key, when);
    const bool fits = written.length < VALUE_SIZE && pool->count < MOST_POOLED && !written.failed;
    if (fits && !setting_equal(&settings, &pool->base->settings, key) &&
        pool_find(pool, key, when, buffer_text(&written)) < 0) {
        pool->items[pool->count] = (Change){key, when, ""};
        text_format(pool->items[pool->count++].value, VALUE_SIZE, "%s", buffer_text(&written));
    }
    pool->failed |= written.failed;
    buffer_destroy(&written);
    return fits || pool->failed ||
           problem_at(problem, value.at, "that is too long, or one value too many; the limit is %d",
                      MOST_POOLED);
}

/* Tries the numbers near the present one, unless that is classic's and has its own list to try. */
static void add_neighbours(ChangePool *pool, Key key) {
    char value[VALUE_SIZE];
    Buffer text = buffer_in(value, sizeof value);
    setting_write(&text, &pool->base->settings, key);
    if (key_info(key)->tries && strcmp(value, key_info(key)->classic) == 0) {
        return;
    }
    const long present = strtol(value, NULL, 10);
    for (long step = -2; step <= 2; step++) {
        text_format(value, sizeof value, "%ld", present + step);
        pool_add(pool, key, ALWAYS, slice_of(value), &(Problem){0});
    }
}

/* Adds a list such as "0,3,when longer=0". */
static void add_tries(ChangePool *pool, Key key, Slice rest) {
    for (Slice value = slice_word(&rest, ","); value.length > 0; value = slice_word(&rest, ",")) {
        Condition when = ALWAYS;
        if (slice_starts(value, "when")) {
            condition_parse(&when, slice_word(&value, "="), &(Problem){0});
            value = slice_skip(value, 1);
        }
        pool_add(pool, key, when, value, &(Problem){0});
    }
}

void pool_add_usual(ChangePool *pool, Key key) {
    const KeyInfo *info = key_info(key);
    Problem ignored;
    if (key == KEY_SETUP_PLAYERS) {
        return;
    }
    pool_add(pool, key, ALWAYS, slice_of(info->classic), &ignored);
    for (int i = 0; i < pool->base->settings.clause_count; i++) {
        if (pool->base->settings.clauses[i].key == key) {
            pool_add(pool, key, pool->base->settings.clauses[i].when, slice_of(""), &ignored);
        }
    }
    if (info->tries) {
        add_tries(pool, key, slice_of(info->tries));
    } else if (info->type == TYPE_FLAG) {
        pool_add(pool, key, ALWAYS, slice_of("yes"), &ignored);
    }
    for (const char *const *choice = info->choices; !info->tries && *choice; choice++) {
        pool_add(pool, key, ALWAYS, slice_of(*choice), &ignored);
    }
    if (info->type == TYPE_NUMBER || info->type == TYPE_NUMBER_OR_OFF || info->type == TYPE_RANGE) {
        add_neighbours(pool, key);
    }
}

void pool_remove(ChangePool *pool, Key key) {
    int kept = 0;
    for (int i = 0; i < pool->count; i++) {
        if (pool->items[i].key != key) {
            pool->items[kept++] = pool->items[i];
        }
    }
    pool->count = kept;
}

bool change_set_add(ChangeSet *set, const ChangePool *pool, int change) {
    const Change *added = &pool->items[change];
    for (int i = 0; i < set->count; i++) {
        if (has_line(&pool->items[set->items[i]], added->key, added->when)) {
            return false;
        }
    }
    if (set->count == MOST_CHANGES) {
        return false;
    }
    int at = set->count++;
    for (; at > 0 && set->items[at - 1] > change; at--) {
        set->items[at] = set->items[at - 1];
    }
    set->items[at] = change;
    return true;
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
        setting_parse_when(settings, change->key, change->when, slice_of(change->value),
                           &(Problem){0});
    }
}

/* Returns NULL if the rules are worth playing. */
static const char *objection_to(const Rules *rules, const ChangePool *pool, const ChangeSet *set) {
    if (rules_asymmetric_by(rules) != KEY_NONE && rules_asymmetric_by(pool->base) == KEY_NONE) {
        return "the board would not be the same for both players";
    }
    if (rules_shift_growth(rules, pool->base)) {
        return "that size would change the growth spaces too";
    }
    for (int i = 0; i < set->count; i++) {
        const Key key = pool->items[set->items[i]].key;
        if (key_idle_reason(&rules->settings, key) || !rules_differ_in(rules, pool->base, key)) {
            return "it would be the same game";
        }
    }
    for (int i = 0; i < rules->settings.clause_count; i++) {
        if (clause_idle_reason(rules, i) &&
            clause_find(&pool->base->settings, rules->settings.clauses[i].key,
                        rules->settings.clauses[i].when) == pool->base->settings.clause_count) {
            return "the line would never be in force";
        }
    }
    return NULL;
}

ChangedRules change_set_compile(const ChangePool *pool, const ChangeSet *set) {
    Settings settings;
    Conflicts conflicts;
    change_set_apply(&settings, pool, set);
    ChangedRules changed = {rules_compile(&settings, &conflicts), ""};
    const char *objection = NULL;
    if (changed.rules) {
        objection = objection_to(changed.rules, pool, set);
    } else if (conflicts.count > 0) {
        objection = conflicts.items[0].message;
    }
    if (objection) {
        text_format(changed.objection, sizeof changed.objection, "%s", objection);
        rules_free(changed.rules);
        changed.rules = NULL;
    }
    return changed;
}

void change_set_write(Buffer *out, const ChangePool *pool, const ChangeSet *set) {
    for (int i = 0; i < set->count; i++) {
        const Change *change = &pool->items[set->items[i]];
        buffer_add(out, i > 0 ? ", " : "");
        line_write_name(out, change->key, change->when);
        if (change->value[0]) {
            buffer_printf(out, " = %s", change->value);
        } else {
            buffer_add(out, " removed");
        }
    }
    if (set->count == 0) {
        buffer_add(out, "no change");
    }
}

void change_explain(Buffer *out, const ChangePool *pool, int change) {
    const Key key = pool->items[change].key;
    Buffer before = {0};
    write_line_value(&before, &pool->base->settings, key, pool->items[change].when);
    change_set_write(out, pool, &(ChangeSet){1, {change}});
    if (before.length > 0 && pool->items[change].value[0]) {
        buffer_printf(out, ", not %s", buffer_text(&before));
    }
    buffer_destroy_into(&before, out);
    buffer_printf(out, " (%s)", key_info(key)->help);
}
