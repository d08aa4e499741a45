/* Holds the rules for placing a snake at the start of a game. */
#ifndef PLAY_PLACING_H
#define PLAY_PLACING_H

#include "play/effect.h"

/* Returns why a snake cannot lie there, ignoring the home edge. `at` gets the space to blame. */
Refusal body_refusal(const Position *position, Player player, const Space *spaces, int length,
                     Space *at);

/* Does the same for the segment at `index` alone, given those before it. */
Refusal segment_refusal(const Position *position, Player player, const Space *spaces, int index);

bool is_at_home(const Rules *rules, Player player, const Space *spaces, int length);

/* Works out a placing, once effect_begin has been called. */
void effect_placing(MoveEffect *effect, const Position *position);

/* Lists a placing's spaces, head first, and returns their count. It stops short at an edge. */
int placing_spaces(const Board *board, Move placing, Space spaces[MAX_PLACED_LENGTH]);

/* Lays a snake, head first, and stacks its bonus on its tail. With no spaces it stays off. */
void snake_put_down(Position *position, Player player, const Space *spaces, int count);

#endif
