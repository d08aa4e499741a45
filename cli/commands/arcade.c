#include "terminal/arcade.h"
#include "commands/command.h"
#include "options/load.h"
#include "os/clock.h"
#include "variant/values.h"

#include <unistd.h>

/* A speed is in steps a second. */
enum { USUAL_SPEED = 8, TOP_SPEED = 60 };

static Status run(const Call *call) {
    int speed = USUAL_SPEED;
    uint64_t seed = fresh_seed();
    if (!option_int(call->options, OPTION_SPEED, 1, TOP_SPEED, &speed) ||
        !option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    RulesRequest request = rules_request(call->options, call_operand(call, 0));
    if (!request.name) {
        request.name = "snake";
    }
    Cursor *cursor = load_new_game(request, seed);
    if (!cursor) {
        return STATUS_FAILED;
    }
    const Settings *settings = &cursor->record->owned_rules->settings;
    Status status = STATUS_DONE;
    if (settings->setup.players != 1 || setting_most(settings, KEY_MOVE_STEPS) != 1) {
        status = say_failure("the arcade needs one player and one step a move; try snake, or add "
                             "--set setup.players=1 --set move.steps=1");
    } else if (!isatty(STDIN_FILENO) || !terminal_is_capable(stdout)) {
        status = say_failure(
            "the arcade needs a full-screen terminal; \"slither --rules snake\" plays at a prompt");
    } else {
        status = arcade_run(cursor, &call->style, speed);
    }
    cursor_free(cursor);
    return status;
}

const Command arcade_command = {
    .name = "arcade",
    .operands = "[RULES]",
    .summary = "Snake, against the clock",
    .details = "Plays a one-player, one-step variant (snake unless given) on the full screen. "
               "Arrows or WASD steer, P or Space pauses, R restarts and Q quits.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SPEED) | WITH(SEED),
    .run = run,
};
