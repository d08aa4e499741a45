/* A scene as shapes, from the bottom up. A terminal, SVG, the sheet and the page only paint them.
 */
#ifndef PICTURE_SHAPES_H
#define PICTURE_SHAPES_H

#include "picture/scene.h"

/* Colours by what they mean. */
typedef enum {
    PAINT_NONE,
    PAINT_BLACK,
    PAINT_WHITE,
    PAINT_FAINT,
    PAINT_LIGHT_GROUND, /* a dark one follows each light one */
    PAINT_DARK_GROUND,
    PAINT_LIGHT_GROWTH,
    PAINT_DARK_GROWTH,
    PAINT_LIGHT_THREAT,
    PAINT_DARK_THREAT,
    PAINT_COVERED_GROWTH,
    PAINT_CLOSING,
    PAINT_CLOSED,
    PAINT_WALL,
    PAINT_NOTED,
    PAINT_WORTH,
    PAINT_WARNING,
    PAINT_PELLET,
    PAINT_ORB,
    PAINT_CRASH,
    PAINT_GOAL,        /* of both */
    PAINT_ORANGE_GOAL, /* Blue's follows each of Orange's */
    PAINT_BLUE_GOAL,
    PAINT_ORANGE,
    PAINT_BLUE,
    PAINT_ORANGE_HEAD,
    PAINT_BLUE_HEAD,
    PAINT_ORANGE_LEAVING,
    PAINT_BLUE_LEAVING,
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
    SHAPE_BORDER, /* along the side towards `onward` */
    SHAPE_DISC,
    SHAPE_BURST,
    SHAPE_TAIL,
    SHAPE_BODY, /* from the side towards `back` to that towards `onward`; either may be the middle
                 */
    SHAPE_BEAD, /* one to a segment, perhaps with a number in it */
    SHAPE_HEAD,
    SHAPE_ROUTE, /* as a body, but thin */
    SHAPE_MARK,  /* somewhere to go */
    SHAPE_LABEL,
} ShapeKind;

/* What a shape does while the last move is shown in the making. */
typedef enum { MOTION_NONE, MOTION_ENTERS, MOTION_LEAVES, MOTION_TRAVELS } Motion;

enum { LONGEST_GLIDE = MAX_DASH_STEPS + MAX_DASH_COST + 2, SHAPE_TEXT_SIZE = 12 };

typedef struct {
    ShapeKind kind;
    Space space;
    Paint paint;
    Direction back;
    Direction onward;
    Player player; /* whose snake it is part of */
    char text[SHAPE_TEXT_SIZE];
    bool aside; /* since something else has the middle of the space */
    bool over;  /* a body that it crosses */

    Motion motion;
    const Space *route; /* of the head or the tail, in `steps` steps */
    int steps;
    int step; /* at which that passes this space */
} Shape;

typedef struct {
    void (*paint)(void *context, const Shape *shape);
    void *context;
} Painter;

typedef struct {
    int x;
    int y;
} Point;

void shapes_of_scene(const Scene *scene, Painter painter);

/* Of a tile by itself, as a key shows it. */
void shapes_of_sample(const Tile *tile, Painter painter);

static inline Paint paint_for(Paint oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

#endif
