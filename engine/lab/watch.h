/* Watches games being played, or replayed from a shard, and adds each to a tally. */
#ifndef LAB_WATCH_H
#define LAB_WATCH_H

#include "lab/playtest.h"

enum { MOST_WATCHED_PLIES = PLAYERS * (MAX_TURN_LIMIT + 1) };

/* The first bot's half points in a pair of games so far. Starts as {0}. */
typedef struct {
    int points;
    int most;
} Pair;

/* Too large for the stack. */
typedef struct {
    uint64_t hash;
    uint64_t areas; /* those that have paid */
    int64_t safe_choices;
    int dashes;
    int gained;
    struct {
        Space head;
        int8_t lead; /* 1 if Orange is the longer, -1 if Blue is */
    } after[MOST_WATCHED_PLIES + 1];
} Watch;

void watch_begin(Watch *watch, const Game *game);

/* As game_play. */
bool watch_play(Watch *watch, Game *game, Move move);

/* The two games of a pair must be added one after the other. */
void watch_end(const Watch *watch, const Game *game, const Match *match, int index, Pair *pair,
               Tally *tally);

/* Counts a pair whose second game will not come. */
void pair_close(Pair *pair, Tally *tally);

#endif
