/* Writes the lines that an outside bot is sent, and reads its answers. */
#ifndef BOTS_PROTOCOL_H
#define BOTS_PROTOCOL_H

#include "ai/bot.h"

/* `board` is the board's JSON, which every move's line repeats and so is made only once. */
void protocol_write_start(Buffer *out, const BotTurn *turn, const char *board);

/* The bot has already been sent the first `told` plies. */
void protocol_write_move(Buffer *out, const BotTurn *turn, const char *board, int told,
                         int milliseconds);

void protocol_write_end(Buffer *out, const Game *game);

/* Returns false unless the answer is `resign` or one of those that were offered. */
bool protocol_read_answer(const BotTurn *turn, Slice answer, BotChoice *choice);

#endif
