/* The geometry of a board: which places are spaces, and which spaces are neighbours. */
#ifndef VARIANT_BOARD_H
#define VARIANT_BOARD_H

#include "variant/settings.h"

/* Spaces are numbered without gaps, by row from 1 and then by column from a. */
typedef uint16_t Space;

/* Directions are numbered clockwise, from ne on diamonds and from n on squares. */
typedef int Direction;

enum { NOWHERE = MAX_SPACES, DIRECTIONS = 4, NO_DIRECTION = DIRECTIONS };

typedef struct {
    Grid grid;
    int columns;
    int rows;
    Space spaces;
    Space next[MAX_SPACES][DIRECTIONS]; /* NOWHERE past an edge; walls are not known here */
    Place places[MAX_SPACES];
    Space at[MAX_SIDE][MAX_SIDE];
} Board;

/* A name is returned by value, so that it can stand in a printf without a buffer. */
typedef struct {
    char text[8];
} SpaceName;

void board_init(Board *board, const Settings *settings);

/* Returns NOWHERE if the place is off the board or between diamonds. */
Space board_space(const Board *board, Place place);

/* Returns NO_DIRECTION unless the two are neighbours. */
Direction board_direction(const Board *board, Space from, Space to);

/* Returns how a step changes the column and the row, before any wrapping. */
Place board_offset(const Board *board, Direction direction);

/* Fills in the one to four spaces nearest the middle, and counts them. */
int board_centre(const Board *board, Space centre[DIRECTIONS]);

int board_distance_squared(const Board *board, Space a, Space b);
const char *direction_name(Grid grid, Direction direction);
SpaceName place_name(Place place);
SpaceName space_name(const Board *board, Space space);

static inline Direction direction_opposite(Direction direction) {
    return direction ^ 2;
}

#endif
