/* Keeps the lessons and puzzles that the player has done, and the arcade's high scores. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "coach/exercise.h"

#include <jansson.h>

/* Returns progress.json, to release, or NULL if there is none. The readers below accept NULL. */
json_t *progress_read(void);

bool lesson_is_done(const json_t *progress, const char *key);

typedef enum {
    PUZZLE_UNTRIED,
    PUZZLE_MISSED,
    PUZZLE_SOLVED_LATER,
    PUZZLE_SOLVED_AT_ONCE
} PuzzleState;

PuzzleState puzzle_state(const json_t *progress, const char *code);
/* Returns an object whose keys are the codes of all the puzzles that were tried, or NULL. */
json_t *puzzles_tried(const json_t *progress);

/* Notes a finished lesson, or a puzzle's first outcome. If that fails, it says `why`. */
bool progress_add(Buffer *why, const Exercise *exercise, bool solved);

/* Returns the high score under these rules from scores.json, or 0. */
int scores_best(const Rules *rules);

/* Keeps the score unless a higher one is there. If that fails, it says `why`. */
bool scores_record(Buffer *why, const Rules *rules, int score);

#endif
