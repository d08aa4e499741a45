/* Reads moves in a table, whose header says what each column holds and what separates the cells. */
#ifndef IMPORT_TABLE_H
#define IMPORT_TABLE_H

#include "base/slice.h"
#include "variant/player.h"

enum { MAX_TABLE_COLUMNS = 16 };

typedef enum { COLUMN_LABEL, COLUMN_MOVES, COLUMN_NOTE } ColumnKind;

typedef struct {
    ColumnKind kind;
    Player player; /* whose moves it holds, if it is headed by a colour; else NOBODY */
} Column;

/* A table of {0} stands for no table. */
typedef struct {
    char separator;
    int count;
    Column columns[MAX_TABLE_COLUMNS];
} Table;

typedef struct {
    Column column;
    Slice text;
} TableCell;

/* A row has only the cells that are not empty: labels first, then moves and notes in order. */
typedef struct {
    int count;
    TableCell cells[MAX_TABLE_COLUMNS];
} TableRow;

/* Leaves the table as it was unless the line is a header. */
bool table_read_header(Table *table, Slice line);

/* Returns false if there is no table, or the line is not a row of it. */
bool table_read_row(const Table *table, Slice line, TableRow *row);

#endif
