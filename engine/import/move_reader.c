#include "import/move_reader.h"

#include "import/brackets.h"
#include "import/move_line.h"
#include "import/move_run.h"
#include "notation/move_text.h"
#include "words/result.h"

void move_reader_destroy(MoveReader *reader) {
    buffer_destroy(&reader->note);
    *reader = (MoveReader){0};
}

static bool continues_solve_text(const MoveReader *reader, Slice line) {
    return reader->in_solve_text && slice_starts(line, "         ");
}

static bool is_only_notes(Slice line) {
    while (token_peek(line).kind == TOKEN_NOTE) {
        token_take(&line);
    }
    return token_peek(line).kind == TOKEN_END;
}

bool move_reader_wants(const MoveReader *reader, const Cursor *cursor, Slice line) {
    Slice rest = line;
    Slice named = line;
    return reader->in_note || reader->variations.depth > 0 || continues_solve_text(reader, line) ||
           move_line_is_blank(line) || is_only_notes(line) || move_line_likely(line) ||
           (player_take(cursor, &named) != NOBODY && move_line_likely(named)) ||
           move_line_from_solve(line, &rest) ||
           (cursor && game_ply(&cursor->game) > 0 &&
            result_claim_take(cursor, &rest, &(ResultClaim){0})) ||
           move_table_read_header(&(MoveTable){0}, line) ||
           move_table_read_row(&reader->table, line, &(TableRow){0});
}

bool move_reader_takes_whole(MoveReader *reader, const Game *game, Slice line, MoveEffect *effect,
                             Slice *note) {
    Slice rest = slice_trim((Slice){line.at, slice_find(line, "#")});
    const Slice number = slice_word(&rest, ".");
    const MoveLabel label = {.number = number};
    int ply = 0;
    Problem problem;
    *note = slice_skip(line, slice_find(line, "#") + 1);
    return reader->table.count == 0 && reader->variations.depth == 0 &&
           slice_find(line, "\t") == line.length && !slice_starts(*note, "  ") &&
           slice_to_int(number, 1, INT_MAX, &ply) && ply == game_ply(game) + 1 &&
           slice_is(slice_word(&rest, ". "), player_word(game->position.turn)) &&
           move_read(game, rest, effect, &problem) == PARSED_MOVE &&
           slice_equal(slice_trim(rest),
                       slice_of(move_text(&game_rules(game)->board, effect->move).text)) &&
           move_label_check(&label, game, false, &reader->numbering, &problem);
}

void move_reader_begin(MoveReader *reader, Slice line) {
    const Slice nothing = slice_skip(line, line.length);
    reader->rest = line;
    reader->line_end = nothing.at;
    reader->row.count = reader->next_cell = reader->moves_on_line = 0;
    reader->label = (MoveLabel){0};
    reader->checked_until = line.at;
    reader->whole_cell_is_note = reader->semicolons_part_cells = false;
    if (reader->in_note) {
        return;
    }
    if (reader->variations.depth > 0) {
        reader->rest = move_line_is_blank(line) && slice_find(line, "()") == line.length
                           ? nothing
                           : bracket_contents(line);
        return;
    }
    reader->in_solve_text = continues_solve_text(reader, line) ||
                            (move_line_from_solve(line, &reader->rest) && reader->rest.length == 0);
    if (reader->in_solve_text || move_line_is_blank(line) ||
        (!reader->no_tables && move_table_read_header(&reader->table, line)) ||
        move_table_read_row(&reader->table, line, &reader->row)) {
        reader->rest = nothing;
    }
}

static bool next_cell(MoveReader *reader) {
    if (reader->next_cell == reader->row.count) {
        return false;
    }
    const TableCell *cell = &reader->row.cells[reader->next_cell++];
    reader->rest = cell->text;
    reader->checked_until = cell->text.at;
    reader->whole_cell_is_note = cell->column.kind == COLUMN_NOTE;
    Slice text = cell->text;
    if (cell->column.player != NOBODY && player_take(NULL, &text) == NOBODY) {
        reader->label.player = cell->column.player;
        reader->label.player_text = cell->text;
    }
    return true;
}

