/* The row of commands that suit the moment, to be clicked or typed. */
#ifndef SHELL_BUTTONS_H
#define SHELL_BUTTONS_H

#include "shell/shell.h"
#include "view/canvas.h"

enum { MOST_BUTTONS = 10 };

typedef enum { BUTTONS_FOR_GAME, BUTTONS_FOR_PAGE, BUTTONS_FOR_QUESTION } ButtonSet;

typedef struct {
    const char *const *labels; /* up to a NULL */
    int y;
    int ends[MOST_BUTTONS]; /* the column after each; 0 for one that found no room */
} Buttons;

Buttons buttons_draw(Canvas *canvas, int y, const Shell *shell, ButtonSet set);

/* The line that a click there stands for, or NULL. */
const char *buttons_line_at(const Buttons *buttons, int x, int y);

#endif
