#include "moves/plain_moves.h"

#include "play/turn.h"

static bool took_every_step(const MoveEffect *effect) {
    if (effect->refusal == REFUSAL_NONE) {
        return !ending_is_crash(effect->ending);
    }
    return effect->refusal == REFUSAL_STEP_COUNT || effect->refusal == REFUSAL_ENDS_ON_BODY;
}

/* Adds the move if it is legal, and then each longer one that begins with it. */
static void try_move(const Position *position, Move move, LegalMoves *legal) {
    MoveEffect effect;
    legal->stepped++;
    if (effect_of(&effect, position, move)) {
        legal_moves_add(legal, legal_moves_set_for(legal, &effect), move);
    }
    const Gait gait = effect_gait(&effect);
    if (!took_every_step(&effect) || move_count(move) == gait.steps.high) {
        return;
    }
    if (effect.bends == gait.bends) {
        try_move(position, move_straight_on(move, move_count(move) + 1), legal);
        return;
    }
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        try_move(position, move_then(move, direction), legal);
    }
}

void plain_moves_find(const Position *position, LegalMoves *legal) {
    legal_moves_clear(legal);
    for (MoveKind kind = MOVE_STEPS; kind <= MOVE_DASH; kind++) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            try_move(position, move_then(move_of_kind(kind), direction), legal);
        }
    }
}
