/* What happened, or why it could not, in the players' terms. */
#ifndef TEXT_NARRATE_H
#define TEXT_NARRATE_H

#include "core/game.h"
#include "text/buffer.h"
#include "text/notation.h"

typedef struct {
    char text[48];
} ResultText;

/* As logs and JSON have it: "head-on". */
const char *ending_word(Ending ending);

/* As a log has it: "blue wins (contact)"; "unfinished" while the game goes on. */
ResultText result_text(const Rules *rules, Result result);
bool result_parse(Slice text, Result *result);

/* "a dash needs 4 segments; Orange has 3". The game is as it was when the move was refused. */
void narrate_refusal(Buffer *out, const Game *game, const Walk *walk);

/* What the move does, without naming it or its mover: "moves to e6, grows by 2 (length 5)". */
void narrate_move(Buffer *out, const Rules *rules, const Walk *walk);

/* A sentence on how a finished game ended. The name of the winner may be empty. */
void narrate_result(Buffer *out, const Game *game, const char *winner_name);

/* Where the player may place: "with a segment on row 1". */
void narrate_home(Buffer *out, const Rules *rules, Player player);

/* Parses a move and asks the rules about it. Unless all is well, `problem` says why not. */
Parsed move_read(const Game *game, Slice text, Notation notation, Walk *walk, Problem *problem);

#endif