static NoteSlot note_slot(MoveReader *reader) {
    return (NoteSlot){&reader->note,
                      reader->moves_on_line > 0 ? NOTE_ON_MOVE : NOTE_ON_ITS_OWN_LINE,
                      reader->rest.at};
}

static MoveItem read_note(MoveReader *reader, Token note) {
    reader->in_note = note.opener == '{' && !note.closed;
    reader->last_note = note.text;
    return item_of_note_token(note_slot(reader), note);
}

/* In "1;h3 g2 f1;d9 e10 f11" no move comes before the ";" for it to be a note on. */
static bool take_semicolon(MoveReader *reader, Token token) {
    reader->semicolons_part_cells |=
        token.opener == ';' && reader->label.number.length > 0 && move_line_certain(token.text);
    if (token.opener == ';' && reader->semicolons_part_cells) {
        reader->rest = token.text;
    }
    return token.opener == ';' && reader->semicolons_part_cells;
}

void move_reader_reread(MoveReader *reader) {
    reader->rest = reader->last_note;
}

/* Takes what the program says of a move, as in "nw nw: moves to d5", off the line. */
static bool take_narration(MoveReader *reader, Slice *said) {
    static const char *const openings[] = {"moves to ", "dashes to ", "crashes ", "catches "};
    const Token first = token_peek(reader->rest);
    const Slice text = slice_from(reader->rest, first.text.at);
    for (int i = 0; i < COUNT_OF(openings); i++) {
        if (first.after_colon && first.kind != TOKEN_NOTE && slice_starts(text, openings[i]) &&
            reader->moves_on_line > 0 && move_label_is_empty(&reader->label)) {
            *said = (Slice){text.at, slice_find(text, "#;{|\t")};
            reader->rest = slice_skip(text, said->length);
            return true;
        }
    }
    return false;
}

static bool take_new_name(MoveReader *reader, Cursor *cursor) {
    Slice rest = reader->rest;
    const TableCell *cell =
        reader->next_cell > 0 ? &reader->row.cells[reader->next_cell - 1] : NULL;
    Slice name = move_label_take_new_name(&rest);
    if (cell && cell->column.kind == COLUMN_LABEL) {
        name = slice_from(reader->rest, token_peek(reader->rest).text.at);
        rest = slice_skip(name, name.length);
    }
    const Player player = cursor ? cursor->game.position.turn : ORANGE;
    const bool before_a_move =
        (cell && cell->column.kind == COLUMN_LABEL) || move_line_likely(rest);
    if (!before_a_move || name.length == 0 || name.length >= NAME_SIZE ||
        reader->label.player_text.length > 0 ||
        (cursor && (cursor->record->names[player][0] || game_ply(&cursor->game) >= PLAYERS))) {
        return false;
    }
    if (cursor) {
        snprintf(cursor->record->names[player], NAME_SIZE, "%.*s",
                 SLICE_ARGS(item_of_note(note_slot(reader), name).note));
    }
    reader->label.player = player;
    reader->label.player_text = name;
    reader->rest = rest;
    return true;
}

/* A word that follows a move closely is a slip in that move, unless it begins the next thing. */
static bool check_what_follows(const Cursor *cursor, Slice rest, Problem *problem) {
    const Token next = token_peek(rest);
    Slice copies[] = {rest, rest, rest};
    return next.kind != TOKEN_WORD || next.after_colon || slice_is(next.text, "agreed") ||
           move_label_take(&(MoveLabel){0}, cursor, &copies[0]) ||
           result_claim_take(cursor, &copies[1], &(ResultClaim){0}) ||
           (game_ply(&cursor->game) == 0 && move_label_take_new_name(&copies[2]).length > 0) ||
           refuse_move_word(next, &game_rules(&cursor->game)->board, problem);
}

