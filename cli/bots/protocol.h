/* The lines that an outside bot is sent. A failed allocation fails the buffer. */
#ifndef BOTS_PROTOCOL_H
#define BOTS_PROTOCOL_H

#include "ai/bot.h"

/* As JSON. Every move's line has it, so it is written once. */
void protocol_write_board(Buffer *out, const Rules *rules);

void protocol_write_start(Buffer *out, const BotTurn *turn, const Buffer *board);

/* It has been told of the first `told` plies. */
void protocol_write_move(Buffer *out, const BotTurn *turn, const Buffer *board, int told,
                         int milliseconds);

void protocol_write_end(Buffer *out, const Game *game);

/* False if it is not one of the answers that were offered, or `resign`. */
bool protocol_read_answer(const BotTurn *turn, Slice answer, BotChoice *choice);

#endif
