/*
 * The rules of movement, written once. Typed moves, move generation, the route tables and search
 * all run this code; it is in a header so that the compiler can fit it to each of them.
 * Each function that returns bool says whether the move goes on.
 */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include "core/walk.h"

ALWAYS_INLINE void walk_begin(Walk *walk, const Position *position, Move move) {
    const Player mover = position->turn;
    const Snake *snake = &position->snakes[mover];
    walk->move = move;
    walk->mover = mover;
    walk->refusal = REFUSAL_NONE;
    walk->ending = ENDING_NONE;
    walk->obstacle = NOWHERE;
    walk->steps = 0;
    walk->meals = 0;
    walk->gained = 0;
    walk->cost = 0;
    walk->starved = false;
    walk->spaces_shed = walk->span_after_cost = 0;
    walk->head = position_head(position, mover);
    walk->neck = position_neck(position, mover);
    walk->span = snake->span;
    walk->length = snake->length;
    walk->hunger = snake->hunger;
    walk->spent = snake->spent;
}

ALWAYS_INLINE bool walk_refuse(Walk *walk, Refusal refusal, Space obstacle) {
    walk->refusal = refusal;
    walk->obstacle = obstacle;
    return false;
}

ALWAYS_INLINE bool walk_end(Walk *walk, Ending ending) {
    walk->ending = ending;
    return false;
}

ALWAYS_INLINE void walk_grow(Walk *walk, const Settings *settings, int amount) {
    const int gained = min_int(amount, settings->growth.max_length - walk->length);
    walk->length += gained;
    walk->gained += gained;
    walk->meals |= 1U << walk->steps;
}

ALWAYS_INLINE bool walk_visit_growth(Walk *walk, const Rules *rules, Space to) {
    const Settings *settings = &rules->settings;
    const int area = rules->area[to];
    const uint64_t bit = UINT64_C(1) << area;
    if (area == rules->area[walk->head]) {
        return true;
    }
    if (walk->spent & bit) {
        return settings->growth.spent == SPENT_PASS || walk_refuse(walk, REFUSAL_SPENT, to);
    }
    if (settings->growth.revisit != REVISIT_ALWAYS) {
        walk->spent = settings->growth.revisit == REVISIT_NEVER ? walk->spent | bit : bit;
    }
    walk_grow(walk, settings, rules->area_amount[area]);
    return true;
}

ALWAYS_INLINE void walk_eat(Walk *walk, const Position *position, Space to) {
    const Settings *settings = &position->rules->settings;
    for (int step = 0; step < walk->steps; step++) {
        if (walk->path[step] == to) {
            return; /* eaten earlier in this move */
        }
    }
    walk_grow(walk, settings, to == position->orb ? settings->food.runaway : 1);
}

/* The cells still show the body as it was before the move, so correct their count for it. */
ALWAYS_INLINE bool walk_on_own_body(const Walk *walk, const Position *position) {
    const Player mover = walk->mover;
    int others = cell_segments(position->cells[walk->head], mover);
    if (others > 0) {
        const int kept = max_int(walk->span - walk->steps, 0);
        for (int left = kept; left < position->snakes[mover].span; left++) {
            others -= position_segment(position, mover, left) == walk->head;
        }
    }
    for (int step = max_int(walk->steps - walk->span, 0); step < walk->steps - 1; step++) {
        others += walk->path[step] == walk->head;
    }
    return others > 0;
}

ALWAYS_INLINE bool touches_only_head(const Position *position, Space space, Player other) {
    const Space head = position_head(position, other);
    /* A head's reach counts every segment that it touches, and the other head's space has some. */
    const int touched =
        cell_segments(position->cells[space] >> (CELL_COUNTER_BITS * PLAYERS), other);
    const bool near =
        space == head || (position->rules->settings.contact.touch == TOUCH_BESIDE &&
                          board_direction(&position->rules->board, space, head) != NO_DIRECTION);
    return near && touched == cell_segments(position->cells[head], other);
}

/* Whether a snake of `length` that moves onto the other's head wins by it. */
static inline bool wins_head_on(const Settings *settings, Player mover, int length,
                                int other_length) {
    if (settings->contact.head_on == HEAD_ON_MOVER) {
        return false;
    }
    if (length != other_length) {
        return length > other_length;
    }
    return settings->contact.tie == (mover == ORANGE ? TIE_BLUE : TIE_ORANGE);
}

ALWAYS_INLINE bool walk_touch(Walk *walk, const Position *position) {
    const Player other = opponent(walk->mover);
    const bool wins = wins_head_on(&position->rules->settings, walk->mover, walk->length,
                                   position->snakes[other].length) &&
                      touches_only_head(position, walk->head, other);
    return walk_end(walk, wins ? ENDING_HEAD_ON : ENDING_CONTACT);
}

