/*
 * Reads lines of moves as people write them, for logs, pipes and the prompt alike. Give it a line,
 * then ask for items until ITEM_END or ITEM_FAULT, playing each move before asking for the next.
 * It plays the moves of variations itself, and takes the cursor into them and back.
 */
#ifndef IMPORT_MOVE_READER_H
#define IMPORT_MOVE_READER_H

#include "import/move_item.h"
#include "import/move_label.h"
#include "import/move_table.h"
#include "import/open_variations.h"

/* Starts as {0}. */
typedef struct {
    /* Set by the caller. */
    bool no_tables; /* for a saved log, whose notes must never pass for a header */
    bool main_line_only;

    /* What carries over from line to line. */
    Numbering numbering;
    MoveTable table;
    bool in_note;       /* a brace is open */
    bool in_solve_text; /* indented lines continue one of `solve`'s that holds no play */
    OpenVariations variations;

    /* The line in hand. */
    const char *line_end; /* `rest` stops short of it, at a ")" */
    Slice rest;
    Slice last_note;
    TableRow row;
    int next_cell;
    bool whole_cell_is_note;
    bool semicolons_part_cells;
    MoveLabel label;
    const char *checked_until;
    int moves_on_line;
    MoveEffect last;
    Buffer note;
} MoveReader;

void move_reader_destroy(MoveReader *reader);

/* Whether the line is for this reader, and is not a title or a command. `cursor` may be NULL. */
bool move_reader_wants(const MoveReader *reader, const Cursor *cursor, Slice line);

/*
 * Whether the line holds a legal move, and perhaps a note on it, exactly as the program writes
 * them. Most lines do, and this is ten times quicker than reading their items.
 */
bool move_reader_takes_whole(MoveReader *reader, const Game *game, Slice line, MoveEffect *effect,
                             Slice *note);

/* The line must be clean, but may keep its tabs. It is borrowed until its last item. */
void move_reader_begin(MoveReader *reader, Slice line);

/*
 * A name before a player's first move is put in the record. Without a record, as after a fault has
 * left the position unknown, it checks only the spelling, and its moves have no `effect`.
 */
MoveItem move_reader_next(MoveReader *reader, Cursor *cursor);

/* Reads the ITEM_DOUBTFUL_NOTE just given again, as moves. */
void move_reader_reread(MoveReader *reader);

#endif
