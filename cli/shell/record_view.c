#include "shell/record_view.h"

#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "log/write.h"
#include "notation/move_text.h"

const RecordNode *record_view_at(const Shell *shell, int ply) {
    const RecordNode *node = shell->cursor->node;
    while (node->parent && node->ply > ply) {
        node = node->parent;
    }
    return node;
}

const RecordNode *record_view_next(const Shell *shell, const RecordNode *node) {
    const Cursor *cursor = shell->cursor;
    const bool forks = node->next && (node->next->sibling || node == cursor->record->end);
    return forks && node->ply < cursor->node->ply ? record_view_at(shell, node->ply + 1)
                                                  : record_next(cursor->record, node);
}

void record_view_write_move(Buffer *out, const Shell *shell, const RecordNode *node) {
    const Record *record = shell->cursor->record;
    const PlyVerdict *verdict = analysis_verdict_on(&shell->analysis, node);
    const bool begins_variation = record_next(record, node->parent) != node;
    buffer_add(out, shell->mode == MODE_REPLAY && node == shell->cursor->node ? ">" : " ");
    buffer_add(out, begins_variation ? "(" : " ");
    log_write_move(out, record->rules, node);
    buffer_add(out, !verdict || !shell->interactive ? ""
                    : verdict->mark == MARK_MISTAKE ? " ?"
                                                    : " ??");
    buffer_add(out, node->notes ? " #" : "");
    for (const RecordNode *first = node->sibling;
         first && !begins_variation && shell->mode == MODE_REPLAY; first = first->sibling) {
        buffer_printf(out, " (%d)", variation_number(record, first));
    }
}

static void write_variations(Buffer *out, const Record *record, const char *opening,
                             const RecordNode *first) {
    for (; first; first = first->sibling, opening = ", ") {
        buffer_printf(out, "%s%s (variation %d)%s", opening,
                      move_text(&record->rules->board, first->effect.move).text,
                      variation_number(record, first), first->sibling ? "" : ".\n");
    }
}

void record_view_write_remarks(Buffer *out, const Shell *shell) {
    const Cursor *cursor = shell->cursor;
    const Record *record = cursor->record;
    if (analysis_verdict_on(&shell->analysis, cursor->node)) {
        analysis_explain(out, &shell->analysis, record->rules, cursor->node->ply);
        buffer_add(out, "\n");
    }
    if (shell->mode == MODE_REPLAY) {
        write_variations(out, record, "Instead: ", cursor->node->sibling);
        write_variations(
            out, record,
            "Next: ", cursor->node == record->end ? variation_after(record, cursor->node) : NULL);
    }
}

const RecordNode *record_view_better_move(const Shell *shell) {
    const RecordNode *node = shell->cursor->node;
    const PlyVerdict *verdict = analysis_verdict_on(&shell->analysis, node);
    return verdict ? node_child(node->parent, verdict->alternatives[0]) : NULL;
}
