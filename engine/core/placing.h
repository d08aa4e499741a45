/* The rules of placing. */
#ifndef CORE_PLACING_H
#define CORE_PLACING_H

#include "core/walk.h"

/* Why a snake cannot lie on these spaces, wherever its home is. `at` gets the space to blame. */
Refusal body_refusal(const Position *position, Player player, const Space *spaces, int length,
                     Space *at);

/* Goes on from walk_begin. */
void walk_placing(Walk *walk, const Position *position);

/* The spaces of a placing, head first. It stops short at the edge of the board. */
int placing_spaces(const Board *board, Move placing, Space spaces[MAX_PLACED_LENGTH]);

/* Fills rules->placings. False if memory ran out. */
bool placings_build(Rules *rules);

/* The next legal placing, or NO_MOVE. There can be thousands; `cursor` starts at 0. */
Move placings_next(const Position *position, int *cursor);

bool placings_exist(const Position *position);

/* Any legal placing, each as likely; NO_MOVE if there is none. */
Move placings_random(const Position *position, Rng *rng);

/* A placing of Orange's that leaves Blue none, or NO_MOVE. */
Move placing_that_shuts_blue_out(const Rules *rules);

#endif
