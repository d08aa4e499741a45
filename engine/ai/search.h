/* Iterative principal variation search, with a transposition table. It sees no food but what is on
 * the board. */
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/evaluate.h"
#include "game/game.h"

#include <stdatomic.h>

enum { MAX_SEARCH_PLIES = 64, WIN_SCORE = 1000000 }; /* less the plies to the end */

typedef struct {
    int64_t nodes;  /* the first iteration is finished whatever it takes */
    bool no_dash;   /* the player to move behaves as if barred from dashing */
    bool move_only; /* no score is wanted, so an only move needs no thought */
    bool remembers; /* What earlier searches found is used, back to the last search_forget. */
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

/* It evaluates as evaluator_new has it, and has a table fit for searches of that size. NULL if
 * memory ran out. */
Search *search_new(const Rules *rules, const Net *net, int64_t nodes);
void search_free(Search *search);

Evaluator *search_evaluator(const Search *search);

/* Call this between games, so that no game depends on the one before. */
void search_forget(Search *search);

/* The game must not be over. `rng` breaks ties. */
SearchResult search_run(Search *search, const Game *game, SearchLimits limits, Rng *rng);

/* For the player to move, with a draw as a half. Without a net it is only a rough scale. */
double search_chance(const Search *search, SearchResult result);

/* The mean of the last two depths, since a score leans towards whoever moved last. */
static inline int steady_score(SearchResult result) {
    return (result.score + result.earlier_score) / 2;
}

#endif
