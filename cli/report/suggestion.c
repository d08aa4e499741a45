#include "report/suggestion.h"

#include "base/atomic_file.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "os/files.h"
#include "os/memory.h"
#include "variant/compare.h"
#include "variant/keys.h"
#include "variant/symmetry.h"
#include "variant/values.h"

enum { MOST_OTHER_SIZES = 2 };

char *origin_of(RulesRequest request) {
    const char *name = request.name ? request.name : "classic";
    if (strcmp(name, "-") == 0 || path_is_stream(name)) {
        return NULL;
    }
    Buffer origin = {0};
    if (name[0] == '-') {
        buffer_add(&origin, "./");
    }
    buffer_add_clean(&origin, slice_of(name));
    for (int i = 0; i < request.assignment_count; i++) {
        buffer_add(&origin, "\n");
        buffer_add_clean(&origin, slice_of(request.assignments[i]));
    }
    return must_have(buffer_release(&origin));
}

/* Any rules can be named as a built-in variant, or else as classic with changes. */
static void write_plain_origin(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    const Builtin *builtin = builtin_with_rules(rules);
    if (builtin) {
        buffer_add(out, builtin->name);
        return;
    }
    buffer_add(out, "classic");
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (!setting_is_classic(settings, key)) {
            buffer_printf(out, "\n%s=", key_name(key).text);
            setting_write(out, settings, key);
        }
    }
    for (int i = 0; i < settings->clause_count; i++) {
        buffer_add(out, "\n");
        line_write_name(out, settings->clauses[i].key, settings->clauses[i].when);
        buffer_printf(out, "=%s", settings->clauses[i].value);
    }
}

static bool names_same_key(const char *arguments, Slice assignment) {
    const Key key =
        key_find_dotted(slice_trim((Slice){assignment.at, slice_find(assignment, "=")}));
    return key != KEY_NONE && strstr(arguments, key_name(key).text);
}

static bool is_like_original(const Rules *original, Size size) {
    Settings settings = original->settings;
    Conflicts conflicts;
    settings.board.size = size;
    Rules *rules = rules_compile(&settings, &conflicts);
    must_succeed(rules || conflicts.count > 0);
    const bool is_alike = rules && !rules_shift_growth(rules, original) &&
                          rules_asymmetric_by(rules) == rules_asymmetric_by(original);
    rules_free(rules);
    return is_alike;
}

static void write_size(Buffer *out, Size size) {
    buffer_printf(out, "%d", size.columns);
    if (size.rows != size.columns) {
        buffer_printf(out, "x%d", size.rows);
    }
}

/* Writes nothing if every size near this one would change the growth spaces. */
static void write_sizes(Buffer *out, const Rules *rules) {
    static const Size steps[] = {{-2, -2}, {-4, -4}, {-2, 0}, {-4, 0}, {0, -2},
                                 {0, -4},  {2, 2},   {4, 0},  {4, 4}};
    const Size own = rules->settings.board.size;
    int found = 0;
    for (int i = 0; i < COUNT_OF(steps) && found < MOST_OTHER_SIZES; i++) {
        const Size size = {own.columns + steps[i].columns, own.rows + steps[i].rows};
        if (min_int(size.columns, size.rows) < MIN_SIDE ||
            max_int(size.columns, size.rows) > MAX_SIDE || !is_like_original(rules, size)) {
            continue;
        }
        if (found++ == 0) {
            buffer_add(out, " --vary board.size=");
            write_size(out, own);
        }
        buffer_add(out, ",");
        write_size(out, size);
    }
}

void suggestion_write(Buffer *out, const Variant *variant, const char *arguments) {
    static const char bare_sizes[] = " --vary board.size";
    Buffer given = {0};
    Buffer further = {0};
    Buffer origin = {0};
    buffer_printf(&given, " %s", arguments);
    const char *mark = strstr(whole_text(&given), bare_sizes);
    if (mark) {
        buffer_add_bytes(&further, given.data, (int)(mark - given.data));
        write_sizes(&further, variant->rules);
    }
    buffer_add(&further, mark ? mark + strlen(bare_sizes) : given.data);
    buffer_destroy(&given);
    if (variant->origin) {
        buffer_add(&origin, variant->origin);
    } else {
        write_plain_origin(&origin, variant->rules);
    }
    Slice lines = whole_slice(&origin);
    write_shell_word(out, slice_word(&lines, "\n"));
    while (lines.length > 0) {
        const Slice assignment = slice_word(&lines, "\n");
        if (!names_same_key(whole_text(&further), assignment)) {
            buffer_add(out, " --set ");
            write_shell_word(out, assignment);
        }
    }
    buffer_add(out, whole_text(&further));
    buffer_destroy(&further);
    buffer_destroy(&origin);
}
