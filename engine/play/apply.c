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
        const Stamp stamp = snake_stamp_behind(&position->snakes[mover], segment);
        const Space space = position_trail(position, mover, stamp)->space;
        if (position_is_free(position, space) &&
            !position_front_covers(position, mover, kept, space)) {
            toggle_pellet(position, space, undo);
        }
    }
}

NEVER_INLINE void apply_side_effects(Position *position, Player mover, Ending ending) {
    const Settings *settings = &position->rules->settings;
    if (settings->growth.shared && !rules_solo(position->rules)) {
        position->snakes[opponent(mover)].spent = position->snakes[mover].spent;
    }
    if (settings->board.shrink > 0 && ending == ENDING_NONE && plies_until_closing(position) == 0) {
        ring_close(position);
    }
}

NEVER_INLINE void take_back_side_effects(Position *position, const Undo *undo) {
    const Rules *rules = position->rules;
    if (rules->settings.growth.shared && !rules_solo(rules)) {
        position->snakes[opponent(undo->mover)].spent = undo->before.spent;
    }
    if (position->closed_rings > 0 && plies_until_closing(position) > rules_shrink_plies(rules)) {
        ring_reopen(position);
    }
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
        at = rules->board.next[at][move_step(effect->move, step)];
        trail_extend(position, effect->mover, ++stamp, at, &undo->overwritten[step]);
    }
    if (position_has_food(position)) {
        take_food(position, undo);
    }
    if (effect->shed > 0 && rules->settings.dash.drop) {
        drop_pellets(position, effect->shed, effect->snake.length + effect->starved, undo);
    }
    if (rules->traits.side_effects) {
        apply_side_effects(position, effect->mover, effect->ending);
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
                               Undo *restrict undo) {
    effect_slide(effect, position, move, KNOWN_SAFE);
    slide(position, effect, undo);
}

NEVER_INLINE void make_any(Position *position, Move move, MoveEffect *effect, Undo *undo) {
    if (move_kind(move) == MOVE_PLACE) {
        place(position, move, undo);
    } else {
        make_safely(position, move, effect, undo);
    }
}

/* Most moves of most variants are two steps. For those the compiler makes a copy without loops. */
void position_make(Position *position, Move move, Undo *undo) {
    if (move == move_as_two_steps(move)) {
        MoveEffect effect;
        make_safely(position, move_as_two_steps(move), &effect, undo);
    } else {
        MoveEffect unused;
        make_any(position, move, &unused, undo);
    }
    ASSERT_SOUND(position);
}

void position_make_and_tell(Position *position, Move move, MoveEffect *effect, Undo *undo) {
    if (move == move_as_two_steps(move)) {
        make_safely(position, move_as_two_steps(move), effect, undo);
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
        take_back_side_effects(position, undo);
    }
    if (undo->toggled_count > 0 || position->orb != undo->orb) {
        put_food_back(position, undo);
    }
    ASSERT_SOUND(position);
}
