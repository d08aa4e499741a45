#include "text/move_reader.h"

#include "base/encoding.h"
#include "text/brackets.h"
#include "text/builtin.h"
#include "text/move_line.h"
#include "text/move_run.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "text/result_claim.h"

#include <limits.h>
#include <stdio.h>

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
    return reader->in_note || reader->depth > 0 || continues_solve_text(reader, line) ||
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
    return reader->no_tables && reader->depth == 0 && slice_find(line, "\t") == line.length &&
           !slice_starts(*note, "  ") && slice_to_int(number, 1, INT_MAX, &ply) &&
           ply == game_ply(game) + 1 &&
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
    if (reader->depth > 0) {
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

static MoveItem note_item(MoveReader *reader, Slice text) {
    buffer_clear(&reader->note);
    buffer_add_clean(&reader->note, text);
    MoveItem item = {reader->note.failed ? ITEM_FAULT : ITEM_NOTE,
                     .note_kind = reader->moves_on_line > 0 ? NOTE_ON_MOVE : NOTE_ON_ITS_OWN_LINE,
                     .note = buffer_slice(&reader->note)};
    problem_at(&item.problem, reader->rest.at, "out of memory");
    return item;
}

static MoveItem read_note(MoveReader *reader, Token note) {
    MoveItem item = note_item(reader, note.text);
    reader->in_note = note.opener == '{' && !note.closed;
    if (note.opener == '(' && (!note.closed || move_line_certain(note.text))) {
        item.kind = ITEM_FAULT;
        problem_at(&item.problem, note.text.at - 1,
                   note.closed ? "a table cannot hold a variation; use braces to keep it as a note"
                               : "this parenthesis is not closed on its line; a longer note goes "
                                 "in braces");
    } else if (note.opener == ';' && reader->moves_on_line > 0 && move_line_certain(note.text)) {
        item.kind = ITEM_DOUBTFUL_NOTE;
        reader->doubtful = note.text;
        problem_at(&item.problem, note.text.at - 1,
                   "\";\" begins a note, so \"%.*s\" is not played; part moves with a comma, or "
                   "begin a note with #",
                   QUOTED_ARGS(slice_trim(item.note)));
    }
    return item;
}

static MoveItem read_cell_of_notes(MoveReader *reader) {
    const Slice text = reader->rest;
    MoveItem item = note_item(reader, text);
    reader->rest = slice_skip(text, text.length);
    if (text.at[0] == '"' && slice_find(slice_skip(text, 1), "\"") == text.length - 1) {
        item.kind = ITEM_FAULT;
        problem_at(&item.problem, text.at, "this cell goes on past its line; join its lines");
    } else if (move_line_certain(text) || builtin_find_titled(text)) {
        item.kind = ITEM_WARNING;
        problem_at(&item.problem, text.at,
                   "\"%.*s\" is only kept as a note, because its column is not headed Move, Orange "
                   "or Blue",
                   QUOTED_ARGS(item.note));
    }
    return item;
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
    reader->rest = reader->doubtful;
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

/* It is there to be had again from the moves, so it is kept only where it differs. */
static MoveItem check_narration(MoveReader *reader, const Cursor *cursor, Slice said) {
    MoveItem item = note_item(reader, said);
    Buffer ours = {0};
    narrate_move(&ours, game_rules(&cursor->game), &reader->last);
    const Slice truth = buffer_slice(&ours);
    const Slice beyond = slice_skip(said, truth.length);
    if (slice_starts(said, truth.at) && !slice_starts(beyond, ", ") &&
        token_peek(beyond).kind != TOKEN_NUMBER) {
        item = note_item(reader, token_peek(beyond).kind == TOKEN_END ? slice_of("") : beyond);
    } else {
        item.kind = ITEM_WARNING;
        problem_at(&item.problem, said.at,
                   "under these rules %s %s; was the game played under another variant?",
                   player_name(reader->last.mover), truth.at);
    }
    buffer_destroy(&ours);
    return item;
}

static MoveItem check_result(MoveReader *reader, const Cursor *cursor, const ResultClaim *claim) {
    MoveItem item =
        note_item(reader, result_claim_is_remark(claim, cursor) ? claim->text : slice_of(""));
    if (!result_claim_holds(claim, &cursor->game)) {
        item.kind = ITEM_WRONG_RESULT;
        result_claim_refuse(claim, &cursor->game, &item.problem);
    }
    return item;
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
                 SLICE_ARGS(note_item(reader, name).note));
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

/* It replaces the move before it, unless its number says that it follows that. */
static void begin_variation(MoveReader *reader, Cursor *cursor) {
    int number = 0;
    slice_to_int(reader->label.number, 1, INT_MAX, &number);
    if (cursor && number != game_ply(&cursor->game) + 1) {
        cursor_back(cursor);
    }
    reader->variation_unbegun = false;
}

static MoveItem move_item(MoveReader *reader, Cursor *cursor) {
    MoveItem item = {0};
    if (reader->variation_unbegun) {
        begin_variation(reader, cursor);
    }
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
    reader->rest = reader->depth > 0 ? bracket_contents(line) : line;
    reader->checked_until = at;
}

static MoveItem read_on_in_note(MoveReader *reader) {
    if (reader->whole_cell_is_note) {
        return read_cell_of_notes(reader);
    }
    const MoveItem item = read_note(reader, token_take_open_note(&reader->rest));
    if (reader->depth > 0) {
        read_on_from(reader, reader->rest.at);
    }
    return item;
}

static bool opens_variation(const MoveReader *reader, Token token) {
    return token.opener == '(' && reader->row.count == 0 &&
           bracket_opens_variation((Slice){token.text.at, (int)(reader->line_end - token.text.at)});
}

static bool open_variation(MoveReader *reader, const Cursor *cursor, Token token,
                           Problem *problem) {
    if (reader->depth == MAX_VARIATION_DEPTH || reader->variation_unbegun) {
        return problem_at(problem, token.text.at - 1,
                          reader->variation_unbegun ? "a variation begins with a move"
                                                    : "variations nest at most %d deep",
                          MAX_VARIATION_DEPTH);
    }
    reader->resume_at[reader->depth++] = cursor ? cursor->node : NULL;
    reader->variation_unbegun = true;
    reader->moves_on_line = 0;
    read_on_from(reader, token.text.at);
    return true;
}

static bool close_variation(MoveReader *reader, Cursor *cursor, Problem *problem) {
    const char *bracket = reader->rest.at + reader->rest.length;
    RecordNode *resume_at = reader->resume_at[--reader->depth];
    reader->variation_unbegun = false;
    read_on_from(reader, bracket + 1);
    return !cursor || !resume_at || cursor_goto(cursor, resume_at) ||
           problem_at(problem, bracket, "out of memory");
}

void move_reader_close_variations(MoveReader *reader, Cursor *cursor) {
    if (reader->depth > 0 && reader->resume_at[0]) {
        while (variation_depth(cursor->record, cursor->node) > 0) {
            cursor_seek(cursor, variation_of(cursor->record, cursor->node)->ply - 1);
        }
        cursor_seek(cursor, reader->resume_at[0]->ply);
    }
    reader->depth = 0;
    reader->variation_unbegun = false;
}

static bool take_label(MoveReader *reader, Cursor *cursor, Token next) {
    return move_label_take(&reader->label, cursor, &reader->rest) ||
           (next.kind == TOKEN_WORD && take_new_name(reader, cursor));
}

static bool is_within_note(const MoveReader *reader) {
    return reader->rest.length > 0 && (reader->whole_cell_is_note || reader->in_note);
}

static bool closes_variation(const MoveReader *reader, Token token) {
    return reader->depth > 0 && token.kind == TOKEN_END &&
           reader->rest.at + reader->rest.length < reader->line_end &&
           move_label_is_empty(&reader->label);
}

static MoveItem variation_item(MoveReader *reader, Cursor *cursor, Token token) {
    MoveItem item = {0};
    const bool sound = closes_variation(reader, token)
                           ? close_variation(reader, cursor, &item.problem)
                           : open_variation(reader, cursor, token, &item.problem);
    item.kind = sound ? ITEM_NOTE : ITEM_FAULT;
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
            return variation_item(reader, cursor, token);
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
                return check_narration(reader, cursor, text);
            }
        } else if (!token_is_step(token) && result_claim_take(cursor, &reader->rest, &claim)) {
            reader->label = (MoveLabel){0};
            if (cursor) {
                return check_result(reader, cursor, &claim);
            }
        } else if (!take_label(reader, cursor, token)) {
            return move_item(reader, cursor);
        }
    }
}

MoveItem move_reader_next(MoveReader *reader, Cursor *cursor) {
    for (;;) {
        const bool skipping = reader->depth > 0 && (reader->main_line_only || !cursor);
        MoveItem item = next_item(reader, skipping ? NULL : cursor);
        const bool in_variation = item.kind == ITEM_MOVE && reader->depth > 0;
        if (in_variation && !skipping && !cursor_explore(cursor, item.effect.move, &item.effect)) {
            item.kind = ITEM_FAULT;
            problem_at(&item.problem, reader->rest.at, "out of memory");
        }
        if (item.kind == ITEM_END || item.kind == ITEM_FAULT || !(in_variation || skipping)) {
            return item;
        }
    }
}
