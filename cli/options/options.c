#include "options/options.h"

#include "bots/outside_bot.h"
#include "os/memory.h"

#include <getopt.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum { OPERAND = 1, FIRST_LONG_CODE = 256, LISTS = 5, MOST_JOBS = 256, SECONDS_A_DAY = 86400 };

static const struct {
    const char *name;
    const char *argument;
    const char *help;
} table[OPTION_COUNT] = {
    [OPTION_RULES] = {"rules", "RULES", "a built-in variant, a rules file or a log"},
    [OPTION_SET] = {"set", "KEY=VALUE", "change a setting, such as end.hunger=6; repeatable"},
    [OPTION_RESUME] = {"resume", NULL, "go on with the latest unfinished game"},
    [OPTION_LOG] = {"log", "FILE", "keep the game in FILE, not in the state folder"},
    [OPTION_ORANGE] = {"orange", "WHO", "who plays Orange"},
    [OPTION_BLUE] = {"blue", "WHO", "who plays Blue"},
    [OPTION_MOVE_TIME] = {"move-time", "SECONDS", "for each move of an exec: bot (10)"},
    [OPTION_NAMES] = {"names", "A,B", "the players' names, Orange's first"},
    [OPTION_TUTOR] = {"tutor", NULL, "ask before a move that loses by force"},
    [OPTION_ASSIST] = {"assist", NULL, "show what each move leads to, even between people"},
    [OPTION_SCROLL] = {"scroll", NULL, "print boards one after another, as text"},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, "leave the mouse to the terminal"},
    [OPTION_AT] = {"at", "N", "the position after N moves, not the last one"},
    [OPTION_DIFF] = {"diff", "RULES", "only how it differs from RULES"},
    [OPTION_PAPER] = {"paper", "SIZE", "a4 or letter, for --format svg"},
    [OPTION_DIVIDE] = {"divide", NULL, "also the count after each first move"},
    [OPTION_BOT] = {"bot", "BOT", "which bot to ask"},
    [OPTION_DEPTH] = {"depth", "PLIES", "look this far, however long it takes"},
    [OPTION_GAMES] = {"games", "N", "games for each variant (400)"},
    [OPTION_VARY] = {"vary", "KEY=A,B,C", "compare values of a setting; repeatable"},
    [OPTION_PROBES] = {"probes", "WHICH", "side matches: none, quick or all"},
    [OPTION_FULL] = {"full", NULL, "give every figure, and the maps"},
    [OPTION_COLUMNS] = {"columns", "A,B,C", "the figures to compare, such as body,longest"},
    [OPTION_SORT] = {"sort", "FIGURE", "order the variants by it; -FIGURE for highest first"},
    [OPTION_WANT] = {"want", "GOALS", "such as orange=45..55,body=65..,undecided=..3"},
    [OPTION_CHANGE] = {"change", "KEY[=A,B]", "try only these settings, or values; repeatable"},
    [OPTION_KEEP] = {"keep", "KEY", "leave a setting, or a section, alone; repeatable"},
    [OPTION_STRENGTH] = {"strength", "NODES", "the lowest of the three budgets (100)"},
    [OPTION_TRAINED] = {"trained", NULL, "have the bots learn these rules, if they have not"},
    [OPTION_AFRESH] = {"afresh", NULL, "start from nothing, not from a shipped net"},
    [OPTION_EFFORT] = {"effort", "N", "play, or learn from, N times as many games (1)"},
    [OPTION_JOBS] = {"jobs", "N", "threads (one for each core)"},
    [OPTION_SHARD] = {"shard", "I/N", "play only part I of N, for \"slither report\""},
    [OPTION_SAVE] = {"save", "DIR", "keep a game for each finding there"},
    [OPTION_URL] = {"url", "ADDRESS", "where the page will be, for the links that it makes"},
    [OPTION_SPEED] = {"speed", "N", "steps a second, 1-60 (8)"},
    [OPTION_SEED] = {"seed", "N", "makes food and bots repeatable"},
    [OPTION_FORMAT] = {"format", "FORMAT", NULL},
    [OPTION_OUTPUT] = {"output", "FILE", "write to FILE"},
    [OPTION_FORCE] = {"force", NULL, "replace a file without asking"},
    [OPTION_COLOR] = {"color", "WHEN", "auto, always or never"},
    [OPTION_ASCII] = {"ascii", NULL, "draw with plain ASCII"},
    [OPTION_HELP] = {"help", NULL, "show this"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

const char *option_name(Option option) {
    return table[option].name;
}

static Status refuse(int code, const char *argument) {
    if (code == ':') {
        return say_misuse("%s needs a value; see --help", argument);
    }
    if (optopt >= FIRST_LONG_CODE) {
        return say_misuse("--%s takes no value", table[optopt - FIRST_LONG_CODE].name);
    }
    if (optopt != 0) {
        return say_misuse("there is no option -%c; see --help", optopt);
    }
    const Slice typed = slice_skip(slice_of(argument), 2);
    Guess guess = {.typed = {typed.at, slice_find(typed, "=")}};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        guess_offer(&guess, table[option].name);
    }
    if (guess.best) {
        return say_misuse("there is no option %s; did you mean --%s?", argument, guess.best);
    }
    return say_misuse("there is no option %s; see --help", argument);
}

static void take(Options *options, Option option) {
    Words *const lists[OPTION_COUNT] = {[OPTION_SET] = &options->sets,
                                        [OPTION_VARY] = &options->varies,
                                        [OPTION_CHANGE] = &options->changes,
                                        [OPTION_KEEP] = &options->keeps};
    Words *repeated = lists[option];
    options->value[option] = optarg ? optarg : "";
    if (repeated) {
        repeated->items[repeated->count++] = optarg;
    }
}

