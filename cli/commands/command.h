/* What main.c needs to know of a subcommand, and what it hands to one. */
#ifndef COMMANDS_COMMAND_H
#define COMMANDS_COMMAND_H

#include "options/options.h"
#include "os/terminal.h"

typedef struct {
    const Options *options;
    Words operands; /* These follow the subcommand's name. */
    FILE *out;      /* main.c closes it, and reports any write that failed. */
    TerminalStyle style;
    bool by_number; /* The first operand was a saved game's number. */
    int format;     /* It is an index into the command's formats. */
} Call;

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *details;
    int fewest_operands;
    int most_operands;
    int first_file;         /* The operands before this one are not files. */
    bool takes_latest_game; /* It does so when it has no operand. */
    OptionSet options;      /* This omits --format, --force and those that all take. */
    const char *formats[6]; /* The first is the default. */
    Status (*run)(const Call *call);
} Command;

/* With these options, the user chooses the rules. */
#define WITH_OWN_RULES (WITH(RULES) | WITH(SET))
#define WITH_LEARNING (WITH(TRAINED) | WITH(EFFORT))

extern const Command play_command;
extern const Command lessons_command;
extern const Command games_command;
extern const Command progress_command;
extern const Command puzzles_command;
extern const Command replay_command;
extern const Command show_command;
extern const Command check_command;
extern const Command rules_command;
extern const Command perft_command;
extern const Command hint_command;
extern const Command solve_command;
extern const Command analyze_command;
extern const Command playtest_command;
extern const Command report_command;
extern const Command balance_command;
extern const Command improve_command;
extern const Command train_command;
extern const Command page_command;
extern const Command arcade_command;

/* Returns NULL if there are not so many operands. */
static inline const char *call_operand(const Call *call, int index) {
    return index < call->operands.count ? call->operands.items[index] : NULL;
}

static inline const char *call_option(const Call *call, Option option) {
    return call->options->value[option];
}

/* Returns false, having said so, if there is both a RULES operand and --rules. */
static inline bool call_names_rules_once(const Call *call) {
    return !call_operand(call, 0) || !call_option(call, OPTION_RULES) ||
           say_refusal("name the rules once: as RULES or with --rules");
}

#endif
