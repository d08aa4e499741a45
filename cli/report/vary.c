#include "report/vary.h"

#include "base/atomic_file.h"
#include "base/utf8.h"
#include "config/builtin.h"
#include "config/ini.h"
#include "config/unknown_key.h"
#include "game/compile.h"
#include "options/load.h"
#include "store/file_contents.h"
#include "variant/keys.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Playtest *playtest;
    Words varies;
    RulesRequest request;
    const char **assignments; /* every --set, and then one for each --vary */
    int valid;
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
    Diagnostics ignored = {0};
    Rules *base =
        rules ? NULL
              : rules_load((RulesRequest){.name = request->name, .without_tables = true}, &ignored);
    const Rules *named = rules ? rules : base;
    buffer_add_clean(out, slice_of(named ? named->settings.variant.name : file));
    out->failed |= ignored.out_of_memory;
    rules_free(base);
    diagnostics_destroy(&ignored);
    for (int i = 0; i < request->assignment_count; i++) {
        const bool renames = strncmp(request->assignments[i], "variant.", strlen("variant.")) == 0;
        if (!renames) {
            buffer_add(out, ", ");
            buffer_add_clean(out, slice_of(request->assignments[i]));
        }
    }
    /* Copies of one file tend to keep its name. */
    if (name_is_taken(expander->playtest, buffer_text(out))) {
        buffer_add(out, " in ");
        buffer_add_clean(out, slice_of(file));
    }
    if (name_is_taken(expander->playtest, buffer_text(out))) {
        buffer_printf(out, " (%d)", expander->playtest->variant_count + 1);
    }
}

static void write_for_shell(Buffer *out, const char *word) {
    const bool plain = !word[strspn(
        word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./=:,+-")];
    buffer_add(out, plain ? "" : "'");
    for (Slice rest = slice_of(word); rest.length > 0;) {
        const Slice piece = {rest.at, slice_find(rest, "'")};
        buffer_add_clean(out, piece);
        buffer_add(out, piece.length < rest.length ? "'\\''" : "");
        rest = slice_skip(rest, piece.length + 1);
    }
    buffer_add(out, plain ? "" : "'");
}

bool variant_name_source(Playtest *playtest, RulesRequest request) {
    const char *name = request.name ? request.name : "classic";
    Buffer source = {0};
    buffer_add(&source, name[0] == '-' && name[1] ? "./" : "");
    write_for_shell(&source, strcmp(name, "-") == 0 || path_is_stream(name) ? "RULES" : name);
    for (int i = 0; i < request.assignment_count; i++) {
        buffer_add(&source, " --set ");
        write_for_shell(&source, request.assignments[i]);
    }
    return (playtest->variants[playtest->variant_count - 1]->source = buffer_release(&source)) !=
           NULL;
}

static Status add_variant(Expander *expander) {
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(expander->request, &diagnostics);
    Buffer name = {0};
    write_name(&name, expander, rules);
    expander->valid += rules != NULL;
    Status status = rules || expander->varies.count > 0 ? STATUS_DONE : STATUS_FAILED;
    if (expander->playtest->variant_count == MAX_VARIANTS) {
        rules_free(rules);
        status = say_misuse("that is more than the limit of %d variants in one run", MAX_VARIANTS);
    } else if (!playtest_add(expander->playtest, buffer_text(&name), rules,
                             buffer_text(&diagnostics.first_error)) ||
               !variant_name_source(expander->playtest, expander->request) || name.failed ||
               diagnostics.first_error.failed || diagnostics.out_of_memory) {
        status = say_no_memory();
    }
    if (expander->varies.count == 0 || rules) {
        say_diagnostics(&diagnostics);
    }
    diagnostics_destroy(&diagnostics);
    buffer_destroy(&name);
    return status;
}

static Status expand(Expander *expander, int varied) {
    if (varied == expander->varies.count) {
        return add_variant(expander);
    }
    Slice rest = slice_of(expander->varies.items[varied]);
    const Slice key = slice_word(&rest, "=");
    Status status = STATUS_DONE;
    while (status == STATUS_DONE && rest.length > 0) {
        rest = slice_skip(rest, 1); /* the = or the comma */
        const Slice value = {rest.at, slice_find(rest, ",")};
        rest = slice_skip(rest, value.length);
        Buffer assignment = {0};
        buffer_printf(&assignment, "%.*s=%.*s", SLICE_ARGS(key), SLICE_ARGS(slice_trim(value)));
        expander->assignments[expander->request.assignment_count++] = buffer_text(&assignment);
        status = assignment.failed ? say_no_memory() : expand(expander, varied + 1);
        expander->request.assignment_count--;
        buffer_destroy(&assignment);
    }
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
            say_failure("--vary: %s", buffer_text(&diagnostics.first_error));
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

static Status expand_each(Expander *expander, const Options *options, Words names) {
    Status status = check_varies(expander->varies);
    if (status == STATUS_DONE && (options->value[OPTION_RULES] || names.count == 0)) {
        status = expand(expander, 0);
    }
    for (int i = 0; status == STATUS_DONE && i < names.count; i++) {
        if (!builtin_find(slice_of(names.items[i])) &&
            file_contents(names.items[i]) == CONTENTS_GAME) {
            say_note("only the rules of %s are used; \"slither report\" measures its moves",
                     names.items[i]);
        }
        expander->request.name = names.items[i];
        status = expand(expander, 0);
    }
    if (status == STATUS_DONE && expander->valid == 0) {
        const Variant *first = expander->playtest->variants[0];
        return say_failure("no combination is valid; for %s: %s", first->name, first->fault);
    }
    return status;
}

Status vary_add_variants(Playtest *playtest, const Options *options, Words names) {
    const char **assignments = calloc(
        (size_t)options->sets.count + (size_t)options->varies.count + 1, sizeof *assignments);
    if (!assignments) {
        return say_no_memory();
    }
    memcpy(assignments, options->sets.items, (size_t)options->sets.count * sizeof *assignments);
    Expander expander = {playtest, options->varies, rules_request(options, NULL), assignments, 0};
    expander.request.assignments = assignments;
    expander.request.without_tables = true;
    const Status status = expand_each(&expander, options, names);
    free(assignments);
    return status;
}
