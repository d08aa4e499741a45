/* An exercise is a position with a task: a puzzle, or a step of a lesson. */
#ifndef COACH_EXERCISE_H
#define COACH_EXERCISE_H

#include "coach/judge.h"
#include "game/record.h"
#include "words/status.h"

typedef enum {
    AIM_WIN,
    AIM_HOLD,
    AIM_GUARD,    /* Any safe move will do, if it leaves nothing to bite. */
    AIM_EXPECTED, /* Any safe move will do, if the expectation holds after it. */
} Aim;

typedef struct {
    Aim aim;
    int plies;   /* The win takes this many, or else the slowest loss that is to be avoided. */
    int moves;   /* The solver makes this many of those plies. */
    int choices; /* This many moves do not lose on the spot. */
    int found;   /* Puzzles of equal difficulty stay in the order in which they were found. */
    Player player;
    Move best;
    uint64_t hash;
    char *log;
    char *key; /* Progress is stored under a puzzle's code, or its lesson's name. */

    /* The rest is only for lessons, which are numbered from 1. */
    int lesson;
    Name title;
    Phrase expectation; /* It is written as after `expect` in a log. */
    Space target;       /* The task names this space, or it is NOWHERE. */
    char *task;
    char *moral; /* It is shown once the task is done. */
} Exercise;

typedef struct {
    Exercise *items;
    int count;
    int capacity;
} Exercises;

/*
 * Takes over the exercise's texts. Given a game, it also writes the exercise's log, with the names
 * and date of `players` if that is not NULL. Returns false if memory ran out, here or earlier for
 * one of the texts.
 */
bool exercises_add(Exercises *exercises, Exercise exercise, const Game *game,
                   const Record *players);

void exercises_destroy(Exercises *exercises);

/* Writes a puzzle's task, such as "Orange to win in 2 turns." */
void exercise_state_task(Buffer *out, const Exercise *exercise);

/* Returns the number that a lesson would have if it were added now. */
static inline int exercises_next_lesson(const Exercises *exercises) {
    return exercises->count > 0 ? exercises->items[exercises->count - 1].lesson + 1 : 1;
}

/* Every try at an exercise is looked at this hard. */
#define EXERCISE_SCRUTINY ((Scrutiny){PLIES_OF_A_TRAP, .proof_nodes = 400000})

/* An expectation needs no proof. */
static inline Scrutiny exercise_scrutiny(Aim aim) {
    return aim == AIM_EXPECTED ? (Scrutiny){0} : EXERCISE_SCRUTINY;
}

#endif
