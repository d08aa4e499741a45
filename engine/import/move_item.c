#include "import/move_item.h"

#include "base/utf8.h"
#include "config/builtin.h"
#include "import/move_line.h"
#include "words/narrate.h"

MoveItem item_of_note(NoteSlot slot, Slice text) {
    buffer_clear(slot.text);
    buffer_add_clean(slot.text, text);
    MoveItem item = {slot.text->failed ? ITEM_FAULT : ITEM_NOTE, .note_kind = slot.kind,
                     .note = buffer_slice(slot.text)};
    problem_at(&item.problem, slot.at, "out of memory");
    return item;
}

MoveItem item_of_note_token(NoteSlot slot, Token note) {
    MoveItem item = item_of_note(slot, note.text);
    if (note.opener == '(' && (!note.closed || move_line_certain(note.text))) {
        item.kind = ITEM_FAULT;
        problem_at(&item.problem, note.text.at - 1,
                   note.closed ? "a table cannot hold a variation; use braces to keep it as a note"
                               : "this parenthesis is not closed on its line; a longer note goes "
                                 "in braces");
    } else if (note.opener == ';' && slot.kind == NOTE_ON_MOVE && move_line_certain(note.text)) {
        item.kind = ITEM_DOUBTFUL_NOTE;
        problem_at(&item.problem, note.text.at - 1,
                   "\";\" begins a note, so \"%.*s\" is not played; part moves with a comma, or "
                   "begin a note with #",
                   QUOTED_ARGS(slice_trim(item.note)));
    }
    return item;
}

MoveItem item_of_note_cell(NoteSlot slot, Slice cell) {
    MoveItem item = item_of_note(slot, cell);
    if (cell.at[0] == '"' && slice_find(slice_skip(cell, 1), "\"") == cell.length - 1) {
        item.kind = ITEM_FAULT;
        problem_at(&item.problem, cell.at, "this cell goes on past its line; join its lines");
    } else if (move_line_certain(cell) || builtin_find_titled(cell)) {
        item.kind = ITEM_WARNING;
        problem_at(&item.problem, cell.at,
                   "\"%.*s\" is only kept as a note, because its column is not headed Move, Orange "
                   "or Blue",
                   QUOTED_ARGS(item.note));
    }
    return item;
}

/* It is there to be had again from the moves, so it is kept only where it differs. */
MoveItem item_of_narration(NoteSlot slot, const Rules *rules, const MoveEffect *move, Slice said) {
    MoveItem item = item_of_note(slot, said);
    Buffer ours = {0};
    narrate_move(&ours, rules, move);
    const Slice truth = buffer_slice(&ours);
    const Slice beyond = slice_skip(said, truth.length);
    if (slice_starts(said, truth.at) && !slice_starts(beyond, ", ") &&
        token_peek(beyond).kind != TOKEN_NUMBER) {
        item = item_of_note(slot, token_peek(beyond).kind == TOKEN_END ? slice_of("") : beyond);
    } else {
        item.kind = ITEM_WARNING;
        problem_at(&item.problem, said.at,
                   "under these rules %s %s; was the game played under another variant?",
                   player_name(move->mover), truth.at);
    }
    buffer_destroy(&ours);
    return item;
}

MoveItem item_of_result(NoteSlot slot, const Cursor *cursor, const ResultClaim *claim) {
    MoveItem item =
        item_of_note(slot, result_claim_is_remark(claim, cursor) ? claim->text : slice_of(""));
    if (!result_claim_holds(claim, &cursor->game)) {
        item.kind = ITEM_WRONG_RESULT;
        result_claim_refuse(claim, &cursor->game, &item.problem);
    }
    return item;
}
