#include "core/apply.h"

#include "core/placing.h"
#include "core/step.h"

static void toggle_pellet(Position *position, Space space, Undo *undo) {
    position_toggle_pellet(position, space);
    undo->toggled[undo->toggled_count++] = space;
}

static void take_food(Position *position, Space space, Undo *undo) {
    if (space == position->orb) {
        position_move_orb(position, NOWHERE);
    } else {
        toggle_pellet(position, space, undo);
    }
}

static void drop_pellets(Position *position, int first, int end, Undo *undo) {
    for (int i = first; i < end; i++) {
        if (cell_is_free(position->cells[undo->vacated[i]])) {
            toggle_pellet(position, undo->vacated[i], undo);
        }
    }
}

/* Returns the new count of vacated spaces. */
ALWAYS_INLINE int trim_to(Position *position, Player mover, Snake *snake, int span, int vacated,
                          Undo *undo) {
    while (snake->span > span) {
        undo->vacated[vacated++] = position_pop_tail(position, mover, snake);
    }
    return vacated;
}

ALWAYS_INLINE void pass_turn(Position *position, Undo *undo) {
    const Player mover = position->turn;
    undo->before = position->snakes[mover];
    undo->mover = mover;
    undo->orb = position->orb;
    undo->vacated_count = undo->toggled_count = 0;
    position->turn = rules_solo(position->rules) ? mover : opponent(mover);
}

/* A move that a step ended is not `finished`: it pays for no dash, and meets no hunger. */
ALWAYS_INLINE void slide(Position *position, Move move, int steps, bool dash, bool finished,
                         Undo *undo) {
    const Settings *settings = &position->rules->settings;
    const Player mover = position->turn;
    Snake snake = position->snakes[mover];
    int vacated = 0;
    Walk walk;
    walk_begin(&walk, position, move);
    pass_turn(position, undo);
#pragma GCC unroll 2
    for (int step = 0; step < steps; step++) {
        walk_advance(&walk, position, move_direction(move, dash ? 0 : step));
        if (position->cells[walk.head] & (CELL_PELLET | CELL_ORB)) {
            take_food(position, walk.head, undo);
        }
        position_push_head(position, mover, &snake, walk.head);
    }
    if (finished && dash) {
        const int shed_from = snake.span - walk.span;
        walk_pay_for_dash(&walk, settings);
        if (settings->dash.drop) {
            vacated = trim_to(position, mover, &snake, walk.span, vacated, undo);
            drop_pellets(position, shed_from, vacated, undo);
        }
    }
    if (finished) {
        walk_go_hungry(&walk, settings);
    }
    undo->vacated_count = trim_to(position, mover, &snake, walk.span, vacated, undo);
    snake.back = walk.back;
    snake.length = walk.length;
    snake.hunger = walk.hunger;
    snake.spent = walk.spent;
    position->snakes[mover] = snake;
}

static void place(Position *position, Move placing, Undo *undo) {
    Space spaces[MAX_PLACED_LENGTH];
    pass_turn(position, undo);
    position_lay(position, undo->mover, spaces,
                 placing_spaces(&position->rules->board, placing, spaces));
}

/* The commonest length of move gets its own copy of the code, with no loop over steps. */
void position_make(Position *position, Move move, Undo *undo) {
    if (move_kind(move) == MOVE_STEPS && move_count(move) == 2) {
        slide(position, move, 2, false, true, undo);
    } else if (move_kind(move) == MOVE_STEPS) {
        slide(position, move, move_count(move), false, true, undo);
    } else if (move_kind(move) == MOVE_DASH) {
        slide(position, move, position->rules->settings.dash.steps, true, true, undo);
    } else {
        place(position, move, undo);
    }
}

void position_apply(Position *position, const Walk *walk, Undo *undo) {
    if (walk->ending == ENDING_NONE || walk->ending == ENDING_STARVED ||
        walk->ending == ENDING_LENGTH) {
        position_make(position, walk->move, undo);
    } else {
        slide(position, walk->move, walk->steps, move_kind(walk->move) == MOVE_DASH, false, undo);
    }
}

void position_unmake(Position *position, const Undo *undo) {
    const Player mover = undo->mover;
    const Snake *before = &undo->before;
    Space *trail = position->trails[mover];
    /* Written back, because a long game laps the trail. */
    const int oldest = before->newest - before->span + 1;
    for (int i = 0; i < undo->vacated_count; i++) {
        trail[trail_index(oldest + i)] = undo->vacated[i];
        position_count_segment(position, mover, undo->vacated[i], 1);
    }
    for (int at = position->snakes[mover].newest; at != before->newest; at = trail_index(at - 1)) {
        position_count_segment(position, mover, trail[at], -1);
    }
    for (int i = 0; i < undo->toggled_count; i++) {
        position_toggle_pellet(position, undo->toggled[i]);
    }
    if (position->orb != undo->orb) {
        position_move_orb(position, undo->orb);
    }
    position->snakes[mover] = *before;
    position->turn = mover;
}
