/* What a move leads to by force, looking only a few plies ahead. */
#ifndef COACH_OUTLOOK_H
#define COACH_OUTLOOK_H

#include "ai/solve.h"

/* The move itself counts. After a reply that leaves only crashes, the crash is the third ply. */
enum { PLIES_OF_A_REPLY = 3, OUTLOOK_PLIES = 7 };

typedef struct {
    Outcome outcome; /* for the mover: a win, a loss, or unknown */
    int plies;
    int length;
    Move line[OUTLOOK_PLIES]; /* best play after the move, as far as it was found */
} Outlook;

/* How far a proof can look before the turn limit, or random food, would make it unsound. */
int provable_plies(const Game *game);

/* Looks for a win, and for a loss within `losing_plies`. Unknown also if memory ran out. */
Outlook outlook_of(const Game *game, Move move, int losing_plies);

/* "wins by force within 2 turns", or "loses to the reply se se". Nothing if it is unknown. */
void outlook_explain(Buffer *out, const Rules *rules, const Outlook *outlook);

/* The spaces that the player who is not to move could step on, were it their turn. */
void find_threats(const Game *game, bool threatened[MAX_SPACES]);

/* A longer look at one move, which takes a moment: whether it reaches that goal by force, and how.
 */
typedef struct {
    bool proven;
    int plies;  /* with the move; unless it is proven, how far that was looked for */
    int length; /* of the line, which begins with the move */
    Move line[1 + MAX_PROOF_PLIES];
    bool out_of_memory;
} ForcedLine;

void forced_line_after(ForcedLine *forced, const Game *game, Move move, ClaimGoal goal,
                       const atomic_bool *stop);

/* The mover's chances of winning, by estimate. */
typedef struct {
    double with_best;
    double with_move;
    bool out_of_memory;
} Chances;

/* As search_chance has them. Both are a half if the move ends the game, or memory ran out. */
Chances chances_with_move(const Game *game, Move move);

#endif
