#include "base/code.h"
#include "draw/paragraph.h"
#include "os/memory.h"
#include "os/signals.h"
#include "output.h"
#include "slither.h"
#include "store/saved_games.h"

#include <jansson.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { HELP_COLUMNS = 80 };

/* A command with a heading begins a group in the overview. */
static const struct {
    const Command *command;
    const char *heading;
} commands[] = {
    {&play_command, "Play"},    {&lessons_command, NULL}, {&puzzles_command, NULL},
    {&progress_command, NULL},  {&page_command, NULL},    {&arcade_command, NULL},
    {&games_command, "Review"}, {&replay_command, NULL},  {&analyze_command, NULL},
    {&show_command, NULL},      {&hint_command, NULL},    {&solve_command, NULL},
    {&rules_command, "Design"}, {&check_command, NULL},   {&playtest_command, NULL},
    {&balance_command, NULL},   {&improve_command, NULL}, {&report_command, NULL},
    {&train_command, NULL},     {&perft_command, NULL},
};

static bool takes(const Command *command, Option option) {
    if (option == OPTION_FORMAT) {
        return command->formats[0] != NULL;
    }
    const OptionSet taken = command->options | WITH(COLOR) | WITH(ASCII) | WITH(HELP);
    if (option == OPTION_FORCE) {
        return (taken & (WITH(OUTPUT) | WITH(LOG))) != 0;
    }
    return (taken >> option & 1) != 0;
}

static void print_overview(void) {
    printf("Slither: a game of two snakes on a board of diamonds.\n\n"
           "Usage: slither [COMMAND] [OPTION...]\n");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Command *command = commands[i].command;
        if (commands[i].heading) {
            printf("\n%s:\n", commands[i].heading);
        }
        const int width = printf("  %s %s", command->name, command->operands);
        printf("%*s%s\n", 23 - width, "", command->summary);
    }
    printf("\nTry:\n"
           "  slither lessons                    learn the game in ten minutes\n"
           "  slither --rules chase              two people at this terminal\n"
           "  slither --rules chase --blue easy  against the computer\n"
           "  slither rules chase                the board and the rules\n"
           "  slither play --help                a command's options\n");
}

static void print_help(const Command *command) {
    printf("Usage: slither %s %s [OPTION...]\n\n", command->name, command->operands);
    print_folded(stdout, &(TerminalStyle){.columns = HELP_COLUMNS}, slice_of(command->details));
    putchar('\n');
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (takes(command, option)) {
            option_print_help(stdout, option, command->formats);
        }
    }
}

/* Takes the command's name off the operands. Returns NULL if they do not begin with one. */
static const Command *take_command(Words *operands) {
    for (int i = 0; operands->count > 0 && i < COUNT_OF(commands); i++) {
        if (strcmp(operands->items[0], commands[i].command->name) == 0) {
            *operands = (Words){operands->items + 1, operands->count - 1};
            return commands[i].command;
        }
    }
    return NULL;
}

static Status refuse_command(const char *name) {
    Guess guess = {.typed = slice_of(name)};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        guess_offer(&guess, commands[i].command->name);
    }
    guess_offer(&guess, "--resume");
    if (guess.best) {
        return say_misuse("\"%s\" is no command or log; did you mean \"%s\"?", name, guess.best);
    }
    return say_misuse("\"%s\" is no command or log; see \"slither --help\"", name);
}

static Status check_usage(const Command *command, const Call *call) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (call_option(call, option) && !takes(command, option)) {
            return say_misuse("--%s does not go with %s; see \"slither %s --help\"",
                              option_name(option), command->name, command->name);
        }
    }
    if (call->operands.count < command->fewest_operands ||
        call->operands.count > command->most_operands) {
        return say_misuse("usage: slither %s %s [OPTION...]", command->name, command->operands);
    }
    return STATUS_DONE;
}

/* Puts a saved game's path in place of its number. Returns false if there is no such game. */
static bool resolve_number(Options *options, const char **word) {
    const int number = game_number_of(*word);
    if (number > 0) {
        *word = options_keep(options, numbered_game_path(number));
    }
    return number == 0 || *word;
}

static bool find_saved_games(const Command *command, Call *call, Options *options) {
    call->by_number = game_number_of(call_operand(call, 0)) > 0;
    bool ok = resolve_number(options, &options->value[OPTION_RULES]) &&
              resolve_number(options, &options->value[OPTION_DIFF]);
    for (int i = command->first_file; ok && i < call->operands.count; i++) {
        ok = resolve_number(options, &call->operands.items[i]);
    }
    if (ok && command->takes_latest_game && call->operands.count == 0) {
        call->operands.items[call->operands.count++] = options_keep(options, saved_games_latest());
        if (!call_operand(call, 0)) {
            say_failure("no game has been saved yet; name a LOG, or play one");
            return false;
        }
    }
    return ok;
}

static Status run(const Command *command, Call *call, Options *options) {
    static const char *const colours[] = {
        [COLOUR_AUTO] = "auto", [COLOUR_ALWAYS] = "always", [COLOUR_NEVER] = "never", NULL};
    int colour = COLOUR_AUTO;
    if (check_usage(command, call) != STATUS_DONE ||
        !option_choice(call->options, OPTION_COLOR, colours, &colour) ||
        !option_choice(call->options, OPTION_FORMAT, command->formats, &call->format)) {
        return STATUS_USAGE;
    }
    if (!find_saved_games(command, call, options)) {
        return STATUS_FAILED;
    }
    const char *path = call_option(call, OPTION_OUTPUT);
    if (path && strcmp(path, "-") != 0) {
        return output_run_into_file(command, call, path, (ColourChoice)colour);
    }
    if (command == &play_command && colour == COLOUR_AUTO && !isatty(STDIN_FILENO)) {
        colour = COLOUR_NEVER;
    }
    call->style = terminal_style(stdout, (ColourChoice)colour, call_option(call, OPTION_ASCII));
    return command->run(call);
}

static bool may_name_log(const char *word) {
    return strpbrk(word, "./") || strcmp(word, "-") == 0 || access(word, F_OK) == 0 ||
           game_number_of(word) > 0 || has_code(slice_of(word));
}

static Status dispatch(Options *options) {
    Call call = {.options = options, .operands = options->operands, .out = stdout};
    bool help = options->value[OPTION_HELP];
    if (call.operands.count > 0 && strcmp(call.operands.items[0], "help") == 0) {
        help = true;
        call.operands = (Words){call.operands.items + 1, call.operands.count - 1};
    }
    const Command *command = take_command(&call.operands);
    const char *first = call_operand(&call, 0);
    if (options->value[OPTION_VERSION]) {
        printf("slither %s\n", slither_version());
    } else if (help && command) {
        print_help(command);
    } else if (help) {
        print_overview();
    } else if (!command && first && !may_name_log(first)) {
        return refuse_command(first);
    } else {
        return run(command ? command : &play_command, &call, options);
    }
    return STATUS_DONE;
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, "");
    json_set_alloc_funcs(allocate, free);
    /* A closed pipe or a file size limit is a failed write to report, not a reason to die. */
    signal_catch(SIGPIPE);
    signal_catch(SIGXFSZ);
    Options options;
    Status status = options_parse(&options, count, arguments);
    if (status == STATUS_DONE) {
        status = dispatch(&options);
    }
    options_destroy(&options);
    status = output_close(status);
    signal_obey_ending();
    return (int)status;
}
