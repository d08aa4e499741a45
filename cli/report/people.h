/* Saved games as a playtest, with one variant for each set of rules. */
#ifndef REPORT_PEOPLE_H
#define REPORT_PEOPLE_H

#include "arguments/options.h"
#include "playtest/playtest.h"

typedef struct {
    int variant;
    char name[NAME_SIZE];
    int won;
    int drawn;
    int lost;
    int unfinished;
} PlayerResults;

typedef struct {
    int variant;
    const char *path;
    Result result;
    int losing_ply; /* the move after which the loser had no way out; 0 if none is proven */
    Move losing_move;
} PlayedGame;

/* Starts as {0}. */
typedef struct {
    PlayedGame *games;
    int game_count;
    PlayerResults *players;
    int player_count;
    int player_capacity;
} PeoplesGames;

/* Fills an empty playtest. Destroy both whatever this returns. */
Status people_read(PeoplesGames *people, Playtest *playtest, Words paths);
void people_destroy(PeoplesGames *people);

/* A line for each of the variant's players, and then for each of its games; none for NULL. */
void people_write(Buffer *out, const PeoplesGames *people, int variant, const Rules *rules);

#endif
