/* Measures a game as it is played, or replayed from a shard, and adds it to its match's statistics.
 */
#ifndef PLAYTEST_GAME_STATS_H
#define PLAYTEST_GAME_STATS_H

#include "playtest/playtest.h"

enum { MOST_MEASURED_PLIES = PLAYERS * (MAX_TURN_LIMIT + 1) };

/* The first bot's half points in a pair of games so far. Starts as {0}. */
typedef struct {
    int points;
    int most;
} Pair;

/* Too large for the stack. */
typedef struct {
    uint64_t hash; /* of the moves, or of their mirror image if that comes first in order */
    enum { SAME_SO_FAR, AS_PLAYED, AS_MIRRORED } facing;
    BotFailure forfeit;
    int longest;
    uint64_t areas; /* those that have paid */
    int64_t safe_choices;
    int dashes;
    int bites;
    int gained;
    struct {
        Space head;
        int8_t lead; /* 1 if Orange is the longer, -1 if Blue is */
    } after[MOST_MEASURED_PLIES + 1];
} GameStats;

void game_stats_begin(GameStats *game_stats, const Game *game, const Match *match);

/* As game_play. */
bool game_stats_play(GameStats *game_stats, Game *game, Move move, MoveEffect *effect);

/* The two games of a pair must be added one after the other. */
void game_stats_end(const GameStats *game_stats, const Game *game, const Match *match, int index,
                    Pair *pair, MatchStats *stats);

/* Counts a pair whose second game will not come. */
void pair_close(Pair *pair, MatchStats *stats);

#endif
