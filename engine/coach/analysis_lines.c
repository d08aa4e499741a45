#include "coach/analysis_lines.h"

#include "coach/analysis_text.h"

static bool add_line(Cursor *cursor, const PlyVerdict *verdict) {
    bool ok = cursor_goto(cursor, verdict->node->parent);
    for (int i = 0; ok && i < verdict->better_line_length && !game_over(&cursor->game); i++) {
        ok = cursor_explore(cursor, verdict->better_line[i], &(MoveEffect){0});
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
