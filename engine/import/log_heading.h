/* A log's heading: the lines before its first section, and those before its first move. */
#ifndef IMPORT_LOG_HEADING_H
#define IMPORT_LOG_HEADING_H

#include "config/sections.h"
#include "game/record.h"

/* Starts as {0}. */
typedef struct {
    int end; /* the number of the first line after it */
    bool names_variant;
    int titles;
} LogHeading;

/* Gives the header what the heading's tags say and its own sections do not. */
void log_heading_scan(LogHeading *heading, Header *header, const Source *source);

/* Keeps what the line says beyond that, as a note. False after an error. */
bool log_heading_keep(LogHeading *heading, Record *record, const Header *header,
                      const Source *source, Spot line, Diagnostics *diagnostics);

/* Warns of a line that names a variant, but not as the rules. */
void log_heading_check_mention(const Record *record, const Header *header, Spot line,
                               Diagnostics *diagnostics);

#endif
