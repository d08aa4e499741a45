#include "controller/history.h"

#include "base/utf8.h"
#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "notation/move_text.h"
#include "record/telling.h"
#include "words/ink.h"

enum { BLUES_COLUMN = 17 };

/* The move at that ply of the cursor's line, or the nearest one that it has. */
static const RecordNode *node_at(const Cursor *cursor, int ply) {
    const RecordNode *node = cursor->node;
    while (node->parent && node->ply > ply) {
        node = node->parent;
    }
    return node;
}

/* The next in the cursor's line, or NULL. */
static const RecordNode *node_after(const Cursor *cursor, const RecordNode *node) {
    const bool forks = node->next && (node->next->sibling || node == cursor->record->end);
    return forks && node->ply < cursor->node->ply ? node_at(cursor, node->ply + 1)
                                                  : record_next(cursor->record, node);
}

/* ">ne ne?? * (2)": the cursor, the move, a verdict, a note, and the variations that replace it. */
static void write_move(Buffer *out, const Controller *controller, const RecordNode *node) {
    const Record *record = controller->cursor->record;
    const PlyVerdict *verdict = analysis_verdict_on(&controller->analysis, node);
    const bool replaying = controller->mode == MODE_REPLAY;
    const bool here = node == controller->cursor->node;
    const bool begins_variation = record_next(record, node->parent) != node;
    buffer_printf(out, "%s%s", here && replaying ? ">" : " ",
                  ink_switch(here ? INK_STRONG : INK_PLAIN));
    if (turn_of_ply(record->rules, node->ply) == 0) {
        buffer_printf(out, "%-7s", player_name(node->effect.mover));
    }
    buffer_printf(out, "%s%s%s%s", move_text(&record->rules->board, node->effect.move).text,
                  !verdict || controller->scripted ? "" : verdict_sign(verdict),
                  node->notes ? " *" : "", ink_switch(INK_PLAIN));
    if (begins_variation) {
        buffer_printf(out, " (in %d)", variation_number(record, node));
    }
    for (const RecordNode *first = node->sibling; first && replaying && !begins_variation;
         first = first->sibling) {
        buffer_printf(out, " (%d)", variation_number(record, first));
    }
}

void move_list_write(Buffer *out, const Controller *controller, int first, int last,
                     bool with_notes) {
    const Cursor *cursor = controller->cursor;
    const Rules *rules = cursor->record->rules;
    const int before =
        first <= 0 ? 0 : rules_placings(rules) + (first - 1) * rules->settings.setup.players;
    const RecordNode *node = node_after(cursor, node_at(cursor, before));
    for (const RecordNode *next = NULL; node && turn_of_ply(rules, node->ply) <= last;
         node = next) {
        const int turn = turn_of_ply(rules, node->ply);
        const int start = out->length;
        const RecordNode *oranges = node;
        if (turn > 0) {
            buffer_printf(out, "%s%3d.%s", ink_switch(INK_FAINT), turn, ink_switch(INK_PLAIN));
        }
        write_move(out, controller, node);
        next = node_after(cursor, node);
        if (turn > 0 && next && next->effect.mover == BLUE) {
            const int width = text_width(slice_skip(buffer_slice(out), start));
            buffer_printf(out, "%*s", max_int(BLUES_COLUMN - width, 1), "");
            write_move(out, controller, node = next);
            next = node_after(cursor, node);
        }
        buffer_add(out, "\n");
        if (with_notes) {
            tell_notes(out, oranges);
            tell_notes(out, node != oranges ? node : &(RecordNode){0});
            tell_choice(out, cursor->record, node);
        }
    }
}

void move_list_tell_recent(Buffer *out, const Controller *controller, int count) {
    const Cursor *cursor = controller->cursor;
    for (const RecordNode *node = node_at(cursor, cursor->node->ply - count);
         node != cursor->node;) {
        node = node_after(cursor, node);
        tell_move(out, cursor->record->rules, node, BY_TURNS);
        tell_choice(out, cursor->record, node);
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

void move_list_write_remarks(Buffer *out, const Controller *controller) {
    const Cursor *cursor = controller->cursor;
    const Record *record = cursor->record;
    analysis_remark(out, &controller->analysis, record->rules, cursor->node);
    write_variations(out, record, "Instead: ", cursor->node->sibling);
    write_variations(out, record, "Next: ",
                     cursor->node == record->end ? variation_after(record, cursor->node) : NULL);
}
