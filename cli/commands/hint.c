#include "lab/hint.h"
#include "commands/command.h"
#include "load.h"
#include "system/progress.h"
#include "text/narrate.h"
#include "text/notation.h"

static Status advise(const Call *call, const Game *game, BotSpec spec, uint64_t seed) {
    if (game_over(game)) {
        return say_failure("the game is over: %s; --at N picks an earlier position",
                           result_text(game_rules(game), game->result).text);
    }
    Rng rng = rng_stream(seed, 0);
    Buffer reason = {0};
    progress_begin("Thinking", NULL, 0, NULL);
    const Move move = hint_give(&reason, game, spec, &rng, NULL);
    progress_end();
    if (move != NO_MOVE) {
        fprintf(call->out, "%s\n%s\n", move_text(&game_rules(game)->board, move).text,
                buffer_text(&reason));
    }
    buffer_destroy(&reason);
    return move != NO_MOVE ? STATUS_DONE : say_no_memory();
}

static Status run(const Call *call) {
    BotSpec spec = bot_spec(BOT_HARD);
    uint64_t seed = 0;
    if (!option_bot(call->options, OPTION_BOT, &spec) || !option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    Record *record = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &record);
    if (status == STATUS_DONE) {
        status = advise(call, &record->game, spec, seed);
    }
    record_free(record);
    return status;
}

const Command hint_command = {
    .name = "hint",
    .operands = "[LOG]",
    .summary = "a good move, and the reason",
    .details = "Prints a bot's move alone on the first line, and the reason on the second.\n"
               "BOT is hard unless given: see \"slither play --help\" for the others.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(BOT) | WITH(SEED) | WITH(OUTPUT),
    .run = run,
};
