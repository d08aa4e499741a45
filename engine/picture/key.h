/* A key to what is on the board, and to nothing that is not. */
#ifndef PICTURE_KEY_H
#define PICTURE_KEY_H

#include "picture/scene.h"

typedef struct {
    Tile sample;
    const char *meaning;
    bool urgent;   /* it bears on the move that is being chosen */
    bool for_text; /* a drawing shows it for itself */
} KeyEntry;

enum { MOST_KEY_ENTRIES = 23 };

/* Returns how many there are. */
int scene_key(KeyEntry entries[MOST_KEY_ENTRIES], const Scene *scene);

#endif
