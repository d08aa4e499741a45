/* A board as a picture in characters: the [map] section of a rules file. */
#ifndef CONFIG_BOARD_MAP_H
#define CONFIG_BOARD_MAP_H

#include "base/diagnostics.h"
#include "variant/rules.h"

/* The rows, a line for each growth space that has a letter, and comments that could be rows. */
enum { MOST_MAP_LINES = 2 * (MAX_SIDE + MAX_GROWTH_AREAS) };

typedef struct {
    Spot section; /* its `file` is NULL if there is no map */
    int count;
    Spot lines[MOST_MAP_LINES];
} MapLines;

/* Sets the size, the walls and the growth spaces, on the settings' grid. False after an error. */
bool board_map_read(const MapLines *map, Settings *settings, bool states_grid,
                    Diagnostics *diagnostics);

/* A whole rules file, with a map in place of those three settings. */
void board_map_write(Buffer *out, const Rules *rules);

#endif
