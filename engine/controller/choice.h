/* The move that a player is choosing with the arrow keys or the mouse. */
#ifndef CONTROLLER_CHOICE_H
#define CONTROLLER_CHOICE_H

#include "picture/scene.h"

typedef struct {
    Move offer;                /* what Enter plays unasked: a placing, or a trapped player's move */
    Move picked;               /* what it plays instead */
    Move begun;                /* a placing, as far as it has been clicked */
    Space end;                 /* clicked, where the route is still open; or NOWHERE */
    bool ruled_out[MAX_MOVES]; /* by clicks, among the survey's moves */
    Space hovered;
} Choice;

typedef enum {
    CLICK_MISSED,
    CLICK_NARROWED,
    CLICK_DECIDED, /* on the picked move */
} Click;

/* Starts afresh, for the position that the game is in now. */
void choice_reset(Choice *choice, const Game *game);

/* Picks the next legal move, or with -1 the one before. */
void choice_step(Choice *choice, const Game *game, int direction);

/* Where routes differ, the one that is picked for now is the best only if `assisted`. */
Click choice_click(Choice *choice, const Game *game, Space space, bool assisted);

/* As a first click on the end that has that number. */
Click choice_take_mark(Choice *choice, const Game *game, int number, bool assisted);

/* "\"ne nw\" or \"nw ne\"": the moves that are left. */
void choice_write_routes(Buffer *out, const Choice *choice, const Game *game);

/* Marks the ends of the moves, or the spaces that the next click could be on. */
void choice_mark(const Choice *choice, Scene *scene);

/* What Enter plays, or NO_MOVE. */
static inline Move choice_move(const Choice *choice) {
    return choice->picked != NO_MOVE ? choice->picked : choice->offer;
}

#endif