ALWAYS_INLINE bool walk_step(Walk *walk, const Position *position, Direction direction) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    const Space to = rules->board.next[walk->head][direction];
    const Cell cell = position->cells[to];

    if (cell & CELL_WALL) {
        walk->obstacle = to;
        if (settings->board.edges == EDGES_CRASH) {
            return walk_end(walk, ENDING_EDGE);
        }
        return walk_refuse(walk, to == NOWHERE ? REFUSAL_OFF_BOARD : REFUSAL_WALL, to);
    }
    if (to == walk->neck && !settings->move.reverse) {
        return walk_refuse(walk, REFUSAL_REVERSE, to);
    }
    if (cell & CELL_NOURISHING) {
        if (!(cell & CELL_GROWTH)) {
            walk_eat(walk, position, to);
        } else if (!walk_visit_growth(walk, rules, to)) {
            return false;
        }
    }

    walk->span = min_int(walk->span + 1, walk->length);
    walk->neck = walk->span > 1 ? walk->head : NOWHERE;
    walk->head = to;
    walk->path[walk->steps++] = to;

    if (cell & cell_reach(opponent(walk->mover))) {
        return walk_touch(walk, position);
    }
    if (settings->move.self >= SELF_BLOCK && walk_on_own_body(walk, position)) {
        return settings->move.self == SELF_CRASH ? walk_end(walk, ENDING_SELF)
                                                 : walk_refuse(walk, REFUSAL_OWN_BODY, to);
    }
    return true;
}

ALWAYS_INLINE void walk_shorten(Walk *walk, int segments) {
    walk->length -= segments;
    walk->span = min_int(walk->span, walk->length);
}

/* What follows the last step. */
ALWAYS_INLINE bool walk_finish(Walk *walk, const Position *position) {
    const Settings *settings = &position->rules->settings;
    if (move_kind(walk->move) == MOVE_DASH) {
        walk->cost = settings->dash.cost;
        const int span = walk->span;
        walk_shorten(walk, walk->cost);
        walk->spaces_shed = span - walk->span;
        walk->span_after_cost = walk->span;
    }
    if (settings->move.self == SELF_PASS && walk_on_own_body(walk, position)) {
        return walk_refuse(walk, REFUSAL_ENDS_ON_BODY, walk->head);
    }
    if (settings->end.hunger > 0) {
        walk->hunger = walk->meals ? 0 : walk->hunger + 1;
        if (walk->hunger == settings->end.hunger) {
            walk->hunger = 0;
            walk->starved = true;
            walk_shorten(walk, 1);
        }
        if (walk->length == 0) {
            return walk_end(walk, ENDING_STARVED);
        }
    }
    if (settings->end.target_length > 0 && walk->length >= settings->end.target_length) {
        return walk_end(walk, ENDING_LENGTH);
    }
    return true;
}

static inline Refusal dash_length_refusal(const Settings *settings, int length) {
    if (settings->dash.steps == 0) {
        return REFUSAL_NO_DASH;
    }
    return length < settings->dash.min_length ? REFUSAL_TOO_SHORT : REFUSAL_NONE;
}

ALWAYS_INLINE bool walk_dash_steps(Walk *walk, const Position *position, Direction direction) {
    const Rules *rules = position->rules;
    if (rules->settings.dash.direction == DASH_AHEAD && walk->neck != NOWHERE &&
        rules->board.next[walk->neck][direction] != walk->head) {
        return walk_refuse(walk, REFUSAL_NOT_AHEAD, NOWHERE);
    }
    for (int step = 0; step < rules->settings.dash.steps; step++) {
        if (!walk_step(walk, position, direction)) {
            return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool walk_dash(Walk *walk, const Position *position) {
    walk->refusal = dash_length_refusal(&position->rules->settings, walk->length);
    return walk->refusal == REFUSAL_NONE &&
           walk_dash_steps(walk, position, move_direction(walk->move, 0));
}

ALWAYS_INLINE bool walk_normal_steps(Walk *walk, const Position *position) {
    const Move move = walk->move;
    const int steps = position->rules->settings.move.steps;
    if (move_count(move) > steps) {
        return walk_refuse(walk, REFUSAL_STEP_COUNT, NOWHERE);
    }
    for (int step = 0; step < move_count(move); step++) {
        if (!walk_step(walk, position, move_direction(move, step))) {
            walk->move = move_cut(move, step + 1);
            return false;
        }
    }
    return move_count(move) == steps || walk_refuse(walk, REFUSAL_STEP_COUNT, NOWHERE);
}

/* Works out a normal move or a dash by a snake that is on the board. */
ALWAYS_INLINE void walk_slide(Walk *walk, const Position *position, Move move) {
    walk_begin(walk, position, move);
    if (move_kind(move) == MOVE_DASH ? walk_dash(walk, position)
                                     : walk_normal_steps(walk, position)) {
        walk_finish(walk, position);
    }
}

#endif
