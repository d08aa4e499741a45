/* A board as a picture in characters: the [map] section of a rules file. */
#ifndef TEXT_BOARD_MAP_H
#define TEXT_BOARD_MAP_H

#include "text/diagnostics.h"
#include "variant/rules.h"

/* The rows, and a line for each growth space that has a letter. */
enum { MOST_MAP_LINES = MAX_SIDE + MAX_GROWTH_AREAS };

typedef struct {
    Spot section; /* its `file` is NULL if there is no map */
    int count;
    Spot lines[MOST_MAP_LINES];
} MapLines;

/* Sets the size, the walls and the growth spaces, on the settings' grid. False after an error. */
bool board_map_read(const MapLines *map, Settings *settings, Diagnostics *diagnostics);

/* A whole rules file, with a map in place of those three settings. */
void board_map_write(Buffer *out, const Rules *rules);

#endif
