#include "moves/plain_moves.h"

#include "play/turn.h"

static void try_each_direction(const Position *position, Move so_far, LegalMoves *legal) {
    legal->stepped += DIRECTIONS;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Move move = move_then(so_far, direction);
        MoveEffect effect;
        if (effect_of(&effect, position, move)) {
            legal_moves_add(legal, legal_moves_set_for(legal, &effect), move);
        }
        const bool took_every_step =
            effect.refusal == REFUSAL_NONE
                ? !ending_is_crash(effect.ending)
                : effect.refusal == REFUSAL_STEP_COUNT || effect.refusal == REFUSAL_ENDS_ON_BODY;
        if (took_every_step && move_kind(move) == MOVE_STEPS &&
            move_count(move) < position->in_force->move.steps.high) {
            try_each_direction(position, move, legal);
        }
    }
}

void plain_moves_find(const Position *position, LegalMoves *legal) {
    legal_moves_clear(legal);
    try_each_direction(position, move_of_kind(MOVE_STEPS), legal);
    try_each_direction(position, move_of_kind(MOVE_DASH), legal);
}
