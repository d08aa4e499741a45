#include "game/facts.h"

#include <stddef.h>

const char *const fact_names[FACT_COUNT + 1] = {
    [FACT_FORMAT] = "format",     [FACT_ORANGE] = "orange",
    [FACT_BLUE] = "blue",         [FACT_ORANGE_BOT] = "orange_bot",
    [FACT_BLUE_BOT] = "blue_bot", [FACT_DATE] = "date",
    [FACT_SEED] = "seed",         [FACT_PLIES] = "plies",
    [FACT_RESULT] = "result",     NULL,
};