Status options_parse(Options *options, int count, char **arguments) {
    const size_t room = (size_t)count + 1;
    *options = (Options){.storage = allocate(LISTS * room * sizeof *options->storage),
                         .kept = allocate(room * sizeof *options->kept)};
    Words *const lists[LISTS] = {&options->sets, &options->varies, &options->changes,
                                 &options->keeps, &options->operands};
    for (size_t i = 0; i < LISTS; i++) {
        lists[i]->items = options->storage + i * room;
    }

    struct option known[OPTION_COUNT + 1] = {{0}};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const int argument = table[option].argument ? required_argument : no_argument;
        known[option] =
            (struct option){table[option].name, argument, NULL, FIRST_LONG_CODE + (int)option};
    }
    for (int code; (code = getopt_long(count, arguments, "-:ho:", known, NULL)) != -1;) {
        if (code == OPERAND) {
            options->operands.items[options->operands.count++] = optarg;
        } else if (code == 'h') {
            take(options, OPTION_HELP);
        } else if (code == 'o') {
            take(options, OPTION_OUTPUT);
        } else if (code >= FIRST_LONG_CODE) {
            take(options, (Option)(code - FIRST_LONG_CODE));
        } else {
            return refuse(code, arguments[optind - 1]);
        }
    }
    while (optind < count) {
        options->operands.items[options->operands.count++] = arguments[optind++];
    }
    return STATUS_DONE;
}

const char *options_keep(Options *options, char *text) {
    char **slot = options->kept;
    while (*slot) {
        slot++;
    }
    *slot = text;
    return text;
}

void options_destroy(Options *options) {
    for (char **text = options->kept; text && *text; text++) {
        free(*text);
    }
    free(options->kept);
    free(options->storage);
}

void option_print_help(FILE *out, Option option, const char *const *formats) {
    enum { HELP_COLUMN = 22 };
    Buffer line = {0};
    buffer_add(&line, option == OPTION_OUTPUT ? "  -o, " : "  ");
    buffer_printf(&line, "--%s ", table[option].name);
    if (table[option].argument) {
        buffer_add(&line, table[option].argument);
    }
    buffer_printf(&line, "%*s", max_int(HELP_COLUMN - line.length, 0), "");
    if (option == OPTION_FORMAT) {
        buffer_add_choices(&line, formats);
    } else {
        buffer_add(&line, table[option].help);
    }
    buffer_add(&line, "\n");
    print_buffer(out, &line);
}

bool option_int(const Options *options, Option option, int low, int high, int *value) {
    const char *text = options->value[option];
    if (text && !slice_to_int(slice_of(text), low, high, value)) {
        return say_refusal("--%s takes a whole number from %d to %d, not \"%s\"",
                           table[option].name, low, high, text);
    }
    return true;
}

bool option_choice(const Options *options, Option option, const char *const *choices, int *value) {
    const char *text = options->value[option];
    const int index = text ? slice_among(slice_of(text), choices) : *value;
    if (index < 0) {
        Buffer list = {0};
        buffer_add_choices(&list, choices);
        say_misuse("--%s takes %s here, not \"%s\"", table[option].name, whole_text(&list), text);
        buffer_destroy(&list);
        return false;
    }
    *value = index;
    return true;
}

bool option_bot(const Options *options, Option option, BotSpec *value) {
    const char *text = options->value[option];
    int milliseconds = 0;
    if (!option_move_time(options, &milliseconds)) {
        return false;
    }
    if (text && !typed_bot_parse(text, milliseconds, value)) {
        return say_refusal(
            "--%s: \"%s\" is not a bot; they are easy, medium, hard, level:1 to level:8, "
            "exec:COMMAND, random, greedy, circler, "
            "search[:NODES], crowd[:NODES], trained[:NODES], trained-crowd[:NODES] and "
            "mcts[:PLAYOUTS], with a budget from 1 to %d",
            table[option].name, text, MAX_BUDGET);
    }
    return true;
}

bool option_seed(const Options *options, uint64_t *value) {
    const char *text = options->value[OPTION_SEED];
    if (text && !slice_to_u64(slice_of(text), value)) {
        return say_refusal("--seed takes a whole number from 0 to 18446744073709551615, not \"%s\"",
                           text);
    }
    return true;
}

static bool option_number(const Options *options, Option option, double low, double high,
                          double *value) {
    const char *text = options->value[option];
    if (!text) {
        return true;
    }
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end || !(number >= low && number <= high)) {
        return say_refusal("--%s takes a number from %g to %g, not \"%s\"", table[option].name, low,
                           high, text);
    }
    *value = number;
    return true;
}

bool option_move_time(const Options *options, int *milliseconds) {
    double seconds = USUAL_MOVE_MILLISECONDS / 1000.0;
    const bool ok = option_number(options, OPTION_MOVE_TIME, 0.001, SECONDS_A_DAY, &seconds);
    *milliseconds = (int)lround(seconds * 1000);
    return ok;
}

static int usable_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

bool option_jobs(const Options *options, int *jobs) {
    *jobs = clamp_int(usable_cores(), 1, MOST_JOBS);
    return option_int(options, OPTION_JOBS, 1, MOST_JOBS, jobs);
}

bool option_effort(const Options *options, double *effort) {
    return option_number(options, OPTION_EFFORT, 0.001, MOST_EFFORT, effort);
}
