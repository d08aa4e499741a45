/* Positions with one best move, which is proven, found in games. */
#ifndef COACH_PUZZLES_H
#define COACH_PUZZLES_H

#include "ai/net.h"
#include "coach/exercise.h"
#include "game/cursor.h"

/* No other move wins, and a defence does not lose, within so many plies. */
enum { PUZZLE_HORIZON = 11 };

/* Where they go. The rest may be NULL. */
typedef struct {
    Exercises *puzzles;
    bool (*is_known)(const void *context, const char *key); /* and so is to be passed over */
    const void *context;
} PuzzleBox;

/* These add to them, and keep them easiest first. False if memory ran out. */

/* Only the game's present position. */
bool puzzles_find_at(PuzzleBox box, const Game *game);

/* The cursor goes through its main line. */
bool puzzles_find_in_game(PuzzleBox box, Cursor *cursor);

/* A few of each difficulty, from games between weak bots. */
bool puzzles_find_in_self_play(PuzzleBox box, const Rules *rules, const Net *net, uint64_t seed);

#endif
