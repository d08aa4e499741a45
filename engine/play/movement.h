/*
 * Holds the rules of movement: effect_slide, at the end, is all that a normal move or a dash does.
 * It is in a header so that the compiler can specialise it for each caller. Where a function
 * changes a MoveEffect and returns bool, true means that the move goes on.
 */
#ifndef PLAY_MOVEMENT_H
#define PLAY_MOVEMENT_H

#include "play/effect.h"

/* A move that is known to be safe skips what could only refuse it or end the game. */
typedef enum { KNOWN_SAFE, KNOWN_SAFE_BUT_MAY_BITE, CHECKED } Checking;

/* Counts the move's steps onto the space, from step `first` up to but not including `end`. */
ALWAYS_INLINE int effect_visits(const MoveEffect *effect, const Board *board, Space space,
                                int first, int end) {
    int visits = 0;
    for (int step = max_int(first, 0); step < end; step++) {
        visits += effect_path(effect, board, step + 1) == space;
    }
    return visits;
}

ALWAYS_INLINE void effect_grow(MoveEffect *effect, int amount) {
    amount = clamp_int(effect->in_force->max_length - effect->snake.length, 0, amount);
    effect->snake.length += amount;
    effect->gained += amount;
    effect->fed = true;
}

/* Poison never takes the head. */
ALWAYS_INLINE void effect_poison(MoveEffect *effect, int amount) {
    amount = min_int(amount, effect->snake.length - 1);
    effect->snake.length -= amount;
    effect->poisoned += amount;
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
        if (settings->growth.revisit == REVISIT_NEVER) {
            effect->snake.spent |= paying;
        } else if (settings->growth.revisit == REVISIT_AFTER_ANOTHER) {
            effect->snake.spent = paying;
        }
        effect->paid |= paying;
        amount = rules->area_amount[rules->area[to]];
    } else if (effect_visits(effect, &rules->board, to, 0, effect->steps) > 0) {
        return; /* It was eaten earlier in this move. */
    } else {
        amount = to == position->orb ? settings->food.runaway : 1;
        effect->eaten++;
    }
    if (amount < 0) {
        effect_poison(effect, -amount);
    } else {
        effect_grow(effect, amount);
    }
}

