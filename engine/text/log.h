/* Saved games, read and written. */
#ifndef TEXT_LOG_H
#define TEXT_LOG_H

#include "text/record.h"
#include "text/rules_file.h"

typedef struct {
    RulesRequest rules; /* in place of the log's own, or on top of them */
    bool as_test;       /* a failed `expect`, or another result under other rules, is an error */
} LogRequest;

typedef struct {
    Record *record;   /* at its last good move; NULL if not even the rules could be read */
    bool whole;       /* every move in the file was played */
    bool other_rules; /* the log has its own rules, and they were overridden */
    int expectations;
} Log;

/* The caller frees the record, which owns its rules. */
Log log_read(const Source *source, LogRequest request, Diagnostics *diagnostics);
Log log_load(const char *path, LogRequest request, Diagnostics *diagnostics);

/* The game as far as it stands, with every setting. */
void log_write(Buffer *out, const Record *record);

/* "3. Orange nw ne", without a line end. */
void log_write_move(Buffer *out, const Game *game, int ply);

#endif
