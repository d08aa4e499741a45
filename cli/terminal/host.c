#include "terminal/host.h"

#include "bots/outside_bot.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "store/progress.h"
#include "store/saved_games.h"
#include "terminal/file_verbs.h"
#include "terminal/saving.h"
#include "terminal/typed_path.h"

static void on_change(Controller *controller) {
    saving_note_change(shell_of(controller));
}

static bool leave(Controller *controller) {
    return saving_leave_game(shell_of(controller));
}

/* A pipe keeps to the files that it is given. */
static Cursor *reopen(Controller *controller, const Record *record) {
    Shell *shell = shell_of(controller);
    char *path = shell->interactive ? saved_games_find(record) : NULL;
    Log log = {0};
    if (path && saving_continue_in(shell, path)) {
        log = load_log(path, (LogRequest){0});
    }
    free(path);
    if (!log.whole && shell->interactive) {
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
    .verbs = file_verbs,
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
