#include "text/log_moves.h"

#include "text/expect.h"
#include "text/ini.h"
#include "text/keys.h"
#include "text/narrate.h"

#include <limits.h>

enum { MOST_TITLE_LINES = 5 };

typedef struct {
    Log *log;
    Diagnostics *diagnostics;
    bool as_test;
    int titles;
    Spot line;
} Reader;

static bool keep_note(const Reader *reader, NoteKind kind, Slice text) {
    Record *record = reader->log->record;
    if (!record_add_note(record, record->game.ply, kind, text)) {
        diagnose_no_memory(reader->diagnostics);
        return false;
    }
    return true;
}

/* Takes "3.", "3)" or "3" off the front; the slice is empty if there is no number. */
static Slice take_number(Slice *text) {
    Slice digits = {text->at, 0};
    while (digits.length < text->length && is_digit(text->at[digits.length])) {
        digits.length++;
    }
    if (digits.length > 0) {
        *text = slice_trim(slice_skip(*text, digits.length));
        *text = slice_trim(slice_skip(*text, text->length > 0 && slice_find(*text, ".):") == 0));
    }
    return digits;
}

bool move_take_label(const Game *game, Slice *text, Problem *problem) {
    const Slice digits = take_number(text);
    int number = 0;
    if (digits.length > 0 &&
        (!slice_to_int(digits, 0, INT_MAX, &number) || number != game->ply + 1)) {
        return problem_at(problem, digits.at,
                          "this is move %d, not %.*s, counting each player's turn; is a line "
                          "missing or repeated?",
                          game->ply + 1, QUOTED_ARGS(digits));
    }
    Slice rest = *text;
    const Slice colour = slice_word(&rest, " :");
    if (player_parse(colour) == NOBODY) {
        return true;
    }
    if (player_parse(colour) != game->position.turn && !game_over(game)) {
        return problem_at(problem, colour.at, "move %d is %s's; is a line missing or repeated?",
                          game->ply + 1, player_name(game->position.turn));
    }
    rest = slice_trim(rest);
    *text = slice_skip(rest, rest.length > 0 && rest.at[0] == ':');
    return true;
}

static bool read_move(const Reader *reader, Slice text, Slice note) {
    Record *record = reader->log->record;
    Problem problem;
    Walk walk;
    if (!move_take_label(&record->game, &text, &problem)) {
        diagnose(reader->diagnostics, SEVERITY_ERROR, spot_at(reader->line, problem.at), "%s",
                 problem.message);
        return false;
    }
    if (move_read(&record->game, text, NOTATION_LOG, &walk, &problem) != PARSED_MOVE) {
        diagnose(reader->diagnostics, SEVERITY_ERROR, spot_at(reader->line, problem.at),
                 "move %d%s: %s", record->game.ply + 1,
                 reader->log->other_rules ? " no longer works" : "", problem.message);
        return false;
    }
    if (!record_play(record, walk.move, &walk)) {
        diagnose_no_memory(reader->diagnostics);
        return false;
    }
    return keep_note(reader, NOTE_ON_MOVE, note);
}

static bool read_expectation(const Reader *reader, Slice claim, Slice whole_line) {
    Problem problem;
    reader->log->expectations++;
    if (!expect_holds(&reader->log->record->game, claim, &problem)) {
        diagnose(reader->diagnostics, reader->as_test ? SEVERITY_ERROR : SEVERITY_WARNING,
                 spot_at(reader->line, problem.at), "%s", problem.message);
    }
    return keep_note(reader, NOTE_EXPECTATION, whole_line);
}

/* A slip in the first move, or a stray setting, must not pass for a title. */
static bool is_title(const Reader *reader, Slice text) {
    Slice rest = text;
    const bool numbered = slice_is(take_number(&rest), "1");
    return reader->log->record->game.ply == 0 && reader->titles < MOST_TITLE_LINES && !numbered &&
           !move_line_likely(text) && slice_find(text, "=") == text.length &&
           key_named(slice_word(&rest, ":")) == KEY_NONE;
}

static bool read_line(Reader *reader) {
    const Slice whole = slice_trim(slice_of(reader->line.text));
    const int mark = slice_find(whole, "#;");
    const Slice text = slice_trim((Slice){whole.at, mark});
    const Slice note = slice_skip(whole, mark + 1);
    Slice rest = text;
    if (text.length == 0) {
        return keep_note(reader, NOTE_ON_ITS_OWN_LINE, note);
    }
    if (text.at[0] == '[') {
        diagnose(reader->diagnostics, SEVERITY_ERROR, reader->line,
                 "[moves] must be the last section, and stand once; move this one above it");
        return false;
    }
    const Slice first = slice_word(&rest, " ");
    if (slice_is(first, "expect")) {
        return read_expectation(reader, rest, whole);
    }
    if (guess_among(first, (const char *const[]){"expect", NULL})) {
        diagnose(reader->diagnostics, SEVERITY_ERROR, reader->line,
                 "\"%.*s\" is not a move; did you mean \"expect\"?", QUOTED_ARGS(first));
        return false;
    }
    if (is_title(reader, text)) {
        reader->titles++;
        diagnose(reader->diagnostics, SEVERITY_WARNING, reader->line,
                 "not a move, so taken as a title; put # before it to say so");
        return keep_note(reader, NOTE_ON_ITS_OWN_LINE, whole);
    }
    return read_move(reader, text, note);
}

void log_read_moves(Log *log, const Source *source, Spot line, bool as_test,
                    Diagnostics *diagnostics) {
    Reader reader = {log, diagnostics, as_test, 0, line};
    log->whole = true;
    while (log->whole && source_next_line(source, &reader.line)) {
        log->whole = read_line(&reader);
    }
    if (log->whole && reader.titles > 0 && log->record->game.ply == 0) {
        diagnose(
            diagnostics, SEVERITY_ERROR, spot_in_file(source->name),
            "there are words here, but no moves; write one a line, such as \"place h3 g2 f1\"");
        log->whole = false;
    }
}
