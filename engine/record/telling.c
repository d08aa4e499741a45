#include "record/telling.h"

#include "game/variations.h"
#include "notation/move_text.h"
#include "words/ink.h"
#include "words/narrate.h"

void write_move_name(Buffer *out, const Rules *rules, const RecordNode *node, Counting counting) {
    const char *mover = player_name(node->effect.mover);
    const MoveText move = move_text(&rules->board, node->effect.move);
    if (counting == AS_LOGGED) {
        buffer_printf(out, "%d. %-6s %s", node->ply, mover, move.text);
    } else if (turn_of_ply(rules, node->ply) > 0) {
        buffer_printf(out, "Turn %d, %s %s", turn_of_ply(rules, node->ply), mover, move.text);
    } else {
        buffer_printf(out, "%s %s", mover, move.text);
    }
}

void tell_move(Buffer *out, const Rules *rules, const RecordNode *node, Counting counting) {
    if (!node->parent) {
        return;
    }
    write_move_name(out, rules, node, counting);
    if (move_slides(node->effect.move)) {
        buffer_add(out, ": ");
        narrate_move(out, rules, &node->effect);
    }
    buffer_add(out, "\n");
}

void tell_choice(Buffer *out, const Record *record, const RecordNode *node) {
    if (record->chosen == NOBODY || node->ply != PLAYERS || variation_depth(record, node) > 0) {
        return;
    }
    const char *chooser = record_player_name(record, record->chosen);
    const char *placer = record_player_name(record, opponent(record->chosen));
    buffer_printf(out, "%s chooses %s. %s has %s.\n", chooser[0] ? chooser : "The second player",
                  player_name(record->chosen), placer[0] ? placer : "The first player",
                  player_name(opponent(record->chosen)));
}

void tell_notes(Buffer *out, const RecordNode *node) {
    for (const Note *note = node->notes; note; note = note->next) {
        if (note->kind != NOTE_EXPECTATION) {
            buffer_printf(out, NOTE_LABEL "\t%s\n", note->text);
        }
    }
}

void tell_result(Buffer *out, const Cursor *cursor) {
    const Player winner = cursor->game.result.winner;
    if (game_over(&cursor->game)) {
        buffer_add(out, ink_switch(winner == NOBODY ? INK_STRONG : ink_for(INK_ORANGE, winner)));
        narrate_result(out, &cursor->game, cursor_winner_name(cursor));
        buffer_printf(out, "%s\n", ink_switch(INK_PLAIN));
    }
}

void tell_latest(Buffer *out, const Cursor *cursor, Counting counting) {
    tell_move(out, cursor->record->rules, cursor->node, counting);
    tell_notes(out, cursor->node);
    tell_choice(out, cursor->record, cursor->node);
    tell_result(out, cursor);
}
