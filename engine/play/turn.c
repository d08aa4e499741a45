#include "play/turn.h"

#include "play/movement.h"
#include "play/placing.h"

NEVER_INLINE void effect_without_sliding(MoveEffect *effect, const Position *position, Move move) {
    effect_begin(effect, position, move);
    switch (move_kind(move)) {
    case MOVE_STEPS:
    case MOVE_DASH:
        effect->refusal = REFUSAL_MUST_PLACE;
        break;
    case MOVE_PLACE:
        effect_placing(effect, position);
        break;
    case MOVE_RESIGN:
        effect->ending = ENDING_RESIGNED;
        break;
    case MOVE_FORFEIT:
        effect->ending = ENDING_FORFEIT;
        break;
    case MOVE_DRAW:
        if (rules_solo(position->rules)) {
            effect->refusal = REFUSAL_NOBODY_TO_AGREE;
        } else {
            effect->ending = ENDING_AGREED;
        }
        break;
    }
}

bool effect_of(MoveEffect *restrict effect, const Position *position, Move move) {
    if (move_slides(move) && !position_placing(position)) {
        effect_slide(effect, position, move, CHECKED);
    } else {
        effect_without_sliding(effect, position, move);
    }
    return effect->refusal == REFUSAL_NONE;
}
