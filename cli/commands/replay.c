#include "commands/command.h"
#include "load.h"
#include "shell/switching.h"
#include "system/clock.h"
#include "text/narrate.h"
#include "view/story.h"

#include <unistd.h>

static void print_game(const Call *call, Record *record) {
    Game *game = &record->game;
    fprintf(call->out, "%s", game_rules(game)->settings.variant.name);
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (record_player_name(record, player)[0]) {
            fprintf(call->out, ", %s: %s", player_name(player), record_player_name(record, player));
        }
    }
    fprintf(call->out, "%s%s\n", record->date[0] ? ", " : "", record->date);
    game_seek(game, 0);
    do {
        print_latest(call->out, &call->look, record);
    } while (!ferror(call->out) && game_redo(game, &(Walk){0}));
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
    const RulesRequest rules = rules_request(call->options, NULL);
    if (!isatty(STDIN_FILENO) || !isatty(fileno(call->out))) {
        const Log log = load_log(call_operand(call, 0), rules);
        if (log.record) {
            print_game(call, log.record);
        }
        record_free(log.record);
        return log.whole ? STATUS_DONE : STATUS_FAILED;
    }
    Shell shell = {.mode = MODE_REPLAY,
                   .look = call->look,
                   .interactive = true,
                   .rules = rules,
                   .saving.force = call_option(call, OPTION_FORCE),
                   .rng = rng_stream(seed, 0)};
    Record *record = switching_open_log(&shell, call_operand(call, 0));
    if (!record) {
        return STATUS_FAILED;
    }
    game_seek(&record->game, 0);
    shell_adopt(&shell, record);
    return shell_run(&shell);
}

const Command replay_command = {
    .name = "replay",
    .operands = "LOG",
    .summary = "step through a saved game",
    .details = "Steps through the game at a prompt. Off a terminal, prints it move by move.",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SEED) | WITH(OUTPUT),
    .run = run,
};
