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

/* Set the builder's first group and the next two members, and leave the rest as {0}. */
typedef struct {
    LogBuilder builder;
    bool is_saved; /* it states a format, so its notes never pass for a table's header */
    bool has_sections;

    Name tags[TAG_COUNT]; /* as they were first given */
    Spot result_tag;
    int titles;
    Spot doubtful_names[SEATS]; /* where each was met, until it is met again */

    Numbering numbering;
    Table table;
    Printed printed;
    Spot open_note;  /* its `line` is 0 unless a brace is open */
    bool in_closing; /* of a letter, or whatever else follows the game */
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