/* Returns what a step onto the space, from outside any growth space, would add to the length. */
static inline int space_worth(const Position *position, Player player, Space space) {
    MoveEffect effect = {position_in_force_for(position, player),
                         .snake = position->snakes[player]};
    effect.snake.head = NOWHERE;
    if (position->cells[space] & (CELL_GROWTH | CELL_FOOD)) {
        effect_feed(&effect, position, space);
    }
    return effect.gained - effect.poisoned;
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

ALWAYS_INLINE void snake_shorten(Snake *snake, int segments) {
    snake->length -= segments;
    snake->span = min_int(snake->span, snake->length);
    if (snake->span <= 1) {
        snake->back = NO_DIRECTION;
    }
}

ALWAYS_INLINE void effect_pay_for_dash(MoveEffect *effect) {
    const int span = effect->snake.span;
    effect->cost = min_int(effect->in_force->dash.cost, effect->snake.length - 1);
    snake_shorten(&effect->snake, effect->cost);
    effect->shed = span - effect->snake.span;
    effect->snake.rest = (uint8_t)effect->in_force->dash.rest;
    effect->snake.dashed = effect->in_force->notes_dash;
}

ALWAYS_INLINE void effect_go_hungry(MoveEffect *effect) {
    if (effect->in_force->hunger > 0) {
        effect->snake.hunger = effect->fed ? 0 : effect->snake.hunger + 1;
        if (effect->snake.hunger >= effect->in_force->hunger) {
            effect->snake.hunger = 0;
            effect->starved = true;
            snake_shorten(&effect->snake, 1);
        }
    }
}

/* The position still shows the body as it was, of which only the front is left. */
ALWAYS_INLINE bool effect_on_own_body(const MoveEffect *effect, const Position *position) {
    const int kept = max_int(effect->snake.span - effect->steps, 0);
    const bool on_its_stack =
        effect->snake.span == 1 && effect->snake.length > 1; /* A lone head has bitten. */
    /* No two steps in a row end on one space, so it takes three to come back to the first. */
    return position_front_covers(position, effect->mover, kept, effect->snake.head) ||
           on_its_stack ||
           (effect->steps > 2 &&
            effect_visits(effect, &position->rules->board, effect->snake.head,
                          effect->steps - effect->snake.span, effect->steps - 2) > 0);
}

/* A head on `space` touches the other snake's first `segments`; this asks if only at its head. */
static inline bool touches_only_head(const Position *position, Space space, Player other,
                                     int segments) {
    const Rules *rules = position->rules;
    const Space head = position_head(position, other);
    bool only = space == head || !position_front_covers(position, other, segments, space);
    for (Direction side = 0; side < rules_touching_sides(rules); side++) {
        const Space beside = rules->board.next[space][side];
        only &= beside == head || !position_front_covers(position, other, segments, beside);
    }
    return only;
}

/* Says whether a snake of `length` wins by moving onto the other's head. */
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

/* The position still shows the other snake as it was before any bite in this move. */
ALWAYS_INLINE bool effect_meet_other(MoveEffect *effect, const Position *position) {
    const Settings *settings = &position->rules->settings;
    const Player other = opponent(effect->mover);
    const Snake *snake = &position->snakes[other];
    const int length = snake->length - effect->bitten;
    const int span = min_int(snake->span, length);
    const int segment =
        snake->newest - position_latest_touched(position, other, effect->snake.head);
    if (segment >= span) {
        return true;
    }
    if (segment > 0 && length - segment <= effect->in_force->bite) {
        effect->bitten += length - segment;
        effect_grow(effect, length - segment);
        return true;
    }
    const bool head_on = touches_only_head(position, effect->snake.head, other, span);
    if (head_on && settings->contact.head_on == HEAD_ON_BLOCK) {
        return effect_refuse(effect, REFUSAL_OTHER_HEAD, snake->head);
    }
    const bool wins =
        head_on && wins_head_on(settings, effect->mover, effect->snake.length, length);
    return effect_end(effect, wins ? ENDING_HEAD_ON : ENDING_CONTACT);
}

ALWAYS_INLINE bool effect_may_turn(MoveEffect *effect, Direction direction) {
    const Gait gait = effect_gait(effect);
    if (effect->steps == 0) {
        const Direction back = effect->snake.back;
        const bool is_ahead = back == NO_DIRECTION || direction == direction_opposite(back);
        return is_ahead || gait.direction == HEADING_ANY ||
               effect_refuse(effect, REFUSAL_NOT_AHEAD, NOWHERE);
    }
    effect->bends += direction != move_direction(effect->move, effect->steps - 1);
    return effect->bends <= gait.bends || effect_refuse(effect, REFUSAL_BENDS, NOWHERE);
}

ALWAYS_INLINE bool effect_may_step(MoveEffect *effect, const Position *position,
                                   Direction direction) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    const Space to = rules->board.next[effect->snake.head][direction];
    if (direction == effect->snake.back && !effect->in_force->move.reverse) {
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

ALWAYS_INLINE bool effect_meet_self(MoveEffect *effect, const Position *position) {
    if (body_is_solid(effect->in_force->move.self) && effect_on_own_body(effect, position)) {
        if (effect->in_force->move.self == SELF_CRASH) {
            return effect_end(effect, ENDING_SELF);
        }
        return effect_refuse(effect, REFUSAL_OWN_BODY, effect->snake.head);
    }
    return true;
}

ALWAYS_INLINE bool effect_step(MoveEffect *effect, const Position *position, Direction direction,
                               Checking checking) {
    if (checking == CHECKED &&
        !(effect_may_turn(effect, direction) && effect_may_step(effect, position, direction))) {
        return false;
    }
    effect_advance(effect, position, direction);
    return checking == KNOWN_SAFE || (effect_meet_other(effect, position) &&
                                      (checking != CHECKED || effect_meet_self(effect, position)));
}

/* Returns why the snake may not dash at all, or REFUSAL_NONE. */
static inline Refusal dash_refusal(const InForce *in_force, const Snake *snake) {
    if (in_force->dash.steps == 0) {
        return REFUSAL_NO_DASH;
    }
    if (snake->length < in_force->dash.min_length) {
        return REFUSAL_TOO_SHORT;
    }
    return snake->rest > 0 ? REFUSAL_RESTING : REFUSAL_NONE;
}

ALWAYS_INLINE bool effect_take_steps(MoveEffect *effect, const Position *position,
                                     Checking checking) {
    const Move move = effect->move;
    const int count = move_count(move);
    const Range steps = checking == CHECKED ? effect_gait(effect).steps : (Range){count, count};
    if (count > steps.high) {
        return effect_refuse(effect, REFUSAL_STEP_COUNT, NOWHERE);
    }
#pragma GCC unroll 2
    for (int step = 0; step < count; step++) {
        if (!effect_step(effect, position, move_direction(move, step), checking)) {
            effect->move = move_cut(move, step + 1);
            return false;
        }
    }
    return count >= steps.low || effect_refuse(effect, REFUSAL_STEP_COUNT, NOWHERE);
}

ALWAYS_INLINE void effect_rest(MoveEffect *effect) {
    if (effect->snake.counters != 0) {
        effect->snake.rest = (uint8_t)max_int(effect->snake.rest - 1, 0);
        effect->snake.dashed = false;
    }
}

/* Applies the rules that follow the last step. */
ALWAYS_INLINE bool effect_finish(MoveEffect *effect, const Position *position, Checking checking) {
    const InForce *in_force = effect->in_force;
    if (checking == CHECKED && in_force->move.self == SELF_PASS &&
        effect_on_own_body(effect, position)) {
        return effect_refuse(effect, REFUSAL_ENDS_ON_BODY, effect->snake.head);
    }
    effect_go_hungry(effect);
    if (checking != CHECKED) {
        return true;
    }
    if (effect->snake.length == 0) {
        return effect_end(effect, ENDING_STARVED);
    }
    if (in_force->target_length > 0 && effect->snake.length >= in_force->target_length) {
        return effect_end(effect, ENDING_LENGTH);
    }
    return !(position->rules->goal_lines[effect->snake.head] & in_force->goal) ||
           effect_end(effect, ENDING_GOAL);
}

/* Works out a normal move or a dash by a snake that is on the board. */
ALWAYS_INLINE void effect_slide(MoveEffect *effect, const Position *position, Move move,
                                Checking checking) {
    effect_begin(effect, position, move);
    const bool is_dash = move_kind(move) == MOVE_DASH;
    if (is_dash && checking == CHECKED) {
        effect->refusal = dash_refusal(effect->in_force, &effect->snake);
    }
    if (effect->refusal != REFUSAL_NONE || !effect_take_steps(effect, position, checking)) {
        return;
    }
    if (is_dash) {
        effect_pay_for_dash(effect);
    } else {
        effect_rest(effect);
    }
    effect_finish(effect, position, checking);
}

#endif
