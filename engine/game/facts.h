/* Names the keys of a log's [game] section. */
#ifndef GAME_FACTS_H
#define GAME_FACTS_H

#include <stddef.h>

typedef enum {
    FACT_FORMAT,
    FACT_ORANGE,
    FACT_BLUE,
    FACT_ORANGE_BOT,
    FACT_BLUE_BOT,
    FACT_DATE,
    FACT_SEED,
    FACT_LADDER,
    FACT_PLIES,
    FACT_RESULT,
    FACT_COUNT,
} Fact;

static const char *const fact_names[FACT_COUNT + 1] = {"format",   "orange", "blue", "orange_bot",
                                                       "blue_bot", "date",   "seed", "ladder",
                                                       "plies",    "result", NULL};

#endif
