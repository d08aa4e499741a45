#include "import/log_moves.h"

#include "config/ini.h"
#include "import/colour_choice.h"
#include "import/heading.h"
#include "import/move_line.h"
#include "import/move_reader.h"
#include "log/expect.h"

typedef struct {
    LogLines *lines;
    Cursor *cursor; /* NULL after a fault, since the position is then unknown */
    Diagnostics *diagnostics;
    MoveReader moves;
    Spot line;
    Spot open_note;
    Spot open_variation;
    bool in_ending; /* of a letter, or whatever else follows the game */
} Reader;

static bool fail(const Reader *reader, const char *message) {
    diagnose(reader->diagnostics, SEVERITY_ERROR, reader->line, "%s", message);
    return false;
}

static bool keep_note(const Reader *reader, NoteKind kind, Slice text) {
    Cursor *cursor = reader->cursor;
    return !cursor || node_add_note(cursor->node, kind, text) || fail(reader, "out of memory");
}

static bool take_item(const Reader *reader, MoveItem *item, Slice text) {
    const char *message = item->problem.message;
    const Spot spot = item->problem.at
                          ? spot_at(reader->line, reader->line.text + (item->problem.at - text.at))
                          : reader->line;
    switch (item->kind) {
    case ITEM_MOVE:
        return !reader->cursor || cursor_play(reader->cursor, item->effect.move, &item->effect) ||
               fail(reader, "out of memory");
    case ITEM_WRONG_RESULT:
        diagnose(reader->diagnostics, wrong_result_severity(reader->lines), spot, "%s", message);
        break;
    case ITEM_WARNING:
    case ITEM_DOUBTFUL_NOTE:
        diagnose(reader->diagnostics, SEVERITY_WARNING, spot, "%s", message);
        break;
    case ITEM_FAULT:
        if (item->ply == 0) {
            diagnose(reader->diagnostics, SEVERITY_ERROR, spot, "%s", message);
        } else {
            diagnose(reader->diagnostics, SEVERITY_ERROR, spot, "move %d%s: %s", item->ply,
                     reader->lines->other_rules ? " no longer works" : "", message);
        }
        return false;
    case ITEM_NOTE:
    case ITEM_END:
        break;
    }
    return keep_note(reader, item->note_kind, item->note);
}

static bool read_moves(Reader *reader, Slice text) {
    const bool was_in_note = reader->moves.in_note;
    reader->open_variation =
        reader->moves.variations.depth > 0 ? reader->open_variation : reader->line;
    move_reader_begin(&reader->moves, text);
    for (MoveItem item;
         (item = move_reader_next(&reader->moves, reader->cursor)).kind != ITEM_END;) {
        if (!take_item(reader, &item, text)) {
            return false;
        }
    }
    reader->open_note = was_in_note ? reader->open_note : reader->line;
    return true;
}

static bool read_expectation(const Reader *reader, Slice claim, Slice whole_line) {
    Problem problem;
    reader->lines->expectations++;
    if (reader->cursor && !expect_holds(&reader->cursor->game, claim, &problem)) {
        diagnose(reader->diagnostics, reader->lines->as_test ? SEVERITY_ERROR : SEVERITY_WARNING,
                 spot_at(reader->line, problem.at), "%s", problem.message);
    }
    return keep_note(reader, NOTE_EXPECTATION, whole_line);
}

static bool read_choice(const Reader *reader, Slice colour, Slice whole_line) {
    Problem problem;
    const Player chosen =
        reader->cursor ? colour_choice_read(reader->cursor, colour, &problem) : NOBODY;
    if (chosen != NOBODY) {
        reader->cursor->record->chosen = chosen;
    } else if (reader->cursor && !reader->lines->other_rules) {
        return fail(reader, problem.message);
    }
    return keep_note(reader, NOTE_ON_ITS_OWN_LINE,
                     slice_skip(whole_line, slice_find(whole_line, "#;") + 1));
}

static bool refuse_section(const Reader *reader, IniLine ini) {
    return fail(reader,
                slice_is(ini.name, "game") || slice_is(ini.name, "moves")
                    ? "this looks like the start of a second game; " ONE_GAME_A_LOG
                    : "[moves] must be the last section, and stand once; move this one above it");
}

static bool no_moves_follow(const Reader *reader) {
    bool found = false;
    for (Spot line = reader->line; !found && source_next_line(reader->lines->source, &line);) {
        found = move_line_likely(slice_of(line.text));
    }
    return !found;
}

/* Words after the last move are notes, where they cannot be a move gone wrong. */
static bool begins_ending(const Reader *reader, Slice text) {
    const bool after_the_end = reader->cursor && game_over(&reader->cursor->game) &&
                               !is_digit(token_peek(text).text.at[0]) &&
                               !move_reader_wants(&reader->moves, reader->cursor, text);
    return (after_the_end || (move_line_ends_a_letter(text) && !move_line_likely(text))) &&
           no_moves_follow(reader);
}

