/* Says what is on each space. Every drawing of a board starts from this. */
#ifndef PICTURE_SCENE_H
#define PICTURE_SCENE_H

#include "game/cursor.h"

/* A ghost is a move that is shown but has not been made. */
typedef enum {
    GHOST_NONE,
    GHOST_PREVIEW, /* It is being chosen, or would be the reply to that. */
    GHOST_PLAYED,  /* A review compares the move that was played with a better one. */
    GHOST_BETTER,
} GhostKind;

typedef struct {
    bool dark;           /* The ground has two shades. */
    Player home;         /* It is NOBODY unless this player has yet to place a snake on this row. */
    int growth;          /* It is negative for poison. */
    int zone;            /* A move that begins here has other rules; see Rules. */
    bool spent[PLAYERS]; /* It would not pay that player's next move. */
    unsigned borders;    /* There is a bit for each side on which the growth space ends. */
    bool goal[PLAYERS];
    bool wall;
    bool closed; /* A closed space is a wall too. */
    bool closing;
    bool pellet;
    int orb; /* It is the orb's worth, or 0 if the orb is not here. */

    Player owner;     /* This player's segment is on top, or it is NOBODY. */
    Direction onward; /* It points from the segment towards its head. */
    int stacked;      /* A tail has this many more segments under it. */
    int countdown;    /* The space is free after this many of the owner's moves. 0 hides it. */
    bool bitable;
    bool head;
    bool crash;

    int mark; /* The safe moves that end here have this number, or it is 0. */
    bool mark_bites;
    bool clickable; /* A click here would narrow down the move that is being chosen. */
    bool threatened;
    bool noted; /* What is being said is about this space. */
    GhostKind ghost;
    Player ghost_player;
    bool ends_ghost;
} Tile;

#define EMPTY_TILE .home = NOBODY, .owner = NOBODY

typedef struct {
    GhostKind kind;
    Player player;
    int count;
    Space spaces[MAX_DASH_STEPS + 1]; /* The last is the head's. */
} Ghost;

_Static_assert(MAX_DASH_STEPS + 1 >= MAX_PLACED_LENGTH, "a placing is a ghost too");

enum { MOST_GHOSTS = 2, NEAR_COUNTDOWN = 3, LONGEST_COUNTDOWN = 9 };

typedef struct {
    const Cursor *cursor;
    const Game *game;
    const Board *board;
    Player on_top; /* The snake that moved last is drawn over the other. */
    bool glides;   /* The last move is to be animated. */
    Tile tiles[MAX_SPACES];
    int ghost_count;
    Ghost ghosts[MOST_GHOSTS];
} Scene;

void scene_init(Scene *scene, const Cursor *cursor);

/* Shows when each part of a body will be free, if that is within so many normal moves. */
void scene_add_countdowns(Scene *scene, int most_moves);
/* Shows the spaces that the player who is not to move could step on, were it their turn. */
void scene_add_threats(Scene *scene);
/* A move that the rules refuse is shown as far as it got. */
void scene_add_ghost(Scene *scene, const MoveEffect *effect, GhostKind kind);

#endif
