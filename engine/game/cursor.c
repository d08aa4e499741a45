#include "game/cursor.h"

#include "game/compile.h"

#include <stdlib.h>

Cursor *cursor_new(const Rules *rules, uint64_t seed) {
    Cursor *cursor = malloc(sizeof *cursor);
    Record *record = record_new(rules, seed);
    if (!cursor || !record || !game_init(&cursor->game, rules, seed)) {
        free(cursor);
        record_free(record);
        return NULL;
    }
    cursor->record = record;
    cursor->node = &record->start;
    record->start.result = cursor->game.result;
    return cursor;
}

void cursor_free(Cursor *cursor) {
    if (cursor) {
        game_destroy(&cursor->game);
        record_free(cursor->record);
        free(cursor);
    }
}

Cursor *cursor_from_game(const Game *game) {
    Cursor *cursor = cursor_new(game_rules(game), game->seed);
    for (int ply = 1; cursor && ply <= game_ply(game); ply++) {
        MoveEffect effect;
        if (!cursor_play(cursor, game->plies[ply].move, &effect)) {
            cursor_free(cursor);
            return NULL;
        }
    }
    return cursor;
}

bool cursor_back(Cursor *cursor) {
    if (!game_undo(&cursor->game)) {
        return false;
    }
    cursor->node = cursor->node->parent;
    return true;
}

bool cursor_forward(Cursor *cursor) {
    RecordNode *next = cursor->node->next;
    MoveEffect effect;
    if (!next || !game_play(&cursor->game, next->effect.move, &effect)) {
        return false;
    }
    cursor->node = next;
    return true;
}

void cursor_seek(Cursor *cursor, int ply) {
    while (cursor->node->ply > ply && cursor_back(cursor)) {
    }
    while (cursor->node->ply < ply && cursor_forward(cursor)) {
    }
}

bool cursor_play(Cursor *cursor, Move move, MoveEffect *effect) {
    if (!game_play(&cursor->game, move, effect)) {
        return false;
    }
    RecordNode *node = record_add_move(cursor->record, cursor->node, effect, cursor->game.result);
    if (!node) {
        game_undo(&cursor->game);
        return effect_refuse(effect, REFUSAL_NO_MEMORY, NOWHERE);
    }
    cursor->node = node;
    return true;
}

void cursor_end_here(Cursor *cursor) {
    cursor->record->end = cursor->node;
}

void cursor_restart(Cursor *cursor, uint64_t seed) {
    record_clear(cursor->record);
    cursor_change_start(cursor, NULL, seed);
}

void cursor_change_start(Cursor *cursor, Rules *rules, uint64_t seed) {
    Record *record = cursor->record;
    if (rules) {
        rules_free(record->owned_rules);
        record->rules = record->owned_rules = rules;
    }
    record->seed = seed;
    cursor->node = &record->start;
    record_cut(record, cursor->node);
    game_restart(&cursor->game, record->rules, seed);
    record->start.result = cursor->game.result;
}
