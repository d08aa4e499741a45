/* The rules of placing. */
#ifndef PLAY_PLACING_H
#define PLAY_PLACING_H

#include "play/effect.h"

/* Why a snake cannot lie on these spaces, wherever its home is. `at` gets the space to blame. */
Refusal body_refusal(const Position *position, Player player, const Space *spaces, int length,
                     Space *at);

/* The same for the segment at `index`, given those before it. */
Refusal segment_refusal(const Position *position, Player player, const Space *spaces, int index);

bool is_at_home(const Rules *rules, Player player, const Space *spaces, int length);

/* Goes on from effect_begin. */
void effect_placing(MoveEffect *effect, const Position *position);

/* The spaces of a placing, head first. It stops short at the edge of the board. */
int placing_spaces(const Board *board, Move placing, Space spaces[MAX_PLACED_LENGTH]);

/* Lays a snake, head first, and stacks its bonus on its tail. With no spaces it stays off. */
void snake_put_down(Position *position, Player player, const Space *spaces, int count);

#endif
