#include "ai/solve.h"
#include "commands/command.h"
#include "draw/paragraph.h"
#include "notation/move_text.h"
#include "options/load.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "os/signals.h"
#include "words/ink.h"
#include "words/result.h"
#include "json/json.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

enum { FORMAT_TEXT, FORMAT_JSON };
enum { LABEL_WIDTH = 9 };

static const char *const outcome_words[] = {
    [OUTCOME_UNKNOWN] = "unknown",
    [OUTCOME_WIN] = "win",
    [OUTCOME_LOSS] = "loss",
    [OUTCOME_DRAW] = "draw",
};

static bool is_forced_end(const Solution *solution) {
    return solution->outcome == OUTCOME_WIN || solution->outcome == OUTCOME_LOSS;
}

static bool line_is_complete(const Solution *solution) {
    return !is_forced_end(solution) || solution->line_length == solution->plies;
}

static void write_reason(Buffer *out, const Solution *solution, const Game *game) {
    const int turns = turns_in_plies(game_rules(game), solution->plies);
    if (is_forced_end(solution)) {
        buffer_printf(out, "%s %s in %d turn%s with best play", player_name(game->position.turn),
                      solution->outcome == OUTCOME_WIN ? "wins" : "loses", turns, plural(turns));
        if (!solution->in_time) {
            buffer_add(out, ", but the turn limit would stop the game first");
        }
    } else if (solution->basis == BASIS_CHANCE) {
        buffer_add(out,
                   "food falls at random under these rules, and the solver does not handle chance");
    } else if (solution->basis == BASIS_SEARCH) {
        const int whole_turns = solution->plies / game_rules(game)->settings.setup.players;
        buffer_printf(out, "there is no forced end within %d turn%s; --depth %d looks further",
                      whole_turns, plural(whole_turns), solution->plies + 2);
    } else {
        buffer_printf(out, "no end can be forced, because %s",
                      solution->basis == BASIS_LOOPS ? "each snake can get into a safe loop"
                                                     : "every position has been tried");
        if (solution->outcome != OUTCOME_DRAW) {
            buffer_add(out, "; the tiebreak on length decides");
        }
    }
}

/* Lines break only between moves, so that each can be pasted into a log. */
static void write_moves(Buffer *out, const Call *call, const char *label, const Rules *rules,
                        const Move *moves, int count, bool complete) {
    if (count == 0 && complete) {
        return;
    }
    buffer_printf(out, "%s%-*s%s", ink_switch(INK_STRONG), LABEL_WIDTH, label,
                  ink_switch(INK_PLAIN));
    int column = LABEL_WIDTH;
    for (int i = 0; i < count; i++) {
        const MoveText move = move_text(&rules->board, moves[i]);
        const int width = (int)strlen(move.text) + (int)strlen(", ");
        if (i > 0 && column + width >= call->style.columns) {
            buffer_printf(out, ",\n%*s", LABEL_WIDTH, "");
            column = LABEL_WIDTH;
        } else if (i > 0) {
            buffer_add(out, ", ");
        }
        buffer_add(out, move.text);
        column += width;
    }
    if (!complete && count > 0) {
        buffer_printf(out, "\n%*s", LABEL_WIDTH, "");
    }
    buffer_add(out, complete ? "\n" : "{cut short; with --depth it goes on to the end}\n");
}

static void print_solution(const Call *call, const Solution *solution, const Rules *rules,
                           const char *reason) {
    Buffer text = {0};
    buffer_printf(&text, "%s%-7s%s\t%s", IN_INK(INK_STRONG, outcome_words[solution->outcome]),
                  reason);
    print_text(call->out, &call->style, &text);
    write_moves(&text, call, "best", rules, solution->best, solution->best_count,
                solution->best_complete);
    write_moves(&text, call, "line", rules, solution->line, solution->line_length,
                line_is_complete(solution));
    buffer_printf(&text, "%s%s%s    %" PRId64 "\n", IN_INK(INK_STRONG, "nodes"), solution->nodes);
    print_unfolded(call->out, &call->style, whole_slice(&text));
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
        json_object_set_new(object, "depth", json_integer(solution->plies));
    }
    if (!solution->best_complete) {
        json_object_set_new(object, "best_complete", json_false());
    }
    if (!line_is_complete(solution)) {
        json_object_set_new(object, "line_complete", json_false());
    }
    if (!solution->in_time) {
        json_object_set_new(object, "in_time", json_false());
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
    signal_catch(SIGINT);
    atomic_llong *reached = progress_begin("Solving", "plies deep", 0, "Ctrl-C stops");
    must_succeed(solve(&solution, game,
                       (SolveLimits){depth, .stop = signal_flag(SIGINT), .depth = reached}));
    progress_end();

    Buffer reason = {0};
    write_reason(&reason, &solution, game);
    if (call->format == FORMAT_JSON) {
        print_json(call->out, solution_json(&solution, rules, whole_text(&reason)));
    } else {
        print_solution(call, &solution, rules, whole_text(&reason));
    }
    buffer_destroy(&reason);
    solution_destroy(&solution);
    return signal_take(SIGINT) ? STATUS_INTERRUPTED : STATUS_DONE;
}

static Status run(const Call *call) {
    int depth = 0;
    if (!option_int(call->options, OPTION_DEPTH, 1, MAX_PROOF_PLIES, &depth)) {
        return STATUS_USAGE;
    }
    Cursor *cursor = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &cursor);
    if (status == STATUS_DONE) {
        status = report(call, &cursor->game, depth);
    }
    cursor_free(cursor);
    return status;
}

const Command solve_command = {
    .name = "solve",
    .operands = "[LOG]",
    .summary = "prove a win, a loss or a draw",
    .details = "Finds the result for the player to move under best play, with repetition and the "
               "turn limit off. A ply is one player's move. Without --depth it gives up after "
               "some seconds; Ctrl-C says how far it got.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(DEPTH) | WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
