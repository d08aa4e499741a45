/* The lines of a log outside its sections: the heading, the moves, and `expect` lines. */
#ifndef IMPORT_LOG_MOVES_H
#define IMPORT_LOG_MOVES_H

#include "game/cursor.h"
#include "import/log_heading.h"

typedef struct {
    const Source *source;
    const Header *header;
    LogHeading heading;
    bool as_test;     /* a failed `expect` is an error, and the lines after a fault are checked */
    bool other_rules; /* than the log's own */
    int expectations; /* counted as they are read */
} LogLines;

/* Plays them into the record, up to the first bad one. False if there was one. */
bool log_read_moves(LogLines *lines, Cursor *cursor, Diagnostics *diagnostics);

/* How much it matters that the log states another result than its moves have. */
static inline Severity wrong_result_severity(const LogLines *lines) {
    return lines->other_rules && !lines->as_test ? SEVERITY_WARNING : SEVERITY_ERROR;
}

#endif
