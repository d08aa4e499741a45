#include "play/apply.h"

#include "play/invariants.h"
#include "play/movement.h"
#include "play/placing.h"
#include "play/rings.h"

static void toggle_pellet(Position *position, Space space, Undo *undo) {
    position_toggle_pellet(position, space);
    undo->toggled[undo->toggled_count++] = space;
}

NEVER_INLINE void take_food(Position *position, Undo *undo) {
    const Stamp newest = position->snakes[undo->mover].newest;
    for (Stamp stamp = undo->before.newest + 1; stamp <= newest; stamp++) {
        const Space space = position_trail(position, undo->mover, stamp)->space;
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
        const Space space = position_behind_head(position, mover, segment);
        if (position_is_free(position, space) &&
            !position_front_covers(position, mover, kept, space)) {
            toggle_pellet(position, space, undo);
        }
    }
}

NEVER_INLINE void apply_side_effects(Position *position, int bitten, Ending ending, Undo *undo) {
    const Settings *settings = &position->rules->settings;
    Snake *other = &position->snakes[opponent(undo->mover)];
    snake_copy(&undo->other, other);
    undo->in_force = position->in_force;
    if (bitten > 0) {
        snake_shorten(other, bitten);
    }
    if (settings->growth.shared && !rules_solo(position->rules)) {
        other->spent = position->snakes[undo->mover].spent;
    }
    if (position->ply == position->closing_ply && ending == ENDING_NONE) {
        ring_close(position);
    }
    position_find_in_force(position);
}

ALWAYS_INLINE void pass_turn(Position *position, Undo *undo) {
    undo->before = position->snakes[position->turn];
    undo->mover = position->turn;
    undo->orb = position->orb;
    undo->toggled_count = 0;
    position->turn = position_next_player(position);
    position->ply++;
}

ALWAYS_INLINE void slide(Position *restrict position, const MoveEffect *effect,
                         Undo *restrict undo) {
    const Rules *rules = position->rules;
    pass_turn(position, undo);
    Space at = effect->origin;
    Stamp stamp = effect->snake.newest - effect->steps;
    snake_copy(&position->snakes[effect->mover], &effect->snake);
#pragma GCC unroll 2
    for (int step = 0; step < effect->steps; step++) {
        at = rules->board.next[at][move_direction(effect->move, step)];
        trail_extend(position, effect->mover, ++stamp, at, &undo->overwritten[step]);
    }
    if (position_has_food(position)) {
        take_food(position, undo);
    }
    if (rules->traits.side_effects) {
        apply_side_effects(position, effect->bitten, effect->ending, undo);
    }
    if (effect->shed > 0 && effect->in_force->dash.drop) {
        drop_pellets(position, effect->shed, effect->snake.length + effect->starved, undo);
    }
}

NEVER_INLINE void place(Position *position, Move placing, Undo *undo) {
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(&position->rules->board, placing, spaces);
    pass_turn(position, undo);
    for (int i = 0; i < length; i++) {
        undo->overwritten[i] = (TrailEntry){0}; /* the trail is still empty */
    }
    snake_put_down(position, undo->mover, spaces, length);
    apply_side_effects(position, 0, ENDING_NONE, undo);
}

void position_apply(Position *position, const MoveEffect *effect, Undo *undo) {
    if (move_kind(effect->move) == MOVE_PLACE) {
        place(position, effect->move, undo);
    } else {
        slide(position, effect, undo);
    }
    ASSERT_SOUND(position);
}

static inline Move move_as_two_steps(Move move) {
    return move_cut(move & ((1U << MOVE_HEAD_SHIFT) - 1), 2);
}

ALWAYS_INLINE void make_safely(Position *restrict position, Move move, MoveEffect *restrict effect,
                               Undo *restrict undo, Checking checking) {
    effect_slide(effect, position, move, checking);
    slide(position, effect, undo);
}

NEVER_INLINE void make_any(Position *position, Move move, MoveEffect *effect, Undo *undo) {
    if (move_kind(move) == MOVE_PLACE) {
        place(position, move, undo);
    } else if (position->in_force->bite > 0) {
        make_safely(position, move, effect, undo, KNOWN_SAFE_BUT_MAY_BITE);
    } else {
        make_safely(position, move, effect, undo, KNOWN_SAFE);
    }
}

/* Most moves are two steps, so the compiler is led to make a copy for those without loops. */
void position_make(Position *position, Move move, Undo *undo) {
    if (move == move_as_two_steps(move) && position->in_force->bite == 0) {
        MoveEffect effect;
        make_safely(position, move_as_two_steps(move), &effect, undo, KNOWN_SAFE);
    } else {
        MoveEffect unused;
        make_any(position, move, &unused, undo);
    }
    ASSERT_SOUND(position);
}

void position_make_and_tell(Position *position, Move move, MoveEffect *effect, Undo *undo) {
    if (move == move_as_two_steps(move) && position->in_force->bite == 0) {
        make_safely(position, move_as_two_steps(move), effect, undo, KNOWN_SAFE);
    } else {
        make_any(position, move, effect, undo);
    }
    ASSERT_SOUND(position);
}

NEVER_INLINE void put_food_back(Position *position, const Undo *undo) {
    for (int i = 0; i < undo->toggled_count; i++) {
        position_toggle_pellet(position, undo->toggled[i]);
    }
    position_move_orb(position, undo->orb);
}

void position_unmake(Position *restrict position, const Undo *restrict undo) {
    Snake *snake = &position->snakes[undo->mover];
    for (int step = snake->newest - undo->before.newest; step > 0; step--) {
        trail_retract(position, undo->mover, undo->before.newest + step,
                      &undo->overwritten[step - 1]);
    }
    *snake = undo->before;
    position->turn = undo->mover;
    position->ply--;
    if (position->rules->traits.side_effects) {
        snake_copy(&position->snakes[opponent(undo->mover)], &undo->other);
        position->in_force = undo->in_force;
        if (position->closed_rings > 0 &&
            plies_until_closing(position) > rules_shrink_plies(position->rules)) {
            ring_reopen(position);
        }
    }
    if (undo->toggled_count > 0 || position->orb != undo->orb) {
        put_food_back(position, undo);
    }
    ASSERT_SOUND(position);
}
