/* Finds puzzles in games: positions that are proven to have only one good move. */
#ifndef COACH_PUZZLES_H
#define COACH_PUZZLES_H

#include "ai/net.h"
#include "coach/exercise.h"
#include "game/cursor.h"

/* Within this many plies, no other move wins, and a defence does not lose. */
enum { PUZZLE_HORIZON = 11 };

/* The box collects puzzles, but not those that `is_known`, which may be NULL, recognises. */
typedef struct {
    Exercises *puzzles;
    bool (*is_known)(const void *context, const char *key);
    const void *context;
} PuzzleBox;

/* These add to the box, and sort it with the easiest first. They return false if memory ran out. */

/* Looks only at the game's present position. */
bool puzzles_find_at(PuzzleBox box, const Game *game);

/* Moves the cursor through its main line, and looks at every position. */
bool puzzles_find_in_game(PuzzleBox box, Cursor *cursor);

/* Finds a few of each difficulty, in games between weak bots. */
bool puzzles_find_in_self_play(PuzzleBox box, const Rules *rules, const Net *net, uint64_t seed);

#endif
