#include "bots/outside_bot.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "bots/protocol.h"
#include "game/record.h"
#include "os/clock.h"
#include "os/memory.h"
#include "os/process.h"
#include "json/json.h"
#include "json/position_json.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* These are in milliseconds. */
enum { TIME_TO_START = 5000, TIME_TO_LEAVE = 200, TIME_TO_FLOOD = 20 };

enum { QUOTED_BYTES = 60 };

typedef struct {
    Process process;
    Buffer board;
    Buffer message;
    bool has_ever_answered;
    bool between_games; /* It has been sent `end`, and may leave without fault. */
    bool in_game;
    bool crashed; /* Its last process ended by itself, and not with status 0. */
    int plies_told;
    uint64_t told_hash;
} Outside;

static uint64_t hash_of_plies(const Game *game, int plies) {
    uint64_t hash = game->seed;
    for (int ply = 1; ply <= plies; ply++) {
        hash = hash * UINT64_C(0x100000001B3) + game->plies[ply].move;
    }
    return hash;
}

static BotFailure open_outside(Bot *bot, const Rules *rules) {
    Outside *outside = allocate(sizeof *outside);
    write_json(&outside->board, board_json(rules));
    bot->state = outside;
    return BOT_OK;
}

static void close_outside(Bot *bot) {
    Outside *outside = bot->state;
    process_stop(&outside->process, TIME_TO_LEAVE);
    buffer_destroy(&outside->board);
    buffer_destroy(&outside->message);
    free(outside);
}

static void finish_game(Bot *bot, const Game *game) {
    Outside *outside = bot->state;
    if (outside->in_game) {
        buffer_clear(&outside->message);
        protocol_write_end(&outside->message, game);
        process_tell(&outside->process, whole_slice(&outside->message));
        outside->between_games = true;
    }
    outside->in_game = false;
}

/* Quotes the text on one line, with " | " for its line ends. */
static void write_quoted(Buffer *out, Slice text) {
    buffer_add(out, "\"");
    for (const char *separator = ""; text.length > 0;) {
        const Slice line = slice_trim(slice_word(&text, "\r\n"));
        if (line.length > 0) {
            buffer_add(out, separator);
            buffer_add_clean(out, line);
            separator = " | ";
        }
    }
    buffer_add(out, "\"");
}

static void write_cause(Buffer *out, const Bot *bot, BotFailure failure, int status) {
    const Outside *outside = bot->state;
    if (failure == BOT_TIMED_OUT) {
        buffer_printf(out, "gave no answer within %g s (does it flush its output after each line?)",
                      bot->spec.move_milliseconds / 1000.0);
    } else if (failure == BOT_FLOODED) {
        buffer_add(out, "said more than the one short line that was wanted");
    } else if (failure == BOT_NONSENSE) {
        buffer_add(out, "answered nonsense, not one of the legal moves");
    } else if (outside->process.had_to_be_killed) {
        buffer_add(out, "closed its output");
    } else {
        buffer_add(out, failure == BOT_EXITED ? "exited" : "cannot start: it exited");
        if (WIFEXITED(status)) {
            buffer_printf(out, " with status %d", WEXITSTATUS(status));
        } else {
            buffer_printf(out, " by signal %d", WTERMSIG(status));
        }
    }
}

/* Ends the process, so that the next game gets a fresh one, and says what happened. */
static BotChoice fail(Bot *bot, BotFailure failure) {
    Outside *outside = bot->state;
    Process *process = &outside->process;
    const int status = process_stop(
        process, failure == BOT_EXITED || failure == BOT_CANNOT_START ? TIME_TO_LEAVE : 0);
    outside->crashed = status != 0 && !process->had_to_be_killed;
    Buffer text = {0};
    write_cause(&text, bot, failure, status);
    if (process->output_length > 0) {
        buffer_add(&text, "; it said ");
        write_quoted(&text,
                     (Slice){process->output_text, min_int(process->output_length, QUOTED_BYTES)});
    }
    if (process->errors_length > 0) {
        buffer_add(&text, "; its standard error ends ");
        write_quoted(&text, (Slice){process->errors_text, process->errors_length});
    }
    if (failure != BOT_INTERRUPTED) {
        text_format(bot->detail, sizeof bot->detail, "%s", whole_text(&text));
    }
    buffer_destroy(&text);
    outside->in_game = outside->between_games = false;
    return (BotChoice){.failure = failure};
}

