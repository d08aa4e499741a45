#include "terminal/host.h"

#include "bots/outside_bot.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/files.h"
#include "store/progress.h"
#include "store/saved_games.h"
#include "terminal/display.h"
#include "terminal/saving.h"

enum { LONGEST_WAIT = 60 };

static int good_moves(const Shell *shell, Log log) {
    return shell->interactive && log.cursor ? game_ply(&log.cursor->game) : 0;
}

static void adopt(Shell *shell, Log log, const char *path, bool to_play) {
    /* Saving over a log that was read in part, or under other rules, would lose some of it. */
    const bool is_faithful = log.whole && !log.other_rules;
    saving_name_file(shell, is_faithful ? path : NULL);

    /* Somebody else may have played the moves in any other file. */
    if (to_play && (!is_faithful || numbered_game_at(path) == 0)) {
        log.cursor->record->on_ladder = false;
    }
}

Cursor *open_game_from_log(Shell *shell, const char *path, bool to_play) {
    const Log log = load_log(path, (LogRequest){.rules = shell->rules});
    const int good = good_moves(shell, log);
    if (!log.whole && good == 0) {
        cursor_free(log.cursor);
        return NULL;
    }
    if (!log.whole) {
        print_clean_line(stdout,
                         "Going on with the %d move%s before the fault. The file stays as it is.",
                         good, plural(good));
    }
    adopt(shell, log, path, to_play);
    return log.cursor;
}

static bool wants_to_load(Controller *controller, Log log) {
    const int good = good_moves(shell_of(controller), log);
    Answer answer = ANSWER_NO;
    if (log.whole) {
        answer = ANSWER_YES;
    } else if (good > 0) {
        answer = controller_ask(controller, ANSWER_NO, "Load the %d move%s before the fault?", good,
                                plural(good));
    }
    if (answer == ANSWER_NO) {
        controller_fail(controller, "nothing was loaded; the game is as it was");
    }
    return answer == ANSWER_YES;
}

static bool load_from(Controller *controller, const char *path, bool by_number) {
    Shell *shell = shell_of(controller);
    const bool to_play = controller_is_live(controller);
    const Log log = load_log(path, (LogRequest){.rules = shell->rules});
    if (!wants_to_load(controller, log) || !controller_leave_game(controller)) {
        cursor_free(log.cursor);
        return false;
    }
    adopt(shell, log, path, to_play);
    if (!to_play) {
        controller_replay(controller, log.cursor);
        return true;
    }
    controller_play(controller, log.cursor);
    if (by_number && shell->interactive && shell->saving.named.path &&
        !saving_continue_in(shell, path)) {
        controller_say(controller, "This is a copy of it.");
    }
    return true;
}

static bool do_load(Controller *controller, Request request) {
    Buffer typed = {0};
    path_from_typed(&typed, request.argument);
    const int number = game_number_of(whole_text(&typed));
    char *path = number > 0 ? numbered_game_path(number) : copy_text(whole_text(&typed));
    const bool loaded = path && load_from(controller, path, number > 0);
    free(path);
    buffer_destroy(&typed);
    return loaded;
}

static bool do_resume(Controller *controller, Request request) {
    (void)request;
    char *path = saved_games_unfinished(shell_of(controller)->saving.autosave.path);
    if (!path) {
        return controller_fail(controller, "there is no other unfinished game");
    }
    const bool loaded = load_from(controller, path, true);
    free(path);
    return loaded;
}

static bool do_save(Controller *controller, Request request) {
    return saving_save(shell_of(controller), request.argument);
}

static bool do_auto(Controller *controller, Request request) {
    Shell *shell = shell_of(controller);
    const Slice argument = request.argument;
    char *end = NULL;
    const double seconds = argument.length > 0 ? strtod(argument.at, &end) : 1;
    if ((end && end != argument.at + argument.length) ||
        !(seconds >= 0 && seconds <= LONGEST_WAIT)) {
        return controller_fail(
            controller, "give the seconds between moves, from 0 to %d, such as 0.5", LONGEST_WAIT);
    }
    while (controller_arrow(controller, 1)) {
        display_output(shell);
        display_if_stale(shell);
        if (!record_next(shell_record(shell), controller_game(controller)->node)) {
            return true;
        }
        display_while_busy(shell, shell->in_place ? "(any key stops)" : "(any key stops)\n");
        if (ferror(stdout) || terminal_wait_for_key((int)(seconds * 1000))) {
            return true;
        }
    }
    return false;
}

