#include "terminal/session.h"

#include "base/encoding.h"
#include "base/utf8.h"
#include "bots/outside_bot.h"
#include "controller/controller.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/progress_bar.h"
#include "os/signals.h"
#include "os/stdin_queue.h"
#include "store/progress.h"
#include "store/saved_games.h"
#include "terminal/complete.h"
#include "terminal/display.h"
#include "terminal/file_verbs.h"
#include "terminal/prompt.h"
#include "terminal/saving.h"
#include "terminal/typed_path.h"
#include "terminal/window.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SHOW_BOTS_EVERY = 50 }; /* milliseconds */
enum { GAMES_FOR_AN_OFFER = 100 };

/* ---- What the controller asks of its front end ---- */

static void on_change(Controller *controller) {
    saving_note_change(shell_of(controller));
}

static bool may_leave(Controller *controller) {
    return saving_may_leave(shell_of(controller));
}

static void leave(Controller *controller, bool to_replay_it) {
    saving_leave_file(shell_of(controller), to_replay_it);
}

static Rules *load_named_rules(Controller *controller, Slice name, bool for_heading) {
    RulesRequest request = for_heading ? shell_of(controller)->rules : (RulesRequest){0};
    Buffer path = {0};
    path_from_typed(&path, name);
    request.name = buffer_text(&path);
    Rules *rules = load_rules(request);
    buffer_destroy(&path);
    return rules;
}

static bool parse_bot(Controller *controller, const char *text, BotSpec *spec) {
    return typed_bot_parse(text, shell_of(controller)->move_milliseconds, spec);
}

static bool learn(Controller *controller, const atomic_bool *stop) {
    return learn_rules(shell_of(controller)->options, controller->cursor->record->owned_rules,
                       stop) == STATUS_DONE;
}

static void remember(Controller *controller, const Exercise *exercise, bool solved) {
    Buffer why = {0};
    if (!achievements_add(&why, exercise, solved)) {
        controller_warn(controller, "your progress was not saved: %s", buffer_text(&why));
    }
    buffer_destroy(&why);
}

static bool has_learned(Controller *controller, const char *lesson) {
    (void)controller;
    json_t *achievements = achievements_read();
    const bool done = lesson_is_done(achievements, lesson);
    json_decref(achievements);
    return done;
}

static const Host host = {file_verbs, on_change,   may_leave, leave,    load_named_rules,
                          parse_bot,  write_today, learn,     remember, has_learned};

/* ---- After each event ---- */

/* Between bots, the board is drawn no oftener than an eye could follow. */
static bool let_bot_think(Shell *shell, int64_t *shown_at) {
    Controller *controller = &shell->controller;
    const bool announce =
        shell->interactive && terminal_is_capable(stdout) &&
        (controller_has_person(controller) || milliseconds_now() >= *shown_at + SHOW_BOTS_EVERY);
    if (announce) {
        char remark[64];
        snprintf(
            remark, sizeof remark, "%s is thinking; Ctrl-C hurries it.",
            player_name(task_colour(controller_task(controller), controller_game(controller))));
        display_while_busy(shell, remark);
        *shown_at = shell->in_place ? milliseconds_now() : 0;
    }
    const bool ok = controller_work(controller, signal_flag(SIGINT), NULL);
    fputs(announce && !shell->in_place ? "\r\033[K" : "", stdout);
    return ok;
}

static bool do_job(Shell *shell, Job job, int64_t *shown_at) {
    Controller *controller = &shell->controller;
    if (job == JOB_BOT) {
        return let_bot_think(shell, shown_at);
    }
    if (job == JOB_LEARN) { /* which shows its own progress */
        return controller_work(controller, signal_flag(SIGINT), NULL);
    }
    atomic_llong *done = job == JOB_HINT
                             ? progress_begin("Thinking", NULL, 0, "Ctrl-C hurries it")
                             : progress_begin("Analyzing", "moves",
                                              controller->cursor->record->end->ply, "Ctrl-C stops");
    const bool ok = controller_work(controller, signal_flag(SIGINT), done);
    progress_end();
    return ok;
}

