/* What a move would do. Working it out changes nothing; apply.h carries it out. */
#ifndef CORE_WALK_H
#define CORE_WALK_H

#include "core/position.h"

typedef enum {
    ENDING_NONE,
    ENDING_CONTACT,
    ENDING_HEAD_ON,
    ENDING_SELF,
    ENDING_EDGE,
    ENDING_STARVED,
    ENDING_LENGTH,
    ENDING_TRAPPED,
    ENDING_REPETITION,
    ENDING_TURN_LIMIT,
    ENDING_RESIGNED,
    ENDING_AGREED,
    ENDING_COUNT,
} Ending;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_GAME_OVER,
    REFUSAL_NO_MEMORY,
    REFUSAL_NOBODY_TO_AGREE,
    REFUSAL_MUST_PLACE,
    REFUSAL_ALREADY_PLACED,
    REFUSAL_PLACED_LENGTH,
    REFUSAL_GAP,
    REFUSAL_OVERLAP,
    REFUSAL_TOUCHES,
    REFUSAL_AWAY_FROM_HOME,
    REFUSAL_STEP_COUNT,
    REFUSAL_NO_DASH,
    REFUSAL_TOO_SHORT,
    REFUSAL_NOT_AHEAD,
    REFUSAL_REVERSE,
    REFUSAL_OFF_BOARD,
    REFUSAL_WALL,
    REFUSAL_SPENT,
    REFUSAL_OWN_BODY,
    REFUSAL_ENDS_ON_BODY,
} Refusal;

/* It has no array in it, so that hot code can keep it in registers. */
typedef struct {
    Move move; /* as it is written: cut at a step that ends the game */
    Player mover;
    Refusal refusal;
    Ending ending;
    Space obstacle; /* where a refused or crashed step or placing went; may be NOWHERE */

    Space origin;  /* where the head was */
    int steps;     /* taken */
    bool fed;      /* by food or a growth space, even if the snake could grow no longer */
    int gained;    /* segments */
    uint64_t paid; /* a bit for each growth space that did */
    int cost;      /* segments that the dash took */
    int shed;      /* spaces that they left; fewer where segments were stacked */
    bool starved;  /* hunger took one more */

    /* The mover's snake, so far: see Snake. */
    Space head;
    Direction back;
    int span;
    int length;
    int hunger;
    uint64_t spent;
} Walk;

/* Works out any move or placing by the player to move. False if it is refused. */
bool walk_move(Walk *walk, const Position *position, Move move);

static inline bool ending_is_crash(Ending ending) {
    return ending >= ENDING_CONTACT && ending <= ENDING_EDGE;
}

static inline bool walk_wins(const Walk *walk) {
    return walk->ending == ENDING_HEAD_ON || walk->ending == ENDING_LENGTH;
}

static inline bool walk_loses(const Walk *walk) {
    return walk->ending != ENDING_NONE && walk->ending != ENDING_AGREED && !walk_wins(walk);
}

/* Where the head of a normal move or a dash was after that many of its steps. */
static inline Space walk_space(const Walk *walk, const Board *board, int steps) {
    Space at = walk->origin;
    for (int step = 0; step < steps; step++) {
        at = board->next[at][move_step(walk->move, step)];
    }
    return at;
}

#endif