/* After an undo, or in another game, the bot is sent a new start and all the moves again. */
static void write_messages(Outside *outside, const BotTurn *turn, int milliseconds) {
    const Game *game = turn->game;
    const char *board = whole_text(&outside->board);
    buffer_clear(&outside->message);
    if (!outside->in_game || outside->plies_told > game_ply(game) ||
        hash_of_plies(game, outside->plies_told) != outside->told_hash) {
        protocol_write_start(&outside->message, turn, board);
        outside->plies_told = 0;
    }
    protocol_write_move(&outside->message, turn, board, outside->plies_told, milliseconds);
    outside->in_game = true;
    outside->plies_told = game_ply(game);
    outside->told_hash = hash_of_plies(game, game_ply(game));
}

static BotChoice take_answer(Bot *bot, const BotTurn *turn) {
    Outside *outside = bot->state;
    Process *process = &outside->process;
    const Slice said = {process->output_text, process->output_length};
    const int length = slice_find(said, "\n");
    Slice answer = {said.at, length};
    BotChoice choice;
    const bool understood =
        protocol_read_answer(turn, slice_trim(slice_word(&answer, "\r")), &choice);
    outside->has_ever_answered = true;
    outside->between_games = false;
    Slice rest = slice_skip(said, length);
    if (understood && slice_word(&rest, " \t\r\n").length == 0) {
        process->output_length = 0;
        return choice;
    }
    process_listen(process, TIME_TO_FLOOD);
    const bool flooded = understood || process->output_length == PROCESS_OUTPUT_SIZE;
    return fail(bot, flooded ? BOT_FLOODED : BOT_NONSENSE);
}

static BotChoice ask(Bot *bot, const BotTurn *turn) {
    Outside *outside = bot->state;
    Process *process = &outside->process;
    const bool starting = process->id == 0;
    const int error = starting ? process_start(process, bot->spec.command) : 0;
    if (error != 0) {
        text_format(bot->detail, sizeof bot->detail, "cannot start: %s", strerror(error));
        return (BotChoice){.failure = BOT_CANNOT_START};
    }
    write_messages(outside, turn, bot->spec.move_milliseconds);
    const int64_t deadline =
        milliseconds_now() + bot->spec.move_milliseconds + (starting ? TIME_TO_START : 0);
    const Talk talk = process_ask(process, whole_slice(&outside->message), deadline, turn->stop);
    if (talk == TALK_LINE) {
        return take_answer(bot, turn);
    }
    if (talk != TALK_ENDED) {
        static const BotFailure failures[] = {[TALK_TOO_LATE] = BOT_TIMED_OUT,
                                              [TALK_TOO_MUCH] = BOT_FLOODED,
                                              [TALK_STOPPED] = BOT_INTERRUPTED};
        return fail(bot, failures[talk]);
    }
    const bool may_leave = outside->between_games;
    const bool has_started = outside->has_ever_answered || process_has_read_anything(process);
    const BotChoice choice = fail(bot, has_started ? BOT_EXITED : BOT_CANNOT_START);
    return may_leave && !outside->crashed ? bot_choose(bot, turn) : choice;
}

static BotFailure refuse_to_open(Bot *bot, const Rules *rules) {
    (void)bot;
    (void)rules;
    return BOT_CANNOT_START;
}

bool typed_bot_parse(const char *text, int move_milliseconds, BotSpec *spec) {
    static const BotType type = {"exec",        .chooses_colour = true, .open = open_outside,
                                 .choose = ask, .finish = finish_game,  .close = close_outside};
    if (!names_outside_bot(text)) {
        return bot_spec_parse(text, spec);
    }
    *spec = (BotSpec){&type, .command = text + strlen(OUTSIDE_BOT_PREFIX),
                      .move_milliseconds = move_milliseconds};
    return slice_trim(slice_of(spec->command)).length > 0;
}

BotSpec outside_bot_stand_in(const char *name) {
    static const BotType type = {"exec", .open = refuse_to_open};
    return (BotSpec){&type, .command = name + strlen(OUTSIDE_BOT_PREFIX)};
}
