#include "core/apply.h"

#include "core/step.h"

static void toggle_pellet(Position *position, Space space, Undo *undo) {
    position_toggle_pellet(position, space);
    undo->toggled[undo->toggled_count++] = space;
}

ALWAYS_INLINE void take_food(Position *position, Space space, Undo *undo) {
    if (position->cells[space] & CELL_PELLET) {
        toggle_pellet(position, space, undo);
    } else if (space == position->orb) {
        position_move_orb(position, NOWHERE);
    }
}

ALWAYS_INLINE void trim_to(Position *position, Snake *snake, int span, Undo *undo) {
    while (snake->span > span) {
        undo->vacated[undo->vacated_count++] = position_pop_tail(position, undo->mover, snake);
    }
}

static void drop_pellets(Position *position, int spaces_lost, Undo *undo) {
    for (int i = undo->vacated_count - spaces_lost; i < undo->vacated_count; i++) {
        if (cell_is_free(position->cells[undo->vacated[i]])) {
            toggle_pellet(position, undo->vacated[i], undo);
        }
    }
}

ALWAYS_INLINE void apply_slide(Position *position, const Walk *walk, Undo *undo) {
    Snake snake = position->snakes[walk->mover];
    for (int step = 0; step < walk->steps; step++) {
        position_push_head(position, walk->mover, &snake, walk->path[step]);
        if (position->cells[walk->path[step]] & (CELL_PELLET | CELL_ORB)) {
            take_food(position, walk->path[step], undo);
        }
    }
    if (walk->spaces_shed > 0 && position->rules->settings.dash.drop) {
        trim_to(position, &snake, walk->span_after_cost, undo);
        drop_pellets(position, walk->spaces_shed, undo);
    }
    trim_to(position, &snake, walk->span, undo);
    snake.length = walk->length;
    snake.hunger = walk->hunger;
    snake.spent = walk->spent;
    position->snakes[walk->mover] = snake;
}

ALWAYS_INLINE void pass_turn(Position *position, Undo *undo) {
    const Player mover = position->turn;
    undo->before = position->snakes[mover];
    undo->mover = mover;
    undo->orb = position->orb;
    undo->vacated_count = undo->toggled_count = 0;
    position->turn = rules_solo(position->rules) ? mover : opponent(mover);
}

void position_apply(Position *position, const Walk *walk, Undo *undo) {
    pass_turn(position, undo);
    if (move_kind(walk->move) == MOVE_PLACE) {
        position_lay(position, walk->mover, walk->path, walk->steps);
    } else {
        apply_slide(position, walk, undo);
    }
}

void position_make(Position *position, Move move, Undo *undo) {
    if (move_kind(move) == MOVE_PLACE) {
        Walk placing;
        walk_move(&placing, position, move);
        position_apply(position, &placing, undo);
        return;
    }
    Walk walk;
    walk_slide(&walk, position, move);
    pass_turn(position, undo);
    apply_slide(position, &walk, undo);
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
