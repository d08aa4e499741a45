/* Reads saved games as a playtest, with one variant for each set of rules. */
#ifndef REPORT_PEOPLE_H
#define REPORT_PEOPLE_H

#include "game/cursor.h"
#include "lab/playtest.h"
#include "options/options.h"

#include <jansson.h>

typedef struct {
    int variant;
    Name name;
    int won;
    int drawn;
    int lost;
    int unfinished;
} PlayerResults;

enum { UNREAD = -1 };

typedef struct PlayedGame {
    int variant; /* A bad file has UNREAD. */
    const char *path;
    bool rules_assumed;
    json_t *comments; /* Each is an object with its `turn` and its `text`. */

    /* Of the files that hold one game, only the one with its latest state has the cursor. */
    Cursor *cursor;
    const struct PlayedGame *copy_of;
    int turning_point; /* The ply that lost the game, or 0. */
} PlayedGame;

/* Starts as {0}. */
typedef struct {
    PlayedGame *games;
    int game_count;
    int unread;
    PlayerResults *players;
    int player_count;
    int player_capacity;
} PeoplesGames;

/*
 * Fills an empty playtest. Destroy the games, and then it, whatever this returns. A bad file is
 * reported, and counted as unread. `assumed`, if not NULL, is for logs with no rules of their own.
 */
Status people_read(PeoplesGames *people, Playtest *playtest, Words paths, const Rules *assumed,
                   int jobs);
void people_destroy(PeoplesGames *people);

/* Writes a line for each of the variant's players, and then its games with their comments. */
void people_write(Buffer *out, const PeoplesGames *people, int variant, const Rules *rules);
void people_write_unread(Buffer *out, const PeoplesGames *people);

/* Returns the move of the game's turning point, or NO_MOVE. */
static inline Move turning_move(const PlayedGame *game) {
    return game->cursor->game.plies[game->turning_point].move;
}

#endif
