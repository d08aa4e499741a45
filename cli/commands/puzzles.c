#include "coach/puzzles.h"
#include "base/code.h"
#include "commands/command.h"
#include "draw/panel.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "store/progress.h"
#include "store/saved_games.h"
#include "terminal/session.h"
#include "variant/compare.h"
#include "json/json.h"

#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_JSON };

/* If a person's latest games give too few puzzles, games between bots give more. */
enum { LATEST_GAMES = 20, LONGEST_GAME = 1000, FEWEST_OWN_PUZZLES = 8, MOST_BROUGHT_BACK = 4 };

typedef struct {
    const Rules *rules;
    const Net *net;
    uint64_t seed;
    bool in_own_games;
} Sources;

static Status find_in_logs(const Call *call, PuzzleBox box) {
    Status status = STATUS_DONE;
    for (int i = 0; status == STATUS_DONE && i < call->operands.count; i++) {
        Cursor *cursor = NULL;
        status = load_position(call->options, call_operand(call, i), &cursor);
        must_succeed(!cursor || puzzles_find_in_game(box, cursor));
        cursor_free(cursor);
    }
    return status;
}

static void find_in_saved_games(PuzzleBox box, const Rules *rules) {
    NumberedGames games = saved_games_latest_first();
    for (int i = 0; i < min_int(games.count, LATEST_GAMES); i++) {
        Cursor *cursor = log_load_quietly(games.items[i].path, (LogRequest){0}).cursor;
        if (cursor && cursor->node->ply <= LONGEST_GAME &&
            rules_play_alike(cursor->record->rules, rules)) {
            must_succeed(puzzles_find_in_game(box, cursor));
        }
        cursor_free(cursor);
    }
    numbered_games_destroy(&games);
}

static void bring_back_missed(Exercises *puzzles, const Rules *rules, const json_t *progress) {
    const char *code = NULL;
    const json_t *unused = NULL;
    json_object_foreach(puzzles_tried(progress), code, unused) {
        const bool is_due = puzzle_state(progress, code) == PUZZLE_MISSED &&
                            puzzles->count < MOST_BROUGHT_BACK && has_code(slice_of(code));
        Cursor *cursor = is_due ? log_from_text(code) : NULL;
        if (cursor && rules_play_alike(cursor->record->rules, rules)) {
            must_succeed(puzzles_find_at((PuzzleBox){.puzzles = puzzles}, &cursor->game));
        }
        cursor_free(cursor);
    }
}

static bool was_solved(const void *progress, const char *code) {
    return puzzle_state(progress, code) >= PUZZLE_SOLVED_LATER;
}

/* Puzzles that `progress` has as solved are left out. It may be NULL. */
static Status find(const Call *call, Exercises *puzzles, Sources sources, const json_t *progress) {
    const PuzzleBox box = {puzzles, was_solved, progress};
    if (call->operands.count > 0) {
        return find_in_logs(call, box);
    }
    if (sources.in_own_games) {
        bring_back_missed(puzzles, sources.rules, progress);
        find_in_saved_games(box, sources.rules);
    }
    if (puzzles->count < FEWEST_OWN_PUZZLES) {
        must_succeed(puzzles_find_in_self_play(box, sources.rules, sources.net, sources.seed));
    }
    return STATUS_DONE;
}

/* Lists only the wins, since the solver has no `plies` for a defence. */
static void print_as_json(FILE *out, const Exercises *puzzles) {
    json_t *list = json_array();
    for (int i = 0; i < puzzles->count; i++) {
        const Exercise *puzzle = &puzzles->items[i];
        if (puzzle->aim == AIM_WIN) {
            Cursor *cursor = must_have(log_from_text(puzzle->log));
            json_t *best = moves_json(cursor->record->rules, &puzzle->best, 1);
            json_array_append_new(list, json_pack("{ss si so}", "log", puzzle->log, "plies",
                                                  puzzle->plies, "best", best));
            cursor_free(cursor);
        }
    }
    print_json(out, list);
}

