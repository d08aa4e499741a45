/* Classifies games by how they really ended, since a game's own ending lumps bodies with heads. */
#ifndef LAB_CAUSES_H
#define LAB_CAUSES_H

#include "lab/match_stats.h"

/* Every other cause is the ending of the same name, or ENDING_NONE for an unfinished game. */
#define CAUSE_BODY ENDING_CONTACT
#define CAUSE_HEADS ENDING_HEAD_ON
#define CAUSE_STUCK ENDING_TRAPPED

int64_t cause_games(const MatchStats *stats, Ending cause);

/* Passes over `except`, which is ENDING_COUNT if every cause counts. */
Ending commonest_cause(const MatchStats *stats, Ending except);

/* Returns the cause by which the player gains most over the other. */
Ending cause_of_advantage(const MatchStats *stats, Player favoured);

/* Returns what most often stops a game that nobody wins: repetition, or the turn limit. */
Ending commonest_stop(const MatchStats *stats);

/* Returns the kind of game that has the commonest cause, and that cause's commonest winner. */
ExampleKind commonest_example(const MatchStats *stats, Ending except);

/* The word is for JSON ("body"), and the phrase for people ("hit the other's body"). */
const char *cause_word(Ending cause);
const char *cause_phrase(Ending cause);

#endif
