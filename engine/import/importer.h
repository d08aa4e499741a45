/*
 * Reads a record as people and the program write it, a line at a time, for files, pipes and the
 * prompt alike. A line of the log's own grammar goes straight to the builder, and any other is
 * turned into the same items.
 */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "import/guess.h"
#include "import/heading.h"
#include "import/label.h"
#include "import/table.h"
#include "record/builder.h"

/* Set the builder's first group and the next three members, and leave the rest as {0}. */
typedef struct {
    LogBuilder builder;
    bool is_saved; /* The program wrote it: it states a format, or came from a code. */
    bool has_sections;
    bool is_file; /* A whole file must hold a game, as a paste need not. */

    Name tags[TAG_COUNT]; /* each tag's first value */
    Spot result_tag;
    bool has_title;
    Spot doubtful_names[SEATS]; /* where each was met, until it is met again */

    Numbering numbering;
    Table table;
    Printed printed;
    Spot open_note; /* its `line` is 0 unless a brace is open */
    Spot placeholder;
    Spot sentence;   /* the first since the last move; it is a note unless a move follows */
    bool in_closing; /* These lines close a letter, or follow the end of the game. */
} Importer;

/* `text` is the line, cleaned but with its tabs. Returns false after a fault. */
bool importer_read(Importer *importer, Spot line, Slice text);

/* Checks that nothing is left open or unproved. */
bool importer_finish(Importer *importer);

/* Checks what it can of a line after a fault, when the position is no longer known. */
void importer_check_spelling(Importer *importer, Spot line, Slice text);

#endif
