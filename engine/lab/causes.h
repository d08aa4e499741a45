/* How games were really won. A game's `reason` does not tell a body from a head. */
#ifndef LAB_CAUSES_H
#define LAB_CAUSES_H

#include "lab/match_stats.h"

/* The other causes are endings as they stand, with ENDING_NONE for an unfinished game. */
#define CAUSE_BODY ENDING_CONTACT
#define CAUSE_HEADS ENDING_HEAD_ON
#define CAUSE_STUCK ENDING_TRAPPED

Ending cause_of(const Game *game);
int64_t cause_games(const MatchStats *stats, Ending cause);

/* `except` may be ENDING_COUNT, for none. */
Ending commonest_cause(const MatchStats *stats, Ending except);

/* Returns the cause by which the player gains most over the other. */
Ending cause_of_advantage(const MatchStats *stats, Player favoured);
/* Returns what most often stops a game that nobody wins: repetition, or the turn limit. */
Ending commonest_stop(const MatchStats *stats);
/* Returns the kind of game that ends so, with whichever winner is the commonest. */
ExampleKind example_of_cause(const MatchStats *stats, Ending cause);

/* "body", and "ran into the other's body". */
const char *cause_word(Ending cause);
const char *cause_phrase(Ending cause);

#endif
