/* Reads a saved game. */
#ifndef IMPORT_LOG_READ_H
#define IMPORT_LOG_READ_H

#include "config/rules_file.h"
#include "game/cursor.h"

typedef struct {
    RulesRequest rules; /* in place of the log's own, or on top of them */
    bool as_test;       /* a failed `expect`, or another result under other rules, is an error */
} LogRequest;

typedef struct {
    Cursor *cursor;   /* at its last good move; NULL if not even the rules could be read */
    bool whole;       /* every move in the file was played */
    bool other_rules; /* the log has its own rules, and they were overridden */
    int expectations;
} Log;

/* The caller frees the cursor, whose record owns its rules. */
Log log_read(const Source *source, LogRequest request, Diagnostics *diagnostics);
Log log_load(const char *path, LogRequest request, Diagnostics *diagnostics);

/* For what log_write wrote. NULL if memory ran out. */
Cursor *log_from_text(const char *text);

#endif