/* Shows what the event brought, has its question answered, and does the work that it left. */
static bool follow_up(Shell *shell, bool ok) {
    Controller *controller = &shell->controller;
    int64_t shown_at = 0;
    for (display_output(shell); controller->question.answered; display_output(shell)) {
        const Slice text = slice_word(
            &(Slice){controller->question.text.data, controller->question.text.length}, "\n");
        ok = controller_answer(controller, prompt_ask(ANSWER_NO, "%.*s", SLICE_ARGS(text)));
    }
    signal_hush_terminal(shell->interactive);
    for (Job job; ok && !ferror(stdout) && (job = controller_job(controller)) != JOB_NONE;) {
        ok = do_job(shell, job, &shown_at);
        display_output(shell);
        if (shell->interactive && signal_ending() == 0) {
            signal_take(SIGINT);
        }
    }
    signal_hush_terminal(false);
    saving_catch_up(shell);
    return ok;
}

/* ---- A person at the prompt ---- */

/* What follows a mistake in a paste was meant for another position, or another player. */
static void run_paste(Shell *shell, const Typed *typed) {
    Controller *controller = &shell->controller;
    Slice rest = slice_of(typed->text);
    bool ok = true;
    do {
        const Slice line = slice_word(&rest, "\r\n");
        if (slice_trim(line).length > 0 || (controller->mode != MODE_PLAY && !typed->text[0])) {
            prompt_remember(line);
            ok = follow_up(shell, controller_paste_line(controller, line));
        }
    } while (ok && rest.length > 0 && !controller->finished && signal_ending() == 0);
    if (!ok && (prompt_drop_paste() || slice_word(&rest, " \r\n").length > 0)) {
        controller_say(controller, "The rest of what you pasted was not played.");
    }
    if (!ok || !typed->more_follows) {
        follow_up(shell, controller_end_paste(controller, ok));
    }
}

static void run_typed(Shell *shell, const Typed *typed) {
    Controller *controller = &shell->controller;
    if (!typed->text[0] && controller->choice.picked == NO_MOVE && window_turn_page(shell)) {
        return;
    }
    window_close_page(shell);
    if (typed->pasted || strpbrk(typed->text, "\r\n")) {
        run_paste(shell, typed);
    } else {
        prompt_remember(slice_of(typed->by_gesture ? "" : typed->text));
        follow_up(shell, controller_line(controller, slice_of(typed->text)));
    }
}

static void make_offers(Shell *shell) {
    Controller *controller = &shell->controller;
    Ladders ladders;
    char *unfinished = saved_games_unfinished(shell->saving.autosave.path);
    controller->offers.unfinished = unfinished != NULL;
    free(unfinished);
    ladders_read(&ladders, GAMES_FOR_AN_OFFER);
    if (ladders.count > 0) {
        text_format(controller->offers.opponent, NAME_SIZE, "%s",
                    level_names[ladder_next(ladders.items)]);
    }
}

static void converse(Shell *shell) {
    Controller *controller = &shell->controller;
    if (controller->mode == MODE_PLAY) {
        make_offers(shell);
    }
    prompt_open(shell);
    complete_install(shell);
    signal_suspend_at_once();
    window_fit(shell);
    display_welcome(shell);
    follow_up(shell, true);
    while (!controller->finished && !ferror(stdout) && signal_ending() == 0) {
        display_if_stale(shell);
        Typed typed = prompt_read(shell);
        if (typed.text) {
            run_typed(shell, &typed);
        } else if (typed.by_gesture) {
            follow_up(shell, true);
        } else {
            controller->finished =
                signal_ending() != 0 || saving_may_leave(shell) || prompt_has_ended();
            display_output(shell);
        }
        free(typed.text);
    }
    display_farewell(shell);
    prompt_close();
}

/* ---- A pipe ---- */

