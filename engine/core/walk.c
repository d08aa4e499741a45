#include "core/walk.h"

#include "core/placing.h"
#include "core/step.h"

NEVER_INLINE void walk_without_sliding(Walk *walk, const Position *position, Move move) {
    walk_begin(walk, position, move);
    switch (move_kind(move)) {
    case MOVE_STEPS:
    case MOVE_DASH:
        walk->refusal = REFUSAL_MUST_PLACE;
        break;
    case MOVE_PLACE:
        walk_placing(walk, position);
        break;
    case MOVE_RESIGN:
        walk->ending = ENDING_RESIGNED;
        break;
    case MOVE_DRAW:
        if (rules_solo(position->rules)) {
            walk->refusal = REFUSAL_NOBODY_TO_AGREE;
        } else {
            walk->ending = ENDING_AGREED;
        }
        break;
    }
}

bool walk_move(Walk *restrict walk, const Position *position, Move move) {
    if (move_kind(move) <= MOVE_DASH && !position_placing(position)) {
        walk_slide(walk, position, move);
    } else {
        walk_without_sliding(walk, position, move);
    }
    return walk->refusal == REFUSAL_NONE;
}
