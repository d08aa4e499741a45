/* Draws the arcade and reads its keys. It hides ncurses, whose macros collide with our names. */
#ifndef TERMINAL_ARCADE_SCREEN_H
#define TERMINAL_ARCADE_SCREEN_H

#include "os/terminal.h"
#include "picture/scene.h"

typedef enum {
    INPUT_UP,
    INPUT_RIGHT,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_PAUSE,
    INPUT_RESTART,
    INPUT_QUIT,
    INPUT_NONE,
} Input;

typedef struct Screen Screen;

/* Returns NULL if the terminal is unknown. */
Screen *screen_open(const TerminalStyle *style);
void screen_close(Screen *screen);

/* Stops the process, as Ctrl-Z asks. ncurses would, but drops one that comes while it draws. */
void screen_suspend(void);

/* Returns false if the window is too small, and shows that instead. */
bool screen_draw(Screen *screen, const Scene *scene, const char *status, const char *advice,
                 const char *message);

/* Sleeps until a key, a signal, or the time is up. */
Input screen_wait(int milliseconds);

#endif
