/*
 * The legal moves as a player sees them, by where they end, and the one that is being chosen with
 * the arrow keys, the mouse or a finger.
 */
#ifndef CONTROLLER_CHOICE_H
#define CONTROLLER_CHOICE_H

#include "coach/judge.h"
#include "picture/scene.h"

/* The spaces on which safe moves end are numbered from 1. */
typedef struct {
    Standings standings;
    int numbers[MAX_MOVES]; /* Each move has its end's number, or 0 if it loses at once. */
    int end_count;
    Space ends[MAX_MOVES];
} Survey;

/* There are no moves during placing, or once the game is over. Returns false if memory ran out. */
bool survey_take(Survey *survey, const Game *game, Scrutiny scrutiny);

/* Returns the end of a move that the word names, by its number or as a space; or NOWHERE. */
Space survey_end_named(const Survey *survey, const Board *board, Slice word);

typedef struct {
    Move offer;  /* A placing or a trapped player's move is suggested for Enter to play. */
    Move picked; /* The player's own pick overrides the offer. */
    Move begun;  /* A placing is clicked one space at a time; this holds those so far. */
    Space end;   /* It is NOWHERE until a move's end has been clicked. */
    bool route_matters;
    bool ruled_out[MAX_MOVES]; /* The index is that of the survey's moves. */
    Space hovered;
} Choice;

typedef enum {
    CLICK_MISSED,
    CLICK_NARROWED,
    CLICK_DECIDED, /* The picked move is the one that the player means. */
} Click;

/* Starts afresh, for the position that the game is in now. */
void choice_reset(Choice *choice, const Game *game);

/* Picks the next placing or safe move, or with -1 the one before. */
void choice_step(Choice *choice, const Survey *survey, const Game *game, int direction);
Click choice_click(Choice *choice, const Survey *survey, const Game *game, Space space);

/* Lists the moves that the clicks have not ruled out: "ne nw" or "nw ne". */
void choice_write_routes(Buffer *out, const Choice *choice, const Survey *survey,
                         const Board *board);
/* Marks the ends of the safe moves, and the spaces that the next click could be on. */
void choice_mark(const Choice *choice, const Survey *survey, Scene *scene);

/* Returns NO_MOVE if nothing is picked or on offer. */
static inline Move choice_move(const Choice *choice) {
    return choice->picked != NO_MOVE ? choice->picked : choice->offer;
}

#endif
