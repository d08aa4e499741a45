#include "core/apply.h"

#include "core/placing.h"
#include "core/step.h"

static void toggle_pellet(Position *position, Space space, Undo *undo) {
    position_toggle_pellet(position, space);
    undo->toggled[undo->toggled_count++] = space;
}

/* The move's spaces are the newest of the trail. */
NEVER_INLINE void take_food(Position *position, int steps, Undo *undo) {
    for (int step = 1; step <= steps; step++) {
        const Space space = position->trails[undo->mover][trail_index(undo->before.newest + step)];
        if (space == position->orb) {
            position_move_orb(position, NOWHERE);
        } else if (position->cells[space] & CELL_PELLET) {
            toggle_pellet(position, space, undo);
        }
    }
}

/* Before hunger takes its segment, whose space is therefore not yet free. */
NEVER_INLINE void drop_pellets(Position *position, int shed, int span, Undo *undo) {
    Snake *snake = &position->snakes[undo->mover];
    while (snake->span > span) {
        undo->vacated[undo->vacated_count++] =
            position_pop_tail(position, undo->mover, snake, rules_touch_beside(position->rules));
    }
    for (int i = undo->vacated_count - shed; i < undo->vacated_count; i++) {
        if (cell_is_free(position->cells[undo->vacated[i]])) {
            toggle_pellet(position, undo->vacated[i], undo);
        }
    }
}

ALWAYS_INLINE void pass_turn(Position *position, Undo *undo) {
    const Player mover = position->turn;
    undo->before = position->snakes[mover];
    undo->mover = mover;
    undo->orb = position->orb;
    undo->vacated_count = undo->toggled_count = 0;
    position->turn = rules_solo(position->rules) ? mover : opponent(mover);
}

ALWAYS_INLINE void slide(Position *restrict position, const Walk *walk, int steps, bool dash,
                         bool beside, Undo *restrict undo) {
    const Rules *rules = position->rules;
    Snake *snake = &position->snakes[walk->mover];
    pass_turn(position, undo);
    snake->back = walk->back;
    snake->length = walk->length;
    snake->hunger = walk->hunger;
    snake->spent = walk->spent;
#pragma GCC unroll 2
    for (int step = 0; step < steps; step++) {
        const Space to =
            rules->board.next[snake->head][move_direction(walk->move, dash ? 0 : step)];
        position_push_head(position, walk->mover, snake, to, beside);
    }
    if (position->pellets > 0 || position->orb != NOWHERE) {
        take_food(position, steps, undo);
    }
    if (dash && rules->settings.dash.drop && walk->shed > 0) {
        drop_pellets(position, walk->shed, walk->length + walk->starved, undo);
    }
    while (snake->span > walk->span) {
        undo->vacated[undo->vacated_count++] =
            position_pop_tail(position, walk->mover, snake, beside);
    }
}

NEVER_INLINE void place(Position *position, Move placing, Undo *undo) {
    Space spaces[MAX_PLACED_LENGTH];
    pass_turn(position, undo);
    position_lay(position, undo->mover, spaces,
                 placing_spaces(&position->rules->board, placing, spaces));
}

static bool is_usual(const Position *position, Move move) {
    return move_is_two_steps(move) && !rules_touch_beside(position->rules);
}

NEVER_INLINE void apply_any(Position *position, const Walk *walk, Undo *undo) {
    if (move_kind(walk->move) == MOVE_PLACE) {
        place(position, walk->move, undo);
    } else {
        slide(position, walk, walk->steps, move_kind(walk->move) == MOVE_DASH,
              rules_touch_beside(position->rules), undo);
    }
}

void position_apply(Position *position, const Walk *walk, Undo *undo) {
    if (is_usual(position, walk->move) && walk->steps == 2) {
        slide(position, walk, 2, false, false, undo);
    } else {
        apply_any(position, walk, undo);
    }
}

NEVER_INLINE void make_any(Position *position, Move move, Undo *undo) {
    if (move_kind(move) == MOVE_PLACE) {
        place(position, move, undo);
        return;
    }
    const bool dash = move_kind(move) == MOVE_DASH;
    const int steps = dash ? position->rules->settings.dash.steps : move_count(move);
    Walk walk;
    walk_safely(&walk, position, move, steps, dash);
    slide(position, &walk, steps, dash, rules_touch_beside(position->rules), undo);
}

void position_make(Position *position, Move move, Undo *undo) {
    if (is_usual(position, move)) {
        Walk walk;
        walk_safely(&walk, position, move, 2, false);
        slide(position, &walk, 2, false, false, undo);
    } else {
        make_any(position, move, undo);
    }
}

NEVER_INLINE void put_food_back(Position *position, const Undo *undo) {
    for (int i = 0; i < undo->toggled_count; i++) {
        position_toggle_pellet(position, undo->toggled[i]);
    }
    position_move_orb(position, undo->orb);
}

ALWAYS_INLINE void slide_back(Position *restrict position, const Undo *restrict undo, bool beside) {
    const Player mover = undo->mover;
    const Snake *before = &undo->before;
    Space *trail = position->trails[mover];
    /* Written back, because a long game laps the trail. */
    const int oldest = before->newest - before->span + 1;
    for (int i = 0; i < undo->vacated_count; i++) {
        trail[trail_index(oldest + i)] = undo->vacated[i];
        position_count_segment(position, mover, undo->vacated[i], 1, beside);
    }
    for (int at = position->snakes[mover].newest; at != before->newest; at = trail_index(at - 1)) {
        position_count_segment(position, mover, trail[at], -1, beside);
    }
    position->snakes[mover] = *before;
    position->turn = mover;
}

void position_unmake(Position *position, const Undo *undo) {
    if (rules_touch_beside(position->rules)) {
        slide_back(position, undo, true);
    } else {
        slide_back(position, undo, false);
    }
    if (undo->toggled_count > 0 || position->orb != undo->orb) {
        put_food_back(position, undo);
    }
}
