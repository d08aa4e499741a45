#include "config/rules_write.h"

#include "config/ini.h"
#include "variant/keys.h"
#include "variant/values.h"

#include <string.h>

void key_write_help(Buffer *out, Key key, const void *unused) {
    (void)unused;
    buffer_printf(out, "# %s: ", key_info(key)->help);
    key_write_range(out, key);
    buffer_add(out, "\n");
}

static bool is_written(const Settings *settings, Key key, RulesStyle style) {
    if (!style.base || (!key_is_rule(key) && !style.terse)) {
        return true;
    }
    return !setting_equal(settings, style.base, key);
}

static void write_clause(Buffer *out, const Clause *clause, const char *value) {
    buffer_add(out, key_info(clause->key)->name);
    condition_write(out, clause->when);
    ini_write_pair(out, "", value);
}

/* Writes a removal for each clause that only the base has, and leaves out those that both have. */
static void write_clauses(Buffer *out, const Settings *settings, Key key, const Settings *base) {
    for (int i = 0; base && i < base->clause_count; i++) {
        const Clause *clause = &base->clauses[i];
        if (clause->key == key &&
            clause_find(settings, key, clause->when) == settings->clause_count) {
            write_clause(out, clause, "");
        }
    }
    for (int i = 0; i < settings->clause_count; i++) {
        const Clause *clause = &settings->clauses[i];
        const int same = base ? clause_find(base, key, clause->when) : 0;
        const bool inherited = base && same < base->clause_count &&
                               strcmp(base->clauses[same].value, clause->value) == 0;
        if (clause->key == key && !inherited) {
            write_clause(out, clause, clause->value);
        }
    }
}

/* Only the last goal for each figure counts. */
static void write_wants(Buffer *out, Slice rest) {
    for (Slice goal = slice_word(&rest, ","); goal.length > 0; goal = slice_word(&rest, ",")) {
        const Slice figure = slice_word(&goal, "=");
        bool is_last = true;
        for (Slice later = rest; later.length > 0;) {
            Slice other = slice_word(&later, ",");
            is_last &= !slice_alike(slice_word(&other, "="), figure);
        }
        if (is_last) {
            const Slice range = slice_word(&goal, "=");
            buffer_printf(out, "%.*s = %.*s\n", SLICE_ARGS(figure), SLICE_ARGS(range));
        }
    }
}

void settings_write(Buffer *out, const Settings *settings, RulesStyle style) {
    const char *section = "";
    Buffer value = {0};
    for (Key key = 0; key < KEY_COUNT; key++) {
        const bool written = is_written(settings, key, style);
        if (written && strcmp(section, key_info(key)->section) != 0) {
            section = key_info(key)->section;
            if (key > 0) {
                buffer_add(out, "\n");
            }
            buffer_printf(out, "[%s]\n", section);
        }
        if (style.comment && written) {
            style.comment(out, key, style.context);
        }
        if (written) {
            buffer_clear(&value);
            setting_write(&value, settings, key);
            ini_write_pair(out, key_info(key)->name, buffer_text(&value));
            write_clauses(out, settings, key, style.base);
        }
        if (key == KEY_VARIANT_ABOUT && style.extends) {
            ini_write_pair(out, "extends", style.extends);
        }
    }
    if (style.with_wants && settings->wants[0]) {
        buffer_add(out, "\n[want]\n");
        write_wants(out, slice_of(settings->wants));
    }
    buffer_destroy_into(&value, out);
}
