/*
 * Reads a record as people and the program write it, a line at a time, for files, pipes and the
 * prompt alike. A line of the log's own grammar goes straight to the builder, and any other is
 * turned into the same items.
 */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "import/heading.h"
#include "import/label.h"
#include "import/printed.h"
#include "import/table.h"
#include "record/builder.h"

/* Set the builder's first group and the next three members, and leave the rest as {0}. */
typedef struct {
    LogBuilder builder;
    bool is_saved; /* The program wrote it: it states a format, or came from a code. */
    bool has_sections;
    bool is_file; /* A whole file must hold a game, as a paste need not. */

    Name tags[TAG_COUNT]; /* as they were first given */
    Spot result_tag;
    int titles;
    Spot doubtful_names[SEATS]; /* where each was met, until it is met again */

    Numbering numbering;
    Table table;
    Printed printed;
    Spot open_note; /* its `line` is 0 unless a brace is open */
    Spot placeholder;
    Spot sentence;   /* The first since the last move. It is a note, unless a move follows. */
    bool in_closing; /* These lines close a letter, or follow the end of the game. */
} Importer;

/* Whether the line holds play or notes, or goes on from the last; and is no heading or command. */
bool importer_wants(const Importer *importer, Slice line);

/* Whether the line could be part of a heading here, and if so of which kind. */
bool importer_sees_heading(const Importer *importer, Slice line, HeadingKind *kind);

/* `text` is the line, clean but with any tabs. False after a fault. */
bool importer_read(Importer *importer, Spot line, Slice text);

/* Checks that nothing is left open or unproved. */
bool importer_finish(Importer *importer);

/* For lines after a fault, where the position is unknown. */
void importer_check_spelling(Importer *importer, Spot line, Slice text);

#endif
