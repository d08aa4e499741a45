#include "coach/analysis_lines.h"

#include "coach/analysis_text.h"

static bool add_line(Cursor *cursor, const PlyVerdict *verdict) {
    RecordNode *fork = verdict->node->parent;
    const bool is_new = !node_child(fork, verdict->better_line[0]);
    bool ok = cursor_goto(cursor, fork);
    for (int i = 0; ok && i < verdict->better_line_length && !game_over(&cursor->game); i++) {
        ok = cursor_explore(cursor, verdict->better_line[i], &(MoveEffect){0});
    }
    /* The line may be saved among the user's own, so it says where it came from. */
    if (ok && is_new) {
        ok = node_add_note(node_child(fork, verdict->better_line[0]), NOTE_ON_MOVE,
                           slice_of("The review's line."));
    }
    return ok;
}

bool analysis_add_lines(const Analysis *analysis, Cursor *cursor) {
    RecordNode *place = cursor->node;
    bool ok = true;
    for (int ply = 1; ok && ply <= analysis->plies; ply++) {
        if (analysis->verdicts[ply].better_line_length > 0) {
            ok = add_line(cursor, &analysis->verdicts[ply]);
        }
    }
    return cursor_goto(cursor, place) && ok;
}

bool analysis_add_notes(const Analysis *analysis, Record *record) {
    Buffer comment = {0};
    bool ok = true;
    for (RecordNode *node = &record->start; ok && node; node = record_next(record, node)) {
        buffer_clear(&comment);
        analysis_remark(&comment, analysis, node);
        ok = !comment.failed && node_add_note(node, NOTE_ON_MOVE, buffer_slice(&comment));
    }
    buffer_destroy(&comment);
    return ok;
}
