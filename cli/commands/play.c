#include "ai/builtin_bots.h"
#include "bots/outside_bot.h"
#include "commands/command.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "store/saved_games.h"
#include "terminal/host.h"
#include "terminal/saving.h"
#include "terminal/session.h"

#include <string.h>

static const Option seat_options[PLAYERS] = {[ORANGE] = OPTION_ORANGE, [BLUE] = OPTION_BLUE};

/*
 * The options name colours, which the pie rule may have swapped. But if the command that began the
 * game is typed again, they name the seats as they were at the start.
 */
static SeatIndex seat_named(const Record *record, Player colour, bool as_it_began) {
    return seat_of(as_it_began ? (Seating){0} : record_seating(record), colour);
}

static bool repeats_first_bots(const Call *call, const Record *record) {
    bool repeats = false;
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        const char *who = call_option(call, seat_options[seat]);
        BotSpec spec;
        repeats |= who && typed_bot_parse(who, 0, &spec) &&
                   strcmp(bot_name_in_full(spec).text, record->seats[seat].bot) == 0;
    }
    return repeats && strcmp(record->seats[FIRST_SEAT].bot, record->seats[SECOND_SEAT].bot) != 0;
}

static bool read_seats(const Call *call, BotSpec specs[PLAYERS]) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        const char *who = call_option(call, seat_options[player]);
        if (who && strcmp(who, "human") != 0 &&
            !option_bot(call->options, seat_options[player], &specs[player])) {
            return false;
        }
    }
    return true;
}

static bool take_names(const Call *call, Controller *controller) {
    const Record *record = controller_game(controller)->record;
    const char *names = call_option(call, OPTION_NAMES);
    Slice rest = slice_of(names ? names : "");
    const bool as_it_began = slice_is(slice_trim((Slice){rest.at, slice_find(rest, ",")}),
                                      record->seats[FIRST_SEAT].name);
    bool fits = true;
    for (Player colour = ORANGE; names && colour < NOBODY; colour++) {
        const int comma = slice_find(rest, ",");
        controller_name(controller, seat_named(record, colour, as_it_began),
                        (Slice){rest.at, comma});
        fits &= comma < NAME_SIZE;
        rest = slice_skip(rest, comma + 1);
    }
    return fits && rest.length == 0;
}

/*
 * The log says who sits where the command line does not. A game between two bots is there for
 * people to take over, unless it is resumed.
 */
static void seat_players(const Call *call, const Shell *shell, const BotSpec given[PLAYERS]) {
    const Record *record = shell_record(shell);
    const bool as_it_began = repeats_first_bots(call, record);
    const bool resumed = call_option(call, OPTION_RESUME);
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        const SeatIndex seat = seat_named(record, colour, as_it_began);
        const char *logged = record->seats[seat].bot;
        Occupant occupant = {.bot = given[colour]};
        if (call_option(call, seat_options[colour]) ||
            (resumed && bot_spec_parse(logged, &occupant.bot))) {
            controller_seat(shell->controller, seat, occupant);
        } else if (names_outside_bot(logged) && (resumed || shell->interactive)) {
            say_note("%s was played by %s, but a log's command is never run; give it to --%s",
                     player_name(colour), logged, option_name(seat_options[colour]));
        }
    }
}

static Cursor *resume(Shell *shell) {
    Cursor *cursor = saved_games_resume(&shell->saving.autosave, shell->saving.force);
    if (cursor) {
        print_clean_line(stdout, "Resuming game %d.",
                         numbered_game_at(shell->saving.autosave.path));
    } else {
        say_failure("there is no unfinished game to resume, or none that is not being played");
    }
    return cursor;
}

static Cursor *continue_log(const Call *call, Shell *shell, const char *path) {
    Cursor *cursor = open_game_from_log(shell, path, true);
    const bool in_own_file =
        cursor && call->by_number && shell->saving.named.path && !call_option(call, OPTION_LOG);
    if (in_own_file && !saving_continue_in(shell, path)) {
        cursor_free(cursor);
        return NULL;
    }
    return cursor;
}

static Cursor *open_game(const Call *call, Shell *shell, uint64_t seed) {
    const char *path = call_operand(call, 0);
    if (call_option(call, OPTION_RESUME)) {
        return resume(shell);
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

static Status prepare(const Call *call, Shell *shell, uint64_t seed) {
    BotSpec given[PLAYERS] = {{0}};
    const char *log = call_option(call, OPTION_LOG);
    if (!option_move_time(call->options, &shell->move_milliseconds) || !read_seats(call, given) ||
        !learning_is_sound(call->options,
                           bot_is_trained(given[ORANGE]) || bot_is_trained(given[BLUE]))) {
        return STATUS_USAGE;
    }
    if (call_option(call, OPTION_RESUME) &&
        (call_operand(call, 0) || shell->rules.name || shell->rules.assignment_count > 0)) {
        return say_misuse("--resume finds the game and its rules itself, so it goes without LOG, "
                          "--rules and --set");
    }
    if (log && strcmp(log, "-") == 0) {
        return say_misuse("--log needs a file; it cannot be -");
    }

    Cursor *cursor = open_game(call, shell, seed);
    if (!cursor) {
        return STATUS_FAILED;
    }
    controller_play(shell->controller, cursor);
    seat_players(call, shell, given);
    if (!take_names(call, shell->controller)) {
        return say_misuse("--names takes two names of up to %d bytes, as in --names Ada,Bo",
                          NAME_SIZE - 1);
    }
    const Rules *rules = cursor->record->rules;
    if (rules_solo(rules) && given[BLUE].type) {
        return say_misuse("these rules have one player, Orange, so --blue has no seat");
    }
    if (rules_solo(rules) && (bot_is_trained(given[ORANGE]) || call_option(call, OPTION_TRAINED))) {
        return say_failure(SOLO_CANNOT_LEARN);
    }
    return !log || saving_use_log(shell, log) ? STATUS_DONE : STATUS_FAILED;
}

static Status run(const Call *call) {
    uint64_t seed = fresh_seed();
    if (!option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    Shell shell;
    session_init(&shell, call->options, call->style, seed);
    const Status status = prepare(call, &shell, seed);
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
    .details = "Starts a game, or goes on from the end of LOG. A file is left as it is; a game "
               "that is given by its number goes on in its own file. Every move is saved. "
               "WHO is human; easy, medium, hard or level:1 to level:8; exec:COMMAND for your own "
               "program; or random, greedy, circler, search[:NODES], trained[:NODES], "
               "crowd[:NODES], trained-crowd[:NODES] or mcts[:N].",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(RESUME) | WITH(LOG) | WITH(ORANGE) | WITH(BLUE) | WITH(NAMES) |
               WITH(SEED) | WITH(MOVE_TIME) | WITH(TUTOR) | WITH(ASSIST) | WITH(SCROLL) |
               WITH(NO_MOUSE) | WITH_LEARNING,
    .run = run,
};
