/* What is on each space. Every drawing of a board starts from this. */
#ifndef PICTURE_SCENE_H
#define PICTURE_SCENE_H

#include "coach/analysis.h"
#include "coach/survey.h"
#include "game/cursor.h"

typedef struct {
    bool dark;   /* of the two colours of ground */
    Player home; /* whose snake is still to be placed on this row, or NOBODY */
    int growth;
    bool spent[PLAYERS];
    unsigned borders; /* a bit for each direction in which the growth space ends here */
    bool goal[PLAYERS];
    bool wall;
    bool closed;  /* which is a wall too */
    bool closing; /* soon */
    bool pellet;
    int orb; /* its worth, if it is here */

    Player owner;     /* of the segment on top, or NOBODY */
    Direction onward; /* from it, or along the last move, towards the head */
    int passes;       /* more than one is a crossing */
    int stacked;      /* extra segments on a tail */
    int countdown;    /* the owner's moves until the space is free, if that is shown */
    bool bitable;     /* by the other snake's next move */
    bool head;
    bool crash;

    Player passed; /* who left from here, or passed, in the last move; or NOBODY */
    int mark;      /* the number of the moves that end here, or 0 */
    bool risky;    /* they all lose */
    bool threatened;
    bool noted; /* what is being said is about this space */
    bool on_ghost;
    bool clickable; /* it would narrow down the move that is being chosen */
} Tile;

#define EMPTY_TILE .home = NOBODY, .owner = NOBODY, .passed = NOBODY

/* A move that is shown but has not been made: spaces, ending with the head's. */
typedef struct {
    Player player;
    int count;
    Space spaces[MAX_DASH_STEPS + 1];
} Ghost;

_Static_assert(MAX_DASH_STEPS + 1 >= MAX_PLACED_LENGTH, "a placing is a ghost too");

enum { MOST_GHOSTS = 3 };

typedef struct {
    const Cursor *cursor;
    const Game *game;
    const Board *board;
    Player on_top; /* whoever moved last */
    bool glides;   /* that move can be shown in the making */
    Tile tiles[MAX_SPACES];
    int ghost_count;
    Ghost ghosts[MOST_GHOSTS]; /* a move, and what would follow it */
} Scene;

void scene_init(Scene *scene, const Cursor *cursor);

/* Shows the path of the move that led here. */
void scene_add_last_move(Scene *scene);

/* Shows when each part of a body will be free, if its snake makes normal moves and does not grow.
 */
void scene_add_countdowns(Scene *scene);

void scene_add_marks(Scene *scene, const Survey *survey);
void scene_add_threats(Scene *scene);

/* Points out each space that the text names. */
void scene_add_named(Scene *scene, const char *text);

/* If the move that led here is marked: the better one, and the spaces that its idea names. The
 * analysis may be empty. */
void scene_add_verdict(Scene *scene, const Analysis *analysis);

/* A refused move shows as far as it got. */
void scene_add_ghost(Scene *scene, const MoveEffect *effect);

#endif
