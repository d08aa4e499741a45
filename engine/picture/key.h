/* Makes the key to a board, with only the signs that are on it. */
#ifndef PICTURE_KEY_H
#define PICTURE_KEY_H

#include "picture/scene.h"

typedef struct {
    Tile sample;
    char meaning[160];
} KeyEntry;

enum { MOST_KEY_ENTRIES = 40 };

/* Returns how many entries there are. Those that bear on the next move come first. */
int scene_key(KeyEntry entries[MOST_KEY_ENTRIES], const Scene *scene);

#endif