static bool check_run(MoveReader *reader, const Cursor *cursor, MoveItem *item) {
    const Game *game = &cursor->game;
    MoveRun run;
    if (reader->rest.at < reader->checked_until) {
        return true;
    }
    const bool ok = move_run_check(game, reader->rest, reader->label.player_text.length > 0, &run,
                                   &item->problem);
    item->ply += ok ? 0 : run.read;
    reader->checked_until = ok ? run.end : reader->checked_until;
    return ok && check_what_follows(cursor, slice_from(reader->rest, run.end), &item->problem);
}

static bool read_move(MoveReader *reader, const Cursor *cursor, MoveItem *item) {
    const Game *game = &cursor->game;
    const Token first = token_peek(reader->rest);
    if (game_over(game) && token_is_move_word(first)) {
        item->ply = game_ply(game) + 1;
        return problem_at(&item->problem, first.text.at,
                          "the game is over: %s; if a second game starts here, " ONE_GAME_A_LOG,
                          result_text(game_rules(game), game->result).text);
    }
    if (game_over(game)) {
        return refuse_move_word(first, &game_rules(game)->board, &item->problem);
    }
    if (!move_label_check(&reader->label, game, token_is_keyword(first, KEYWORD_RESIGN),
                          &reader->numbering, &item->problem)) {
        return false;
    }
    Move move = NO_MOVE;
    item->ply = game_ply(game) + 1;
    if (!check_run(reader, cursor, item) ||
        move_take(&game->position, &reader->rest, &move, &item->problem) != PARSED_MOVE) {
        return false;
    }
    if (move_is_declaration(move) && slice_starts(reader->rest, "?")) {
        return problem_at(
            &item->problem, first.text.at,
            "\"%.*s?\" could be only a question; drop the ? or put the words in braces",
            SLICE_ARGS(first.text));
    }
    if (move_kind(move) == MOVE_DRAW && slice_is(token_peek(reader->rest).text, "agreed")) {
        token_take(&reader->rest);
    }
    item->more_moves = token_is_move_word(token_peek(reader->rest));
    return game_try(game, move, &item->effect) ||
           refuse_move(game, &item->effect, first.text.at, &item->problem);
}

static bool check_spelling(MoveReader *reader, Problem *problem) {
    const Token token = token_take(&reader->rest);
    while (token_is_step(token_peek(reader->rest))) {
        token_take(&reader->rest);
    }
    if (token_is_move_word(token) || slice_is(token.text, "to") || slice_is(token.text, "then")) {
        return true;
    }
    return refuse_move_word(token, NULL, problem);
}

static MoveItem move_item(MoveReader *reader, Cursor *cursor) {
    MoveItem item = {0};
    variation_before_move(&reader->variations, cursor, reader->label.number);
    const bool ok =
        cursor ? read_move(reader, cursor, &item) : check_spelling(reader, &item.problem);
    item.kind = ok ? ITEM_MOVE : ITEM_FAULT;
    reader->last = item.effect;
    reader->label = (MoveLabel){0};
    reader->moves_on_line++;
    return item;
}

/* A numbered row that is otherwise empty is an unused line of a score sheet. */
static MoveItem end_item(const MoveReader *reader) {
    MoveItem item = {.kind = ITEM_END};
    if (!move_label_is_empty(&reader->label) && reader->row.count == 0) {
        item.kind = ITEM_FAULT;
        problem_at(&item.problem, reader->rest.at, "a move is missing here");
    }
    return item;
}

/* What is left of the line from there, as far as the innermost variation goes. */
static void read_on_from(MoveReader *reader, const char *at) {
    const Slice line = {at, (int)(reader->line_end - at)};
    reader->rest = reader->variations.depth > 0 ? bracket_contents(line) : line;
    reader->checked_until = at;
}

