#include "config/rules_file.h"

#include "base/code.h"
#include "base/utf8.h"
#include "config/draft.h"
#include "config/ini.h"
#include "game/compile.h"
#include "moves/route_table_build.h"
#include "variant/compare.h"
#include "variant/keys.h"
#include "variant/values.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NO_SUCH_VARIANT "there is no built-in variant or file \"%.*s\"; "

/* The loader owns the sources that the draft borrows from. */
typedef struct {
    Draft draft;
    Diagnostics *diagnostics;
    RulesRequest request;
    const Source *top;
    Source bases[MAX_EXTENDS];
    int base_count;
    Source assignments;
} Loader;

static bool open_builtin(Source *source, const Builtin *builtin, Diagnostics *diagnostics) {
    Buffer text = {0};
    builtin_write(&text, builtin);
    *source = (Source){0};
    const bool ok =
        text.failed ? diagnose_no_memory(diagnostics)
                    : source_from_bytes(source, builtin->name, buffer_slice(&text), diagnostics);
    source->built_in = true;
    buffer_destroy(&text);
    return ok;
}

/* `name` is as it was written, and `path` is where that leads if it is a file's. */
static bool open_variant(Source *source, Slice name, const char *path, Spot named_at,
                         Diagnostics *diagnostics) {
    if (builtin_find(name)) {
        return open_builtin(source, builtin_find(name), diagnostics);
    }
    if (slice_has(name, "./") || strcmp(path, "-") == 0 || has_code(name) ||
        access(path, F_OK) == 0) {
        return source_read(source, path, named_at, diagnostics);
    }
    Guess guess = {.typed = name};
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        guess_offer(&guess, builtin->name);
    }
    *source = (Source){0};
    if (guess.best) {
        return diagnose_error(diagnostics, named_at, NO_SUCH_VARIANT "did you mean \"%s\"?",
                              QUOTED_ARGS(name), guess.best);
    }
    return diagnose_error(diagnostics, named_at,
                          NO_SUCH_VARIANT "\"slither rules\" lists the variants",
                          QUOTED_ARGS(name));
}

bool source_open_variant(Source *source, const char *name, Diagnostics *diagnostics) {
    return open_variant(source, slice_of(name), name, spot_in_file(NULL), diagnostics);
}

static bool same_file(const Source *a, const Source *b) {
    return a->on_disk && b->on_disk && a->device == b->device && a->inode == b->inode;
}

static const Source *open_base(Loader *loader, const Source *from, Given extends) {
    if (loader->base_count == MAX_EXTENDS) {
        diagnose_error(loader->diagnostics, extends.spot,
                       "this is past the limit of %d levels of extends; merge some of the files",
                       MAX_EXTENDS);
        return NULL;
    }
    if (from->from_code && !builtin_find(extends.value)) {
        diagnose_error(
            loader->diagnostics, extends.spot,
            "a code can extend only a built-in variant, and this version has none of that name");
        return NULL;
    }
    Buffer path = {0};
    const char *slash = strrchr(from->name, '/');
    if (from->on_disk && slash && !slice_starts(extends.value, "/")) {
        buffer_add_bytes(&path, from->name, (int)(slash + 1 - from->name));
    } else if (slice_is(extends.value, "-")) {
        buffer_add(&path, "./"); /* A base is never standard input. */
    }
    buffer_add_bytes(&path, extends.value.at, extends.value.length);
    Source *base = &loader->bases[loader->base_count++];
    const bool ok = path.failed ? diagnose_no_memory(loader->diagnostics)
                                : open_variant(base, extends.value, path.data, extends.spot,
                                               loader->diagnostics);
    buffer_destroy(&path);

    bool loops = same_file(base, loader->top);
    for (int i = 0; i < loader->base_count - 1; i++) {
        loops |= same_file(base, &loader->bases[i]);
    }
    if (loops) {
        diagnose_error(
            loader->diagnostics, extends.spot,
            "extends goes round in a loop, back to %s; let one file extend a built-in variant",
            base->name);
    }
    return ok && !loops ? base : NULL;
}

/* Only a log's settings are used, so a [moves] that was meant as [move] would hide the rest. */
static bool moves_hide_settings(const Sections *sections, const Source *source,
                                Diagnostics *diagnostics) {
    for (Spot line = sections->moves; line.file && source_next_line(source, &line);) {
        const IniLine ini = ini_scan(line.text);
        if (ini.kind == INI_SECTION || (ini.kind == INI_PAIR && player_parse(ini.name) == NOBODY &&
                                        key_named(ini.name) != KEY_NONE)) {
            diagnose_error(
                diagnostics, sections->moves,
                "[moves] is for a log's moves and comes last, but line %d is not one; did you "
                "mean [move]?",
                line.line);
            return true;
        }
    }
    return false;
}

static bool scan_rules(Sections *sections, const Source *source, Diagnostics *diagnostics) {
    const FileKind kind = source_kind(source);
    if (kind == FILE_EMPTY || kind == FILE_MOVE_LIST) {
        diagnose_error(diagnostics, spot_in_file(source->name),
                       "the file %s; rules begin with a section such as [variant]",
                       kind == FILE_EMPTY ? "is empty" : "holds no settings");
        return false;
    }
    return sections_scan(sections, source, diagnostics) &&
           !moves_hide_settings(sections, source, diagnostics);
}

