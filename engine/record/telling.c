#include "record/telling.h"

#include "game/variations.h"
#include "notation/move_text.h"
#include "words/ink.h"
#include "words/narrate.h"

void write_move_name(Buffer *out, const Rules *rules, const RecordNode *node) {
    buffer_printf(out, "%d. %-6s %s", node->ply, player_name(node->effect.mover),
                  move_text(&rules->board, node->effect.move).text);
}

void tell_move(Buffer *out, const Rules *rules, const RecordNode *node) {
    if (!node->parent) {
        return;
    }
    write_move_name(out, rules, node);
    if (move_slides(node->effect.move)) {
        buffer_add(out, ": ");
        narrate_move(out, rules, &node->effect, &COLOUR_NAMES);
    }
    buffer_add(out, "\n");
}

void tell_choice(Buffer *out, const Record *record, const RecordNode *node) {
    if (record->chosen == NOBODY || node->ply != PLAYERS || variation_depth(record, node) > 0) {
        return;
    }
    Name chooser;
    Name placer;
    sitter_write_name(chooser, &record->seats[SECOND_SEAT], "The second player");
    sitter_write_name(placer, &record->seats[FIRST_SEAT], "The first player");
    buffer_printf(out, "%s chooses %s. %s has %s.\n", chooser, player_name(record->chosen), placer,
                  player_name(opponent(record->chosen)));
}

void tell_notes(Buffer *out, const RecordNode *node) {
    for (const Note *note = node->notes; note; note = note->next) {
        if (note->kind != NOTE_EXPECTATION) {
            buffer_printf(out, NOTE_LABEL "\t%s\n", note->text);
        }
    }
}

void tell_result(Buffer *out, const Game *game, const Names *names) {
    const Player winner = game->result.winner;
    if (game_over(game)) {
        buffer_add(out, ink_switch(winner == NOBODY ? INK_STRONG : ink_for(INK_ORANGE, winner)));
        narrate_result(out, game, names);
        buffer_printf(out, "%s\n", ink_switch(INK_PLAIN));
    }
}

void tell_latest(Buffer *out, const Cursor *cursor, const Names *names) {
    const Record *record = cursor->record;
    const RecordNode *node = cursor->node;
    /* Under the pie rule one player places both snakes, and a result says who gave up. */
    const bool is_proposal = rules_have_pie(record->rules) && node->ply <= PLAYERS;
    if (node->parent && !is_proposal && !move_is_declaration(node->effect.move)) {
        narrate_past_move(out, record->rules, &node->effect, names);
        buffer_add(out, "\n");
    }
    tell_notes(out, node);
    tell_choice(out, record, node);
    tell_result(out, &cursor->game, names);
}
