#include "arguments/learn.h"
#include "arguments/load.h"
#include "commands/command.h"
#include "controller/quiz.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "shell/session.h"
#include "system/clock.h"
#include "system/progress.h"
#include "system/saved_games.h"
#include "view/board_view.h"
#include "view/json.h"

#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_JSON };

/* Of a person's own games: how many are looked through, and the fewest puzzles that make a set. */
enum { LATEST_GAMES = 20, LONGEST_GAME = 1000, FEWEST_OWN_PUZZLES = 3 };

#define LOOKING "Looking for puzzles"

static Status find_in_logs(const Call *call, Puzzles *puzzles) {
    Status status = STATUS_DONE;
    for (int i = 0; status == STATUS_DONE && i < call->operands.count; i++) {
        Cursor *cursor = NULL;
        status = load_position(call->options, call_operand(call, i), &cursor);
        if (status == STATUS_DONE && !puzzles_find_in_game(puzzles, cursor, NULL)) {
            status = say_no_memory();
        }
        cursor_free(cursor);
    }
    return status;
}

static bool find_in_saved_games(Puzzles *puzzles) {
    NumberedGames games;
    bool ok = saved_games_latest_first(&games);
    for (int i = 0; ok && i < min_int(games.count, LATEST_GAMES); i++) {
        Diagnostics ignored = {0};
        Cursor *cursor = log_load(games.items[i].path, (LogRequest){0}, &ignored).cursor;
        ok = !cursor || cursor->node->ply > LONGEST_GAME ||
             puzzles_find_in_game(puzzles, cursor, NULL);
        cursor_free(cursor);
        diagnostics_destroy(&ignored);
    }
    numbered_games_destroy(&games);
    return ok;
}

static Status find(const Call *call, Puzzles *puzzles, uint64_t seed) {
    if (call->operands.count > 0) {
        progress_begin(LOOKING, NULL, 0, NULL);
        return find_in_logs(call, puzzles);
    }
    const RulesRequest request = rules_request(call->options, NULL);
    const bool own = !request.name && request.assignment_count == 0 &&
                     !call_option(call, OPTION_SEED) && !call_option(call, OPTION_TRAINED);
    Rules *rules = load_rules(request);
    const Status status =
        rules ? learn_if_wanted(call->options, rules, (BotSpec){0}) : STATUS_FAILED;
    if (status != STATUS_DONE) {
        rules_free(rules);
        return status;
    }
    progress_begin(LOOKING, NULL, 0, NULL);
    const bool ok = (!own || find_in_saved_games(puzzles)) &&
                    (puzzles->count >= FEWEST_OWN_PUZZLES ||
                     puzzles_find_in_self_play(puzzles, rules, seed, NULL));
    rules_free(rules);
    return ok ? STATUS_DONE : say_no_memory();
}

/* Only the wins, since the solver has no `plies` for a defence. */
static Status print_as_json(FILE *out, const Puzzles *puzzles) {
    json_t *list = json_array();
    for (const Puzzle *puzzle = puzzles->items; puzzle < puzzles->items + puzzles->count;
         puzzle++) {
        Cursor *cursor = log_from_text(puzzle->log);
        if (puzzle->kind == PUZZLE_WIN) {
            json_push(&list, cursor ? json_pack("{ss si so}", "log", puzzle->log, "plies",
                                                puzzle->plies, "best",
                                                moves_json(cursor->record->rules, &puzzle->best, 1))
                                    : NULL);
        }
        cursor_free(cursor);
    }
    return print_json(out, list);
}

static Status print_as_text(const Call *call, const Puzzles *puzzles) {
    Buffer text = {0};
    Buffer solutions = {0};
    for (int i = 0; i < puzzles->count && !solutions.failed; i++) {
        const Puzzle *puzzle = &puzzles->items[i];
        Cursor *cursor = log_from_text(puzzle->log);
        solutions.failed = !cursor;
        if (cursor) {
            Scene scene;
            scene_init(&scene, cursor);
            buffer_clear(&text);
            puzzle_state_task(&text, puzzle);
            fprintf(call->out, "Puzzle %d. %s\n\n", i + 1, buffer_text(&text));
            print_board(call->out, &call->style, &scene, NULL, 0);
            fputc('\n', call->out);
            buffer_printf(&solutions, "%s%3d. %s\n", i == 0 ? "Solutions\n" : "", i + 1,
                          move_text(scene.board, puzzle->best).text);
        }
        cursor_free(cursor);
    }
    buffer_destroy(&text);
    return print_buffer(call->out, &solutions);
}

/* The shell takes the puzzles over. */
static Status pose(const Call *call, Puzzles *puzzles) {
    Shell shell;
    session_init(&shell, call->options, call->style, MODE_PUZZLE);
    shell.controller.trained = false; /* puzzles go by proofs alone */
    shell.controller.quiz.puzzles = *puzzles;
    *puzzles = (Puzzles){0};
    if (!quiz_pose(&shell.controller)) {
        session_destroy(&shell);
        return STATUS_FAILED;
    }
    return session_run(&shell);
}

static Status run(const Call *call) {
    uint64_t seed = fresh_seed();
    if (!option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    Puzzles puzzles = {0};

    Status status = find(call, &puzzles, seed);
    progress_end();
    if (status == STATUS_DONE && call->format == FORMAT_JSON) {
        status = print_as_json(call->out, &puzzles);
    } else if (status == STATUS_DONE && puzzles.count == 0) {
        fprintf(call->out, "No position there has one proven solution. \"slither puzzles --rules "
                           "coil\" has many.\n");
    } else if (status == STATUS_DONE) {
        status = isatty(STDIN_FILENO) && isatty(fileno(call->out)) ? pose(call, &puzzles)
                                                                   : print_as_text(call, &puzzles);
    }
    puzzles_destroy(&puzzles);
    return status;
}

const Command puzzles_command = {
    .name = "puzzles",
    .operands = "[LOG...]",
    .summary = "find the win, or the only defence",
    .details = "Sets positions with one proven solution, easiest first: from those games, or from "
               "your latest. With too few, or with --rules, --set or --seed, they come from "
               "self-play. Off a terminal it prints them; JSON lists the wins.",
    .most_operands = INT_MAX,
    .options =
        WITH_OWN_RULES | WITH(SEED) | WITH(SCROLL) | WITH(NO_MOUSE) | WITH(OUTPUT) | WITH_LEARNING,
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
