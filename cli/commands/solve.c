#include "ai/solve.h"
#include "commands/command.h"
#include "load.h"
#include "system/signals.h"
#include "text/narrate.h"
#include "view/json.h"
#include "view/paragraph.h"

#include <inttypes.h>
#include <signal.h>

enum { FORMAT_TEXT, FORMAT_JSON };

static const char *const outcome_words[] = {"unknown", "win", "loss", "draw"};

static bool is_forced_end(const Solution *solution) {
    return solution->outcome == OUTCOME_WIN || solution->outcome == OUTCOME_LOSS;
}

static void write_reason(Buffer *out, const Solution *solution, const Game *game) {
    const int plies = solution->plies;
    if (is_forced_end(solution)) {
        buffer_printf(out, "%s %s in %d %s with best play%s", player_name(game->position.turn),
                      solution->outcome == OUTCOME_WIN ? "wins" : "loses", plies, plies_word(plies),
                      solution->in_time ? "" : ", but the turn limit would stop the game first");
    } else if (solution->basis == BASIS_CHANCE) {
        buffer_add(out,
                   "food falls at random under these rules, and the solver does not handle chance");
    } else if (solution->basis == BASIS_SEARCH) {
        buffer_printf(out, "there is no forced end within %d %s; --depth looks further", plies,
                      plies_word(plies));
    } else {
        buffer_printf(out, "no end can be forced, because %s%s",
                      solution->basis == BASIS_LOOPS ? "each snake can get into a safe loop"
                                                     : "every position has been tried",
                      solution->outcome == OUTCOME_DRAW ? "" : "; the tiebreak on length decides");
    }
}

static void print_moves(const Call *call, const char *label, const Rules *rules, const Move *moves,
                        int count) {
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", move_text(&rules->board, moves[i]).text);
    }
    if (count > 0) {
        print_paragraph(call->out, &call->look, label, 9, slice_of(buffer_text(&text)));
    }
    buffer_destroy(&text);
}

static json_t *solution_json(const Solution *solution, const Rules *rules, const char *reason) {
    json_t *object =
        json_pack("{s:s, s:o, s:o, s:o, s:I, s:s}", "outcome", outcome_words[solution->outcome],
                  "plies", is_forced_end(solution) ? json_integer(solution->plies) : json_null(),
                  "best", moves_json(rules, solution->best, solution->best_count), "line",
                  moves_json(rules, solution->line, solution->line_length), "nodes",
                  (json_int_t)solution->nodes, "reason", reason);
    if (solution->outcome == OUTCOME_UNKNOWN) {
        json_put(&object, "depth", json_integer(solution->plies));
    }
    if (!solution->in_time) {
        json_put(&object, "in_time", json_false());
    }
    return object;
}

static Status report(const Call *call, const Game *game, int depth) {
    const Rules *rules = game_rules(game);
    if (!game_has_moves(game)) {
        return say_failure("the game is over: %s; --at N picks an earlier position",
                           result_text(rules, game->result).text);
    }
    Solution solution;
    Buffer reason = {0};
    signal_catch(SIGINT);
    Status status =
        solve(&solution, game, depth, signal_flag(SIGINT)) ? STATUS_DONE : say_no_memory();
    write_reason(&reason, &solution, game);
    if (status == STATUS_DONE && call->format == FORMAT_JSON) {
        status = print_json(call->out, solution_json(&solution, rules, buffer_text(&reason)));
    } else if (status == STATUS_DONE) {
        print_paragraph(call->out, &call->look, outcome_words[solution.outcome], 9,
                        slice_of(buffer_text(&reason)));
        print_moves(call, "best", rules, solution.best, solution.best_count);
        print_moves(call, "line", rules, solution.line, solution.line_length);
        fprintf(call->out, "%s%s%s    %" PRId64 "\n", INKED(&call->look, INK_STRONG, "nodes"),
                solution.nodes);
    }
    buffer_destroy(&reason);
    solution_destroy(&solution);
    return signal_take(SIGINT) ? STATUS_INTERRUPTED : status;
}

static Status run(const Call *call) {
    int depth = 0;
    if (!option_int(call->options, OPTION_DEPTH, 1, MAX_PROOF_PLIES, &depth)) {
        return STATUS_USAGE;
    }
    Record *record = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &record);
    if (status == STATUS_DONE) {
        status = report(call, &record->game, depth);
    }
    record_free(record);
    return status;
}

const Command solve_command = {
    .name = "solve",
    .operands = "[LOG]",
    .summary = "prove a win, a loss or a draw",
    .details = "Finds the result for the player to move under best play, with repetition and the\n"
               "turn limit off. A ply is one player's move. Without --depth it gives up after\n"
               "some seconds; Ctrl-C says how far it got.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(DEPTH) | WITH(OUTPUT),
    .formats = {"text", "json"},
    .run = run,
};
