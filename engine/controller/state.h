/*
 * A game as people play it, replay it or are quizzed on it: one cursor over one record, and all
 * that goes with it. Front ends need only controller.h; this is what its parts share.
 */
#ifndef CONTROLLER_STATE_H
#define CONTROLLER_STATE_H

#include "ai/bot.h"
#include "coach/exercise.h"
#include "controller/choice.h"
#include "import/importer.h"

typedef enum {
    MODE_PLAY = 1,
    MODE_REPLAY = 2,
    MODE_PUZZLE = 4,
    MODE_GAME = MODE_PLAY | MODE_REPLAY, /* a whole game, and not an exercise */
    MODE_ANY = MODE_GAME | MODE_PUZZLE,
} Mode;

typedef struct Controller Controller;

/* A command. False if it failed or was called off, having said so. */
typedef bool Action(Controller *controller, Slice argument);

typedef struct {
    const char *name;
    const char *arguments;
    Mode modes;
    Action *run; /* NULL for what a log can hold, which is read as a log's line */
    const char *summary;
    const char *details;
    const char *aliases[3];
    bool begins_titles; /* so a pasted "New game" is a record's title, and not this command */
} Verb;

/* What only a front end can do. Any of it may be NULL. */
typedef struct {
    const Verb *verbs;                         /* its own commands, up to one with no name */
    void (*changed)(Controller *controller);   /* the record has, and is to be saved */
    bool (*may_leave)(Controller *controller); /* the game, for another */
    void (*leave)(Controller *controller, bool to_replay_it);
    /* Says why, if it fails. `for_heading` has any changes that were asked for applied. */
    Rules *(*load_rules)(Controller *controller, Slice name, bool for_heading);
    bool (*parse_bot)(Controller *controller, const char *text, BotSpec *spec);
    void (*today)(char *date, size_t size);
    /* Sees to it that the game's rules have been learned. Says why, if it fails. */
    bool (*learn)(Controller *controller, const atomic_bool *stop);
    /* A puzzle's first outcome, or the end of a lesson. */
    void (*remember)(Controller *controller, const Exercise *exercise, bool solved);
    bool (*has_learned)(Controller *controller, const char *lesson);
} Host;

/* Text as in words/ink.h. The front end shows it, and then calls output_clear. */
typedef struct {
    Buffer events;   /* the moves that were made */
    Buffer replies;  /* short */
    Buffer page;     /* long */
    Buffer code;     /* the game's, to be copied whole */
    Buffer warnings; /* this and the next are plain, and begin in lower case */
    Buffer errors;
    bool page_has_graph;  /* of the analysis, above its text */
    bool page_at_its_end; /* is where to open it */
    bool board_changed;
    bool board_marked; /* with a move or the moves, which a board that scrolls must be shown with */
} Output;

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_CANCELLED } Answer;

typedef struct {
    bool (*answered)(Controller *controller, Answer answer); /* NULL unless one is open */
    Buffer text;
    Buffer rest; /* of the line that it interrupted, to be read if the answer is yes */
} Question;

/* Long work, which is done only when the front end asks. */
typedef enum { JOB_NONE, JOB_LEARN, JOB_BOT, JOB_HINT, JOB_ANALYSIS } Job;

typedef struct {
    BotSpec spec; /* without a type for a person */
    char *typed;  /* for the spec to borrow */
    Bot bot;      /* opened when it first has to move */
    int wins;
} Seat;

typedef enum { QUIZ_ASKING, QUIZ_REFUTED, QUIZ_SOLVED } QuizState;

/* A run through a set of puzzles, or lessons. */
typedef struct {
    Exercises exercises;
    Rules *taught; /* what lessons were asked for, or NULL */
    Buffer remark; /* on the last try */
    int current;
    QuizState state;
    int start_ply;
    int retry_ply; /* where the wrong move was played */
    bool slipped;  /* in this puzzle, or was shown its solution */
    int clean_solves;
} Quiz;

/* What a new game's welcome points to, beside the lessons and the recommended variant. */
typedef struct {
    Name opponent;   /* the next to beat; empty for the first */
    bool unfinished; /* the front end has a game to "resume" */
} Offers;

typedef enum { ASSIST_AGAINST_BOTS, ASSIST_ON, ASSIST_OFF } Assist;

/* How the player can act on the board, which decides what guidance says. */
typedef enum { BOARD_TYPED_AT, BOARD_WITH_ARROWS, BOARD_WITH_POINTER, BOARD_TAPPED } BoardInput;

