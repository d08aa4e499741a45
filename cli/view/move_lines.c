#include "view/move_lines.h"

#include "log/write.h"
#include "view/ink.h"
#include "view/paragraph.h"
#include "words/narrate.h"

enum { NOTE_INDENT = 5 };

void write_move_line(Buffer *out, const Rules *rules, const RecordNode *node) {
    if (!node->parent) {
        return;
    }
    log_write_move(out, rules, node);
    if (move_slides(node->effect.move)) {
        buffer_add(out, ": ");
        narrate_move(out, rules, &node->effect);
    }
}

void print_notes(FILE *out, const TerminalStyle *style, const Cursor *cursor) {
    for (const Note *note = cursor->node->notes; note; note = note->next) {
        Slice rest = slice_of(note->text);
        while (note->kind != NOTE_EXPECTATION && rest.length > 0) {
            const Slice line = take_line(&rest, paragraph_width(style, NOTE_INDENT));
            print_paragraph(out, style, "   #", NOTE_INDENT, line);
        }
    }
}

void write_result(Buffer *out, const TerminalStyle *style, const Cursor *cursor) {
    const Player winner = cursor->game.result.winner;
    if (game_over(&cursor->game)) {
        buffer_add(out,
                   ink_code(style, winner == NOBODY ? INK_STRONG : ink_for(INK_ORANGE, winner)));
        narrate_result(out, &cursor->game, cursor_winner_name(cursor));
        buffer_printf(out, "%s\n", ink_code(style, INK_PLAIN));
    }
}

void print_result(FILE *out, const TerminalStyle *style, const Cursor *cursor) {
    Buffer text = {0};
    write_result(&text, style, cursor);
    fputs(buffer_text(&text), out);
    buffer_destroy(&text);
}

void print_latest(FILE *out, const TerminalStyle *style, const Cursor *cursor) {
    if (cursor->node->parent) {
        Buffer line = {0};
        write_move_line(&line, cursor->record->rules, cursor->node);
        fprintf(out, "%s\n", buffer_text(&line));
        buffer_destroy(&line);
    }
    print_notes(out, style, cursor);
    print_result(out, style, cursor);
}
