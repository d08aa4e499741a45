#include "arguments/load.h"
#include "commands/command.h"
#include "shell/open_game.h"
#include "shell/session.h"
#include "system/clock.h"
#include "text/narrate.h"
#include "view/move_lines.h"

#include <inttypes.h>
#include <unistd.h>

static void print_game(const Call *call, Cursor *cursor) {
    const Game *game = &cursor->game;
    fprintf(call->out, "%s", game_rules(game)->settings.variant.name);
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (record_player_name(cursor->record, player)[0]) {
            fprintf(call->out, ", %s: %s", player_name(player),
                    record_player_name(cursor->record, player));
        }
    }
    fprintf(call->out, "%s%s\n", cursor->record->date[0] ? ", " : "", cursor->record->date);
    if (rules_have_chance(game_rules(game))) {
        fprintf(call->out, "Seed: %" PRIu64 "\n", game->seed);
    }
    cursor_seek(cursor, 0);
    do {
        print_latest(call->out, &call->style, cursor);
    } while (!ferror(call->out) && cursor_forward(cursor));
    if (!game_over(game)) {
        Buffer line = {0};
        narrate_result(&line, game, "");
        fprintf(call->out, "%s\n", buffer_text(&line));
        buffer_destroy(&line);
    }
}

static Status run(const Call *call) {
    uint64_t seed = fresh_seed(); /* for a new game begun from the replay */
    if (!option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    if (!isatty(STDIN_FILENO) || !isatty(fileno(call->out))) {
        const Log log = load_log(call_operand(call, 0), rules_request(call->options, NULL));
        if (log.cursor) {
            print_game(call, log.cursor);
        }
        cursor_free(log.cursor);
        return log.whole ? STATUS_DONE : STATUS_FAILED;
    }
    Shell shell;
    session_init(&shell, call->options, call->style, MODE_REPLAY);
    shell.rng = rng_stream(seed, 0);
    Cursor *cursor = open_game_from_log(&shell, call_operand(call, 0));
    if (!cursor) {
        session_destroy(&shell);
        return STATUS_FAILED;
    }
    cursor_seek(cursor, 0);
    shell_adopt(&shell, cursor);
    return session_run(&shell);
}

const Command replay_command = {
    .name = "replay",
    .operands = "[LOG]",
    .summary = "step through a saved game",
    .details = "Steps through the game at a prompt. Off a terminal, prints it move by move.",
    .takes_latest_game = true,
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SEED) | WITH(SCROLL) | WITH(NO_MOUSE) | WITH(OUTPUT),
    .run = run,
};
