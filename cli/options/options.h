/* Parses the command line's options, and describes them for --help, from one table. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "ai/bot.h"
#include "os/say.h"

#include <stdio.h>

typedef enum {
    OPTION_RULES,
    OPTION_SET,
    OPTION_RESUME,
    OPTION_LOG,
    OPTION_ORANGE,
    OPTION_BLUE,
    OPTION_MOVE_TIME,
    OPTION_NAMES,
    OPTION_TUTOR,
    OPTION_ASSIST,
    OPTION_SCROLL,
    OPTION_NO_MOUSE,
    OPTION_AT,
    OPTION_DIFF,
    OPTION_PAPER,
    OPTION_DIVIDE,
    OPTION_BOT,
    OPTION_DEPTH,
    OPTION_GAMES,
    OPTION_VARY,
    OPTION_PROBES,
    OPTION_FULL,
    OPTION_COLUMNS,
    OPTION_SORT,
    OPTION_WANT,
    OPTION_CHANGE,
    OPTION_KEEP,
    OPTION_STRENGTH,
    OPTION_TRAINED,
    OPTION_EFFORT,
    OPTION_AFRESH,
    OPTION_JOBS,
    OPTION_SHARD,
    OPTION_SAVE,
    OPTION_URL,
    OPTION_SPEED,
    OPTION_SEED,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_COLOR,
    OPTION_ASCII,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

enum { MOST_EFFORT = 1000 };

typedef uint64_t OptionSet;
#define WITH(option) (UINT64_C(1) << OPTION_##option)

typedef struct {
    const char **items;
    int count;
} Words;

typedef struct {
    const char *value[OPTION_COUNT]; /* It is the last given: NULL if none, empty for a flag. */
    Words sets;
    Words varies;
    Words changes;
    Words keeps;
    Words operands;
    const char **storage;
    char **kept; /* These stand in for arguments, and end with a NULL. */
} Options;

/* Call options_destroy whatever this returns. */
Status options_parse(Options *options, int count, char **arguments);
void options_destroy(Options *options);

/* Frees the text with the options, and returns it. There is room for one for each argument. */
const char *options_keep(Options *options, char *text);

const char *option_name(Option option);
void option_print_help(FILE *out, Option option, const char *const *formats);

/* Each leaves `value` alone if the option is absent, or says what is wrong and returns false. */
bool option_int(const Options *options, Option option, int low, int high, int *value);
bool option_choice(const Options *options, Option option, const char *const *choices, int *value);
bool option_bot(const Options *options, Option option, BotSpec *value);
bool option_seed(const Options *options, uint64_t *value);

bool option_move_time(const Options *options, int *milliseconds);

/* Gives one job for each core unless there is --jobs. */
bool option_jobs(const Options *options, int *jobs);

bool option_effort(const Options *options, double *effort);

#endif
