/* Says why a move is not allowed, in the players' terms. */
#ifndef WORDS_REFUSAL_H
#define WORDS_REFUSAL_H

#include "game/game.h"

/* Writes "a dash needs 4 segments, and you have 3". The game must be as it was at the refusal. */
void narrate_refusal(Buffer *out, const Game *game, const MoveEffect *effect);

/* Says where the player may place: "with a segment on row 1". */
void narrate_home(Buffer *out, const Rules *rules, Player player);

typedef struct {
    char text[48];
} StepsText;

/* Returns "2 steps" or "1 to 3 directions". */
StepsText steps_text(Range steps, const char *unit);

/* Says what a move with that limit may do: "may bend once". */
const char *bends_text(int bends);

#endif
