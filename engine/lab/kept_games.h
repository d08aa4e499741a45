/* Keeps the games that a report may show, since not every game can be played again. */
#ifndef LAB_KEPT_GAMES_H
#define LAB_KEPT_GAMES_H

#include "lab/match_stats.h"

typedef struct {
    int index;
    uint64_t seed;
    int plies;
    Move *moves;
    char *note; /* This is about the last move, and may be empty. */
} KeptGame;

/* Starts as {0}. */
typedef struct {
    KeptGame *items;
    int count;
    int capacity;
} KeptGames;

/* These keep only the games that are on the statistics' shortlists. False if memory ran out. */
bool kept_games_offer(KeptGames *kept, const MatchStats *stats, int index, const Game *game,
                      const char *note);

/* Leaves `from` empty. */
bool kept_games_merge(KeptGames *into, KeptGames *from, const MatchStats *stats);

void kept_games_destroy(KeptGames *kept);

/* Returns the game of median length among the first few of that kind, or NULL if there is none. */
const KeptGame *kept_games_example(const KeptGames *kept, const MatchStats *stats,
                                   ExampleKind kind);

#endif
