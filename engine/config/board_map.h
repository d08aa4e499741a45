/* Reads and writes the [map] section of a rules file, which draws the board in characters. */
#ifndef CONFIG_BOARD_MAP_H
#define CONFIG_BOARD_MAP_H

#include "base/diagnostics.h"
#include "variant/rules.h"

/* There is room for the rows, the letters' worths, and comments that could be rows. */
enum { MOST_MAP_LINES = 2 * (MAX_SIDE + MAX_GROWTH_AREAS) };

typedef struct {
    Spot section; /* its `file` is NULL if there is no map */
    int count;
    Spot lines[MOST_MAP_LINES];
} MapLines;

/* Sets the size, the walls and the growth spaces on the settings' grid, or reports an error. */
bool board_map_read(const MapLines *map, Settings *settings, bool states_grid,
                    Diagnostics *diagnostics);

/* Writes a whole rules file, with a map in place of those three settings. */
void board_map_write(Buffer *out, const Rules *rules);

#endif
