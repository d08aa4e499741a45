#include "import/items.h"

#include "base/utf8.h"
#include "config/builtin.h"
#include "import/guess.h"
#include "import/move_run.h"
#include "import/result_claim.h"
#include "notation/move_text.h"
#include "words/narrate.h"
#include "words/result.h"

enum { LONGEST_NAME = 4 }; /* in words */

static const Game *game_of(const ItemReader *reader) {
    return &reader->builder->cursor->game;
}

static bool keep_note(const ItemReader *reader, Slice text) {
    return builder_note(reader->builder, reader->follows_move ? NOTE_ON_MOVE : NOTE_ON_ITS_OWN_LINE,
                        text);
}

static bool read_note(ItemReader *reader, Token note) {
    const LogBuilder *builder = reader->builder;
    reader->in_note = note.opener == '{' && !note.closed;
    if (note.opener == '(' && !note.closed) {
        return builder_fail(
            builder, note.text.at - 1,
            "this parenthesis is not closed on its line; a longer note goes in braces");
    }
    if (note.opener == '(' && is_only_moves(note.text)) {
        return builder_fail(builder, note.text.at - 1,
                            "a table cannot hold a variation; use braces to keep it as a note");
    }
    if (note.opener == ';' && reader->follows_move && is_only_moves(note.text)) {
        builder_report(
            builder, SEVERITY_WARNING, note.text.at - 1,
            "\";\" begins a note, so \"%.*s\" is not played; part moves with a comma, or "
            "begin a note with #",
            QUOTED_ARGS(slice_trim(note.text)));
    }
    return keep_note(reader, note.text);
}

static bool read_note_cell(const ItemReader *reader, Slice cell) {
    if (cell.at[0] == '"' && !slice_has(slice_skip(cell, 1), "\"")) {
        return builder_fail(reader->builder, cell.at,
                            "this cell goes on past its line; join its lines");
    }
    if (is_only_moves(cell) || builtin_find_titled(cell)) {
        builder_report(reader->builder, SEVERITY_WARNING, cell.at,
                       "\"%.*s\" is only kept as a note, because its column is not headed Move, "
                       "Orange or Blue",
                       QUOTED_ARGS(cell));
    }
    return keep_note(reader, cell);
}

/* In "1;h3 g2 f1;d9 e10 f11" no move comes before the ";" for it to be a note on. */
static bool take_semicolon(ItemReader *reader, Token token) {
    reader->semicolons_part_cells |=
        token.opener == ';' && reader->label.number.length > 0 && is_only_moves(token.text);
    if (token.opener == ';' && reader->semicolons_part_cells) {
        reader->rest = token.text;
    }
    return token.opener == ';' && reader->semicolons_part_cells;
}

static bool is_narration(const ItemReader *reader, Token first) {
    if (!first.after_colon || !reader->follows_move || !label_is_empty(&reader->label)) {
        return false;
    }
    const bool goes_to = slice_starts(slice_from(reader->rest, slice_end(first.text)), " to ");
    return slice_is(first.text, "crashes") || slice_is(first.text, "catches") ||
           (goes_to && (slice_is(first.text, "moves") || slice_is(first.text, "dashes")));
}

/* Narration can be made again from the moves, so only what differs from ours is kept. */
static bool read_narration(ItemReader *reader, Token first) {
    const Slice text = slice_from(reader->rest, first.text.at);
    const Slice said = slice_before(text, "#;{|\t");
    char room[NAME_SIZE];
    Buffer ours = buffer_in(room, sizeof room);
    narrate_move(&ours, game_rules(game_of(reader)), &reader->last, &COLOUR_NAMES);
    const Slice truth = buffer_slice(&ours);
    Slice beyond = slice_skip(said, truth.length);
    if (!slice_starts(said, truth.at) || slice_starts(beyond, ", ") ||
        token_peek(beyond).kind == TOKEN_NUMBER) {
        beyond = said;
        builder_report(reader->builder, SEVERITY_WARNING, said.at,
                       "under these rules %s %s; was the game played under another variant?",
                       player_name(reader->last.mover), truth.at);
    }
    reader->rest = slice_skip(text, said.length);
    return token_peek(beyond).kind == TOKEN_END || keep_note(reader, beyond);
}

static bool read_result(ItemReader *reader, const ResultClaim *claim) {
    const LogBuilder *builder = reader->builder;
    Problem problem;
    reader->label = (Label){0};
    if (!result_claim_holds(claim, game_of(reader), &problem) &&
        !builder_wrong_result(builder, problem.at, problem.message)) {
        return false;
    }
    return !result_claim_is_remark(claim, builder->cursor) || keep_note(reader, claim->text);
}

