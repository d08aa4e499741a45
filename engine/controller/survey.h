/* Lists the legal moves as a player meets them: by where they end, with a number for each end. */
#ifndef CONTROLLER_SURVEY_H
#define CONTROLLER_SURVEY_H

#include "coach/judge.h"

typedef struct {
    Standings standings;
    int end_count;
    Space ends[MAX_MOVES]; /* An end's number is its index plus one. Losing moves have none. */
} Survey;

/* There are no moves during placing, or once the game is over. False if memory ran out. */
bool survey_take(Survey *survey, const Game *game, Scrutiny scrutiny);

/* Returns the number of the safe moves that end there, or 0 if there are none. */
int survey_number_of(const Survey *survey, Space end);

/* Returns the end of a move that the word names, by its number or as a space; or NOWHERE. */
Space survey_end_named(const Survey *survey, const Board *board, Slice word);

#endif
