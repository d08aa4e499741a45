/* All that the page of `slither page` shows of a controller, and all that its script must know. */
#ifndef WEB_PARTS_H
#define WEB_PARTS_H

#include "controller/state.h"

typedef struct {
    int game_serial; /* so that each game is stored apart */
    Buffer lessons_done;
} PageState;

/* Each part is a form feed, its name, a line end, and its text. play.js lists them. */
void parts_write(Buffer *out, const Controller *controller, const PageState *state);

#endif