/* Set the first group, leave the rest as {0}, and then call controller_open. */
struct Controller {
    const Host *host;
    void *context; /* the front end's */
    Mode mode;
    bool scripted;        /* nobody is there to ask */
    bool rules_are_given; /* so a heading cannot change them */
    BoardInput board_input;
    Assist assist;
    bool tutor;
    bool trained; /* any rules are to be learned, for levels, hints and analysis */
    Rng rng;      /* for bots and new games */
    Quiz quiz;
    Offers offers;

    Cursor *cursor;
    Seat seats[SEATS];
    bool keeps_score; /* since a rematch */
    int draws;
    int resignation_ply; /* at which a bot offered to resign; 0 if none has */
    Analysis analysis;   /* of the main line as it stands; {0} if there is none */
    Choice choice;
    bool threats;
    bool listing_moves;
    bool paused; /* bots wait for Enter */
    bool finished;

    Importer importer;
    int line_moves;     /* so far, on the line that is being read */
    bool pasting;       /* that line came with others, and not from the keys */
    Buffer folded_code; /* the lines so far of one that is being pasted */
    Question question;
    Job job;
    Action *after_job;
    Output output;
};

/* A paragraph. */
PRINTF_LIKE(2) void controller_say(Controller *controller, const char *format, ...);

/* Says what went wrong. Always false, which stops a paste or a pipe. */
PRINTF_LIKE(2) bool controller_fail(Controller *controller, const char *format, ...);

PRINTF_LIKE(2) void controller_warn(Controller *controller, const char *format, ...);

/* Opens a question. Always true. */
PRINTF_LIKE(3)
bool controller_ask(Controller *controller, bool (*answered)(Controller *, Answer),
                    const char *format, ...);

void output_clear(Output *output);

/* After the cursor has moved. Always true. */
bool controller_moved(Controller *controller);

/* After the record has changed. */
void controller_changed(Controller *controller);

/* Whenever the main line changes. */
void controller_forget_analysis(Controller *controller);

/* Has the move shown, and be the one that Enter plays. */
void controller_show_move(Controller *controller, Move move);

/* Leaves `count` alone if the argument is empty. */
bool controller_read_count(Controller *controller, Slice argument, int *count);

static inline const Game *controller_game(const Controller *controller) {
    return &controller->cursor->game;
}

static inline const Rules *controller_rules(const Controller *controller) {
    return game_rules(controller_game(controller));
}

static inline Task controller_task(const Controller *controller) {
    return controller->mode == MODE_PLAY ? cursor_task(controller->cursor) : TASK_MOVE;
}

static inline bool seat_is_bot(const Controller *controller, SeatIndex seat) {
    return controller->seats[seat].spec.type != NULL &&
           (seat == FIRST_SEAT || !rules_solo(controller_rules(controller)));
}

static inline SeatIndex controller_seat_of(const Controller *controller, Player colour) {
    return seat_of(record_seating(controller->cursor->record), colour);
}

static inline bool controller_has_person(const Controller *controller) {
    return !seat_is_bot(controller, FIRST_SEAT) ||
           (!seat_is_bot(controller, SECOND_SEAT) && !rules_solo(controller_rules(controller)));
}

static inline bool controller_has_bot(const Controller *controller) {
    return seat_is_bot(controller, FIRST_SEAT) || seat_is_bot(controller, SECOND_SEAT);
}

static inline bool bot_is_to_act(const Controller *controller) {
    return controller->mode == MODE_PLAY && !game_over(controller_game(controller)) &&
           seat_is_bot(controller, cursor_seat(controller->cursor));
}

/* Whether a move or a placing is wanted of a person. */
static inline bool person_is_to_move(const Controller *controller) {
    const bool asked = controller->mode == MODE_PLAY ||
                       (controller->mode == MODE_PUZZLE && controller->quiz.state == QUIZ_ASKING);
    return asked && controller_task(controller) != TASK_CHOOSE_COLOUR &&
           !game_over(controller_game(controller)) && !bot_is_to_act(controller);
}

/* Whether a move is shown with what it leads to, and not only with what the rules say of it. */
static inline bool controller_assists(const Controller *controller) {
    if (controller->scripted || controller->mode == MODE_PUZZLE) {
        return false;
    }
    return controller->assist == ASSIST_AGAINST_BOTS
               ? controller->mode == MODE_REPLAY || controller->tutor ||
                     controller_has_bot(controller)
               : controller->assist == ASSIST_ON;
}

#endif