static bool do_board(Controller *controller, Request request) {
    (void)request;
    shell_of(controller)->stale = true;
    display_if_stale(shell_of(controller));
    return true;
}

/* A board that scrolls always has its key. */
static bool do_key(Controller *controller, Request request) {
    Shell *shell = shell_of(controller);
    shell->shows_key = !shell->shows_key;
    shell->welcome.is_shown = false;
    return do_board(controller, request);
}

static bool do_quit(Controller *controller, Request request) {
    (void)request;
    if (!saving_may_leave(shell_of(controller))) {
        return false;
    }
    controller_finish(controller);
    return true;
}

/* clang-format off */
static const Verb terminal_verbs[] = {
    {"auto", "[SECONDS]", MODE_REPLAY, do_auto, "run on by itself; any key stops it",
     .details = "It waits one second between moves, or SECONDS, such as 0.5."},
    {"board", "", ALL_MODES, do_board, .summary = "show the board again"},
    {"key", "", ALL_MODES, do_key, .summary = "show or hide the compass and the key to the board"},
    {"save", "[FILE]", MODES_OF_A_GAME, do_save, "write the game to a file of your choosing",
     .details = "Without FILE, it writes to the file that was last saved or loaded."},
    {"load", "FILE", MODES_OF_A_GAME, do_load, "open a saved game, or one by its number",
     .details = "If the file cannot be read, the game in progress is left as it was."},
    {"resume", "", MODE_PLAY, do_resume, .summary = "go on with your latest unfinished game"},
    {"quit", "", ALL_MODES, do_quit, "leave; Ctrl-D does the same", .aliases = {"q", "exit"}},
    {0},
};
/* clang-format on */

static void on_change(Controller *controller) {
    saving_note_change(shell_of(controller));
}

static bool leave(Controller *controller) {
    return saving_leave_game(shell_of(controller));
}

/* A pipe keeps to the files that it is given. */
static Cursor *reopen(Controller *controller, const Record *record) {
    Shell *shell = shell_of(controller);
    if (!shell->interactive) {
        return NULL;
    }
    char *path = saved_games_find(record);
    Log log = {0};
    if (path && saving_continue_in(shell, path)) {
        log = load_log(path, (LogRequest){0});
    }
    free(path);
    if (!log.whole) {
        save_file_release(&shell->saving.autosave);
        cursor_free(log.cursor);
        return NULL;
    }
    return log.cursor;
}

static Rules *load_named_rules(Controller *controller, Slice name, bool for_heading) {
    RulesRequest request = for_heading ? shell_of(controller)->rules : (RulesRequest){0};
    Buffer path = {0};
    path_from_typed(&path, name);
    request.name = whole_text(&path);
    Rules *rules = load_rules(request);
    buffer_destroy(&path);
    return rules;
}

static bool parse_bot(Controller *controller, const char *text, BotSpec *spec) {
    return typed_bot_parse(text, shell_of(controller)->move_milliseconds, spec);
}

static bool train_net(Controller *controller, const Rules *rules, const atomic_bool *stop,
                      Net **net) {
    return learn_rules(net, shell_of(controller)->options, rules, stop) == STATUS_DONE;
}

static void remember(Controller *controller, const Exercise *exercise, bool solved) {
    Buffer why = {0};
    if (!progress_add(&why, exercise, solved)) {
        controller_warn(controller, "your progress was not saved: %s", whole_text(&why));
    }
    buffer_destroy(&why);
}

static bool has_done_lesson(Controller *controller, const char *key) {
    (void)controller;
    json_t *progress = progress_read();
    const bool is_done = lesson_is_done(progress, key);
    json_decref(progress);
    return is_done;
}

const Host terminal_host = {
    .verbs = terminal_verbs,
    .changed = on_change,
    .leave = leave,
    .reopen = reopen,
    .load_rules = load_named_rules,
    .parse_bot = parse_bot,
    .today = write_today,
    .train = train_net,
    .remember = remember,
    .has_done_lesson = has_done_lesson,
};
