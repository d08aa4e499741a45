/* The shell is the terminal's front end to a controller: its screen, and its game's files. */
#ifndef TERMINAL_SHELL_H
#define TERMINAL_SHELL_H

#include "config/rules_file.h"
#include "controller/view.h"
#include "options/options.h"
#include "os/memory.h"
#include "os/terminal.h"
#include "store/save_file.h"

typedef enum { AUTOSAVE_DONE, AUTOSAVE_DUE, AUTOSAVE_FAILING } AutosaveState;

/* The file that was last loaded or saved by name. It starts as {0}. */
typedef struct {
    char *path;        /* It is NULL unless the file holds this game and nothing else. */
    uint64_t checksum; /* It sums the file as this game found or left it. */
} NamedFile;

typedef struct {
    AutosaveState state;
    SaveFile autosave; /* It holds the game, or in a replay a copy with the notes. */
    bool made_file;    /* This run made that file, in the state folder. */
    bool holds_game;   /* A pipe's --log had a game in it at the start. */
    NamedFile named;
    bool has_changed; /* The game has changed since it was opened, or saved by name. */
    int64_t saved_at; /* It comes from milliseconds_now. */
    bool force;
} Saving;

/* What the first screen suggests. */
typedef struct {
    bool is_shown;
    bool has_unfinished_game;
    int next_level; /* It is 0 for someone who has not played a bot. */
} Welcome;

typedef struct Window Window;

typedef struct {
    Controller *controller;
    TerminalStyle style;
    bool interactive;
    const Options *options;
    RulesRequest rules; /* A game that is loaded gets these changes too. */
    int move_milliseconds;
    Saving saving;

    Window *window; /* It is NULL if the board can never stay in place. */
    bool in_place;  /* The board is being redrawn in place, and not scrolled. */
    bool mouse;
    bool shows_key;
    Welcome welcome;

    Buffer unshown;  /* These moves were made since a board that scrolls was last shown. */
    bool stale;      /* The board has changed since it was last shown. */
    int line_number; /* It counts the lines of piped input. */
} Shell;

static inline Shell *shell_of(const Controller *controller) {
    return controller_context(controller);
}

static inline const Record *shell_record(const Shell *shell) {
    return controller_game(shell->controller)->record;
}

/* Returns the controller's view with nothing typed. The caller destroys it. */
static inline void shell_view(View *view, const Shell *shell, bool marked) {
    must_succeed(view_init(view, shell->controller, slice_of(""), marked));
}

#endif
