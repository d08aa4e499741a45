/* Gathers settings from files and --set, and remembers where each came from for messages. */
#ifndef CONFIG_DRAFT_H
#define CONFIG_DRAFT_H

#include "config/sections.h"

typedef struct {
    Spot spot;       /* spot.file is NULL for classic's own value */
    bool deliberate; /* someone chose to write it, so it deserves a warning if it does nothing */
    bool refused;    /* its value was reported already, so conflicts with it are not */
} Origin;

/* A draft starts with settings_default, and no origins. */
typedef struct {
    Settings settings;
    Origin origins[KEY_COUNT];
    Origin clause_origins[MAX_CLAUSES];
    Diagnostics *diagnostics;
} Draft;

/* The draft borrows from the sections' source, and from `line`, until it is compiled. */
void draft_take_sections(Draft *draft, const Sections *sections, bool built_in);
void draft_take_assignment(Draft *draft, Spot line);

/* Reports conflicts, and warns about what `file` chose. Returns NULL if there was a conflict. */
Rules *draft_compile(const Draft *draft, const char *file);

#endif
