#include "game/perft.h"
#include "commands/command.h"
#include "notation/move_text.h"
#include "options/load.h"
#include "os/progress_bar.h"

#include <inttypes.h>

/* Counts after each first move in turn, so that there is progress to show. */
static uint64_t count_by_moves(const Game *game, int depth, FILE *divided) {
    if (depth == 0 || !game_has_moves(game)) {
        return perft(game, depth);
    }
    uint64_t total = 0;
    MoveIterator iterator;
    move_iterator_open(&iterator, &game->position);
    atomic_llong *done = progress_begin("Counting", "first moves", (long long)perft(game, 1), NULL);
    for (Move move = move_iterator_next(&iterator);
         move != NO_MOVE && !(divided && ferror(divided)); move = move_iterator_next(&iterator)) {
        const uint64_t count = perft_after(game, move, depth);
        if (divided) {
            print_clean_line(divided, "%s: %" PRIu64,
                             move_text(&game_rules(game)->board, move).text, count);
        }
        total += count;
        ++*done;
    }
    progress_end();
    return total;
}

static Status run(const Call *call) {
    int depth = 0;
    if (!slice_to_int(slice_of(call_operand(call, 0)), 0, MAX_PERFT_DEPTH, &depth)) {
        return say_misuse("DEPTH is a whole number from 0 to %d, not \"%s\"", MAX_PERFT_DEPTH,
                          call_operand(call, 0));
    }
    Cursor *cursor = NULL;
    const Status status = load_position(call->options, call_operand(call, 1), &cursor);
    if (status == STATUS_DONE) {
        FILE *divided = call_option(call, OPTION_DIVIDE) ? call->out : NULL;
        fprintf(call->out, "%" PRIu64 "\n", count_by_moves(&cursor->game, depth, divided));
    }
    cursor_free(cursor);
    return status;
}

const Command perft_command = {
    .name = "perft",
    .operands = "DEPTH [LOG]",
    .summary = "count the sequences of legal moves",
    .details = "Counts the sequences of exactly DEPTH legal moves, with repetition and the turn "
               "limit off. The count stands alone on the last line.",
    .fewest_operands = 1,
    .most_operands = 2,
    .first_file = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(DIVIDE) | WITH(SEED) | WITH(OUTPUT),
    .run = run,
};
