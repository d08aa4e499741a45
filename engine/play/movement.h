/*
 * The rules of movement: effect_slide, at the end, is all that a normal move or a dash does. It is
 * in a header so that the compiler can fit it to each caller. A function here that returns bool,
 * and takes a MoveEffect to change, says whether the move goes on.
 */
#ifndef PLAY_MOVEMENT_H
#define PLAY_MOVEMENT_H

#include "play/effect.h"

/* A move that is known to be safe skips what could only refuse it or end the game. */
typedef enum { KNOWN_SAFE, CHECKED } Checking;

/* How often the move has stepped onto the space, from step `first` up to but not with `end`. */
ALWAYS_INLINE int effect_visits(const MoveEffect *effect, const Board *board, Space space,
                                int first, int end) {
    int visits = 0;
    for (int step = max_int(first, 0); step < end; step++) {
        visits += effect_path(effect, board, step + 1) == space;
    }
    return visits;
}

ALWAYS_INLINE void effect_feed(MoveEffect *effect, const Position *position, Space to) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    int amount = 0;
    if (position->cells[to] & CELL_GROWTH) {
        const uint64_t paying =
            rules_entering(rules, effect->snake.head, to) & ~effect->snake.spent;
        if (paying == 0) {
            return;
        }
        if (settings->growth.revisit != REVISIT_ALWAYS) {
            effect->snake.spent =
                settings->growth.revisit == REVISIT_NEVER ? effect->snake.spent | paying : paying;
        }
        effect->paid |= paying;
        amount = rules->area_amount[rules->area[to]];
    } else if (effect_visits(effect, &rules->board, to, 0, effect->steps) > 0) {
        return; /* eaten earlier in this move */
    } else {
        amount = to == position->orb ? settings->food.runaway : 1;
    }
    amount = min_int(amount, settings->growth.max_length - effect->snake.length);
    effect->snake.length += amount;
    effect->gained += amount;
    effect->fed = true;
}

/* The segments that a step onto the space, from outside any growth space, would give the player. */
static inline int space_worth(const Position *position, Player player, Space space) {
    MoveEffect effect = {.snake = position->snakes[player]};
    effect.snake.head = NOWHERE;
    if (position->cells[space] & (CELL_GROWTH | CELL_FOOD)) {
        effect_feed(&effect, position, space);
    }
    return effect.gained;
}

ALWAYS_INLINE void effect_advance(MoveEffect *effect, const Position *position,
                                  Direction direction) {
    const Space to = position->rules->board.next[effect->snake.head][direction];
    if (position->cells[to] & (CELL_GROWTH | CELL_FOOD)) {
        effect_feed(effect, position, to);
    }
    effect->snake.span = min_int(effect->snake.span + 1, effect->snake.length);
    effect->snake.back = effect->snake.span > 1 ? direction_opposite(direction) : NO_DIRECTION;
    effect->snake.head = to;
    effect->snake.newest++;
    effect->steps++;
}

ALWAYS_INLINE void effect_shorten(MoveEffect *effect, int segments) {
    effect->snake.length -= segments;
    effect->snake.span = min_int(effect->snake.span, effect->snake.length);
    effect->snake.back = effect->snake.span > 1 ? effect->snake.back : NO_DIRECTION;
}

ALWAYS_INLINE void effect_pay_for_dash(MoveEffect *effect, const Settings *settings) {
    const int span = effect->snake.span;
    effect->cost = settings->dash.cost;
    effect_shorten(effect, effect->cost);
    effect->shed = span - effect->snake.span;
    effect->snake.rest = (uint16_t)settings->dash.rest;
}

ALWAYS_INLINE void effect_go_hungry(MoveEffect *effect, const Settings *settings) {
    if (settings->end.hunger > 0) {
        effect->snake.hunger = effect->fed ? 0 : effect->snake.hunger + 1;
        if (effect->snake.hunger == settings->end.hunger) {
            effect->snake.hunger = 0;
            effect->starved = true;
            effect_shorten(effect, 1);
        }
    }
}

/* The position still shows the body as it was, of which only the front is left. */
ALWAYS_INLINE bool effect_on_own_body(const MoveEffect *effect, const Position *position) {
    const int kept = max_int(effect->snake.span - effect->steps, 0);
    /* No two steps in a row end on one space, so it takes three to come back to the first. */
    return position_front_covers(position, effect->mover, kept, effect->snake.head) ||
           (effect->steps > 2 &&
            effect_visits(effect, &position->rules->board, effect->snake.head,
                          effect->steps - effect->snake.span, effect->steps - 2) > 0);
}

ALWAYS_INLINE bool touches_only_head(const Position *position, Space space, Player other) {
    const Rules *rules = position->rules;
    const Space head = position_head(position, other);
    const bool near =
        space == head || (rules->settings.contact.touch == TOUCH_BESIDE &&
                          board_direction(&rules->board, space, head) != NO_DIRECTION);
    return near && position_touched(position, other, space) == 1;
}

/* Whether a snake of `length` that moves onto the other's head wins by it. */
static inline bool wins_head_on(const Settings *settings, Player mover, int length,
                                int other_length) {
    if (settings->contact.head_on != HEAD_ON_SHORTER) {
        return false;
    }
    if (length != other_length) {
        return length > other_length;
    }
    return settings->contact.tie == (mover == ORANGE ? TIE_BLUE : TIE_ORANGE);
}

ALWAYS_INLINE bool effect_touch(MoveEffect *effect, const Position *position) {
    const Player other = opponent(effect->mover);
    const bool head_on = touches_only_head(position, effect->snake.head, other);
    if (head_on && position->rules->settings.contact.head_on == HEAD_ON_BLOCK) {
        return effect_refuse(effect, REFUSAL_OTHER_HEAD, position_head(position, other));
    }
    const bool wins = head_on && wins_head_on(&position->rules->settings, effect->mover,
                                              effect->snake.length, position->snakes[other].length);
    return effect_end(effect, wins ? ENDING_HEAD_ON : ENDING_CONTACT);
}

