#include "core/perft.h"
#include "commands/command.h"
#include "load.h"
#include "text/notation.h"

#include <inttypes.h>

static uint64_t print_divided(FILE *out, const Game *game, int depth) {
    uint64_t total = 0;
    MoveCursor cursor;
    moves_open(&cursor, &game->position);
    for (Move move; !ferror(out) && (move = moves_next(&cursor)) != NO_MOVE;) {
        const uint64_t count = perft_after(game, move, depth);
        fprintf(out, "%s: %" PRIu64 "\n", move_text(&game_rules(game)->board, move).text, count);
        total += count;
    }
    return total;
}

static Status run(const Call *call) {
    int depth = 0;
    if (!slice_to_int(slice_of(call_operand(call, 0)), 0, MAX_PERFT_DEPTH, &depth)) {
        return say_misuse("DEPTH is a whole number from 0 to %d, not \"%s\"", MAX_PERFT_DEPTH,
                          call_operand(call, 0));
    }
    Record *record = NULL;
    const Status status = load_position(call->options, call_operand(call, 1), &record);
    if (status == STATUS_DONE) {
        const Game *game = &record->game;
        const bool divide = call_option(call, OPTION_DIVIDE) && depth > 0 && game_has_moves(game);
        fprintf(call->out, "%" PRIu64 "\n",
                divide ? print_divided(call->out, game, depth) : perft(game, depth));
    }
    record_free(record);
    return status;
}

const Command perft_command = {
    .name = "perft",
    .operands = "DEPTH [LOG]",
    .summary = "count the sequences of legal moves",
    .details = "Counts the sequences of exactly DEPTH legal moves, with repetition and the turn\n"
               "limit off. The count stands alone on the last line.",
    .fewest_operands = 1,
    .most_operands = 2,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(DIVIDE) | WITH(SEED) | WITH(OUTPUT),
    .run = run,
};