static MoveItem read_on_in_note(MoveReader *reader) {
    if (reader->whole_cell_is_note) {
        const Slice cell = reader->rest;
        reader->rest = slice_skip(cell, cell.length);
        return item_of_note_cell(note_slot(reader), cell);
    }
    const MoveItem item = read_note(reader, token_take_open_note(&reader->rest));
    if (reader->variations.depth > 0) {
        read_on_from(reader, reader->rest.at);
    }
    return item;
}

static bool opens_variation(const MoveReader *reader, Token token) {
    return token.opener == '(' && reader->row.count == 0 &&
           bracket_opens_variation((Slice){token.text.at, (int)(reader->line_end - token.text.at)});
}

static bool take_label(MoveReader *reader, Cursor *cursor, Token next) {
    return move_label_take(&reader->label, cursor, &reader->rest) ||
           (next.kind == TOKEN_WORD && take_new_name(reader, cursor));
}

static bool is_within_note(const MoveReader *reader) {
    return reader->rest.length > 0 && (reader->whole_cell_is_note || reader->in_note);
}

static bool closes_variation(const MoveReader *reader, Token token) {
    return reader->variations.depth > 0 && token.kind == TOKEN_END &&
           reader->rest.at + reader->rest.length < reader->line_end &&
           move_label_is_empty(&reader->label);
}

static MoveItem read_bracket(MoveReader *reader, Cursor *cursor, Token token) {
    MoveItem item = {0};
    const bool closes = closes_variation(reader, token);
    const char *bracket = closes ? reader->rest.at + reader->rest.length : token.text.at - 1;
    const bool sound = closes ? variation_close(&reader->variations, cursor, bracket, &item.problem)
                              : variation_open(&reader->variations, cursor, bracket, &item.problem);
    item.kind = sound ? ITEM_NOTE : ITEM_FAULT;
    reader->moves_on_line = closes ? reader->moves_on_line : 0;
    read_on_from(reader, bracket + 1);
    return item;
}

static MoveItem next_item(MoveReader *reader, Cursor *cursor) {
    for (;;) {
        Slice text = reader->rest;
        ResultClaim claim;
        const Token token = token_peek(text);
        if (is_within_note(reader)) {
            return read_on_in_note(reader);
        }
        if (closes_variation(reader, token) || opens_variation(reader, token)) {
            return read_bracket(reader, cursor, token);
        }
        if (token.kind == TOKEN_END) {
            if (!next_cell(reader)) {
                return end_item(reader);
            }
        } else if (token.kind == TOKEN_NOTE) {
            if (!take_semicolon(reader, token)) {
                return read_note(reader, token_take(&reader->rest));
            }
        } else if (take_narration(reader, &text)) {
            if (cursor) {
                return item_of_narration(note_slot(reader), game_rules(&cursor->game),
                                         &reader->last, text);
            }
        } else if (!token_is_step(token) && result_claim_take(cursor, &reader->rest, &claim)) {
            reader->label = (MoveLabel){0};
            if (cursor) {
                return item_of_result(note_slot(reader), cursor, &claim);
            }
        } else if (!take_label(reader, cursor, token)) {
            return move_item(reader, cursor);
        }
    }
}

MoveItem move_reader_next(MoveReader *reader, Cursor *cursor) {
    for (;;) {
        const bool skipping = reader->variations.depth > 0 && (reader->main_line_only || !cursor);
        MoveItem item = next_item(reader, skipping ? NULL : cursor);
        const bool in_variation = item.kind == ITEM_MOVE && reader->variations.depth > 0;
        if (in_variation && !skipping && !cursor_explore(cursor, item.effect.move, &item.effect)) {
            item.kind = ITEM_FAULT;
            problem_at(&item.problem, reader->rest.at, "out of memory");
        }
        if (item.kind == ITEM_END || item.kind == ITEM_FAULT || !(in_variation || skipping)) {
            return item;
        }
    }
}
