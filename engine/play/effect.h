/* Describes what a move would do. turn.h works that out, and apply.h carries it out. */
#ifndef PLAY_EFFECT_H
#define PLAY_EFFECT_H

#include "play/move.h"
#include "play/position.h"

typedef enum {
    ENDING_NONE,
    ENDING_CONTACT,
    ENDING_HEAD_ON,
    ENDING_SELF,
    ENDING_EDGE,
    ENDING_STARVED,
    ENDING_LENGTH,
    ENDING_GOAL,
    ENDING_TRAPPED,
    ENDING_REPETITION,
    ENDING_TURN_LIMIT,
    ENDING_RESIGNED,
    ENDING_AGREED,
    ENDING_FORFEIT,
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
    REFUSAL_RESTING,
    REFUSAL_NOT_AHEAD,
    REFUSAL_BENDS,
    REFUSAL_REVERSE,
    REFUSAL_OFF_BOARD,
    REFUSAL_WALL,
    REFUSAL_SPENT,
    REFUSAL_OTHER_HEAD,
    REFUSAL_OWN_BODY,
    REFUSAL_ENDS_ON_BODY,
} Refusal;

/* It holds no array, so that hot code can keep it in registers. */
typedef struct {
    const InForce *in_force;
    Move move; /* It is cut short at a step that ends the game. */
    Player mover;
    Refusal refusal;
    Ending ending;
    Space obstacle; /* A refused or crashed move went here. It may be NOWHERE. */

    Space origin; /* The head was here. */
    int steps;
    int bends; /* Only a checked move counts them. */
    bool fed;  /* It ate, was paid or bit, even if it could grow no longer. */
    int gained;
    uint64_t paid; /* a bit for each growth space that paid */
    int eaten;     /* pellets and orbs */
    int poisoned;  /* segments lost to poison */
    int bitten;    /* segments that the other snake lost */
    int cost;      /* segments that the dash took */
    int shed;      /* spaces that those left, which is fewer if they were stacked */
    bool starved;  /* hunger took one more */

    Snake snake; /* the mover's, afterwards */
} MoveEffect;

/* An initializer would first clear the whole struct, with an instruction that is slow to start. */
ALWAYS_INLINE void effect_begin(MoveEffect *effect, const Position *position, Move move) {
    const Snake *snake = &position->snakes[position->turn];
    effect->in_force = position->in_force;
    effect->move = move;
    effect->mover = position->turn;
    effect->refusal = REFUSAL_NONE;
    effect->ending = ENDING_NONE;
    effect->obstacle = NOWHERE;
    effect->origin = snake->head;
    effect->steps = effect->gained = effect->bitten = effect->cost = effect->shed = 0;
    effect->eaten = effect->poisoned = effect->bends = 0;
    effect->fed = effect->starved = false;
    effect->paid = 0;
    snake_copy(&effect->snake, snake);
}

/* A normal move and a dash both take their steps by one of these. */
typedef struct {
    Range steps;
    int bends;
    Heading direction;
} Gait;

ALWAYS_INLINE Gait gait_of(const InForce *in_force, MoveKind kind) {
    if (kind == MOVE_DASH) {
        const Range steps = {in_force->dash.steps, in_force->dash.steps};
        return (Gait){steps, in_force->dash.bends, in_force->dash.direction};
    }
    return (Gait){in_force->move.steps, in_force->move.bends, in_force->move.direction};
}

ALWAYS_INLINE Gait effect_gait(const MoveEffect *effect) {
    return gait_of(effect->in_force, move_kind(effect->move));
}

/* These two return false, so that a caller can stop the move and return in one statement. */
ALWAYS_INLINE bool effect_refuse(MoveEffect *effect, Refusal refusal, Space obstacle) {
    effect->refusal = refusal;
    effect->obstacle = obstacle;
    return false;
}

ALWAYS_INLINE bool effect_end(MoveEffect *effect, Ending ending) {
    effect->ending = ending;
    return false;
}

static inline bool ending_is_crash(Ending ending) {
    return ending == ENDING_CONTACT || ending == ENDING_HEAD_ON || ending == ENDING_SELF ||
           ending == ENDING_EDGE;
}

static inline bool effect_wins(const MoveEffect *effect) {
    return effect->ending == ENDING_HEAD_ON || effect->ending == ENDING_LENGTH ||
           effect->ending == ENDING_GOAL;
}

static inline bool effect_loses(const MoveEffect *effect) {
    return effect->ending != ENDING_NONE && effect->ending != ENDING_AGREED && !effect_wins(effect);
}

/* Returns where the head was after that many steps of a normal move or a dash. */
static inline Space effect_path(const MoveEffect *effect, const Board *board, int steps) {
    Space at = effect->origin;
    for (int step = 0; step < steps; step++) {
        at = board->next[at][move_direction(effect->move, step)];
    }
    return at;
}

#endif
