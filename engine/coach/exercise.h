/* A position with a task: a puzzle, or a step of a lesson. */
#ifndef COACH_EXERCISE_H
#define COACH_EXERCISE_H

#include "coach/judge.h"
#include "game/record.h"
#include "words/status.h"

typedef enum {
    AIM_WIN,
    AIM_HOLD,
    AIM_GUARD,    /* Any safe move will do, if it leaves nothing to bite. */
    AIM_EXPECTED, /* any safe move after which its expectation holds */
} Aim;

typedef struct {
    Aim aim;
    int plies;   /* of the win; or of the slowest loss that the defence avoids */
    int moves;   /* the solver's own, among those plies */
    int choices; /* moves that do not lose on the spot */
    int found;   /* its place in the order of finding */
    Player player;
    Move best;
    uint64_t hash;
    char *log; /* the game so far */
    char *key; /* by which it is remembered: a puzzle's code, or its lesson's name, which may be
                  empty */

    /* Only for a lesson. */
    int lesson; /* from 1 */
    Name title;
    Phrase expectation; /* as in a log's `expect` */
    Space target;       /* The task names this space, or it is NOWHERE. */
    char *task;
    char *moral; /* said once it is done */
} Exercise;

/* Starts as {0}. */
typedef struct {
    Exercise *items;
    int count;
    int capacity;
} Exercises;

/* Takes over its texts, and gives it the game's log, unless that is NULL, as `players` may be.
 * False if memory ran out, here or for one of the texts. */
bool exercises_add(Exercises *exercises, Exercise exercise, const Game *game,
                   const Record *players);

void exercises_destroy(Exercises *exercises);

/* "Orange to win in 2 turns." */
void exercise_state_task(Buffer *out, const Exercise *exercise);

/* Returns the number that a lesson would have if it were added now. */
static inline int exercises_next_lesson(const Exercises *exercises) {
    return exercises->count > 0 ? exercises->items[exercises->count - 1].lesson + 1 : 1;
}

/* Every try at an exercise is looked at this hard. */
#define EXERCISE_SCRUTINY ((Scrutiny){PLIES_OF_A_TRAP, .proof_nodes = 400000})

#endif
