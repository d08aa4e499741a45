/* Holds what the controller's parts share. No front end includes this. */
#ifndef CONTROLLER_STATE_H
#define CONTROLLER_STATE_H

#include "coach/analysis.h"
#include "controller/choice.h"
#include "controller/controller.h"
#include "controller/survey.h"
#include "controller/view.h"
#include "import/importer.h"
#include "notation/move_text.h"

typedef struct {
    Occupant occupant;
    char *typed; /* The bot's spec may borrow this. */
    Bot bot;     /* It is opened when it first has to move. */
} Seat;

/* A game in play keeps this while it is looked back through, or reviewed. */
typedef struct {
    Seat seats[SEATS];
    Score score;
    bool paused;         /* Bots wait for Enter. */
    bool offers_draw;    /* An offer is to go with the next move. */
    int resignation_ply; /* A bot offered to resign there; or it is 0. */
    int turns_to_lose;
} Playing;

typedef enum { TRY_SHOWN, TRY_ASKED, TRY_WRONG, TRY_RIGHT } TryState;

/* A review and an exercise each set a position, on a board of their own, and judge tries at it. */
typedef struct {
    Cursor *board;
    TryState state;
    Buffer remark;
    Space noted;
} Trial;

typedef struct {
    Trial trial;
    int moment;
} Reviewing;

typedef struct {
    Trial trial;
    Exercises exercises;
    Rules *taught; /* The lessons were asked for these rules; or it is NULL. */
    int current;
    int start_ply;
    int retry_ply; /* The wrong move was played from there. */
    bool slipped;  /* There has been a wrong try at this one, or help. */
    int clean_solves;
} Quiz;

enum { MOST_QUESTIONS = 4 };

/* This is the action in hand, which is run again each time that one of its questions is answered.
 */
typedef struct {
    SeatIndex who;
    Buffer line;
    Answer answers[MOST_QUESTIONS];
    int answered;
    int asked;

    Buffer question; /* It is empty unless one is open. */
    Answer usual;
} Asking;

typedef struct {
    Buffer text;
    int read;         /* This many bytes of the text have been taken. */
    bool is_open;     /* There is a record still to finish. */
    bool more;        /* More lines are to come. */
    bool is_searched; /* The unread lines have no code, or only the beginning of one. */
    bool awaits_code;
    bool is_reading; /* The line in hand came from here, and not from the keys. */
    Importer importer;
} Paste;

struct Controller {
    const Host *host;
    void *context;
    Preferences preferences;
    Rng rng;

    Cursor *game;
    bool live;
    Net *net;
    bool is_trained; /* The host has been asked for a net for the game's rules. */
    Analysis analysis;

    Mode mode;
    Playing playing;
    Reviewing reviewing;
    Quiz quiz;

    Survey survey; /* These two are about the position on the board. */
    Choice choice;
    bool listing_moves;

    Asking asking;
    Paste paste;
    Job job;
    bool finished;
    Output output;
};

/* This is the only way from one mode to another. It drops the state of the one that is left. */
bool controller_enter(Controller *controller, Mode mode);
/* Takes the game over, in place of any that there was. */
void controller_take_game(Controller *controller, Cursor *game, bool live);
void controller_forget_net(Controller *controller);
void controller_forget_record_read(Controller *controller);

/* Call this after the board has changed. False if memory ran out. */
bool controller_moved(Controller *controller);
/* Call these after the game's record has changed, in any way or in its main line. */
void controller_changed(Controller *controller);
void controller_main_line_changed(Controller *controller);

/* Notes the line that is about to be run, so that it can be run again after a question. */
void controller_begin_action(Controller *controller, SeatIndex who, Slice line);
/* Says that memory ran out, and returns false. */
bool controller_no_memory(Controller *controller);
/* Shows the move, and makes it the one that Enter plays. */
void controller_show_move(Controller *controller, Move move);
/* Returns a legal move as the player would give it: in notation, or by where it ends. */
MoveText controller_name_move(const Controller *controller, Move move);
/* Leaves `count` alone if the argument is empty. */
bool controller_read_count(Controller *controller, Slice argument, int *count);

/* Returns the cursor that is on the screen, which in a review or an exercise is not the game's. */
Cursor *controller_board(const Controller *controller);
Names controller_names(const Controller *controller);
/* Returns the seat that the keys speak for: the one person here, or else whoever is asked. */
SeatIndex controller_actor(const Controller *controller);
/* Says whether a move or a placing on the board would be taken just now. */
bool controller_takes_moves(const Controller *controller);
/* Says whether a move is shown with what it leads to, and not only with what the rules say of it.
 */
bool controller_assists(const Controller *controller);

static inline const Game *controller_position(const Controller *controller) {
    return &controller_board(controller)->game;
}

/* Levels, hints and reviews use a net that was trained here only if the user asked for that. */
static inline const Net *controller_net(const Controller *controller) {
    return controller->preferences.trained ? controller->net : NULL;
}

static inline Task controller_task(const Controller *controller) {
    return controller->mode == MODE_PLAY ? cursor_task(controller->game) : TASK_MOVE;
}

static inline bool seat_is_taken(const Controller *controller, SeatIndex seat) {
    return controller->live && (seat == FIRST_SEAT || !rules_solo(controller->game->record->rules));
}

static inline bool seat_is_bot(const Controller *controller, SeatIndex seat) {
    return seat_is_taken(controller, seat) && controller->playing.seats[seat].occupant.bot.type;
}

static inline bool seat_is_away(const Controller *controller, SeatIndex seat) {
    return seat_is_taken(controller, seat) && controller->playing.seats[seat].occupant.away;
}

static inline bool controller_has_bot(const Controller *controller) {
    return seat_is_bot(controller, FIRST_SEAT) || seat_is_bot(controller, SECOND_SEAT);
}

static inline bool bot_is_to_act(const Controller *controller) {
    return controller->mode == MODE_PLAY && !game_over(&controller->game->game) &&
           seat_is_bot(controller, cursor_seat(controller->game));
}

#endif
