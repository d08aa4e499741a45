/* Reads a saved game, or one that was typed. */
#ifndef IMPORT_LOAD_H
#define IMPORT_LOAD_H

#include "config/rules_file.h"
#include "game/cursor.h"

typedef struct {
    RulesRequest rules;   /* in place of the log's own, or on top of them */
    const Rules *assumed; /* or these, borrowed, for a log that names them or has none of its own */
    bool as_test;         /* a failed `expect`, or another result under other rules, is an error */
} LogRequest;

typedef struct {
    Cursor *cursor;     /* at its last good move; NULL if not even the rules could be read */
    bool whole;         /* every move in the file was played */
    bool other_rules;   /* the log has its own rules, and they were overridden */
    bool rules_assumed; /* it says nothing of its rules */
    int expectations;
} Log;

/* The caller frees the cursor, whose record owns its rules. */
Log log_read(const Source *source, LogRequest request, Diagnostics *diagnostics);
Log log_load(const char *path, LogRequest request, Diagnostics *diagnostics);

/* Reads what log_write wrote. Returns NULL if memory ran out. */
Cursor *log_from_text(const char *text);

/* A summary holds what a list of games shows of each. */
typedef struct {
    Sitter players[PLAYERS]; /* by colour */
    Name date;
    Name variant;
    Name result; /* as [game] words it; empty while the game goes on */
    uint64_t seed;
    int plies;
    int turns;
    bool alone;
} LogSummary;

/* Fills in only the winner and the ending. */
Result summary_result(const LogSummary *summary);

/* Plays the log through only if it was edited, since that takes a hundred times as long. */
bool log_summarise(LogSummary *summary, const char *path, Diagnostics *diagnostics);

#endif
