#include "report/vary.h"

#include "base/atomic_file.h"
#include "base/utf8.h"
#include "config/ini.h"
#include "config/unknown_key.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/files.h"
#include "os/memory.h"
#include "report/suggestion.h"
#include "variant/compare.h"
#include "variant/keys.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Playtest *playtest;
    Words varies;
    RulesRequest request;
    const char **assignments; /* Every --set comes first, and then one for each --vary. */
    Rules *base;              /* The current rules before any --vary, or NULL if they are bad. */
    bool has_valid;
} Expander;

static bool name_is_taken(const Playtest *playtest, const char *name) {
    bool taken = false;
    for (int i = 0; i < playtest->variant_count; i++) {
        taken |= strcmp(playtest->variants[i]->name, name) == 0;
    }
    return taken;
}

static void write_name(Buffer *out, const Expander *expander, const Rules *rules) {
    const RulesRequest *request = &expander->request;
    const char *file = request->name ? request->name : "classic";
    const Rules *named = rules ? rules : expander->base;
    buffer_add_clean(out, slice_of(named ? named->settings.variant.name : file));
    for (int i = 0; i < request->assignment_count; i++) {
        if (!slice_starts(slice_of(request->assignments[i]), "variant.")) {
            buffer_add(out, ", ");
            buffer_add_clean(out, slice_of(request->assignments[i]));
        }
    }
    /* Copies of one file tend to keep its name. */
    if (name_is_taken(expander->playtest, whole_text(out))) {
        buffer_add(out, " in ");
        buffer_add_clean(out, slice_of(file));
    }
    if (name_is_taken(expander->playtest, whole_text(out))) {
        buffer_printf(out, " (%d)", expander->playtest->variant_count + 1);
    }
}

static Status add_variant(Expander *expander) {
    Playtest *playtest = expander->playtest;
    if (playtest->variant_count == MAX_VARIANTS) {
        return say_misuse("that is more than the limit of %d variants in one run", MAX_VARIANTS);
    }
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(expander->request, &diagnostics);
    Buffer text = {0};
    write_name(&text, expander, rules);
    must_succeed(!diagnostics.out_of_memory && playtest_add(playtest, whole_text(&text), rules,
                                                            whole_text(&diagnostics.first_error)));
    Variant *variant = playtest->variants[playtest->variant_count - 1];
    variant->origin = origin_of(expander->request);

    buffer_clear(&text);
    if (rules && expander->base && rules_explain_growth_shift(&text, rules, expander->base)) {
        variant->remark = copy_text(whole_text(&text));
    }
    /* A combination that is invalid is only listed as such, and the rest are played. */
    const bool is_fatal = !rules && expander->varies.count == 0;
    if (rules || is_fatal) {
        say_diagnostics(&diagnostics);
    }
    expander->has_valid |= rules != NULL;
    diagnostics_destroy(&diagnostics);
    buffer_destroy(&text);
    return is_fatal ? STATUS_FAILED : STATUS_DONE;
}

static Status expand(Expander *expander, int varied) {
    if (varied == expander->varies.count) {
        return add_variant(expander);
    }
    Slice rest = slice_of(expander->varies.items[varied]);
    const Slice key = slice_word(&rest, "=");
    Status status = STATUS_DONE;
    while (status == STATUS_DONE && rest.length > 0) {
        rest = slice_skip(rest, 1); /* This skips the = or the comma. */
        const Slice value = {rest.at, slice_find(rest, ",")};
        rest = slice_skip(rest, value.length);
        Buffer assignment = {0};
        buffer_printf(&assignment, "%.*s=%.*s", SLICE_ARGS(key), SLICE_ARGS(slice_trim(value)));
        expander->assignments[expander->request.assignment_count++] = whole_text(&assignment);
        status = expand(expander, varied + 1);
        expander->request.assignment_count--;
        buffer_destroy(&assignment);
    }
    return status;
}

/* A pipe can be read only once, so it has no base. */
static Status expand_rules(Expander *expander, const char *name) {
    const bool is_piped = name && (strcmp(name, "-") == 0 || path_is_stream(name));
    Diagnostics ignored = {0};
    expander->request.name = name;
    expander->base = NULL;
    if (!is_piped) {
        expander->base = rules_load((RulesRequest){.name = name, .without_tables = true}, &ignored);
    }
    must_succeed(!ignored.out_of_memory);
    diagnostics_destroy(&ignored);
    const Status status = expand(expander, 0);
    rules_free(expander->base);
    return status;
}

static Status check_varies(Words varies) {
    for (int i = 0; i < varies.count; i++) {
        Slice rest = slice_of(varies.items[i]);
        const Slice line = slice_trim(slice_word(&rest, "="));
        Slice name = ini_split_conditions(line, &(Slice){0});
        const Slice section = slice_word(&name, ".");
        const Key key = key_find(section, slice_skip(name, 1));
        if (name.length == 0 && key_named(section) != KEY_NONE) {
            const KeyInfo *meant = key_info(key_named(section));
            return say_misuse("--vary takes SECTION.KEY=A,B,C; did you mean %s.%s?", meant->section,
                              meant->name);
        }
        if (rest.length == 0 || name.length == 0) {
            return say_misuse(
                "--vary takes SECTION.KEY=A,B,C, such as end.hunger=0,4,8, not \"%s\"",
                varies.items[i]);
        }
        if (key == KEY_NONE) {
            Diagnostics diagnostics = {0};
            diagnose_unknown_key(&diagnostics, (Spot){0}, section, slice_skip(name, 1));
            say_failure("--vary: %s", whole_text(&diagnostics.first_error));
            diagnostics_destroy(&diagnostics);
            return STATUS_FAILED;
        }
        for (int earlier = 0; earlier < i; earlier++) {
            Slice other = slice_of(varies.items[earlier]);
            if (slice_alike(slice_trim(slice_word(&other, "=")), line)) {
                return say_misuse("--vary names %.*s twice; list all its values in one",
                                  SLICE_ARGS(line));
            }
        }
    }
    return STATUS_DONE;
}

Status vary_add_variants(Playtest *playtest, const Options *options, Words names) {
    const char **assignments =
        allocate((size_t)(options->sets.count + options->varies.count + 1) * sizeof *assignments);
    memcpy(assignments, options->sets.items, (size_t)options->sets.count * sizeof *assignments);
    Expander expander = {playtest, options->varies, rules_request(options, NULL),
                         .assignments = assignments};
    expander.request.assignments = assignments;
    expander.request.without_tables = true;

    Status status = check_varies(options->varies);
    if (status == STATUS_DONE && (options->value[OPTION_RULES] || names.count == 0)) {
        status = expand_rules(&expander, options->value[OPTION_RULES]);
    }
    for (int i = 0; status == STATUS_DONE && i < names.count; i++) {
        if (slice_is(path_extension(names.items[i]), "slither")) {
            say_note("only the rules of %s are used; \"slither report\" measures its moves",
                     names.items[i]);
        }
        status = expand_rules(&expander, names.items[i]);
    }
    if (status == STATUS_DONE && !expander.has_valid) {
        const Variant *first = playtest->variants[0];
        status = say_failure("no combination is valid; for %s: %s", first->name, first->fault);
    }
    free(assignments);
    return status;
}
