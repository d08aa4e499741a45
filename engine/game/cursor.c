#include "game/cursor.h"

#include "base/array.h"
#include "game/compile.h"
#include "game/variations.h"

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
        if (!cursor_play(cursor, game->plies[ply].move, &(MoveEffect){0})) {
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

static bool step_to(Cursor *cursor, RecordNode *child) {
    if (!child || !game_play(&cursor->game, child->effect.move, &(MoveEffect){0})) {
        return false;
    }
    cursor->node = child;
    return true;
}

bool cursor_forward(Cursor *cursor) {
    return step_to(cursor, record_next(cursor->record, cursor->node));
}

bool cursor_redo(Cursor *cursor) {
    return step_to(cursor, cursor->node->next);
}

bool cursor_goto(Cursor *cursor, RecordNode *target) {
    RecordNode **path = NULL;
    int capacity = 0;
    int count = 0;
    while (target != cursor->node) {
        if (cursor->node->ply >= target->ply) {
            cursor_back(cursor);
            continue;
        }
        RecordNode **longer = array_reserve(path, &capacity, count + 1, sizeof(RecordNode *));
        if (!longer) {
            free(path);
            return false;
        }
        path = longer;
        path[count++] = target;
        target = target->parent;
    }
    while (count > 0 && step_to(cursor, path[count - 1])) {
        count--;
    }
    free(path);
    return count == 0;
}

void cursor_seek(Cursor *cursor, int ply) {
    while (cursor->node->ply > ply && cursor_back(cursor)) {
    }
    while (cursor->node->ply < ply && cursor_forward(cursor)) {
    }
}

static bool play_into_record(Cursor *cursor, Move move, MoveEffect *effect) {
    if (!game_play(&cursor->game, move, effect)) {
        return false;
    }
    RecordNode *node = node_child(cursor->node, effect->move);
    if (!node) {
        node = node_add_child(cursor->node, effect, cursor->game.result);
    }
    if (!node) {
        game_undo(&cursor->game);
        return effect_refuse(effect, REFUSAL_NO_MEMORY, NOWHERE);
    }
    cursor->node = node;
    return true;
}

bool cursor_play(Cursor *cursor, Move move, MoveEffect *effect) {
    Record *record = cursor->record;
    RecordNode *parent = cursor->node;
    RecordNode *taken_back = parent->next;
    if (!play_into_record(cursor, move, effect)) {
        return false;
    }
    if (taken_back && taken_back != cursor->node) {
        record->end = parent;
        record_drop_taken_back(record);
    }
    node_make_first(cursor->node);
    record_set_end(record, cursor->node);
    record_drop_taken_back(record);
    return true;
}

bool cursor_explore(Cursor *cursor, Move move, MoveEffect *effect) {
    if (cursor->node == cursor->record->end) {
        record_drop_taken_back(cursor->record);
    }
    if (!play_into_record(cursor, move, effect)) {
        return false;
    }
    cursor->node->deliberate = true;
    return true;
}

void cursor_end_here(Cursor *cursor) {
    record_set_end(cursor->record, cursor->node);
}

Task cursor_task(const Cursor *cursor) {
    const Record *record = cursor->record;
    return game_task(&cursor->game, record->chosen != NOBODY || cursor->node != record->end);
}

SeatIndex cursor_seat(const Cursor *cursor) {
    const Task task = cursor_task(cursor);
    const Seating seating = task == TASK_MOVE ? record_seating(cursor->record) : (Seating){0};
    return seat_of(seating, task_colour(task, &cursor->game));
}

bool cursor_choose(Cursor *cursor, Player colour, Problem *problem) {
    if (!rules_have_pie(cursor->record->rules)) {
        return problem_at(problem, NULL,
                          "there is no colour to choose without the pie rule, setup.swap");
    }
    if (cursor_task(cursor) != TASK_CHOOSE_COLOUR) {
        return problem_at(problem, NULL,
                          "a colour is chosen once, just after both snakes are placed");
    }
    cursor->record->chosen = colour;
    return true;
}

bool cursor_offer_draw(Cursor *cursor, Problem *problem) {
    const Game *game = &cursor->game;
    if (cursor->node != cursor->record->end || game_over(game) || game_moves_made(game) == 0 ||
        rules_solo(game_rules(game))) {
        return problem_at(problem, NULL, "a draw is offered just after a move, in a game for two");
    }
    cursor->record->draw_offered = true;
    return true;
}

void cursor_stand_in(Cursor *cursor, Move move) {
    if (cursor_task(cursor) == TASK_CHOOSE_COLOUR &&
        (move_kind(move) == MOVE_RESIGN || move_kind(move) == MOVE_FORFEIT)) {
        cursor->record->chosen = ORANGE;
    }
}

bool cursor_add_note(Cursor *cursor, NoteKind kind, Slice text) {
    RecordNode *node = cursor->node;
    const Note *last = node->last_note;
    const bool ok = node_add_note(node, kind, text);
    for (Note *note = last ? last->next : node->notes; note; note = note->next) {
        note->after_choice = node->ply == PLAYERS && cursor->record->chosen != NOBODY;
    }
    return ok;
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
    record_drop_moves(record);
    game_restart(&cursor->game, record->rules, seed);
    record->start.result = cursor->game.result;
}
