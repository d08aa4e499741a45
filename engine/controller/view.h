/* Says what a front end is to show of a controller. All text is as in words/ink.h. */
#ifndef CONTROLLER_VIEW_H
#define CONTROLLER_VIEW_H

#include "coach/analysis.h"
#include "controller/controller.h"
#include "picture/scene.h"

/* The output is what the controller has had to say since it was last taken. */
typedef struct {
    Buffer events;   /* It tells the moves that were made. */
    Buffer replies;  /* Each reply is a line or two. */
    Buffer page;     /* A long answer, such as the rules, may need a page of its own. */
    Buffer code;     /* A game's code must not be folded or cut. */
    Buffer warnings; /* Warnings and errors have no inks, and begin in lower case. */
    Buffer errors;
    bool page_at_its_end;
    bool board_changed;
    bool board_marked; /* A board that scrolls must be shown again, with its marks. */
} Output;

Output controller_take_output(Controller *controller);
void output_destroy(Output *output);
/* Adds the warnings and errors to the replies as sentences, for a person to read. */
void output_add_complaints_to_replies(Output *output);

/* A stage says what is wanted next, so that a front end can say how to do it. */
typedef enum {
    STAGE_QUESTION,
    STAGE_PLACING,
    STAGE_CHOOSING_COLOUR,
    STAGE_MOVING,
    STAGE_ROUTE,   /* A move's end is chosen, but its routes differ. */
    STAGE_TRAPPED, /* Every move loses, and Enter plays one. */
    STAGE_BOT,
    STAGE_PAUSED,
    STAGE_AWAY, /* The other player's move will come as a code. */
    STAGE_OVER,
    STAGE_REPLAY,
    STAGE_MOMENT, /* A review is showing a move and a better one. */
    STAGE_WRONG,  /* A try has failed, and Enter tries again. */
    STAGE_RIGHT,  /* Enter goes on. */
} Stage;

typedef enum { BUTTON_MAIN, BUTTON_USUAL, BUTTON_MORE } ButtonRank;

/* Pressing a button is the same as typing its line. At most one is the main one. */
typedef struct {
    ButtonRank rank;
    Phrase label;
    Phrase line;
} Button;

enum { MOST_BUTTONS = 16 };

typedef struct {
    Mode mode;
    Stage stage;
    Job job;
    Scene scene;
    GameStatus status;
    Names names;
    const Analysis *analysis;
    int moment_ply; /* It is 0 unless a review is showing a move. */
    Score score;
    Phrase tally; /* It gives any score in words, with this game's result included. */
    Phrase title; /* It names the lesson, puzzle, variation or moment, if there is one. */

    Buffer news;    /* It tells the latest move, with its notes and any result. */
    Buffer task;    /* It says what to do or to think about, or asks the open question. */
    Buffer caption; /* It says what the move that is being chosen would do. */
    Buffer routes;  /* At STAGE_ROUTE, it lists the moves to choose from. */
    Answer usual_answer;
    Move offer; /* Enter would play this move, unless it is NO_MOVE. */

    int button_count;
    Button buttons[MOST_BUTTONS];
} View;

/*
 * `typed` is the line so far, whose move is previewed. Unless the view is `marked`, it has no marks
 * and no preview. Returns false if memory ran out; destroy the view either way.
 */
bool view_init(View *view, const Controller *controller, Slice typed, bool marked);
void view_destroy(View *view);

/* A front end may add buttons of its own. */
void view_add_button(View *view, ButtonRank rank, const char *label, const char *line);

#endif
