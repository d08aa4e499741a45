#include "record/builder.h"

#include "base/utf8.h"
#include "record/expect.h"

#include <string.h>

static bool report(const LogBuilder *builder, Severity severity, int ply, const Problem *problem) {
    Spot spot = builder->line;
    if (problem->at && spot.text) {
        spot.at = spot.text + (problem->at - builder->text);
    }
    builder->listener->report(builder->context,
                              (LogMessage){severity, spot, ply, problem->message});
    return severity != SEVERITY_ERROR;
}

bool builder_report(const LogBuilder *builder, Severity severity, const char *at,
                    const char *format, ...) {
    Problem problem = {.at = at};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(problem.message, sizeof problem.message, format, arguments);
    va_end(arguments);
    return report(builder, severity, 0, &problem);
}

bool builder_fail(const LogBuilder *builder, const char *at, const char *message) {
    return builder_report(builder, SEVERITY_ERROR, at, "%s", message);
}

bool builder_wrong_result(const LogBuilder *builder, const char *at, const char *message) {
    /* Other rules may well give another result, so that is only worth a warning. */
    const bool excused = builder->other_rules && !builder->as_test;
    return builder_report(builder, excused ? SEVERITY_WARNING : SEVERITY_ERROR, at, "%s", message);
}

bool builder_refuse(const LogBuilder *builder, int ply, const Problem *problem) {
    return report(builder, SEVERITY_ERROR, ply, problem);
}

static bool no_memory(const LogBuilder *builder) {
    return builder_fail(builder, NULL, "out of memory");
}

static bool keep_opening_notes(LogBuilder *builder, NoteKind kind) {
    bool ok = !builder->opening_notes.failed;
    builder->awaits_first_move = false;
    for (Slice rest = buffer_slice(&builder->opening_notes); ok && rest.length > 0;) {
        ok = node_add_note(builder->cursor->node, kind, slice_word(&rest, "\n"));
    }
    buffer_clear(&builder->opening_notes);
    return ok || no_memory(builder);
}

void builder_before_move(LogBuilder *builder, int ply) {
    Cursor *cursor = builder->cursor;
    if (builder->awaits_first_move) {
        RecordNode *last = builder->resume_at[builder->depth - 1];
        cursor_goto(cursor, ply == last->ply + 1 || !last->parent ? last : last->parent);
    }
}

static void swap_names(Name one, Name other) {
    Name kept;
    memcpy(kept, one, NAME_SIZE);
    memcpy(one, other, NAME_SIZE);
    memcpy(other, kept, NAME_SIZE);
}

/* Players who are known by their colours keep them when the seats turn out to have swapped. */
static void follow_seating(const LogBuilder *builder, Seating before) {
    Sitter *seats = builder->cursor->record->seats;
    if (record_seating(builder->cursor->record).swapped == before.swapped) {
        return;
    }
    if (builder->names_by_colour) {
        swap_names(seats[FIRST_SEAT].name, seats[SECOND_SEAT].name);
    }
    if (builder->bots_by_colour) {
        swap_names(seats[FIRST_SEAT].bot, seats[SECOND_SEAT].bot);
    }
}

bool builder_move(LogBuilder *builder, LogMove move) {
    Cursor *cursor = builder->cursor;
    const Seating before = record_seating(cursor->record);
    MoveEffect effect;
    if (builder->depth > 0) {
        builder->changes++;
        if (!cursor_explore(cursor, move.effect->move, &effect)) {
            return no_memory(builder);
        }
        return keep_opening_notes(builder, NOTE_BEFORE_MOVE);
    }
    const bool ok = builder->listener->play
                        ? builder->listener->play(builder->context, move)
                        : cursor_play(cursor, move.effect->move, &effect) || no_memory(builder);
    follow_seating(builder, before);
    return ok;
}

bool builder_choice(LogBuilder *builder, Player colour, const char *at) {
    Record *record = builder->cursor->record;
    const Seating before = record_seating(record);
    Problem problem;
    if (builder->depth > 0) { /* A record holds only the main line's choice. */
        return builder_note(builder, NOTE_ON_ITS_OWN_LINE,
                            slice_of(colour == ORANGE ? "choose orange" : "choose blue"));
    }
    bool ok = true;
    if (builder->listener->choose && cursor_task(builder->cursor) == TASK_CHOOSE_COLOUR) {
        ok = builder->listener->choose(builder->context, colour);
    } else if (!cursor_choose(builder->cursor, colour, &problem) && !builder->other_rules) {
        ok = builder_fail(builder, at, problem.message);
    }
    builder->changes++;
    follow_seating(builder, before);
    return ok;
}

bool builder_draw_offer(LogBuilder *builder) {
    Problem problem;
    builder->changes++;
    return cursor_offer_draw(builder->cursor, &problem) || builder_refuse(builder, 0, &problem);
}

bool builder_note(LogBuilder *builder, NoteKind kind, Slice text) {
    if (slice_trim(text).length == 0 || builder_is_skipping(builder)) {
        return true;
    }
    if (builder->awaits_first_move && kind != NOTE_EXPECTATION) {
        buffer_add_clean(&builder->opening_notes, text);
        buffer_add(&builder->opening_notes, "\n");
        return true;
    }
    Buffer clean = {0};
    buffer_add_clean(&clean, text);
    const bool ok = !clean.failed && cursor_add_note(builder->cursor, kind, buffer_slice(&clean));
    buffer_destroy(&clean);
    builder->changes++;
    return ok || no_memory(builder);
}

bool builder_expectation(LogBuilder *builder, Slice claim, Slice whole_line) {
    Problem problem;
    if (builder_is_skipping(builder)) {
        return true;
    }
    builder->expectations++;
    if (!expect_holds(&builder->cursor->game, claim, &problem)) {
        report(builder, builder->as_test ? SEVERITY_ERROR : SEVERITY_WARNING, 0, &problem);
    }
    return builder_note(builder, NOTE_EXPECTATION, whole_line);
}

bool builder_open(LogBuilder *builder, const char *at) {
    if (builder->awaits_first_move) {
        return builder_fail(builder, at, "a variation begins with a move");
    }
    if (builder->depth == MAX_VARIATION_DEPTH) {
        return builder_report(builder, SEVERITY_ERROR, at, "variations nest at most %d deep",
                              MAX_VARIATION_DEPTH);
    }
    if (builder->depth == 0) {
        builder->outermost = builder->line;
    }
    builder->resume_at[builder->depth++] = builder->cursor->node;
    builder->awaits_first_move = !builder->other_rules;
    return true;
}

bool builder_close(LogBuilder *builder) {
    builder->depth--;
    if (!cursor_goto(builder->cursor, builder->resume_at[builder->depth])) {
        return no_memory(builder);
    }
    return keep_opening_notes(builder, NOTE_ON_ITS_OWN_LINE);
}

void builder_destroy(LogBuilder *builder) {
    Cursor *cursor = builder->cursor;
    if (builder->depth > 0) { /* Unlike cursor_goto, this way back needs no memory. */
        for (RecordNode *first = variation_of(cursor->record, cursor->node); first;
             first = variation_of(cursor->record, cursor->node)) {
            cursor_seek(cursor, first->ply - 1);
        }
        cursor_seek(cursor, builder->resume_at[0]->ply);
    }
    buffer_destroy(&builder->opening_notes);
    builder->depth = 0;
    builder->awaits_first_move = false;
}