/* A later goal for the same figure overrides an earlier one, so they are simply joined. */
static void take_want(Loader *loader, Spot line) {
    const IniLine ini = ini_scan_setting(line.text);
    Slice figure = ini.name;
    slice_take_prefix(&figure, "want.");
    const Slice range = ini_value(ini.rest);
    char *wants = loader->draft.settings.wants;
    const size_t used = strlen(wants);
    Problem problem;
    if (used + (size_t)(figure.length + range.length) + sizeof ",=" > WANTS_SIZE) {
        diagnose_error(loader->diagnostics, line, "[want] is too long; drop some goals");
        return;
    }
    text_format(wants + used, WANTS_SIZE - used, "%.*s=%.*s,", SLICE_ARGS(figure),
                SLICE_ARGS(range));
    const Slice goal = {wants + used, figure.length + 1 + range.length};
    if (loader->request.check_want && !loader->request.check_want(goal, &problem)) {
        diagnose_error(loader->diagnostics, line, "%s", problem.message);
    }
}

/* Returns false if a base is missing, which would make any conflict a guess. */
static bool take_with_bases(Loader *loader, const Source *source, const Sections *sections) {
    bool whole = true;
    if (is_given(sections->extends) && sections->extends.value.length == 0) {
        diagnose_error(
            loader->diagnostics, sections->extends.spot,
            "extends needs a built-in variant or a file; leave the line out for classic");
    } else if (is_given(sections->extends)) {
        const Source *base = open_base(loader, source, sections->extends);
        Sections base_sections;
        whole = base && scan_rules(&base_sections, base, loader->diagnostics) &&
                take_with_bases(loader, base, &base_sections);
    }
    /* A base's name and purpose are not inherited, except by a code, which must stay short. */
    if (!source->from_code) {
        loader->draft.settings.variant.name[0] = '\0';
        loader->draft.settings.variant.about[0] = '\0';
    }
    draft_take_sections(&loader->draft, sections, source->built_in);
    for (int i = 0; i < sections->want_count; i++) {
        take_want(loader, sections->wants[i]);
    }
    return whole;
}

static bool take_assignments(Loader *loader, RulesRequest request) {
    Source *source = &loader->assignments;
    for (int i = 0; i < request.assignment_count; i++) {
        buffer_add_clean(&source->lines, slice_of(request.assignments[i]));
        buffer_add_bytes(&source->lines, "", 1);
    }
    if (source->lines.failed) {
        return diagnose_no_memory(loader->diagnostics);
    }
    for (Spot line = {0}; source_next_line(source, &line);) {
        draft_take_assignment(&loader->draft, (Spot){"--set", 0, line.text, line.at});
    }
    return true;
}

/* A rules file without a name goes by its file's, and a log by the variant that it names. */
static void name_by_default(Settings *settings, const Source *source, const Sections *sections) {
    Settings classic;
    settings_default(&classic);
    Slice name = slice_of("Custom");
    if (!sections->moves.file && !sections->extends.from_tag && source->on_disk) {
        const char *slash = strrchr(source->name, '/');
        const char *stem = slash ? slash + 1 : source->name;
        const char *dot = strrchr(stem, '.');
        name = dot && dot > stem ? slice_between(stem, dot) : slice_of(stem);
    } else if (settings_play_alike(settings, &classic)) {
        name = slice_of("Classic");
    } else if (is_given(sections->extends)) {
        name = sections->extends.value;
    }
    text_copy(settings->variant.name, NAME_SIZE, name);
}

Rules *rules_from_sections(const Source *source, const Sections *sections, RulesRequest request,
                           Diagnostics *diagnostics) {
    Loader *loader = calloc(1, sizeof *loader);
    if (!loader) {
        diagnose_no_memory(diagnostics);
        return NULL;
    }
    loader->diagnostics = diagnostics;
    loader->request = request;
    loader->top = source;
    loader->draft.diagnostics = diagnostics;
    settings_default(&loader->draft.settings);
    const bool whole = take_with_bases(loader, source, sections);
    Rules *rules = NULL;
    if (take_assignments(loader, request) && whole) {
        if (!loader->draft.settings.variant.name[0]) {
            name_by_default(&loader->draft.settings, source, sections);
        }
        rules = draft_compile(&loader->draft, source->name);
    }
    for (int i = 0; i < loader->base_count; i++) {
        if (request.on_base) {
            request.on_base(&loader->bases[i]);
        }
        source_destroy(&loader->bases[i]);
    }
    source_destroy(&loader->assignments);
    free(loader);
    if (diagnostics->errors > 0) {
        rules_free(rules);
        return NULL;
    }
    if (rules && !request.without_tables) {
        route_tables_build(rules);
    }
    return rules;
}

Rules *rules_from_source(const Source *source, RulesRequest request, Diagnostics *diagnostics) {
    Sections sections;
    if (!scan_rules(&sections, source, diagnostics)) {
        return NULL;
    }
    return rules_from_sections(source, &sections, request, diagnostics);
}

Rules *rules_load(RulesRequest request, Diagnostics *diagnostics) {
    Source source;
    if (!source_open_variant(&source, request.name ? request.name : "classic", diagnostics)) {
        return NULL;
    }
    Rules *rules = rules_from_source(&source, request, diagnostics);
    source_destroy(&source);
    return rules;
}

Rules *builtin_load(const Builtin *builtin) {
    Diagnostics ignored = {0};
    Rules *rules = rules_load((RulesRequest){builtin->name, .without_tables = true}, &ignored);
    diagnostics_destroy(&ignored);
    return rules;
}

const Builtin *builtin_with_rules(const Rules *rules) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        Rules *known = builtin_load(builtin);
        const bool alike = known && rules_play_alike(rules, known);
        rules_free(known);
        if (alike) {
            return builtin;
        }
    }
    return NULL;
}
