/*
 * The rules of movement, written once. Typed moves, move generation, the route tables and search
 * all run this code; it is in a header so that the compiler can fit it to each of them.
 *
 * The first half is what a move does to its snake, and is all that a move known to be legal
 * needs. The second half adds what can refuse a move or end the game; there, each function that
 * returns bool says whether the move goes on.
 */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include "core/walk.h"

ALWAYS_INLINE void walk_begin(Walk *walk, const Position *position, Move move) {
    const Snake *snake = &position->snakes[position->turn];
    *walk = (Walk){
        .move = move,
        .mover = position->turn,
        .obstacle = NOWHERE,
        .origin = snake->head,
        .head = snake->head,
        .back = snake->back,
        .span = snake->span,
        .length = snake->length,
        .hunger = snake->hunger,
        .spent = snake->spent,
    };
}

/* How often the move has stepped onto the space, from step `first` up to but not with `end`. */
ALWAYS_INLINE int walk_visits(const Walk *walk, const Board *board, Space space, int first,
                              int end) {
    int visits = 0;
    for (int step = max_int(first, 0); step < end; step++) {
        visits += walk_space(walk, board, step + 1) == space;
    }
    return visits;
}

ALWAYS_INLINE void walk_feed(Walk *walk, const Position *position, Space to) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    int amount = 0;
    if (position->cells[to] & CELL_GROWTH) {
        const uint64_t paying = rules_entering(rules, walk->head, to) & ~walk->spent;
        if (paying == 0) {
            return;
        }
        if (settings->growth.revisit != REVISIT_ALWAYS) {
            walk->spent = settings->growth.revisit == REVISIT_NEVER ? walk->spent | paying : paying;
        }
        walk->paid |= paying;
        amount = rules->area_amount[rules->area[to]];
    } else if (walk_visits(walk, &rules->board, to, 0, walk->steps) > 0) {
        return; /* eaten earlier in this move */
    } else {
        amount = to == position->orb ? settings->food.runaway : 1;
    }
    amount = min_int(amount, settings->growth.max_length - walk->length);
    walk->length += amount;
    walk->gained += amount;
    walk->fed = true;
}

ALWAYS_INLINE void walk_advance(Walk *walk, const Position *position, Direction direction) {
    const Space to = position->rules->board.next[walk->head][direction];
    if (position->cells[to] & (CELL_GROWTH | CELL_FOOD)) {
        walk_feed(walk, position, to);
    }
    walk->span = min_int(walk->span + 1, walk->length);
    walk->back = walk->span > 1 ? direction_opposite(direction) : NO_DIRECTION;
    walk->head = to;
    walk->steps++;
}

ALWAYS_INLINE void walk_shorten(Walk *walk, int segments) {
    walk->length -= segments;
    walk->span = min_int(walk->span, walk->length);
    walk->back = walk->span > 1 ? walk->back : NO_DIRECTION;
}

ALWAYS_INLINE void walk_pay_for_dash(Walk *walk, const Settings *settings) {
    const int span = walk->span;
    walk->cost = settings->dash.cost;
    walk_shorten(walk, walk->cost);
    walk->shed = span - walk->span;
}

ALWAYS_INLINE void walk_go_hungry(Walk *walk, const Settings *settings) {
    if (settings->end.hunger > 0) {
        walk->hunger = walk->fed ? 0 : walk->hunger + 1;
        if (walk->hunger == settings->end.hunger) {
            walk->hunger = 0;
            walk->starved = true;
            walk_shorten(walk, 1);
        }
    }
}

/* All of a move that is known to be safe. */
ALWAYS_INLINE void walk_safely(Walk *walk, const Position *position, Move move, int steps,
                               bool dash) {
    walk_begin(walk, position, move);
#pragma GCC unroll 2
    for (int step = 0; step < steps; step++) {
        walk_advance(walk, position, move_direction(move, dash ? 0 : step));
    }
    if (dash) {
        walk_pay_for_dash(walk, &position->rules->settings);
    }
    walk_go_hungry(walk, &position->rules->settings);
}

/* ---- Refusals and endings ---- */

ALWAYS_INLINE bool walk_refuse(Walk *walk, Refusal refusal, Space obstacle) {
    walk->refusal = refusal;
    walk->obstacle = obstacle;
    return false;
}

ALWAYS_INLINE bool walk_end(Walk *walk, Ending ending) {
    walk->ending = ending;
    return false;
}

/* The position still shows the body as it was, of which only the front is left. */
ALWAYS_INLINE bool walk_on_own_body(const Walk *walk, const Position *position) {
    const int kept = max_int(walk->span - walk->steps, 0);
    /* No two steps in a row end on one space, so it takes three to come back to the first. */
    return position_front_covers(position, walk->mover, kept, walk->head) ||
           (walk->steps > 2 && walk_visits(walk, &position->rules->board, walk->head,
                                           walk->steps - walk->span, walk->steps - 2) > 0);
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
    const bool wins = touches_only_head(position, walk->head, other) &&
                      wins_head_on(&position->rules->settings, walk->mover, walk->length,
                                   position->snakes[other].length);
    return walk_end(walk, wins ? ENDING_HEAD_ON : ENDING_CONTACT);
}