static bool read_past_heading(Reader *reader, Slice text) {
    if (reader->line.line < reader->lines->header->first_section.line && move_line_likely(text)) {
        return fail(reader, "this line is in no section; moves go under [moves]");
    }
    if (!move_reader_wants(&reader->moves, reader->cursor, text)) {
        const HeadingLine heading = heading_read(text);
        if ((heading.values[TAG_VARIANT].length > 0 || heading_is_tag(text)) &&
            heading.values[TAG_RESULT].length == 0) {
            return fail(
                reader,
                "a heading goes before the moves; if a second game starts here, " ONE_GAME_A_LOG);
        }
    }
    reader->in_ending =
        reader->in_ending || (reader->moves.variations.depth == 0 && begins_ending(reader, text));
    return reader->in_ending && !move_reader_wants(&reader->moves, reader->cursor, text)
               ? keep_note(reader, NOTE_ON_ITS_OWN_LINE, slice_of(reader->line.text))
               : read_moves(reader, text);
}

static bool read_line(Reader *reader) {
    LogLines *lines = reader->lines;
    const Slice text = source_with_tabs(lines->source, reader->line);
    const Slice whole = slice_trim(slice_of(reader->line.text));
    Slice rest = {whole.at, slice_find(whole, "#;")};
    const Slice first = slice_word(&rest, " ");
    if (reader->moves.in_note) {
        return read_moves(reader, text);
    }
    MoveItem item = {.kind = ITEM_MOVE};
    if (reader->cursor && reader->line.line > lines->header->moves.line &&
        move_reader_takes_whole(&reader->moves, &reader->cursor->game, text, &item.effect,
                                &item.note)) {
        return take_item(reader, &item, text) && keep_note(reader, NOTE_ON_MOVE, item.note);
    }
    if (ini_is_section(ini_scan(whole.at))) {
        return refuse_section(reader, ini_scan(whole.at));
    }
    if (slice_is(first, "expect")) {
        return (reader->moves.variations.depth > 0 && reader->moves.main_line_only) ||
               read_expectation(reader, slice_trim(rest), whole);
    }
    if (slice_is(first, "choose") && reader->line.line >= lines->heading.end) {
        return read_choice(reader, slice_trim(rest), whole);
    }
    if (first.length > 2 && !is_digit(first.at[0]) && lower(first.at[0]) == first.at[0] &&
        guess_among(first, (const char *const[]){"expect", NULL})) {
        diagnose(reader->diagnostics, SEVERITY_ERROR, reader->line,
                 "\"%.*s\" is not a move; did you mean \"expect\"?", QUOTED_ARGS(first));
        return false;
    }
    if (reader->cursor && reader->line.line < lines->heading.end) {
        log_heading_check_mention(reader->cursor->record, lines->header, reader->line,
                                  reader->diagnostics);
    }
    if (reader->line.line < lines->heading.end &&
        (heading_is_tag(text) || !move_reader_wants(&reader->moves, reader->cursor, text))) {
        return !reader->cursor ||
               log_heading_keep(&lines->heading, reader->cursor->record, lines->header,
                                lines->source, reader->line, reader->diagnostics);
    }
    return read_past_heading(reader, text);
}

bool log_read_moves(LogLines *lines, Cursor *cursor, Diagnostics *diagnostics) {
    const Header *header = lines->header;
    Reader reader = {lines, cursor, diagnostics,
                     .moves = {.no_tables = is_given(header->facts[FACT_FORMAT]),
                               .main_line_only = lines->other_rules}};
    while ((reader.cursor || lines->as_test) && source_next_line(lines->source, &reader.line)) {
        const bool in_sections = reader.line.line >= header->first_section.line &&
                                 reader.line.line <= header->moves.line;
        if (!in_sections && !read_line(&reader)) {
            reader.cursor = NULL;
        }
    }
    if (reader.cursor && reader.moves.in_note) {
        diagnose(diagnostics, SEVERITY_ERROR, reader.open_note,
                 "the note that begins on this line never ends; close it with }");
        reader.cursor = NULL;
    }
    if (reader.cursor && reader.moves.variations.depth > 0) {
        diagnose(diagnostics, SEVERITY_ERROR, reader.open_variation,
                 "the variation that begins on this line never ends; close it with )");
        reader.cursor = NULL;
    }
    variations_close_all(&reader.moves.variations, cursor);
    if (reader.cursor && lines->heading.titles > 0 && game_ply(&reader.cursor->game) == 0 &&
        !header->moves.file) {
        diagnose(diagnostics, SEVERITY_ERROR, spot_in_file(lines->source->name),
                 "there are words here, but no moves; write them such as \"place h3 g2 f1\"");
        reader.cursor = NULL;
    }
    move_reader_destroy(&reader.moves);
    return reader.cursor != NULL;
}
