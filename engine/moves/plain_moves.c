#include "moves/plain_moves.h"

#include "play/turn.h"

static void try_each_direction(const Position *position, Move so_far, LegalMoves *legal) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Move move = move_then(so_far, direction);
        MoveEffect effect;
        if (effect_of(&effect, position, move)) {
            legal_moves_add(legal, legal_moves_set_for(legal, &effect), move);
        } else if (effect.refusal == REFUSAL_STEP_COUNT && move_count(move) < MAX_MOVE_STEPS) {
            try_each_direction(position, move, legal);
        }
    }
}

void plain_moves_find(const Position *position, LegalMoves *legal) {
    legal_moves_clear(legal);
    try_each_direction(position, move_of_kind(MOVE_STEPS), legal);
    try_each_direction(position, move_of_kind(MOVE_DASH), legal);
}
