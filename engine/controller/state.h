/* Holds what the controller's parts share. No front end includes this. */
#ifndef CONTROLLER_STATE_H
#define CONTROLLER_STATE_H

#include "controller/choice.h"
#include "controller/view.h"
#include "import/importer.h"
#include "notation/move_text.h"

typedef struct {
    Occupant occupant;
    char *typed; /* The bot's name is kept as it was typed, since its spec may point into it. */
    Bot bot;     /* It is opened when it first has to move. */
} Seat;

/* The state of a game in play lasts while that game is replayed or reviewed. */
typedef struct {
    Seat seats[SEATS];
    Score score;
    bool paused;         /* Bots wait for Enter. */
    bool offers_draw;    /* An offer is to go with the next move. */
    int resignation_ply; /* It is 0 until a bot has offered to resign. */
    int turns_to_lose;
} Playing;

typedef enum { TRY_SHOWN, TRY_ASKED, TRY_WRONG, TRY_RIGHT } TryState;

/* A review or an exercise sets a position on a board of its own, and judges tries at it. */
typedef struct {
    Cursor *board;
    TryState state;
    Buffer remark;
} Trial;

typedef struct {
    Exercises exercises;
    Rules *taught; /* The lessons teach these rules. It is NULL for the usual course. */
    int current;
    Space noted; /* The task or a hint points to this space. */
    int start_ply;
    int retry_ply; /* The next try starts from this ply. */
    bool slipped;  /* The player has had a wrong try at this exercise, or help with it. */
    int clean_solves;
} Quiz;

enum { MOST_QUESTIONS = 4 };

/* The action in hand is run again each time that one of its questions is answered. */
typedef struct {
    SeatIndex who;
    Buffer line;
    Answer answers[MOST_QUESTIONS];
    int answered;
    int asked;

    Buffer question; /* It is empty unless a question is open. */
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
    Trial trial;
    int moment; /* A review is showing this one of the analysis's moments. */
    Quiz quiz;

    Survey survey; /* The survey and the choice are of the position on the screen. */
    Choice choice;
    bool listing_moves;

    Asking asking;
    Paste paste;
    Job job;
    bool finished;
    Output output;
};

/* Every change of mode goes through here, which drops the state of the mode that is left. */
bool controller_enter(Controller *controller, Mode mode);
/* Enters a review or an exercise, and takes its board over. A NULL board means no memory. */
bool controller_begin_trial(Controller *controller, Mode mode, Cursor *board, TryState state);
/* Takes the game over, in place of any that there was. */
void controller_take_game(Controller *controller, Cursor *game, bool live);
void controller_forget_net(Controller *controller);
void controller_reset_importer(Controller *controller);

/* Call this after the board has changed. Returns false if memory ran out. */
bool controller_moved(Controller *controller);
/* Call one of these after the record has changed. The second also drops the analysis. */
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
/* Reads a number of moves. It leaves `count` alone if the argument is empty. */
bool controller_read_count(Controller *controller, Slice argument, int *count);

/* Returns the cursor that is on the screen, which in a review or an exercise is not the game's. */
Cursor *controller_board(const Controller *controller);
Names controller_names(const Controller *controller);
/* Returns the seat that the keys speak for: the one person's here, or else the one to act. */
SeatIndex controller_actor(const Controller *controller);
/* Says whether a move or a placing on the board would be taken just now. */
bool controller_takes_moves(const Controller *controller);
/* Says whether a move is shown with what it leads to, as well as with what it does. */
bool controller_assists(const Controller *controller);

static inline const Game *controller_position(const Controller *controller) {
    return &controller_board(controller)->game;
}

/* Returns NO_MOVE if there is none. Only a game in play offers a move unasked. */
static inline Move controller_move_for_enter(const Controller *controller) {
    const Choice *choice = &controller->choice;
    return controller->mode == MODE_PLAY ? choice_move(choice) : choice->picked;
}

/* Returns how many placings the first seat makes before the second acts. */
static inline int opening_plies(const Rules *rules) {
    return rules_have_pie(rules) ? PLAYERS : 1;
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
