/* Runs an iterative principal variation search, with a transposition table. It foresees no food. */
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/evaluate.h"
#include "game/game.h"

#include <stdatomic.h>

enum { MAX_SEARCH_PLIES = 64, WIN_SCORE = 1000000 }; /* A win scores that, less the plies to it. */

typedef struct {
    int64_t nodes;  /* The first iteration is finished, whatever it takes. */
    bool no_dash;   /* The player to move behaves as if barred from dashing. */
    bool move_only; /* No score is wanted, so an only move needs no thought. */
    bool remembers; /* It uses what earlier searches found, back to the last search_forget. */
    const atomic_bool *stop;
} SearchLimits;

typedef struct {
    Move move;
    int score; /* for the player to move */
    int depth;
    int64_t nodes;
    int earlier_score; /* at one depth less, if there was one */
    int64_t stepped;   /* summed over the nodes, as in LegalMoves */
} SearchResult;

typedef struct Search Search;

/* `net` is as for evaluator_new, and `nodes` sizes the table. Returns NULL if memory ran out. */
Search *search_new(const Rules *rules, const Net *net, int64_t nodes);
void search_free(Search *search);

Evaluator *search_evaluator(const Search *search);

/* Call this between games, so that no game depends on the one before. */
void search_forget(Search *search);

/* The game must not be over. `rng` breaks ties. */
SearchResult search_run(Search *search, const Game *game, SearchLimits limits, Rng *rng);

/* Returns the mover's chance, with a draw as a half. Without a net it is only a rough scale. */
double search_chance(const Search *search, SearchResult result);

/* Averages the last two depths, since a score leans towards whoever moved last. */
static inline int steady_score(SearchResult result) {
    return (result.score + result.earlier_score) / 2;
}

#endif
