/* What the player has done. Results come from the saved games, and the rest is in progress.json. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "ai/builtin_bots.h"
#include "coach/exercise.h"

#include <jansson.h>

enum { MOST_LADDERS = 32 };

/* One person's games against the program's levels, in one variant. */
typedef struct {
    Name variant;
    struct {
        int won;
        int lost;
        int drawn;
    } rungs[BOT_LEVELS];
} Ladder;

typedef struct {
    int count;
    Ladder items[MOST_LADDERS]; /* the latest played first */
} Ladders;

/* From no more than so many of the latest games. False if memory ran out. */
bool ladders_read(Ladders *ladders, int most_games);

/* The rung above the highest that has been beaten, from 0. The ladder may be NULL. */
int ladder_next(const Ladder *ladder);

/* The file's contents, to release; NULL if there are none. */
json_t *achievements_read(void);

bool lesson_is_done(const json_t *achievements, const char *lesson);

/* By their codes, each true if it was solved at the first try, and else false. May be NULL. */
json_t *puzzles_tried(const json_t *achievements);

/* If that cannot be done, it says `why`. */
bool achievements_add(Buffer *why, const Exercise *exercise, bool solved);

#endif
