#include "text/facts.h"

#include <stddef.h>

const char *const fact_names[FACT_COUNT + 1] = {
    "format", "orange", "blue", "orange_bot", "blue_bot", "date", "seed", "plies", "result", NULL,
};
