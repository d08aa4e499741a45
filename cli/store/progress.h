/* Keeps which lessons and puzzles the player has done, in progress.json. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "coach/exercise.h"

#include <jansson.h>

/* Returns the file's contents, to release, or NULL if there are none. The rest take either. */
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

#endif
