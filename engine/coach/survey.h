/* The legal moves as a player meets them: grouped by where they end, each end with a number. */
#ifndef COACH_SURVEY_H
#define COACH_SURVEY_H

#include "game/game.h"

typedef struct {
    int move_count;
    int end_count;
    MoveEffect effects[MAX_MOVES]; /* by their ends */
    Space ends[MAX_MOVES];         /* an end's number is its index plus one */
} Survey;

/* There are none during placing, or once the game is over. */
void survey_moves(Survey *survey, const Game *game);

/*
 * The move to that end which fares best, or the first of several such; NULL if there is none.
 * Without a game it goes only by what happens on the spot.
 */
const MoveEffect *survey_best_to(const Survey *survey, const Game *game, Space end);

/* Whether every move that ends there loses on the spot. */
bool survey_end_loses(const Survey *survey, Space end);

#endif