/* Not getline, which would swallow an endless line whole. -1 at the end of the input. */
static int read_piped_line(char line[MAX_LINE_BYTES + 1], bool *after_return) {
    int length = 0;
    int next = stdin_queue_take();
    next = next == '\n' && *after_return ? stdin_queue_take() : next;
    for (; next != EOF && next != '\n' && next != '\r' && length <= MAX_LINE_BYTES;
         next = stdin_queue_take()) {
        line[length++] = (char)next;
    }
    *after_return = next == '\r';
    return next == EOF && length == 0 ? -1 : length;
}

static bool take_piped_line(Controller *controller, Slice line) {
    if (line.length > MAX_LINE_BYTES) {
        return controller_fail(controller, "the line is longer than the limit of 8 KiB");
    }
    Buffer converted = {0};
    if (encoding_convert(NULL, line, ENCODING_UTF8) < line.length &&
        encoding_convert(&converted, line, ENCODING_1252) == line.length) {
        controller_warn(controller, NOT_UTF8_WARNING, "it");
        line = buffer_slice(&converted);
    }
    const bool ok = controller_paste_line(controller, line);
    buffer_destroy(&converted);
    return ok;
}

static bool follow_pipe(Shell *shell) {
    Controller *controller = &shell->controller;
    char line[MAX_LINE_BYTES + 1];
    bool after_return = false;
    signal_catch_breaking_reads(SIGINT); /* so that --log is still written */
    bool ok = follow_up(shell, true);
    while (ok && !controller->finished && !*signal_flag(SIGINT) && !ferror(stdout)) {
        fflush(stdout); /* a program at the other end may be waiting for it */
        const int length = read_piped_line(line, &after_return);
        if (length < 0 || *signal_flag(SIGINT)) {
            ok = *signal_flag(SIGINT) ||
                 follow_up(shell, stdin_queue_error() != 0
                                      ? controller_fail(controller, "cannot read the input: %s",
                                                        strerror(stdin_queue_error()))
                                      : controller_end_paste(controller, true));
            break;
        }
        shell->line_number++;
        ok = follow_up(shell, take_piped_line(controller, (Slice){line, length}));
    }
    controller_end_paste(controller, false);
    if (ok) {
        display_if_stale(shell);
    }
    return ok;
}

void session_init(Shell *shell, const Options *options, TerminalStyle style, Mode mode) {
    const bool scroll = options->value[OPTION_SCROLL];
    const bool interactive = isatty(STDIN_FILENO);
    *shell = (Shell){
        .controller = {&host, shell, mode, .scripted = !interactive,
                       .rules_are_given = options->value[OPTION_RULES],
                       .assist = options->value[OPTION_ASSIST] ? ASSIST_ON : ASSIST_AGAINST_BOTS,
                       .tutor = options->value[OPTION_TUTOR],
                       .trained = options->value[OPTION_TRAINED]},
        .options = options,
        .style = style,
        .interactive = interactive,
        .rules = rules_request(options, NULL),
        .saving.force = options->value[OPTION_FORCE],
        .mouse = !options->value[OPTION_NO_MOUSE],
        .move_milliseconds = USUAL_MOVE_MILLISECONDS,
    };
    shell->style.pictures &= interactive && !scroll;
    shell->style.live &= interactive;
    if (interactive && !scroll && terminal_is_capable(stdout)) {
        window_open(shell);
    }
}

void session_destroy(Shell *shell) {
    window_close(shell);
    controller_destroy(&shell->controller);
    save_file_release(&shell->saving.autosave);
    buffer_destroy(&shell->unshown);
    free(shell->saving.named.path);
}

Status session_run(Shell *shell) {
    bool ok = true;
    signals_catch_endings();
    if (shell->interactive) {
        converse(shell);
    } else {
        ok = follow_pipe(shell);
    }
    ok = saving_finish(shell) && ok;
    const bool interrupted = !shell->interactive && signal_take(SIGINT);
    session_destroy(shell);
    return !ok ? STATUS_FAILED : interrupted ? STATUS_INTERRUPTED : STATUS_DONE;
}
