/* The state of play and replay: one cursor over one record, moved by commands. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "ai/bot.h"
#include "ai/seating.h"
#include "coach/analysis.h"
#include "coach/puzzles.h"
#include "config/rules_file.h"
#include "import/move_reader.h"
#include "shell/choice.h"
#include "system/save_file.h"
#include "system/terminal.h"

typedef enum {
    MODE_PLAY = 1,
    MODE_REPLAY = 2,
    MODE_PUZZLE = 4,
    MODE_EITHER = MODE_PLAY | MODE_REPLAY,
    MODE_ANY = MODE_EITHER | MODE_PUZZLE,
} Mode;

typedef struct {
    BotSpec spec; /* without a type for a person */
    char *typed;  /* at the prompt, for the spec to borrow */
    Bot bot;      /* opened when it first has to move */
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

/* Of the games that led to this one by `rematch`. */
typedef struct {
    bool kept;
    int wins[SEATS];
    int draws;
} Score;

typedef enum { QUIZ_ASKING, QUIZ_REFUTED, QUIZ_SOLVED } QuizState;

/* A run through a set of puzzles. */
typedef struct {
    Puzzles puzzles;
    int current;
    QuizState state;
    int start_ply;
    int retry_ply; /* where the wrong move was played */
    bool slipped;  /* in this puzzle, or was shown its solution */
    int clean_solves;
} Quiz;

typedef struct Window Window;

typedef struct {
    Cursor *cursor;
    Mode mode;
    TerminalStyle style;
    bool interactive;
    RulesRequest rules; /* for `load` */
    Seat seats[SEATS];
    Seating seating;
    int move_milliseconds;
    Score score;
    Quiz quiz;
    Analysis analysis; /* of the main line as it stands; {0} if there is none */
    Rng rng;           /* for bots, suggestions and new games */

    Saving saving;
    MoveReader reader;
    bool pasting;         /* the line in hand came with others, and not from the keys */
    Buffer stated_result; /* by a heading, to be checked when its record has ended */
    int titles;           /* lines before the first move that were taken as a title */

    Window *window; /* NULL if the board can never stay in place */
    bool in_place;  /* the board is being redrawn in place, not scrolled */
    bool mouse;
    FILE *out; /* for what commands print: standard output, or the window's messages */

    Buffer unshown; /* lines on moves that were made since the board was last shown */
    bool stale;     /* the board on the screen is not the present one */
    Choice choice;
    bool listing_moves;
    bool threats;
    bool tutor;
    bool paused; /* bots wait for Enter */
    bool leaving;
    int line_number; /* of piped input */
} Shell;

/* A command. False if it failed or was called off, having said so. */
typedef bool Action(Shell *shell, Slice argument);

void shell_destroy(Shell *shell);

/* A paragraph, folded to the window. */
PRINTF_LIKE(2) void shell_say(const Shell *shell, const char *format, ...);

/* Says what went wrong with a command. Always false, which stops a paste or a pipe. */
PRINTF_LIKE(2) bool shell_fail(const Shell *shell, const char *format, ...);

PRINTF_LIKE(2) void shell_warn(const Shell *shell, const char *format, ...);

/* Names the bots in the record, as they are seated. */
void shell_record_seats(Shell *shell);

/* Bots are made for one set of rules, so they must go before it does. */
void shell_dismiss_bots(Shell *shell);

/* Takes over another game; bots keep their seats. */
void shell_adopt(Shell *shell, Cursor *cursor);

/* Whenever the main line changes. */
void shell_forget_analysis(Shell *shell);

/* With the present game, if that is over. */
Score shell_score(const Shell *shell);

static inline const Game *shell_game(const Shell *shell) {
    return &shell->cursor->game;
}

static inline const Rules *shell_rules(const Shell *shell) {
    return game_rules(shell_game(shell));
}

static inline Seat *shell_seat(Shell *shell, Player colour) {
    return &shell->seats[seat_of(shell->seating, colour)];
}

static inline bool shell_is_bot(const Shell *shell, Player colour) {
    return shell->seats[seat_of(shell->seating, colour)].spec.type != NULL;
}

/* What is wanted next, in a game that goes on. */
static inline BotTask shell_task(const Shell *shell) {
    const Game *game = shell_game(shell);
    if (shell->mode != MODE_PLAY || !rules_have_pie(game_rules(game))) {
        return TASK_MOVE;
    }
    return game_at_colour_choice(game) && shell->cursor->record->chosen == NOBODY
               ? TASK_CHOOSE_COLOUR
           : position_placing(&game->position) ? TASK_PROPOSE
                                               : TASK_MOVE;
}

/* The colour of the seat that has to do it. */
static inline Player shell_actor(const Shell *shell) {
    return task_colour(shell_task(shell), shell_game(shell));
}

static inline bool shell_bot_to_move(const Shell *shell) {
    return shell->mode == MODE_PLAY && !game_over(shell_game(shell)) &&
           shell_is_bot(shell, shell_actor(shell));
}

static inline bool shell_person_to_move(const Shell *shell) {
    const bool asked = shell->mode == MODE_PLAY ||
                       (shell->mode == MODE_PUZZLE && shell->quiz.state == QUIZ_ASKING);
    return asked && shell_task(shell) != TASK_CHOOSE_COLOUR && !game_over(shell_game(shell)) &&
           !shell_bot_to_move(shell);
}

static inline bool shell_has_person(const Shell *shell) {
    return !shell_is_bot(shell, ORANGE) ||
           (!shell_is_bot(shell, BLUE) && !rules_solo(shell_rules(shell)));
}

#endif
