/* Loads rules: a built-in variant or a file, what it extends, and then any --set. */
#ifndef CONFIG_RULES_FILE_H
#define CONFIG_RULES_FILE_H

#include "config/builtin.h"
#include "config/sections.h"

enum { MAX_EXTENDS = 16 };

typedef struct {
    const char *name; /* a built-in variant, a rules file or a log; NULL for classic */
    const char *const *assignments; /* each SECTION.KEY=VALUE */
    int assignment_count;
    bool without_tables;                   /* Play is then slower, but loading is quicker. */
    void (*on_base)(const Source *source); /* If this is given, it is told of each base file. */
    /* If this is given, it checks each goal of [want], such as "body=65..". */
    bool (*check_want)(Slice goal, Problem *problem);
} RulesRequest;

/* These return NULL if `diagnostics` holds any error. Free the result with rules_free. */
Rules *rules_load(RulesRequest request, Diagnostics *diagnostics);

/* Reads the source in place of the request's name. */
Rules *rules_from_source(const Source *source, RulesRequest request, Diagnostics *diagnostics);

/* Does the same for a source that the caller has scanned already. */
Rules *rules_from_sections(const Source *source, const Sections *sections, RulesRequest request,
                           Diagnostics *diagnostics);

/* Opens a built-in variant, or else the file of that name. */
bool source_open_variant(Source *source, const char *name, Diagnostics *diagnostics);

/* Loads a built-in variant's rules, without their tables. Returns NULL if memory ran out. */
Rules *builtin_load(const Builtin *builtin);

/* Returns the built-in variant that plays as these rules do, whatever they are called; or NULL. */
const Builtin *builtin_with_rules(const Rules *rules);

#endif