/* choice = name? ("swap" | "no swap" | ("choose" | "takes" | ...) colour) (name "has" colour)? */
static Player take_choice(Slice *rest, Slice *name) {
    static const char *const swaps[] = {"swap", "swaps", "swapped", NULL};
    static const char *const verbs[] = {"choose", "chooses", "chose", "pick",  "picks", "picked",
                                        "take",   "takes",   "took",  "keeps", "stays", NULL};
    Slice after = *rest;
    Player colour = NOBODY;
    *name = (Slice){token_peek(after).text.at, 0};
    for (int words = 0; colour == NOBODY; words++) {
        const Token word = token_take(&after);
        if (words > LONGEST_NAME || word.kind != TOKEN_WORD) {
            return NOBODY;
        }
        if (slice_among(word.text, swaps) >= 0) {
            colour = ORANGE;
            if (slice_is(*name, "no")) {
                colour = BLUE;
                name->length = 0;
            }
        } else if (slice_among(word.text, verbs) >= 0) {
            colour = player_parse(token_take(&after).text);
        } else {
            name->length = (int)(after.at - name->at);
        }
    }
    *rest = after;
    for (Token word = token_take(&after); word.kind == TOKEN_WORD; word = token_take(&after)) {
        if (slice_is(word.text, "has") &&
            player_parse(token_take(&after).text) == opponent(colour)) {
            *rest = after;
        }
    }
    const Token next = token_peek(*rest);
    const bool is_prose =
        next.kind == TOKEN_WORD && next.gap == GAP_BLANK && slice_among(next.text, swaps) < 0;
    return is_prose ? NOBODY : colour;
}

bool items_begin_with_choice(Slice line) {
    label_take_all(&line);
    return take_choice(&line, &(Slice){0}) != NOBODY;
}

static bool read_choice(ItemReader *reader, Player colour, Slice name) {
    LogBuilder *builder = reader->builder;
    Sitter *chooser = &builder->cursor->record->seats[SECOND_SEAT];
    const Label label = reader->label;
    reader->label = (Label){0};
    reader->follows_move = true;
    reader->numbering->counts_choice |= label.number.length > 0;
    if (label.by_name && label.player == ORANGE && !builder->names_by_colour &&
        cursor_task(builder->cursor) == TASK_CHOOSE_COLOUR) {
        return builder_report(builder, SEVERITY_ERROR, label.player_text.at,
                              "%.*s placed the snakes, so it is the other player who chooses",
                              QUOTED_ARGS(label.player_text));
    }
    if (name.length > 0 && !chooser->name[0] && !builder->names_by_colour &&
        !slice_is(name, "the second player") && !slice_is(name, "second player")) {
        text_copy(chooser->name, NAME_SIZE, name);
    }
    return builder_choice(builder, colour, name.at);
}

/* Returns the seat that a new name before the next move belongs to, or SEATS if it is too late. */
static SeatIndex seat_to_name(const Cursor *cursor) {
    const Game *game = &cursor->game;
    const int last = rules_have_pie(game_rules(game)) ? 2 * PLAYERS : PLAYERS;
    const SeatIndex seat = seat_of(record_seating(cursor->record), game->position.turn);
    return game_ply(game) < last && !cursor->record->seats[seat].name[0] ? seat : SEATS;
}

static bool take_new_name(ItemReader *reader) {
    const LogBuilder *builder = reader->builder;
    const bool whole_cell = reader->cell && reader->cell->column.kind == COLUMN_LABEL;
    const SeatIndex seat = seat_to_name(builder->cursor);
    Slice rest = reader->rest;
    Slice name;
    if (whole_cell) {
        name = slice_from(rest, token_peek(rest).text.at);
        rest = slice_skip(name, name.length);
    } else {
        name = label_take_new_name(&rest);
    }
    if (seat == SEATS || name.length == 0 || name.length >= NAME_SIZE ||
        reader->label.player_text.length > 0 || !(whole_cell || looks_like_moves(rest))) {
        return false;
    }
    text_copy(builder->cursor->record->seats[seat].name, NAME_SIZE, name);
    if (!whole_cell && !token_peek(rest).after_colon) {
        reader->doubtful_names[seat] = spot_of_line(builder->line);
    }
    reader->label.player = game_of(reader)->position.turn;
    reader->label.player_text = name;
    reader->rest = rest;
    return true;
}

static bool take_label(ItemReader *reader) {
    const Cursor *cursor = reader->builder->cursor;
    const bool taken = label_take(&reader->label, cursor, &reader->rest);
    if (taken && reader->label.by_name) {
        const SeatIndex seat = seat_of(record_seating(cursor->record), reader->label.player);
        reader->doubtful_names[seat].line = 0;
    }
    return taken;
}

