/* Positions with one proven solution, found in games. */
#ifndef COACH_PUZZLES_H
#define COACH_PUZZLES_H

#include "game/cursor.h"

#include <stdatomic.h>

/* No other move wins, and a defence does not lose, within so many plies. */
enum { PUZZLE_HORIZON = 11 };

typedef enum { PUZZLE_WIN, PUZZLE_DEFENCE } PuzzleKind;

typedef struct {
    PuzzleKind kind;
    int plies;   /* of the win; or of the slowest loss that the defence avoids */
    int moves;   /* the solver's own, among those plies */
    int choices; /* moves that do not lose on the spot */
    int found;   /* its place in the order of finding */
    Player player;
    Move best;
    uint64_t hash;
    char *log; /* the game so far */
} Puzzle;

/* Starts as {0}. */
typedef struct {
    Puzzle *items;
    int count;
    int capacity;
} Puzzles;

/* These add to them, and keep them easiest first. False if memory ran out. */

/* The cursor goes through its main line. */
bool puzzles_find_in_game(Puzzles *puzzles, Cursor *cursor, const atomic_bool *stop);

/* A few of each difficulty, from games between weak bots. */
bool puzzles_find_in_self_play(Puzzles *puzzles, const Rules *rules, uint64_t seed,
                               const atomic_bool *stop);

void puzzles_destroy(Puzzles *puzzles);

/* The move that wins soonest, or else holds out longest. The game must go on. */
Move puzzle_best_move(const Game *game);

/* "Orange to win in 2 moves." */
void puzzle_state_task(Buffer *out, const Puzzle *puzzle);

#endif
