#include "coach/puzzles.h"
#include "base/code.h"
#include "commands/command.h"
#include "controller/quiz.h"
#include "draw/board_view.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/progress_bar.h"
#include "store/progress.h"
#include "store/saved_games.h"
#include "terminal/session.h"
#include "json/json.h"

#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_JSON };

/* Of a person's own games: how many are looked through, and the fewest puzzles that make a set. */
enum { LATEST_GAMES = 20, LONGEST_GAME = 1000, FEWEST_OWN_PUZZLES = 8, MOST_BROUGHT_BACK = 4 };

static Status find_in_logs(const Call *call, PuzzleBox box) {
    Status status = STATUS_DONE;
    for (int i = 0; status == STATUS_DONE && i < call->operands.count; i++) {
        Cursor *cursor = NULL;
        status = load_position(call->options, call_operand(call, i), &cursor);
        if (status == STATUS_DONE && !puzzles_find_in_game(box, cursor)) {
            status = say_no_memory();
        }
        cursor_free(cursor);
    }
    return status;
}

static bool find_in_saved_games(PuzzleBox box) {
    NumberedGames games;
    bool ok = saved_games_latest_first(&games);
    for (int i = 0; ok && i < min_int(games.count, LATEST_GAMES); i++) {
        Diagnostics ignored = {0};
        Cursor *cursor = log_load(games.items[i].path, (LogRequest){0}, &ignored).cursor;
        ok = !cursor || cursor->node->ply > LONGEST_GAME || puzzles_find_in_game(box, cursor);
        cursor_free(cursor);
        diagnostics_destroy(&ignored);
    }
    numbered_games_destroy(&games);
    return ok;
}

static bool bring_back_missed(Exercises *puzzles, json_t *tried) {
    const char *code = NULL;
    const json_t *solved = NULL;
    bool ok = true;
    json_object_foreach(tried, code, solved) {
        Cursor *cursor = json_is_false(solved) && code_in(slice_of(code)).length > 0 &&
                                 puzzles->count < MOST_BROUGHT_BACK
                             ? log_from_text(code)
                             : NULL;
        ok = ok && (!cursor || puzzles_find_at((PuzzleBox){.puzzles = puzzles}, &cursor->game));
        cursor_free(cursor);
    }
    return ok;
}

static bool was_solved(const void *tried, const char *code) {
    return json_is_true(json_object_get(tried, code));
}

/* With `tried`, which may be NULL, those that were solved are left out. */
static Status find(const Call *call, Exercises *puzzles, const Rules *rules, uint64_t seed,
                   json_t *tried) {
    const PuzzleBox box = {puzzles, was_solved, tried};
    if (call->operands.count > 0) {
        return find_in_logs(call, box);
    }
    const bool own = !call_option(call, OPTION_RULES) && call->options->sets.count == 0 &&
                     !call_option(call, OPTION_SEED) && !call_option(call, OPTION_TRAINED);
    const bool ok =
        (!own || (bring_back_missed(puzzles, tried) && find_in_saved_games(box))) &&
        (puzzles->count >= FEWEST_OWN_PUZZLES || puzzles_find_in_self_play(box, rules, seed));
    return ok ? STATUS_DONE : say_no_memory();
}

/* Only the wins, since the solver has no `plies` for a defence. */
static Status print_as_json(FILE *out, const Exercises *puzzles) {
    json_t *list = json_array();
    for (const Exercise *puzzle = puzzles->items; puzzle < puzzles->items + puzzles->count;
         puzzle++) {
        Cursor *cursor = log_from_text(puzzle->log);
        if (puzzle->aim == AIM_WIN) {
            json_push(&list, cursor ? json_pack("{ss si so}", "log", puzzle->log, "plies",
                                                puzzle->plies, "best",
                                                moves_json(cursor->record->rules, &puzzle->best, 1))
                                    : NULL);
        }
        cursor_free(cursor);
    }
    return print_json(out, list);
}

static Status print_as_text(const Call *call, const Exercises *puzzles) {
    Buffer text = {0};
    Buffer solutions = {0};
    for (int i = 0; i < puzzles->count && !solutions.failed; i++) {
        const Exercise *puzzle = &puzzles->items[i];
        Cursor *cursor = log_from_text(puzzle->log);
        solutions.failed = !cursor;
        if (cursor) {
            Scene scene;
            scene_init(&scene, cursor);
            buffer_clear(&text);
            exercise_state_task(&text, puzzle);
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
static Status pose(const Call *call, Exercises *puzzles) {
    Shell shell;
    session_init(&shell, call->options, call->style, MODE_PUZZLE);

    shell.controller.quiz.exercises = *puzzles;
    *puzzles = (Exercises){0};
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
    const bool played =
        call->format == FORMAT_TEXT && isatty(STDIN_FILENO) && isatty(fileno(call->out));
    Exercises puzzles = {0};
    Rules *rules = load_rules(rules_request(call->options, NULL));
    Status status = rules ? learn_if_wanted(call->options, rules, (BotSpec){0}) : STATUS_FAILED;
    json_t *achievements = played && !call_option(call, OPTION_SEED) ? achievements_read() : NULL;
    progress_begin("Looking for puzzles", NULL, 0, NULL);
    status = status != STATUS_DONE ? status
                                   : find(call, &puzzles, rules, seed, puzzles_tried(achievements));
    if (status == STATUS_DONE && puzzles.count == 0 && achievements) { /* they are used up */
        status = find(call, &puzzles, rules, seed, NULL);
    }
    progress_end();
    json_decref(achievements);
    rules_free(rules);
    if (status == STATUS_DONE && call->format == FORMAT_JSON) {
        status = print_as_json(call->out, &puzzles);
    } else if (status == STATUS_DONE && puzzles.count == 0) {
        fprintf(call->out, "No position there has one proven solution. \"slither puzzles --rules "
                           "chase\" has many.\n");
    } else if (status == STATUS_DONE) {
        status = played ? pose(call, &puzzles) : print_as_text(call, &puzzles);
    }
    exercises_destroy(&puzzles);
    return status;
}

const Command puzzles_command = {
    .name = "puzzles",
    .operands = "[LOG...]",
    .summary = "find the win, or the only defence",
    .details = "Sets positions with a proven solution, easiest first: from those games, or from "
               "your latest, with some that you missed. Those that you have solved do not come "
               "again. With too few, or with --rules, --set or --seed, they come from "
               "self-play. Off a terminal it prints them; JSON lists the wins.",
    .most_operands = INT_MAX,
    .options =
        WITH_OWN_RULES | WITH(SEED) | WITH(SCROLL) | WITH(NO_MOUSE) | WITH(OUTPUT) | WITH_LEARNING,
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
