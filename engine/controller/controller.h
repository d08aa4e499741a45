/*
 * The controller is a game as people play, replay, review or learn it, with no input or output. A
 * front end passes it events, does the jobs that they leave, and shows its view (see view.h).
 *
 * A function that returns bool is false if what was asked failed or was called off. It has then
 * said why in the output, or has opened a question.
 */
#ifndef CONTROLLER_CONTROLLER_H
#define CONTROLLER_CONTROLLER_H

#include "ai/bot.h"
#include "coach/exercise.h"

typedef struct Controller Controller;

typedef enum {
    MODE_PLAY = 1,
    MODE_REPLAY = 2,
    MODE_REVIEW = 4,
    MODE_EXERCISE = 8,
    MODES_OF_A_GAME = MODE_PLAY | MODE_REPLAY | MODE_REVIEW,
    ALL_MODES = MODES_OF_A_GAME | MODE_EXERCISE,
} Mode;

/* ---- What a front end gives the controller ---- */

typedef struct {
    SeatIndex who; /* Whoever asks need not be the player to move. */
    Slice argument;
} Request;

typedef bool Action(Controller *controller, Request request);

/* A verb is a command at the prompt. Buttons run them too. */
typedef struct {
    const char *name;
    const char *arguments;
    unsigned modes;
    Action *run;
    const char *summary;
    const char *details;
    const char *aliases[5];
} Verb;

/* The host does what only a front end can do. Any member may be NULL. */
typedef struct {
    const Verb *verbs; /* The list ends with one that has no name. */
    /* Saves the game, whose record has changed. */
    void (*changed)(Controller *controller);
    /* Agrees to the game's making way for another. It may ask first, or refuse. */
    bool (*leave)(Controller *controller);
    /* Returns the stored game of which the record is an earlier or later state, or NULL. */
    Cursor *(*reopen)(Controller *controller, const Record *record);
    /* A heading's rules also get the changes that the user asked for on the command line. */
    Rules *(*load_rules)(Controller *controller, Slice name, bool for_heading);
    bool (*parse_bot)(Controller *controller, const char *text, BotSpec *spec);
    void (*today)(char *date, size_t size);
    /* Sets `net` to one that the controller will free, or to NULL if the shipped one will do. */
    bool (*train)(Controller *controller, const Rules *rules, const atomic_bool *stop, Net **net);
    /* Records a puzzle's first outcome, or the end of a lesson. */
    void (*remember)(Controller *controller, const Exercise *exercise, bool solved);
    bool (*has_done_lesson)(Controller *controller, const char *key);
} Host;

typedef enum { ASSIST_AGAINST_BOTS, ASSIST_ON, ASSIST_OFF } Assist;

typedef struct {
    bool scripted;        /* Nobody is there to ask. */
    bool without_typing;  /* Moves are named by where they end, and not in notation. */
    bool rules_are_given; /* A pasted heading may not change them. */
    bool trained;         /* Levels, hints and reviews are to use a net for any rules. */
    bool tutor;
    bool threats;
    bool all_timers;
    Assist assist;
} Preferences;

/* Returns NULL if memory ran out. The seed is for bots and for new games. */
Controller *controller_new(const Host *host, void *context, Preferences preferences, uint64_t seed);
void controller_free(Controller *controller);
void *controller_context(const Controller *controller);

/* ---- Opening something. Each takes over what it is given. ---- */

/* A person's game against a built-in bot goes on against it. */
void controller_play(Controller *controller, Cursor *game);
void controller_replay(Controller *controller, Cursor *game);
/* Begins the lessons for those rules, or with NULL the course, at the first that is not done. */
bool controller_teach(Controller *controller, Rules *rules);
bool controller_pose(Controller *controller, Exercises puzzles);

/* Call this before opening a game in place of another. */
bool controller_leave_game(Controller *controller);

/* An occupant sits in a seat of the game in play. {0} is a person at this screen. */
typedef struct {
    BotSpec bot;
    bool away; /* This person's moves arrive as codes. */
} Occupant;

