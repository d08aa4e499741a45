/* What the mouse and the arrow keys do to a board that is in place. */
#ifndef SHELL_GESTURES_H
#define SHELL_GESTURES_H

#include "shell/shell.h"
#include "system/gesture.h"

typedef struct {
    const char *line; /* to be taken as if it had been typed; or NULL */
    bool redraw;
} GestureResult;

/* While a question is open, only its buttons and the page respond. */
GestureResult gestures_apply(Shell *shell, Gesture gesture, bool asking);

#endif
