#include "coach/hint.h"
#include "ai/builtin_bots.h"
#include "commands/command.h"
#include "notation/move_text.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "words/result.h"

/* This comes after the move, which scripts expect to be first. */
static void advise_on_colour(const Call *call, BotSpec spec, BotTurn turn) {
    Buffer reason = {0};
    turn.task = TASK_CHOOSE_COLOUR;
    const BotChoice choice = hint_give(&reason, spec, &turn, &COLOUR_NAMES);
    must_succeed(choice.failure != BOT_OUT_OF_MEMORY);
    if (choice.failure == BOT_OK) {
        fprintf(call->out, "But first choose %s: %s\n", player_word(choice.colour),
                whole_text(&reason));
    }
    buffer_destroy(&reason);
}

static Status advise(const Call *call, const Cursor *cursor, BotSpec spec, uint64_t seed) {
    const Game *game = &cursor->game;
    if (game_over(game)) {
        return say_failure("the game is over: %s; --at N picks an earlier position",
                           result_text(game_rules(game), game->result).text);
    }
    Rng rng = rng_stream(seed, 0);
    Buffer reason = {0};
    progress_begin("Thinking", NULL, 0, NULL);
    const BotTurn turn = {game, &rng, NULL, game_task(game, true)};
    const BotChoice choice = hint_give(&reason, spec, &turn, &COLOUR_NAMES);
    progress_end();
    must_succeed(choice.failure != BOT_OUT_OF_MEMORY);
    Status status = STATUS_DONE;
    if (choice.failure != BOT_OK) {
        status = say_failure("%s", whole_text(&reason));
    } else {
        fprintf(call->out, "%s\n%s\n", move_text(&game_rules(game)->board, choice.move).text,
                whole_text(&reason));
        if (cursor_task(cursor) == TASK_CHOOSE_COLOUR) {
            advise_on_colour(call, spec, turn);
        }
    }
    buffer_destroy(&reason);
    return status;
}

static Status run(const Call *call) {
    BotSpec spec = bot_spec(BOT_HARD);
    uint64_t seed = 0;
    if (!option_bot(call->options, OPTION_BOT, &spec) || !option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    Cursor *cursor = NULL;
    Net *net = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &cursor);
    if (status == STATUS_DONE) {
        status = learn_if_wanted(&net, call->options, cursor->record->rules, spec);
    }
    if (status == STATUS_DONE) {
        spec.net = net;
        status = advise(call, cursor, spec, seed);
    }
    free(net);
    cursor_free(cursor);
    return status;
}

const Command hint_command = {
    .name = "hint",
    .operands = "[LOG]",
    .summary = "a good move, and the reason",
    .details = "Prints a bot's move alone on the first line, and the reason on the second. "
               "BOT is hard unless given: see \"slither play --help\" for the others.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(BOT) | WITH(MOVE_TIME) | WITH(SEED) | WITH(OUTPUT) |
               WITH_LEARNING,
    .run = run,
};
