/* Reads a line of play as people write it: its labels, moves, choices, notes and results. */
#ifndef IMPORT_ITEMS_H
#define IMPORT_ITEMS_H

#include "import/label.h"
#include "import/table.h"
#include "record/builder.h"

/* Set the first group for each line, and leave the rest as {0}. */
typedef struct {
    LogBuilder *builder;
    Numbering *numbering;
    Spot *doubtful_names; /* by seat */
    Spot *placeholder;    /* Where one has stood since the last move; its line is 0 if none has. */
    bool is_saved;        /* The program wrote the log, so it has one move to a line. */
    bool in_note;         /* a brace is open, before the line and after it */

    Slice rest;
    const TableCell *cell; /* the cell that `rest` lies in, or NULL */
    Label label;
    const char *checked_until; /* move_run_check has passed the text before this. */
    bool semicolons_part_cells;
    bool follows_move; /* on this line, and in this variation */
    MoveEffect last;
} ItemReader;

/* These return false after a fault. */
bool items_read_line(ItemReader *reader, Slice line);
bool items_read_row(ItemReader *reader, const TableRow *row);

/* Whether the line says which colour is chosen: "swap", "3. choose blue", "Bo chooses Orange". */
bool items_begin_with_choice(Slice line);

#endif
