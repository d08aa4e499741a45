/* What is on each space. The text, SVG and full-screen views all draw from this. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "game/cursor.h"

typedef struct {
    Player owner;     /* of the segment on top, or NOBODY */
    Direction onward; /* from it, or along the last move, towards the head */
    int passes;       /* more than one is a crossing */
    int stacked;      /* extra segments on a tail */
    int growth;
    bool spent[PLAYERS];
    bool wall;
    bool pellet;
    bool orb;
    bool head;
    bool crash;
    bool last_move; /* the last move left from here, or passed */
    bool risky;     /* the mark is a losing move's */
    char mark[3];   /* a label over everything else */
} Tile;

typedef struct {
    const Cursor *cursor;
    const Game *game;
    const Board *board;
    Player on_top; /* whoever moved last */
    Tile tiles[MAX_SPACES];
} Scene;

void scene_init(Scene *scene, const Cursor *cursor);

/* Shows the path of the move that led here. */
void scene_add_last_move(Scene *scene);

#endif
