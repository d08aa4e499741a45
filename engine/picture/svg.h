/*
 * Writes the shapes of a board as SVG. Their lines are short and often recur, which keeps a
 * replay's page small. They take their colours from the style sheet that svg_style writes.
 */
#ifndef PICTURE_SVG_H
#define PICTURE_SVG_H

#include "variant/board.h"

/* A paint names a colour by what it means. */
typedef enum {
    PAINT_NONE,
    PAINT_WHITE,
    PAINT_FAINT,
    PAINT_LIGHT_GROUND, /* Each light paint is followed by its dark one. */
    PAINT_DARK_GROUND,
    PAINT_LIGHT_GROWTH,
    PAINT_DARK_GROWTH,
    PAINT_LIGHT_THREAT,
    PAINT_DARK_THREAT,
    PAINT_POISON,
    PAINT_ZONE,
    PAINT_CLOSING,
    PAINT_CLOSED,
    PAINT_WALL,
    PAINT_NOTED,
    PAINT_WORTH,
    PAINT_WARNING,
    PAINT_PELLET,
    PAINT_ORB,
    PAINT_CRASH,
    PAINT_MARK,
    PAINT_PLAYED,
    PAINT_BETTER,
    PAINT_GOAL,        /* It is for a goal that both players share. */
    PAINT_ORANGE_GOAL, /* Each of Orange's paints is followed by Blue's. */
    PAINT_BLUE_GOAL,
    PAINT_ORANGE,
    PAINT_BLUE,
    PAINT_ORANGE_HEAD,
    PAINT_BLUE_HEAD,
    PAINT_ORANGE_BITABLE,
    PAINT_BLUE_BITABLE,
    PAINT_ORANGE_GHOST,
    PAINT_BLUE_GHOST,
    PAINT_ORANGE_HOME,
    PAINT_BLUE_HOME,
    PAINT_COUNT,
} Paint;

typedef enum {
    SHAPE_GROUND,
    SHAPE_BORDER, /* It lies along the side towards `onward`. */
    SHAPE_DISC,
    SHAPE_BURST,
    SHAPE_TAIL,
    SHAPE_BODY, /* It runs from the side towards `back` to the side towards `onward`. */
    SHAPE_BEAD, /* Each segment has one, which may hold a number. */
    SHAPE_HEAD,
    SHAPE_ROUTE, /* It is like a body, but dotted. */
    SHAPE_DOT,   /* A move ends here. */
    SHAPE_RING,  /* A move that bites ends here. */
    SHAPE_LABEL,
} ShapeKind;

/* A motion is what a shape does while the last move is animated. */
typedef enum { MOTION_NONE, MOTION_ENTERS, MOTION_LEAVES, MOTION_TRAVELS } Motion;

enum { SHAPE_TEXT_SIZE = 12 };

typedef struct {
    ShapeKind kind;
    Space space;
    Paint paint;
    Direction back;
    Direction onward;
    Player player;
    char text[SHAPE_TEXT_SIZE];
    bool aside; /* The shape gives up the middle of the space to something else. */

    Motion motion;
    const Space *route; /* The head or the tail goes this way, in `steps` steps. */
    int steps;
    int step; /* The head or the tail passes this space at this step. */
} Shape;

typedef struct {
    int x;
    int y;
} Point;

/* Neighbouring spaces' centres are about this far apart, on either grid. */
enum { SVG_STEP = 50 };

/* Returns the size of the board with the coordinates round it. */
Point svg_size(const Board *board);
Point svg_centre(const Board *board, Space space);
/* Returns one step in that direction. */
Point svg_step(const Board *board, Direction direction);

void svg_style(Buffer *out);
/* Writes the shape with the centre of its space at that point. */
void svg_shape(Buffer *out, const Board *board, const Shape *shape, Point at);
void svg_coordinates(Buffer *out, const Board *board);

static inline Paint paint_for(Paint oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

#endif
