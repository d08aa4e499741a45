/* Keeps the move that a player is choosing with the arrow keys, the mouse or a finger. */
#ifndef CONTROLLER_CHOICE_H
#define CONTROLLER_CHOICE_H

#include "controller/survey.h"
#include "picture/scene.h"

typedef struct {
    Move offer;  /* Enter plays this unasked. It is a placing, or a trapped player's move. */
    Move picked; /* Enter plays this instead. */
    Move begun;  /* This is a placing, as far as it has been clicked. */
    Space end;   /* This has been clicked; or it is NOWHERE. */
    bool route_matters;
    bool ruled_out[MAX_MOVES]; /* These go by the survey's moves. */
    Space hovered;
} Choice;

typedef enum {
    CLICK_MISSED,
    CLICK_NARROWED,
    CLICK_DECIDED, /* The picked move is the one that is meant. */
} Click;

/* Starts afresh, for the position that the game is in now. */
void choice_reset(Choice *choice, const Game *game);

/* Picks the next placing or safe move, or with -1 the one before. */
void choice_step(Choice *choice, const Survey *survey, const Game *game, int direction);
Click choice_click(Choice *choice, const Survey *survey, const Game *game, Space space);

/* Writes the moves that are left: "\"ne nw\" or \"nw ne\"". */
void choice_write_routes(Buffer *out, const Choice *choice, const Survey *survey,
                         const Board *board);
/* Marks the ends of the safe moves, and the spaces that the next click could be on. */
void choice_mark(const Choice *choice, const Survey *survey, Scene *scene);

/* Returns what Enter plays, or NO_MOVE. */
static inline Move choice_move(const Choice *choice) {
    return choice->picked != NO_MOVE ? choice->picked : choice->offer;
}

#endif
