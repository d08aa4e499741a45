/* Saved games as a playtest, with one variant for each set of rules. */
#ifndef REPORT_PEOPLE_H
#define REPORT_PEOPLE_H

#include "coach/turning_point.h"
#include "lab/playtest.h"
#include "options/options.h"

typedef struct {
    int variant;
    char name[NAME_SIZE];
    int won;
    int drawn;
    int lost;
    int unfinished;
} PlayerResults;

enum { UNREAD = -1 };

typedef struct {
    int variant; /* or UNREAD */
    const char *path;
    const char *copy_of; /* the path of the same game, which is the one that counts; or NULL */
    uint64_t hash;
    bool rules_assumed;
    Result result;
    TurningPoint turning_point;
    Name comment; /* the last note on the last move */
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
 * Fills an empty playtest; destroy both whatever this returns. A bad file is said to be so, and
 * counted as unread. `assumed`, if not NULL, is for logs that have no rules of their own.
 */
Status people_read(PeoplesGames *people, Playtest *playtest, Words paths, const Rules *assumed);
void people_destroy(PeoplesGames *people);

/* A line for each of the variant's players, and then for each of its games. */
void people_write(Buffer *out, const PeoplesGames *people, int variant, const Rules *rules);

void people_write_unread(Buffer *out, const PeoplesGames *people);

#endif
