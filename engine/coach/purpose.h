/* What a move is for, where no proof says that it wins or that it alone holds. */
#ifndef COACH_PURPOSE_H
#define COACH_PURPOSE_H

#include "ai/evaluate.h"
#include "ai/prover.h"

/* The most telling thing that is true of the move. The evaluator and prover are only used. */
void purpose_explain(Buffer *out, Evaluator *evaluator, Prover *prover, const Game *game,
                     const MoveEffect *effect);

#endif