/* A word that follows a move closely is a slip in that move, unless it begins the next thing. */
static bool check_what_follows(const Cursor *cursor, Slice rest, Problem *problem) {
    const Token next = token_peek(rest);
    Slice copies[] = {rest, rest, rest};
    return next.kind != TOKEN_WORD || next.after_colon || slice_is(next.text, "agreed") ||
           label_take(&(Label){0}, cursor, &copies[0]) ||
           result_claim_take(cursor, &copies[1], &(ResultClaim){0}) ||
           items_begin_with_choice(rest) ||
           (game_ply(&cursor->game) == 0 && label_take_new_name(&copies[2]).length > 0) ||
           refuse_move_word(next, &game_rules(&cursor->game)->board, problem);
}

/* Takes the next move off the line. If a later move is at fault, `ply` is moved on to that one. */
static bool take_move(ItemReader *reader, MoveEffect *effect, int *ply, Problem *problem) {
    const Game *game = game_of(reader);
    const char *start = token_peek(reader->rest).text.at;
    Move move = NO_MOVE;
    MoveRun run = {0};
    if (reader->rest.at >= reader->checked_until) {
        const bool is_labelled = reader->label.player_text.length > 0;
        if (!is_labelled && !reader->is_saved &&
            !move_run_check_bent_dash(game, reader->rest, problem)) {
            return false;
        }
        if (!move_run_check(game, reader->rest, is_labelled, &run, problem)) {
            *ply += run.read;
            return false;
        }
        reader->checked_until = run.end;
        if (!check_what_follows(reader->builder->cursor, slice_from(reader->rest, run.end),
                                problem)) {
            return false;
        }
    }
    if (run.read == 1) {
        move = run.last;
        reader->rest = slice_from(reader->rest, run.end);
    } else if (move_take(&game->position, &reader->rest, &move, problem) != PARSED_MOVE) {
        return false;
    }
    if (move_is_declaration(move) && slice_starts(reader->rest, "?")) {
        return problem_at(
            problem, start,
            "\"%.*s?\" could be only a question; drop the ? or put the words in braces",
            (int)(reader->rest.at - start), start);
    }
    if (move_kind(move) == MOVE_DRAW && slice_is(token_peek(reader->rest).text, "agreed")) {
        token_take(&reader->rest);
    }
    return game_try(game, move, effect) || refuse_move(game, effect, start, problem);
}

/* Whoever is asked for a colour, and resigns instead, does so as Orange, who is to move. */
static bool is_chooser(const ItemReader *reader) {
    const Label *label = &reader->label;
    return cursor_task(reader->builder->cursor) == TASK_CHOOSE_COLOUR &&
           (label->player_text.length == 0 ||
            (label->by_name && label->player == BLUE && !reader->builder->names_by_colour));
}

/* After "--" or "???", only a label can show that the next move is given to the right player. */
static bool check_no_move_is_lost(const ItemReader *reader) {
    const Label *label = &reader->label;
    const Spot placeholder = *reader->placeholder;
    const bool numbered_since =
        label->number.length > 0 && placeholder.line != reader->builder->line.line;
    reader->placeholder->line = 0;
    if (placeholder.line == 0 || game_ply(game_of(reader)) == 0 || numbered_since ||
        label->player_text.length > 0 || label->second_half) {
        return true;
    }
    reader->builder->line = placeholder;
    return builder_fail(reader->builder, NULL,
                        "this mark may stand for a lost move; write the move, or remove the mark");
}

static bool read_move(ItemReader *reader, Token first) {
    LogBuilder *builder = reader->builder;
    const Game *game = game_of(reader);
    Problem problem;
    if (!check_no_move_is_lost(reader)) {
        return false;
    }
    builder_before_move(builder, label_ply(&reader->label, *reader->numbering));
    int ply = game_ply(game) + 1;
    if (game_over(game) && token_is_move_word(first)) {
        problem_at(&problem, first.text.at, "the game is over: %s%s",
                   result_text(game_rules(game), game->result).text,
                   builder->other_rules ? "" : "; if a second game starts here, " ONE_GAME_A_LOG);
        return builder_refuse(builder, ply, &problem);
    }
    if (game_over(game)) {
        refuse_move_word(first, &game_rules(game)->board, &problem);
        return builder_refuse(builder, 0, &problem);
    }
    const bool resigns = token_is_keyword(first, KEYWORD_RESIGN);
    if (resigns && is_chooser(reader)) {
        reader->label.player = ORANGE;
        builder_choice(builder, ORANGE, NULL);
    }
    reader->label.by_name &= !builder->names_by_colour || !resigns;
    if (!label_check(&reader->label, builder->cursor, resigns, reader->numbering, &problem)) {
        return builder_refuse(builder, 0, &problem);
    }
    if (!take_move(reader, &reader->last, &ply, &problem)) {
        return builder_refuse(builder, ply, &problem);
    }
    reader->label = (Label){0};
    reader->follows_move = true;
    return builder_move(builder, (LogMove){&reader->last, reader->rest});
}

