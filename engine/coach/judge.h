/*
 * Judges the moves of a position. Hints, the tutor, assistance, reviews, puzzles and lessons all
 * ask here, and differ only in how hard they look.
 */
#ifndef COACH_JUDGE_H
#define COACH_JUDGE_H

#include "ai/search.h"
#include "ai/solve.h"

#include <math.h>

enum {
    PLIES_OF_A_REPLY = 3, /* These are the move, the reply, and the crash that it forces. */
    PLIES_OF_A_TRAP = 7,
};

/* A standing says how good a move is for the player who would make it. */
typedef struct {
    MoveEffect effect;
    Outcome outcome; /* It is a proven win or loss, or else unknown. */
    int plies;       /* A proven end comes within this many; if unproven, none is forced so soon. */
    double chance;   /* It estimates the chance of winning, with a draw as a half. */
    int exposed;     /* The reply can bite off this many of the mover's segments. */
    Move biting_reply;
} Standing;

/* The moves are in the order in which people list them. There are none during placing. */
typedef struct {
    int count;
    Standing moves[MAX_MOVES];
} Standings;

/* A scrutiny says how hard to look. {0} sees only what happens at once, and bites in reply. */
typedef struct {
    int plies;
    int64_t proof_nodes;  /* Both budgets are shared among the moves. */
    int64_t search_nodes; /* Without any, every unproven chance is a half. */
    Move only;            /* If this is given, no other move is judged. */
} Scrutiny;

/* Set `net` and `stop`, which may be NULL, and zero the rest. A judge serves one set of rules. */
typedef struct {
    const Net *net;
    const atomic_bool *stop;

    Prover *prover;
    int64_t prover_nodes;
    Search *search;
    int64_t search_nodes;
} Judge;

void judge_destroy(Judge *judge);

/* The next four return false if memory ran out. */

bool judge_moves(Judge *judge, const Game *game, Scrutiny scrutiny, Standings *standings);
/* Does the same with a judge that lasts only for the call. */
bool judge_once(const Net *net, const Game *game, Scrutiny scrutiny, Standings *standings);

/* A line is a move, and how the game would go on from it. */
typedef struct {
    int length;
    Move moves[1 + MAX_PROOF_PLIES];
} Line;

/* Finds best play after a move whose outcome is proven. The line may stop short of the end. */
bool judge_forced_line(Judge *judge, const Game *game, const Standing *standing, Line *line);
/* Has the search play both sides after the move, with that many nodes for each ply. */
bool judge_likely_line(Judge *judge, const Game *game, Move move, int plies, int64_t nodes,
                       Line *line);

/* Says whether `a` is the better: by proof, then by estimate, and then by the lengths it leaves. */
bool standing_is_better(const Standing *a, const Standing *b);
/* These return NULL if there is no such move. `except` may be NO_MOVE. */
const Standing *standings_best(const Standings *standings, Move except);
const Standing *standings_find(const Standings *standings, Move move);
int standings_count(const Standings *standings, Outcome outcome);

/* An estimate is never given as a certainty. */
static inline int chance_in_per_cent(double chance) {
    return clamp_int((int)lround(100 * chance), 1, 99);
}

/* Returns how far a proof can look before the turn limit, or random food, makes it unsound. */
int provable_plies(const Game *game);

#endif