void controller_seat(Controller *controller, SeatIndex seat, Occupant occupant);
void controller_name(Controller *controller, SeatIndex seat, Slice name);

/* The score counts the earlier games in a run of rematches. */
typedef struct {
    bool is_kept;
    int wins[SEATS];
    int draws;
} Score;

void controller_set_score(Controller *controller, Score score);

/* ---- Events ---- */

/* Takes a typed line: a verb, a move, a code, or an answer. An empty line is Enter. */
bool controller_line(Controller *controller, Slice line);
/*
 * Takes pasted or piped lines, which may be any record of a game. They are read as jobs, so that
 * bots can move between them. With `more`, later lines belong to the same record.
 */
void controller_paste(Controller *controller, Slice text, bool more);
/* Takes a state of the game in play. A later one adds its moves, and an earlier one is refused. */
bool controller_catch_up(Controller *controller, const Record *sent);
/* A click beside the board is on NOWHERE. Unless it is `sure`, it first only shows its move. */
bool controller_click(Controller *controller, Space space, bool sure);
/* Returns whether pointing there has changed the view. */
bool controller_point(Controller *controller, Space space);
/* Takes Right as 1 and Left as -1. They pick a move, or step through a replay or a review. */
bool controller_arrow(Controller *controller, int direction);
/* Calls off a question, or forgets what was picked. */
void controller_escape(Controller *controller);
/* Looks back at a move of the game's record. */
bool controller_look_at(Controller *controller, RecordNode *node);

/* ---- Jobs ---- */

typedef enum { JOB_NONE, JOB_TRAIN, JOB_HINT, JOB_REVIEW, JOB_BOT, JOB_READ } Job;

Job controller_job(const Controller *controller);
/* Does the job, or a short step of it. `stop` hurries it, and may be NULL. */
bool controller_work(Controller *controller, const atomic_bool *stop);
/* Returns how far JOB_REVIEW has got. */
int controller_percent_done(const Controller *controller);
/* Drops the jobs that are waiting. A bot then waits for Enter. */
void controller_pause(Controller *controller);

/* ---- For a front end's own verbs ---- */

Mode controller_mode(const Controller *controller);
/* Returns the game that is played or replayed. It is NULL if there have only been exercises. */
const Cursor *controller_game(const Controller *controller);
/* Returns the rules of whatever is on the screen, which may be an exercise. */
const Rules *controller_rules(const Controller *controller);
/* Says whether that game is being played, whatever is on the screen just now. */
bool controller_is_live(const Controller *controller);
/* Says whether a person at this screen has that seat, in the game in play. */
bool seat_is_here(const Controller *controller, SeatIndex seat);
bool controller_has_person(const Controller *controller);
bool controller_is_asking(const Controller *controller);
bool controller_is_finished(const Controller *controller);
void controller_finish(Controller *controller);

PRINTF_LIKE(2) void controller_say(Controller *controller, const char *format, ...);
PRINTF_LIKE(2) void controller_warn(Controller *controller, const char *format, ...);
/* Says what went wrong, and returns false. */
PRINTF_LIKE(2) bool controller_fail(Controller *controller, const char *format, ...);

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_PENDING } Answer;

/*
 * Asks a question, for which Enter gives `usual`. The first time, the answer is ANSWER_PENDING and
 * the action must return false. Once the user has answered, the same action is run again from its
 * start and gets the answer here. It must therefore change nothing before it asks.
 */
PRINTF_LIKE(3) Answer controller_ask(Controller *controller, Answer usual, const char *format, ...);

/* Adds a line for each way in which `line` could go on from its last `word_length` bytes. */
void controller_complete(Buffer *candidates, const Controller *controller, Slice line,
                         int word_length);
/* Returns the verb with that name or alias, or NULL. */
const Verb *controller_verb(const Controller *controller, Slice name);

#endif
