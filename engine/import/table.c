#include "import/table.h"

#include "notation/tokens.h"
#include "words/result.h"

#include <string.h>

/* Skips mail's quoting marks, and the bar that opens a row of Markdown. */
static Slice without_frame(Slice line, char separator) {
    while (line.length > 0 && (line.at[0] == ' ' || line.at[0] == '>')) {
        line = slice_skip(line, 1);
    }
    if (separator == '|') {
        slice_take_prefix(&line, "|");
    }
    return line;
}

/* As in CSV, quotes round a cell hide the separators in it. */
static Slice take_cell(Slice *rest, char separator) {
    int length = 0;
    const bool quoted = slice_starts(slice_trim(*rest), "\"");
    for (bool inside = false; length < rest->length && (inside || rest->at[length] != separator);
         length++) {
        inside ^= quoted && rest->at[length] == '"';
    }
    Slice cell = slice_trim((Slice){rest->at, length});
    *rest = slice_skip(*rest, length + 1);
    if (quoted && cell.length > 1 && cell.at[cell.length - 1] == '"') {
        cell = (Slice){cell.at + 1, cell.length - 2};
    }
    return cell;
}

typedef enum {
    TITLE_NUMBER,
    TITLE_PLAYER,
    TITLE_MOVE,
    TITLE_COLOUR,
    TITLE_OTHER,
    TITLE_NONE
} Title;

/* Anything that could be play, or a result, shows that the line is no header. */
static bool holds_play(Slice cell) {
    static const char *const results[] = {"wins", "won", "loses", "lost", NULL};
    bool found = false;
    for (Token token = token_take(&cell); token.kind != TOKEN_END; token = token_take(&cell)) {
        found |= (token_is_move_word(token) && !token_is_keyword(token, KEYWORD_MOVE)) ||
                 slice_among(token.text, results) >= 0;
    }
    return found;
}

static Title title_of(Slice cell) {
    if (holds_play(cell) && !slice_is(cell, "n")) {
        return TITLE_NONE;
    }
    static const char *const numbers[] = {"no",  "nr",   "n",     "num", "number",
                                          "ply", "turn", "round", "№",   NULL};
    static const char *const players[] = {"player", "colour", "color", "side",
                                          "who",    "name",   "by",    NULL};
    const bool hash = slice_is(cell, "#");
    const Token first = token_take(&cell);
    const Token second = token_peek(cell);
    if (hash || (first.kind != TOKEN_NOTE && slice_among(first.text, numbers) >= 0)) {
        return TITLE_NUMBER;
    }
    if (token_is_keyword(first, KEYWORD_MOVE) && second.kind != TOKEN_NUMBER) {
        const bool is_number = second.opener == '#' || slice_among(second.text, numbers) >= 0;
        return is_number ? TITLE_NUMBER : TITLE_MOVE;
    }
    if (first.kind != TOKEN_WORD) {
        return first.kind == TOKEN_END ? TITLE_OTHER : TITLE_NONE;
    }
    if (player_parse(first.text) != NOBODY) {
        return TITLE_COLOUR;
    }
    return slice_among(first.text, players) >= 0 ? TITLE_PLAYER : TITLE_OTHER;
}

/* "Duel, Orange: Ada, Blue: Bo" has both colours, but nothing that numbers or holds moves. */
static bool is_heading(Slice line, char separator, const int *seen) {
    return (separator == ',' || separator == ' ') && slice_has(line, ":") &&
           seen[TITLE_NUMBER] + seen[TITLE_MOVE] == 0;
}

static bool read_header(Table *table, Slice line, char separator) {
    Title titles[MAX_TABLE_COLUMNS];
    int seen[TITLE_NONE + 1] = {0};
    *table = (Table){.separator = separator};
    for (Slice rest = without_frame(line, separator);
         rest.length > 0 && table->count < MAX_TABLE_COLUMNS;) {
        const Slice cell = separator == ' ' ? slice_word(&rest, " ") : take_cell(&rest, separator);
        titles[table->count] = title_of(cell);
        seen[titles[table->count]]++;
        table->columns[table->count++].player = player_parse(token_peek(cell).text);
    }
    /* In "Move, Orange, Blue" the first is a number, and in "No, Ada, Bo" the others are moves. */
    const bool by_colour = seen[TITLE_COLOUR] == PLAYERS;
    const bool by_name = !by_colour && seen[TITLE_MOVE] == 0 && seen[TITLE_NUMBER] == 1 &&
                         seen[TITLE_OTHER] >= PLAYERS && separator != ' ';
    const bool is_header = by_colour || by_name ||
                           (seen[TITLE_MOVE] > 0 && (seen[TITLE_NUMBER] + seen[TITLE_PLAYER] > 0 ||
                                                     (separator == ' ') == (table->count == 1)));
    const Title of_moves = by_colour ? TITLE_COLOUR : TITLE_MOVE;
    Player next_named = ORANGE;
    for (int i = 0; i < table->count; i++) {
        if (titles[i] == TITLE_OTHER && by_name && next_named < NOBODY) {
            table->columns[i] = (Column){COLUMN_MOVES, next_named++};
        } else if (titles[i] == of_moves) {
            table->columns[i].kind = COLUMN_MOVES;
        } else {
            table->columns[i].kind = titles[i] == TITLE_OTHER ? COLUMN_NOTE : COLUMN_LABEL;
        }
    }
    return is_header && seen[TITLE_NONE] == 0 && !is_heading(line, separator, seen);
}

bool table_read_header(Table *table, Slice line) {
    line = slice_trim(line);
    const TokenKind first = token_peek(line).kind;
    if (first == TOKEN_NUMBER ||
        (token_is_step(token_peek(line)) && !slice_is(token_peek(line).text, "n"))) {
        return false;
    }
    for (const char *separator = "|\t;,"; *separator; separator++) {
        Table read;
        if (memchr(line.at, *separator, (size_t)line.length) &&
            read_header(&read, line, *separator)) {
            *table = read;
            return true;
        }
    }
    /* A header may be only lined up with blanks. Its rows then need no splitting. */
    if (first != TOKEN_NOTE && read_header(&(Table){0}, line, ' ')) {
        *table = (Table){0};
        return true;
    }
    return false;
}

static void add_cells(const Table *table, Slice line, bool labels, TableRow *row) {
    for (int i = 0; line.length > 0; i++) {
        const Slice remainder = line;
        Slice cell = take_cell(&line, table->separator);
        /* Whatever lies past the header's last column belongs to that column. */
        if (i + 1 == table->count) {
            if (token_peek(line).kind != TOKEN_END) {
                cell = remainder;
            }
            line.length = 0;
        }
        if ((table->columns[i].kind == COLUMN_LABEL) == labels &&
            token_peek(cell).kind != TOKEN_END) {
            row->cells[row->count++] = (TableCell){table->columns[i], cell};
        }
    }
}

bool table_read_row(const Table *table, Slice line, TableRow *row) {
    if (table->count == 0 || !memchr(line.at, table->separator, (size_t)line.length) ||
        token_peek(line).opener == '#') {
        return false;
    }
    row->count = 0;
    add_cells(table, without_frame(line, table->separator), true, row);
    const int first_move = row->count;
    add_cells(table, without_frame(line, table->separator), false, row);
    /* Orange moves first, whichever column comes first. */
    for (int i = first_move + 1; i < row->count; i++) {
        const TableCell cell = row->cells[i];
        if (cell.column.player == ORANGE && row->cells[i - 1].column.player == BLUE) {
            row->cells[i] = row->cells[i - 1];
            row->cells[i - 1] = cell;
        }
    }
    return true;
}
