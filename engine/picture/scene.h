/* What is on each space. The text board, the picture and SVG all draw from this. */
#ifndef PICTURE_SCENE_H
#define PICTURE_SCENE_H

#include "coach/survey.h"
#include "game/cursor.h"

typedef struct {
    Player owner;     /* of the segment on top, or NOBODY */
    Direction onward; /* from it, or along the last move, towards the head */
    int passes;       /* more than one is a crossing */
    int stacked;      /* extra segments on a tail */
    int growth;
    bool spent[PLAYERS];
    bool wall;
    bool closed;  /* which is a wall too */
    bool closing; /* soon */
    bool pellet;
    bool orb;
    bool head;
    bool crash;
    bool last_move; /* the last move left from here, or passed */
    bool risky;     /* the mark is a losing move's */
    char mark[4];   /* a label over everything else */
    bool threatened;
    bool on_ghost;
    bool clickable; /* it would narrow down the move that is being chosen */
} Tile;

/* A move that is shown but has not been made: spaces, ending with the head's. */
typedef struct {
    Player player;
    int count;
    Space spaces[MAX_DASH_STEPS + 1];
} Ghost;

_Static_assert(MAX_DASH_STEPS + 1 >= MAX_PLACED_LENGTH, "a placing is a ghost too");

typedef struct {
    const Cursor *cursor;
    const Game *game;
    const Board *board;
    Player on_top; /* whoever moved last */
    Tile tiles[MAX_SPACES];
    int ghost_count;
    Ghost ghosts[PLAYERS]; /* a move, and a reply to it */
} Scene;

void scene_init(Scene *scene, const Cursor *cursor);

/* Shows the path of the move that led here. */
void scene_add_last_move(Scene *scene);

void scene_add_marks(Scene *scene, const Survey *survey);
void scene_add_threats(Scene *scene);

/* A refused move shows as far as it got. */
void scene_add_ghost(Scene *scene, const MoveEffect *effect);

/* How many of the snake's last spaces a normal move without growth would leave. */
int scene_leaving(const Scene *scene, Player player);

#endif