ALWAYS_INLINE bool effect_may_step(MoveEffect *effect, const Position *position,
                                   Direction direction) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    const Space to = rules->board.next[effect->snake.head][direction];
    if (direction == effect->snake.back && !settings->move.reverse) {
        return effect_refuse(effect, REFUSAL_REVERSE, to);
    }
    if (position->cells[to] & CELL_WALL) {
        effect->obstacle = to;
        if (settings->board.edges == EDGES_CRASH) {
            return effect_end(effect, ENDING_EDGE);
        }
        return effect_refuse(effect, to == NOWHERE ? REFUSAL_OFF_BOARD : REFUSAL_WALL, to);
    }
    if (settings->growth.spent == SPENT_BLOCK &&
        rules_entering(rules, effect->snake.head, to) & effect->snake.spent) {
        return effect_refuse(effect, REFUSAL_SPENT, to);
    }
    return true;
}

ALWAYS_INLINE bool effect_meets_nothing(MoveEffect *effect, const Position *position) {
    const Settings *settings = &position->rules->settings;
    if (position_touched(position, opponent(effect->mover), effect->snake.head) > 0) {
        return effect_touch(effect, position);
    }
    if (settings_body_is_solid(settings) && effect_on_own_body(effect, position)) {
        return settings->move.self == SELF_CRASH
                   ? effect_end(effect, ENDING_SELF)
                   : effect_refuse(effect, REFUSAL_OWN_BODY, effect->snake.head);
    }
    return true;
}

ALWAYS_INLINE bool effect_step(MoveEffect *effect, const Position *position, Direction direction,
                               Checking checking) {
    if (checking == CHECKED && !effect_may_step(effect, position, direction)) {
        return false;
    }
    effect_advance(effect, position, direction);
    return checking == KNOWN_SAFE || effect_meets_nothing(effect, position);
}

/* Why the snake may not dash in any direction. */
static inline Refusal dash_refusal(const Position *position, Player player) {
    const Settings *settings = &position->rules->settings;
    const Snake *snake = &position->snakes[player];
    if (settings->dash.steps == 0) {
        return REFUSAL_NO_DASH;
    }
    return snake->length < settings->dash.min_length ? REFUSAL_TOO_SHORT
           : snake->rest > 0                         ? REFUSAL_RESTING
                                                     : REFUSAL_NONE;
}

ALWAYS_INLINE bool effect_dash_steps(MoveEffect *effect, const Position *position,
                                     Checking checking) {
    const Settings *settings = &position->rules->settings;
    const Direction direction = move_direction(effect->move, 0);
    if (checking == CHECKED && settings->dash.direction == DASH_AHEAD &&
        effect->snake.back != NO_DIRECTION && direction != direction_opposite(effect->snake.back)) {
        return effect_refuse(effect, REFUSAL_NOT_AHEAD, NOWHERE);
    }
    for (int step = 0; step < settings->dash.steps; step++) {
        if (!effect_step(effect, position, direction, checking)) {
            return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool effect_dash(MoveEffect *effect, const Position *position, Checking checking) {
    const Settings *settings = &position->rules->settings;
    effect->refusal = checking == CHECKED ? dash_refusal(position, effect->mover) : REFUSAL_NONE;
    if (effect->refusal != REFUSAL_NONE || !effect_dash_steps(effect, position, checking)) {
        return false;
    }
    effect_pay_for_dash(effect, settings);
    return true;
}

ALWAYS_INLINE bool effect_normal_steps(MoveEffect *effect, const Position *position,
                                       Checking checking) {
    const Move move = effect->move;
    const int count = move_count(move);
    const int steps = checking == CHECKED ? position->rules->settings.move.steps : count;
    if (count > steps) {
        return effect_refuse(effect, REFUSAL_STEP_COUNT, NOWHERE);
    }
#pragma GCC unroll 2
    for (int step = 0; step < count; step++) {
        if (!effect_step(effect, position, move_direction(move, step), checking)) {
            effect->move = move_cut(move, step + 1);
            return false;
        }
    }
    effect->snake.rest = (uint16_t)max_int(effect->snake.rest - 1, 0);
    return count == steps || effect_refuse(effect, REFUSAL_STEP_COUNT, NOWHERE);
}

/* What follows the last step. */
ALWAYS_INLINE bool effect_finish(MoveEffect *effect, const Position *position, Checking checking) {
    const Settings *settings = &position->rules->settings;
    if (checking == CHECKED && settings->move.self == SELF_PASS &&
        effect_on_own_body(effect, position)) {
        return effect_refuse(effect, REFUSAL_ENDS_ON_BODY, effect->snake.head);
    }
    effect_go_hungry(effect, settings);
    if (checking == KNOWN_SAFE) {
        return true;
    }
    if (effect->snake.length == 0) {
        return effect_end(effect, ENDING_STARVED);
    }
    if (settings->end.target_length > 0 && effect->snake.length >= settings->end.target_length) {
        return effect_end(effect, ENDING_LENGTH);
    }
    return true;
}

/* Works out a normal move or a dash by a snake that is on the board. */
ALWAYS_INLINE void effect_slide(MoveEffect *effect, const Position *position, Move move,
                                Checking checking) {
    effect_begin(effect, position, move);
    if (move_kind(move) == MOVE_DASH ? effect_dash(effect, position, checking)
                                     : effect_normal_steps(effect, position, checking)) {
        effect_finish(effect, position, checking);
    }
}

#endif
