#include "terminal/file_verbs.h"

#include "controller/games.h"
#include "controller/replay.h"
#include "controller/seats.h"
#include "options/game_number.h"
#include "options/load.h"
#include "store/saved_games.h"
#include "terminal/display.h"
#include "terminal/prompt.h"
#include "terminal/saving.h"
#include "terminal/typed_path.h"

#include <stdlib.h>

enum { LONGEST_WAIT = 60 };

static int good_moves(const Shell *shell, Log log) {
    return shell->interactive && log.cursor ? game_ply(&log.cursor->game) : 0;
}

/* Saving over a log that was read in part, or under other rules, would lose some of it. */
static void own_if_faithful(Shell *shell, Log log, const char *path) {
    saving_name_file(shell, log.whole && !log.other_rules ? path : NULL);
}

Cursor *open_game_from_log(Shell *shell, const char *path) {
    const Log log = load_log(path, (LogRequest){.rules = shell->rules});
    const int good = good_moves(shell, log);
    if (log.whole) {
        own_if_faithful(shell, log, path);
    } else if (good > 0) {
        print_clean_line(stdout,
                         "Going on with the %d move%s before the fault. The file stays as it is.",
                         good, plural(good));
    } else {
        cursor_free(log.cursor);
        return NULL;
    }
    return log.cursor;
}

static bool load_from(Controller *controller, const char *path, bool by_number) {
    Shell *shell = shell_of(controller);
    const Log log = load_log(path, (LogRequest){.rules = shell->rules});
    const int good = good_moves(shell, log);
    const bool wanted =
        log.whole ||
        (good > 0 && prompt_confirm("Load the %d move%s before the fault?", good, plural(good)));
    if (!wanted || !games_leave(controller, false)) {
        cursor_free(log.cursor);
        return controller_fail(controller, "nothing was loaded; the game is as it was");
    }
    controller_open(controller, log.cursor);
    own_if_faithful(shell, log, path);
    if (controller->mode == MODE_PLAY) {
        seats_take_logged_opponent(controller);
        if (by_number && shell->interactive && shell->saving.named.path &&
            !saving_continue_in(shell, path)) {
            controller_say(controller, "This is a copy of it.");
        }
    }
    return true;
}

static bool do_load(Controller *controller, Slice argument) {
    Buffer path = {0};
    path_from_typed(&path, argument);
    const int number = game_number_of(buffer_text(&path));
    char *numbered = number > 0 ? game_number_path(number) : NULL;
    const bool ok = path.failed  ? controller_fail(controller, "out of memory")
                    : number > 0 ? numbered && load_from(controller, numbered, true)
                                 : load_from(controller, buffer_text(&path), false);
    free(numbered);
    buffer_destroy(&path);
    return ok;
}

static bool do_resume(Controller *controller, Slice argument) {
    (void)argument;
    char *path = saved_games_unfinished(shell_of(controller)->saving.autosave.path);
    const bool ok = path ? load_from(controller, path, true)
                         : controller_fail(controller, "there is no other unfinished game");
    free(path);
    return ok;
}

static bool do_save(Controller *controller, Slice argument) {
    return saving_save(shell_of(controller), argument);
}

static bool do_auto(Controller *controller, Slice argument) {
    Shell *shell = shell_of(controller);
    char *end = NULL;
    const double seconds = argument.length > 0 ? strtod(argument.at, &end) : 1;
    if ((end && end != argument.at + argument.length) ||
        !(seconds >= 0 && seconds <= LONGEST_WAIT)) {
        return controller_fail(
            controller, "give the seconds between moves, from 0 to %d, such as 0.5", LONGEST_WAIT);
    }
    while (do_next(controller, slice_of(""))) {
        display_output(shell);
        display_if_stale(shell);
        if (!record_next(controller->cursor->record, controller->cursor->node)) {
            return true;
        }
        display_while_busy(shell, shell->in_place ? "(any key stops)" : "(any key stops)\n");
        if (ferror(stdout) || terminal_wait_for_key((int)(seconds * 1000))) {
            return true;
        }
    }
    return false;
}

static bool do_board(Controller *controller, Slice argument) {
    (void)argument;
    shell_of(controller)->stale = true;
    display_if_stale(shell_of(controller));
    return true;
}

static bool do_quit(Controller *controller, Slice argument) {
    (void)argument;
    controller->finished = saving_may_leave(shell_of(controller));
    return controller->finished;
}

/* clang-format off */
const Verb file_verbs[] = {
    {"auto", "[SECONDS]", MODE_REPLAY, do_auto, "run on by itself; any key stops it",
        .details = "It waits one second between moves, or SECONDS, such as 0.5."},
    {"board", "", MODE_ANY, do_board, .summary = "show the board again"},
    {"save", "[FILE]", MODE_GAME, do_save, "write the game to a file of your choosing",
        .details = "Without FILE, to the file that was last saved or loaded."},
    {"load", "FILE", MODE_GAME, do_load, "open a saved game, or one by its number",
        .details = "If the file cannot be read, the game in progress is left as it was."},
    {"resume", "", MODE_PLAY, do_resume, .summary = "go on with your latest unfinished game"},
    {"quit", "", MODE_ANY, do_quit, "leave; Ctrl-D does the same", .aliases = {"q", "exit"}},
    {0},
};
/* clang-format on */
