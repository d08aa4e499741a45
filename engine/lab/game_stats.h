/* Measures a game move by move, and adds it to its match's statistics. */
#ifndef LAB_GAME_STATS_H
#define LAB_GAME_STATS_H

#include "ai/prover.h"
#include "lab/playtest.h"

enum { MOST_MEASURED_PLIES = PLAYERS * (MAX_TURN_LIMIT + 1) };

/* The first bot's half points in a pair of games so far. Starts as {0}. */
typedef struct {
    int points;
    int most;
} Pair;

typedef struct {
    Prover *prover;
    bool follows_pursuit; /* Pressure and escapes are slow to measure, so some matches skip them. */
    uint64_t hash;        /* A game and its mirror image have the same hash. */
    enum { SAME_SO_FAR, AS_PLAYED, AS_MIRRORED } facing;
    BotFailure forfeit;
    int longest;
    uint64_t areas; /* Each growth space that has paid has its bit set. */
    int64_t safe_choices;
    int counts[MEASURE_COUNT]; /* Only the measures that count events are kept here. */
    int clauses[MAX_CLAUSES];
    struct {
        Space head;
        int8_t lead; /* 1 if Orange is the longer, or -1 if Blue is. */
        bool escaped;
    } after[MOST_MEASURED_PLIES + 1];
} GameStats;

/* NULL if memory ran out. */
GameStats *game_stats_new(void);
void game_stats_free(GameStats *game_stats);

/* The game may have its placings already. */
void game_stats_begin(GameStats *game_stats, const Game *game, const Match *match);

/* Plays the move as game_play does, and measures it. */
bool game_stats_play(GameStats *game_stats, Game *game, Move move, MoveEffect *effect);

/* The two games of a pair must be added one after the other. */
void game_stats_end(const GameStats *game_stats, const Game *game, const Match *match, int index,
                    Pair *pair, MatchStats *stats);

/* Does that for the match's own statistics, and keeps the game if need be. False without memory. */
bool match_add_game(Match *match, const GameStats *game_stats, const Game *game, int index,
                    Pair *pair, const char *note);

/* Counts a pair whose second game will not come. */
void pair_close(Pair *pair, MatchStats *stats);

#endif
