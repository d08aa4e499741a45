#include "coach/move_table.h"

#include "base/utf8.h"
#include "coach/analysis_text.h"
#include "game/variations.h"
#include "notation/move_text.h"
#include "record/telling.h"
#include "words/ink.h"
#include "words/narrate.h"

enum { BLUES_COLUMN = 17 };

/* Returns the move at that ply of the cursor's line, or the nearest one that it has. */
static const RecordNode *node_at(const Cursor *cursor, int ply) {
    const RecordNode *node = cursor->node;
    while (node->parent && node->ply > ply) {
        node = node->parent;
    }
    return node;
}

/* Returns the next move in the cursor's line, or NULL. */
static const RecordNode *node_after(const Cursor *cursor, const RecordNode *node) {
    const bool forks = node->next && (node->next->sibling || node == cursor->record->end);
    if (forks && node->ply < cursor->node->ply) {
        return node_at(cursor, node->ply + 1);
    }
    return record_next(cursor->record, node);
}

static void write_variations(Buffer *out, const Record *record, const RecordNode *node) {
    if (record_next(record, node->parent) != node) {
        buffer_printf(out, " (in %d)", variation_number(record, node));
        return;
    }
    for (const RecordNode *first = node->sibling; first; first = first->sibling) {
        buffer_printf(out, " (%d)", variation_number(record, first));
    }
}

/* Writes the cursor's place, the move, its verdict, a * for a note, and its variations. */
static void write_move(Buffer *out, const MoveTable *table, const RecordNode *node) {
    const Record *record = table->cursor->record;
    const PlyVerdict *verdict = analysis_verdict_on(table->analysis, node);
    const bool here = node == table->cursor->node;
    const Ink ink = here || table->in_notation ? INK_PLAIN : INK_FAINT;
    buffer_add(out, here && table->is_replay ? ">" : " ");
    buffer_add(out, ink_switch(ink));
    if (!table->in_notation) {
        narrate_move_briefly(out, record->rules, &node->effect);
    } else if (turn_of_ply(record->rules, node->ply) == 0) {
        buffer_printf(out, "%-7s%s", player_name(node->effect.mover),
                      move_text(&record->rules->board, node->effect.move).text);
    } else {
        buffer_add(out, move_text(&record->rules->board, node->effect.move).text);
    }
    if (verdict) {
        buffer_add(out, verdict_sign(verdict));
    }
    if (node->notes) {
        buffer_add(out, " *");
    }
    if (table->is_replay) {
        write_variations(out, record, node);
    }
    buffer_add(out, ink_switch(INK_PLAIN));
}

/* Returns the row's last move. */
static const RecordNode *write_row(Buffer *out, const MoveTable *table, const RecordNode *node) {
    const int turn = turn_of_ply(table->cursor->record->rules, node->ply);
    const int start = out->length;
    const RecordNode *reply = node_after(table->cursor, node);
    if (turn > 0) {
        buffer_printf(out, "%s%2d.%s", ink_switch(INK_FAINT), turn, ink_switch(INK_PLAIN));
    }
    write_move(out, table, node);
    if (turn > 0 && reply && reply->effect.mover == BLUE) {
        const int width = text_width(slice_skip(buffer_slice(out), start));
        buffer_printf(out, "%*s", max_int(BLUES_COLUMN - width, 0), "");
        write_move(out, table, reply);
        node = reply;
    }
    buffer_add(out, "\n");
    return node;
}

void move_table_write(Buffer *out, const MoveTable *table, int first, int last) {
    const Cursor *cursor = table->cursor;
    const Rules *rules = cursor->record->rules;
    const RecordNode *node = node_after(cursor, node_at(cursor, ply_before_turn(rules, first)));
    while (node && turn_of_ply(rules, node->ply) < first) {
        node = node_after(cursor, node);
    }
    while (node && turn_of_ply(rules, node->ply) <= last) {
        const RecordNode *end = write_row(out, table, node);
        if (table->in_notation) {
            tell_notes(out, node);
            if (end != node) {
                tell_notes(out, end);
            }
            tell_choice(out, cursor->record, end);
        }
        node = node_after(cursor, end);
    }
}