ALWAYS_INLINE bool walk_step(Walk *walk, const Position *position, Direction direction) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    const Space to = rules->board.next[walk->head][direction];

    if (direction == walk->back && !settings->move.reverse) {
        return walk_refuse(walk, REFUSAL_REVERSE, to);
    }
    if (position->cells[to] & CELL_WALL) {
        walk->obstacle = to;
        if (settings->board.edges == EDGES_CRASH) {
            return walk_end(walk, ENDING_EDGE);
        }
        return walk_refuse(walk, to == NOWHERE ? REFUSAL_OFF_BOARD : REFUSAL_WALL, to);
    }
    if (settings->growth.spent == SPENT_BLOCK &&
        rules_entering(rules, walk->head, to) & walk->spent) {
        return walk_refuse(walk, REFUSAL_SPENT, to);
    }
    walk_advance(walk, position, direction);
    if (position_touched(position, opponent(walk->mover), to) > 0) {
        return walk_touch(walk, position);
    }
    if (settings->move.self >= SELF_BLOCK && walk_on_own_body(walk, position)) {
        return settings->move.self == SELF_CRASH ? walk_end(walk, ENDING_SELF)
                                                 : walk_refuse(walk, REFUSAL_OWN_BODY, to);
    }
    return true;
}

/* What follows the last step. */
ALWAYS_INLINE bool walk_finish(Walk *walk, const Position *position, bool dash) {
    const Settings *settings = &position->rules->settings;
    if (dash) {
        walk_pay_for_dash(walk, settings);
    }
    if (settings->move.self == SELF_PASS && walk_on_own_body(walk, position)) {
        return walk_refuse(walk, REFUSAL_ENDS_ON_BODY, walk->head);
    }
    walk_go_hungry(walk, settings);
    if (walk->length == 0) {
        return walk_end(walk, ENDING_STARVED);
    }
    if (settings->end.target_length > 0 && walk->length >= settings->end.target_length) {
        return walk_end(walk, ENDING_LENGTH);
    }
    return true;
}

static inline bool too_short_to_dash(const Settings *settings, int length) {
    return length < settings->dash.min_length;
}

static inline Refusal dash_length_refusal(const Settings *settings, int length) {
    if (settings->dash.steps == 0) {
        return REFUSAL_NO_DASH;
    }
    return too_short_to_dash(settings, length) ? REFUSAL_TOO_SHORT : REFUSAL_NONE;
}

ALWAYS_INLINE bool walk_dash_steps(Walk *walk, const Position *position) {
    const Settings *settings = &position->rules->settings;
    const Direction direction = move_direction(walk->move, 0);
    if (settings->dash.direction == DASH_AHEAD && walk->back != NO_DIRECTION &&
        direction != direction_opposite(walk->back)) {
        return walk_refuse(walk, REFUSAL_NOT_AHEAD, NOWHERE);
    }
    for (int step = 0; step < settings->dash.steps; step++) {
        if (!walk_step(walk, position, direction)) {
            return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool walk_dash(Walk *walk, const Position *position) {
    walk->refusal = dash_length_refusal(&position->rules->settings, walk->length);
    return walk->refusal == REFUSAL_NONE && walk_dash_steps(walk, position);
}

ALWAYS_INLINE bool walk_normal_steps(Walk *walk, const Position *position, int count) {
    const Move move = walk->move;
    const int steps = position->rules->settings.move.steps;
    if (count > steps) {
        return walk_refuse(walk, REFUSAL_STEP_COUNT, NOWHERE);
    }
#pragma GCC unroll 2
    for (int step = 0; step < count; step++) {
        if (!walk_step(walk, position, move_direction(move, step))) {
            walk->move = move_cut(move, step + 1);
            return false;
        }
    }
    return count == steps || walk_refuse(walk, REFUSAL_STEP_COUNT, NOWHERE);
}

/* Works out a normal move or a dash by a snake that is on the board. */
ALWAYS_INLINE void walk_slide(Walk *walk, const Position *position, Move move) {
    walk_begin(walk, position, move);
    if (move_is_two_steps(move)) {
        if (walk_normal_steps(walk, position, 2)) {
            walk_finish(walk, position, false);
        }
    } else if (move_kind(move) == MOVE_DASH ? walk_dash(walk, position)
                                            : walk_normal_steps(walk, position, move_count(move))) {
        walk_finish(walk, position, move_kind(move) == MOVE_DASH);
    }
}

#endif
