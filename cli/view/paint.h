/* The colours of the board's picture. It paints its own ground, so any background will do. */
#ifndef VIEW_PAINT_H
#define VIEW_PAINT_H

#include "variant/player.h"

#include <stdbool.h>

typedef enum {
    PAINT_NONE,
    PAINT_BLACK,
    PAINT_WHITE,
    PAINT_GREY,
    PAINT_DARK_SPACE,
    PAINT_LIGHT_SPACE,
    PAINT_WALL,
    PAINT_GROWTH,
    PAINT_SPENT,
    PAINT_DARK_THREAT,
    PAINT_LIGHT_THREAT,
    PAINT_DARK_CLOSING,
    PAINT_LIGHT_CLOSING,
    PAINT_PELLET,
    PAINT_ORB,
    PAINT_CRASH,
    PAINT_ORANGE_BODY,
    PAINT_ORANGE_LEAVING,
    PAINT_ORANGE_HEAD,
    PAINT_ORANGE_GHOST,
    PAINT_BLUE_BODY,
    PAINT_BLUE_LEAVING,
    PAINT_BLUE_HEAD,
    PAINT_BLUE_GHOST,
    PAINT_COUNT,
} Paint;

typedef struct {
    Paint body;
    Paint leaving;
    Paint head;
    Paint ghost;
} SnakePaints;

SnakePaints snake_paints(Player player);

/* Its number among xterm's 256 colours, or among the first 16. */
int paint_number(Paint paint, bool many_colours);

/* Black or white, whichever reads on it. */
Paint paint_for_text_on(Paint ground);

#endif
