/* Play and replay: one cursor over one game, moved by commands. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "ai/bot.h"
#include "system/save_file.h"
#include "system/say.h"
#include "system/terminal.h"
#include "text/move_reader.h"
#include "text/rules_file.h"

typedef enum { MODE_PLAY = 1, MODE_REPLAY = 2, MODE_EITHER = MODE_PLAY | MODE_REPLAY } Mode;

typedef struct {
    bool taken; /* by a bot */
    BotSpec spec;
    Bot *bot; /* made when it first has to move */
} Seat;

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

typedef struct {
    Record *record;
    Mode mode;
    Look look;
    bool interactive;
    RulesRequest rules; /* for `load` */
    Seat seats[PLAYERS];
    Rng rng; /* for bots, suggestions and new games */

    Saving saving;
    MoveReader reader;
    bool pasting; /* the line in hand came with others, and not from the keys */
    int titles;   /* lines before the first move that were taken as a title */

    Buffer news;     /* lines on moves that were made since the board was last shown */
    bool stale;      /* the board on the screen is not the present one */
    Move suggestion; /* the placing that Enter takes */
    bool paused;     /* bots wait for Enter */
    bool leaving;
    int line_number; /* of piped input */
} Shell;

/* Runs until the user leaves, and releases all that the shell holds. */
Status shell_run(Shell *shell);
void shell_destroy(Shell *shell);

/* Says what went wrong with a command. Always false, which stops a paste or a pipe. */
PRINTF_LIKE(2) bool shell_fail(const Shell *shell, const char *format, ...);

PRINTF_LIKE(2) void shell_warn(const Shell *shell, const char *format, ...);

/* Names the bots in the record, as they are seated. */
void shell_record_seats(const Shell *shell);

/* Bots are made for one set of rules, so they must go before it does. */
void shell_dismiss_bots(Shell *shell);

/* Takes over another game; bots keep their seats. */
void shell_adopt(Shell *shell, Record *record);

static inline Game *shell_game(const Shell *shell) {
    return &shell->record->game;
}

static inline const Rules *shell_rules(const Shell *shell) {
    return game_rules(shell_game(shell));
}

static inline bool shell_bot_to_move(const Shell *shell) {
    const Game *game = shell_game(shell);
    return shell->mode == MODE_PLAY && !game_over(game) && shell->seats[game->position.turn].taken;
}

static inline bool shell_has_person(const Shell *shell) {
    return !shell->seats[ORANGE].taken ||
           (!shell->seats[BLUE].taken && !rules_solo(shell_rules(shell)));
}

#endif
