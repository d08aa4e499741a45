#include "arguments/load.h"
#include "base/encoding.h"
#include "commands/command.h"
#include "outside/outside_bot.h"
#include "shell/open_game.h"
#include "shell/saving.h"
#include "shell/session.h"
#include "system/clock.h"
#include "system/saved_games.h"

#include <string.h>

static bool read_seats(const Call *call, Shell *shell) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Option option = player == ORANGE ? OPTION_ORANGE : OPTION_BLUE;
        const char *who = call_option(call, option);
        if (who && strcmp(who, "human") != 0 &&
            !option_bot(call->options, option, &shell_seat(shell, player)->spec)) {
            return false;
        }
    }
    return true;
}

static bool take_names(const Call *call, Cursor *cursor) {
    const char *names = call_option(call, OPTION_NAMES);
    if (!names) {
        return true;
    }
    Buffer clean = {0};
    buffer_add_clean(&clean, slice_of(names));
    Slice rest = buffer_slice(&clean);
    bool fits = true;
    for (Player player = ORANGE; player < NOBODY; player++) {
        const int comma = slice_find(rest, ",");
        snprintf(cursor->record->names[player], NAME_SIZE, "%.*s",
                 SLICE_ARGS(slice_trim((Slice){rest.at, comma})));
        fits &= comma < NAME_SIZE;
        rest = slice_skip(rest, comma + 1);
    }
    fits &= rest.length == 0;
    buffer_destroy(&clean);
    return fits;
}

/* Where the command line does not say who sits there. */
static void seat_logged_bots(const Call *call, Shell *shell, const Cursor *cursor) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        BotSpec spec;
        const Option option = player == ORANGE ? OPTION_ORANGE : OPTION_BLUE;
        const char *name = cursor->record->bots[player];
        if (!call_option(call, option) && bot_spec_parse(name, &spec)) {
            shell_seat(shell, player)->spec = spec;
        } else if (!call_option(call, option) && names_outside_bot(name)) {
            say_note("%s was played by %s, but a log's command is never run; give it to --%s",
                     player_name(player), name, option_name(option));
        }
    }
}

static Cursor *resume(const Call *call, Shell *shell) {
    Cursor *cursor = saved_games_resume(&shell->saving.autosave, shell->saving.force);
    if (cursor) {
        seat_logged_bots(call, shell, cursor);
        print_clean_line(stdout, "Resuming %s", shell->saving.autosave.path);
    } else {
        say_failure("there is no unfinished game to resume, or none that is not being played");
    }
    return cursor;
}

/* A person's game against a bot goes on against it. One between bots is there to be taken over. */
static Cursor *continue_log(const Call *call, Shell *shell, const char *path) {
    Cursor *cursor = open_game_from_log(shell, path);
    const bool in_own_file =
        cursor && call->by_number && shell->saving.named.path && !call_option(call, OPTION_LOG);
    if (in_own_file && !saving_continue_in(shell, path)) {
        cursor_free(cursor);
        return NULL;
    }
    if (cursor && shell->interactive && !rules_solo(game_rules(&cursor->game)) &&
        !cursor->record->bots[ORANGE][0] != !cursor->record->bots[BLUE][0]) {
        seat_logged_bots(call, shell, cursor);
    }
    return cursor;
}

static Cursor *open_game(const Call *call, Shell *shell, uint64_t seed) {
    const char *path = call_operand(call, 0);
    if (call_option(call, OPTION_RESUME)) {
        return resume(call, shell);
    }
    if (path) {
        return continue_log(call, shell, path);
    }
    Cursor *cursor = load_new_game(shell->rules, seed);
    if (cursor) {
        write_today(cursor->record->date, sizeof cursor->record->date);
    }
    return cursor;
}

static Status prepare(const Call *call, Shell *shell) {
    uint64_t seed = fresh_seed();
    if (!option_seed(call->options, &seed) ||
        !option_move_time(call->options, &shell->move_milliseconds) || !read_seats(call, shell)) {
        return STATUS_USAGE;
    }
    if (call_option(call, OPTION_RESUME) &&
        (call_operand(call, 0) || shell->rules.name || shell->rules.assignment_count > 0)) {
        return say_misuse("--resume finds the game and its rules itself, so it goes without LOG, "
                          "--rules and --set");
    }
    shell->rng = rng_stream(seed, 0);
    Cursor *cursor = open_game(call, shell, seed);
    if (!cursor) {
        return STATUS_FAILED;
    }
    shell_adopt(shell, cursor);
    if (!take_names(call, cursor)) {
        return say_misuse("--names takes two names of up to %d bytes, as in --names Ada,Bo",
                          NAME_SIZE - 1);
    }
    if (rules_solo(shell_rules(shell)) && shell_is_bot(shell, BLUE)) {
        return say_misuse("these rules have one player, Orange, so --blue has no seat");
    }
    const char *log = call_option(call, OPTION_LOG);
    if (log && strcmp(log, "-") == 0) {
        return say_misuse("--log needs a file; it cannot be -");
    }
    return !log || saving_use_log(shell, log) ? STATUS_DONE : STATUS_FAILED;
}

static Status run(const Call *call) {
    Shell shell;
    session_init(&shell, call->options, call->style, MODE_PLAY);
    const Status status = prepare(call, &shell);
    if (status != STATUS_DONE) {
        session_destroy(&shell);
        return status;
    }
    return session_run(&shell);
}

const Command play_command = {
    .name = "play",
    .operands = "[LOG]",
    .summary = "play at this terminal (the default)",
    .details = "Starts a game, or goes on from the end of LOG. A file is left as it is; a game\n"
               "that is given by its number goes on in its own file. Every move is saved.\n"
               "WHO is human; easy, medium, hard or level:1 to level:8; exec:COMMAND for your own\n"
               "program; or random, greedy, circler, search[:NODES], crowd[:NODES] or mcts[:N].",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(RESUME) | WITH(LOG) | WITH(ORANGE) | WITH(BLUE) | WITH(NAMES) |
               WITH(SEED) | WITH(MOVE_TIME) | WITH(TUTOR) | WITH(SCROLL) | WITH(NO_MOUSE),
    .run = run,
};