static bool read_item(ItemReader *reader, Token token) {
    const LogBuilder *builder = reader->builder;
    Slice after = reader->rest;
    Slice name;
    ResultClaim claim;
    if (token.kind == TOKEN_NOTE) {
        return take_semicolon(reader, token) || read_note(reader, token_take(&reader->rest));
    }
    if (builder_is_skipping(builder)) {
        token_take(&reader->rest);
        return true;
    }
    if (is_narration(reader, token)) {
        return read_narration(reader, token);
    }
    if (!token_is_step(token) && token.kind != TOKEN_NUMBER && !builder->awaits_first_move &&
        result_claim_take(builder->cursor, &reader->rest, &claim)) {
        return read_result(reader, &claim);
    }
    if (take_label(reader)) {
        return true;
    }
    const Player colour = token.kind == TOKEN_WORD ? take_choice(&after, &name) : NOBODY;
    if (colour != NOBODY) {
        reader->rest = after;
        return read_choice(reader, colour, name);
    }
    if (slice_is(token.text, "choose")) {
        return builder_fail(builder, token.text.at, "write \"choose orange\" or \"choose blue\"");
    }
    return (token.kind == TOKEN_WORD && take_new_name(reader)) || read_move(reader, token);
}

/* Reads to the end of `rest`, or up to a "(" that opens a variation. */
static bool read_items(ItemReader *reader) {
    reader->checked_until = reader->rest.at;
    for (;;) {
        const Token token = token_peek(reader->rest);
        if (token.after_placeholder) {
            *reader->placeholder = spot_of_line(reader->builder->line);
        }
        if (token.kind == TOKEN_END || (token.opener == '(' && !reader->cell &&
                                        opens_variation(slice_from(reader->rest, token.text.at)))) {
            return true;
        }
        if (!read_item(reader, token)) {
            return false;
        }
    }
}

/* A line may be folded after a move's number. The number is checked now, since the game waits. */
static bool read_last_label(ItemReader *reader, bool ends_line) {
    LogBuilder *builder = reader->builder;
    Problem problem;
    if (!ends_line || reader->label.player_text.length > 0 || builder->awaits_first_move ||
        game_over(game_of(reader))) {
        return builder_fail(builder, reader->rest.at, "a move is missing here");
    }
    return label_check(&reader->label, builder->cursor, false, reader->numbering, &problem) ||
           builder_refuse(builder, 0, &problem);
}

bool items_read_line(ItemReader *reader, Slice line) {
    LogBuilder *builder = reader->builder;
    bool ok = !reader->in_note || read_note(reader, token_take_open_note(&line));
    for (bool more = true; ok && more;) {
        const Slice part = builder->depth > 0 ? bracket_contents(line) : line;
        reader->rest = part;
        if (builder->depth > 0 && !slice_has(part, "(") && is_blank_line(part)) {
            reader->rest = slice_skip(part, part.length);
        }
        ok = read_items(reader);
        const Token bracket = token_peek(reader->rest);
        more = bracket.kind != TOKEN_END || part.length < line.length;
        if (ok && bracket.kind != TOKEN_END) {
            ok = builder_open(builder, bracket.text.at - 1);
            reader->follows_move = false;
            line = slice_from(line, bracket.text.at);
        } else if (ok && !label_is_empty(&reader->label)) {
            ok = read_last_label(reader, !more);
        } else if (ok && more) {
            ok = builder_close(builder);
            line = slice_skip(line, part.length + 1);
        }
    }
    return ok;
}

/* A numbered row that is otherwise empty is an unused line of a score sheet, and no fault. */
bool items_read_row(ItemReader *reader, const TableRow *row) {
    bool ok = true;
    for (const TableCell *cell = row->cells; ok && cell < row->cells + row->count; cell++) {
        reader->cell = cell;
        reader->rest = cell->text;
        if (cell->column.player != NOBODY &&
            player_take(NULL, &(Slice){cell->text.at, cell->text.length}) == NOBODY) {
            reader->label.player = cell->column.player;
            reader->label.player_text = cell->text;
        }
        ok = cell->column.kind == COLUMN_NOTE ? read_note_cell(reader, cell->text)
                                              : read_items(reader);
    }
    return ok;
}
