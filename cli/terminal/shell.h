/* The terminal's front end to a controller: its screen, and the files that a game is kept in. */
#ifndef TERMINAL_SHELL_H
#define TERMINAL_SHELL_H

#include "config/rules_file.h"
#include "controller/state.h"
#include "options/options.h"
#include "os/terminal.h"
#include "store/save_file.h"

typedef enum { AUTOSAVE_DONE, AUTOSAVE_DUE, AUTOSAVE_FAILING } AutosaveState;

/* The file that was last loaded or saved by name. Starts as {0}. */
typedef struct {
    char *path;        /* NULL if there is none that holds nothing but this game */
    uint64_t checksum; /* as this game found or left it */
    bool behind;       /* the game has changed since; true also where there is no such file */
} NamedFile;

typedef struct {
    AutosaveState state;
    SaveFile autosave; /* --log, or a file in the state folder; in a replay, a copy for its notes */
    NamedFile named;
    int64_t saved_at; /* in milliseconds */
    bool force;
} Saving;

typedef struct Window Window;

typedef struct {
    Controller controller;
    TerminalStyle style;
    bool interactive;
    const Options *options;
    RulesRequest rules; /* for `load` */
    int move_milliseconds;
    Saving saving;

    Window *window; /* NULL if the board can never stay in place */
    bool in_place;  /* the board is being redrawn in place, not scrolled */
    bool mouse;
    Buffer unshown;  /* moves that were made since a board that scrolls was last shown */
    bool stale;      /* that board is not the present one */
    int line_number; /* of piped input */
} Shell;

static inline Shell *shell_of(const Controller *controller) {
    return controller->context;
}

static inline Cursor *shell_cursor(const Shell *shell) {
    return shell->controller.cursor;
}

#endif
