#include "core/apply.h"

#include "core/placing.h"
#include "core/step.h"

static void toggle_pellet(Position *position, Space space, Undo *undo) {
    position_toggle_pellet(position, space);
    undo->toggled[undo->toggled_count++] = space;
}

NEVER_INLINE void take_food(Position *position, Undo *undo) {
    const Stamp newest = position->snakes[undo->mover].newest;
    for (Stamp stamp = undo->before.newest + 1; stamp <= newest; stamp++) {
        const Space space = position_print(position, undo->mover, stamp)->space;
        if (space == position->orb) {
            position_move_orb(position, NOWHERE);
        } else if (position->cells[space] & CELL_PELLET) {
            toggle_pellet(position, space, undo);
        }
    }
}

/* The dash is paid for before hunger takes its segment, whose space is therefore not yet free. */
NEVER_INLINE void drop_pellets(Position *position, int shed, int kept, Undo *undo) {
    const Player mover = undo->mover;
    for (int segment = kept; segment < kept + shed; segment++) {
        const Stamp stamp = snake_stamp_behind(&position->snakes[mover], segment);
        const Space space = position_print(position, mover, stamp)->space;
        if (position_is_free(position, space) &&
            !position_front_covers(position, mover, kept, space)) {
            toggle_pellet(position, space, undo);
        }
    }
}

ALWAYS_INLINE void pass_turn(Position *position, Undo *undo) {
    const Player mover = position->turn;
    undo->before = position->snakes[mover];
    undo->mover = mover;
    undo->orb = position->orb;
    undo->toggled_count = 0;
    position->turn = rules_solo(position->rules) ? mover : opponent(mover);
}

ALWAYS_INLINE void slide(Position *restrict position, const Walk *walk, int steps, bool dash,
                         Undo *restrict undo) {
    const Rules *rules = position->rules;
    Snake *snake = &position->snakes[walk->mover];
    pass_turn(position, undo);
    Space at = walk->origin;
    Stamp stamp = snake->newest;
    *snake = (Snake){
        .spent = walk->spent,
        .newest = stamp + steps,
        .span = walk->span,
        .length = walk->length,
        .hunger = walk->hunger,
        .back = walk->back,
        .head = walk->head,
    };
#pragma GCC unroll 2
    for (int step = 0; step < steps; step++) {
        at = rules->board.next[at][move_direction(walk->move, dash ? 0 : step)];
        trail_extend(position, walk->mover, ++stamp, at, &undo->lapped[step]);
    }
    if (position_has_food(position)) {
        take_food(position, undo);
    }
    if (dash && rules->settings.dash.drop) {
        drop_pellets(position, walk->shed, walk->length + walk->starved, undo);
    }
}

NEVER_INLINE void place(Position *position, Move placing, Undo *undo) {
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(&position->rules->board, placing, spaces);
    pass_turn(position, undo);
    for (int i = 0; i < length; i++) {
        undo->lapped[i] = (Footprint){0}; /* the trail is still empty */
    }
    position_lay(position, undo->mover, spaces, length);
}

void position_apply(Position *position, const Walk *walk, Undo *undo) {
    if (move_kind(walk->move) == MOVE_PLACE) {
        place(position, walk->move, undo);
    } else {
        slide(position, walk, walk->steps, move_kind(walk->move) == MOVE_DASH, undo);
    }
}

ALWAYS_INLINE void make(Position *position, Move move, int steps, bool dash, Walk *walk,
                        Undo *undo) {
    walk_safely(walk, position, move, steps, dash);
    slide(position, walk, steps, dash, undo);
}

NEVER_INLINE void make_dash(Position *restrict position, Move move, Walk *restrict walk,
                            Undo *restrict undo) {
    make(position, move, position->rules->settings.dash.steps, true, walk, undo);
}

NEVER_INLINE void make_any(Position *position, Move move, Undo *undo) {
    Walk walk;
    if (move_kind(move) == MOVE_DASH) {
        make_dash(position, move, &walk, undo);
    } else if (move_kind(move) == MOVE_STEPS) {
        make(position, move, move_count(move), false, &walk, undo);
    } else {
        place(position, move, undo);
    }
}

void position_make(Position *position, Move move, Undo *undo) {
    Walk walk;
    if (move_is_two_steps(move)) {
        make(position, move, 2, false, &walk, undo);
    } else {
        make_any(position, move, undo);
    }
}

void position_make_and_tell(Position *restrict position, Move move, Walk *restrict walk,
                            Undo *restrict undo) {
    if (move_kind(move) == MOVE_DASH) {
        make_dash(position, move, walk, undo);
    } else {
        make(position, move, 2, false, walk, undo);
    }
}

NEVER_INLINE void put_food_back(Position *position, const Undo *undo) {
    for (int i = 0; i < undo->toggled_count; i++) {
        position_toggle_pellet(position, undo->toggled[i]);
    }
    position_move_orb(position, undo->orb);
}

ALWAYS_INLINE void retract(Position *position, int steps, const Undo *undo) {
#pragma GCC unroll 2
    for (int step = steps; step > 0; step--) {
        trail_retract(position, undo->mover, undo->before.newest + step, &undo->lapped[step - 1]);
    }
}

void position_unmake(Position *restrict position, const Undo *restrict undo) {
    Snake *snake = &position->snakes[undo->mover];
    const int steps = snake->newest - undo->before.newest;
    *snake = undo->before;
    position->turn = undo->mover;
    if (steps == 2) { /* see move_is_two_steps */
        retract(position, 2, undo);
    } else {
        retract(position, steps, undo);
    }
    if (undo->toggled_count > 0 || position->orb != undo->orb) {
        put_food_back(position, undo);
    }
}