static void print_as_text(const Call *call, const Exercises *puzzles) {
    Buffer solutions = {0};
    buffer_add(&solutions, "Solutions\n");
    for (int i = 0; i < puzzles->count; i++) {
        const Exercise *puzzle = &puzzles->items[i];
        Cursor *cursor = must_have(log_from_text(puzzle->log));
        Buffer task = {0};
        exercise_state_task(&task, puzzle);
        fprintf(call->out, "Puzzle %d. %s\n\n", i + 1, whole_text(&task));
        print_plain_board(call->out, &call->style, cursor, 0);
        fputc('\n', call->out);
        buffer_printf(&solutions, "%3d. %s\n", i + 1,
                      move_text(&cursor->record->rules->board, puzzle->best).text);
        buffer_destroy(&task);
        cursor_free(cursor);
    }
    print_buffer(call->out, &solutions);
}

static bool is_played(const Call *call) {
    return call->format == FORMAT_TEXT && isatty(STDIN_FILENO) && isatty(fileno(call->out));
}

/* Takes the puzzles over. */
static Status present(const Call *call, Exercises puzzles) {
    if (is_played(call) && puzzles.count > 0) {
        Shell shell;
        session_init(&shell, call->options, call->style, fresh_seed());
        must_succeed(controller_pose(shell.controller, puzzles));
        return session_run(&shell);
    }
    if (call->format == FORMAT_JSON) {
        print_as_json(call->out, &puzzles);
    } else if (puzzles.count > 0) {
        print_as_text(call, &puzzles);
    } else {
        fprintf(call->out, "No position there has one proven solution. \"slither puzzles --rules "
                           "chase\" has many.\n");
    }
    exercises_destroy(&puzzles);
    return STATUS_DONE;
}

static Status find_and_present(const Call *call, Sources sources) {
    const bool remembers = is_played(call) && !call_option(call, OPTION_SEED);
    json_t *progress = remembers ? progress_read() : NULL;
    Exercises puzzles = {0};
    progress_begin("Looking for puzzles", NULL, 0, NULL);
    Status status = find(call, &puzzles, sources, progress);
    if (status == STATUS_DONE && puzzles.count == 0 && progress) {
        status = find(call, &puzzles, sources, NULL); /* They have all been solved. */
    }
    progress_end();
    json_decref(progress);
    if (status != STATUS_DONE) {
        exercises_destroy(&puzzles);
        return status;
    }
    return present(call, puzzles);
}

/* Returns the rules of the latest game, or NULL if there is none that can be read. */
static Rules *rules_last_played(void) {
    char *path = saved_games_latest();
    Diagnostics ignored = {0};
    Rules *rules = path ? rules_load((RulesRequest){.name = path}, &ignored) : NULL;
    diagnostics_destroy(&ignored);
    free(path);
    return rules;
}

static Status run(const Call *call) {
    Sources sources = {.seed = fresh_seed()};
    if (!option_seed(call->options, &sources.seed)) {
        return STATUS_USAGE;
    }
    sources.in_own_games = !call_option(call, OPTION_RULES) && call->options->sets.count == 0 &&
                           !call_option(call, OPTION_SEED);
    Rules *rules = sources.in_own_games ? rules_last_played() : NULL;
    if (!rules) {
        rules = load_rules(rules_request(call->options, NULL));
    }
    if (!rules) {
        return STATUS_FAILED;
    }
    Net *net = NULL;
    Status status = learn_if_wanted(&net, call->options, rules, (BotSpec){0});
    if (status == STATUS_DONE) {
        sources.rules = rules;
        sources.net = net;
        status = find_and_present(call, sources);
    }
    free(net);
    rules_free(rules);
    return status;
}

const Command puzzles_command = {
    .name = "puzzles",
    .operands = "[LOG...]",
    .summary = "find the win, or the only defence",
    .details =
        "Sets positions that have a proven solution, easiest first. They come from the LOGs, "
        "or else from your own games of the variant that you last played and from games "
        "between bots. Those that you missed come back, and those that you solved do not. "
        "Off a terminal it prints them, and JSON lists the wins.",
    .most_operands = INT_MAX,
    .options =
        WITH_OWN_RULES | WITH(SEED) | WITH(SCROLL) | WITH(NO_MOUSE) | WITH(OUTPUT) | WITH_LEARNING,
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
    .run = run,
};
