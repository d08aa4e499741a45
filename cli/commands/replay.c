#include "commands/command.h"
#include "controller/games.h"
#include "draw/paragraph.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/progress_bar.h"
#include "record/telling.h"
#include "terminal/file_verbs.h"
#include "terminal/session.h"
#include "web/fragments.h"
#include "web/page.h"
#include "web/replay_page.h"
#include "words/markup.h"
#include "words/narrate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_HTML };

static void print_game(const Call *call, Cursor *cursor) {
    const Game *game = &cursor->game;
    fprintf(call->out, "%s", game_rules(game)->settings.variant.name);
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (record_player_name(cursor->record, player)[0]) {
            fprintf(call->out, ", %s: %s", player_name(player),
                    record_player_name(cursor->record, player));
        }
    }
    fprintf(call->out, "%s%s\n", cursor->record->date[0] ? ", " : "", cursor->record->date);
    if (rules_have_chance(game_rules(game))) {
        fprintf(call->out, "Seed: %" PRIu64 "\n", game->seed);
    }
    cursor_seek(cursor, 0);
    Buffer text = {0};
    do {
        tell_move(&text, game_rules(game), cursor->node, AS_LOGGED);
        print_unfolded(call->out, &call->style, buffer_slice(&text));
        buffer_clear(&text);
        tell_notes(&text, cursor->node);
        print_text(call->out, &call->style, &text);
        tell_choice(&text, cursor->record, cursor->node);
    } while (!ferror(call->out) && cursor_forward(cursor));
    tell_result(&text, cursor);
    if (!game_over(game)) {
        narrate_result(&text, game, "");
        buffer_add(&text, "\n");
    }
    print_unfolded(call->out, &call->style, buffer_slice(&text));
    buffer_destroy(&text);
}

static Status print_page(const Call *call, Cursor *cursor) {
    const Record *record = cursor->record;
    Analysis analysis;
    Buffer page = {.failed =
                       !analyse(&analysis, record, 0, NULL,
                                progress_begin("Analyzing", "moves", record->end->ply, NULL))};
    progress_end();
    Buffer title = {0};
    for (Player player = ORANGE; player < rules_players(record->rules); player++) {
        const char *name = record_player_name(record, player);
        buffer_printf(&title, "%s%s", player == ORANGE ? "Slither: " : " v ",
                      name[0] ? name : player_name(player));
    }
    if (!page.failed) {
        page_begin(&page, buffer_text(&title));
        buffer_clear(&title);
        buffer_printf(&title, "%s%s%s", record->rules->settings.variant.name,
                      record->date[0] ? ", " : "", record->date);
        markup_element(&page, "p", " class='note'", buffer_text(&title));
        page_replay(&page, cursor, &analysis);
        html_rules(&page, record->rules, true);
        page_end(&page, NULL, replay_js);
    }
    buffer_destroy(&title);
    free(analysis.verdicts);
    return print_buffer(call->out, &page);
}

static Status run(const Call *call) {
    uint64_t seed = fresh_seed(); /* for a new game begun from the replay */
    if (!option_seed(call->options, &seed) || !learning_is_sound(call->options, false)) {
        return STATUS_USAGE;
    }
    if (call->format == FORMAT_HTML) {
        Cursor *cursor = NULL;
        Status status = load_position(call->options, call_operand(call, 0), &cursor);
        status = status == STATUS_DONE
                     ? learn_if_wanted(call->options, cursor->record->owned_rules, (BotSpec){0})
                     : status;
        status = status == STATUS_DONE ? print_page(call, cursor) : status;
        cursor_free(cursor);
        return status;
    }
    if (!isatty(STDIN_FILENO) || !isatty(fileno(call->out))) {
        const Log log = load_log(call_operand(call, 0),
                                 (LogRequest){.rules = rules_request(call->options, NULL)});
        if (log.cursor) {
            print_game(call, log.cursor);
        }
        cursor_free(log.cursor);
        return log.whole ? STATUS_DONE : STATUS_FAILED;
    }
    Shell shell;
    session_init(&shell, call->options, call->style, MODE_REPLAY);
    shell.controller.rng = rng_stream(seed, 0);
    Cursor *cursor = open_game_from_log(&shell, call_operand(call, 0));
    if (!cursor) {
        session_destroy(&shell);
        return STATUS_FAILED;
    }
    controller_open(&shell.controller, cursor);
    return session_run(&shell);
}

const Command replay_command = {
    .name = "replay",
    .operands = "[LOG]",
    .summary = "step through a saved game",
    .details = "Steps through LOG, or the latest game, at a prompt. Off a terminal, prints it move "
               "by move. -o game.html writes a page that plays it in any browser.",
    .takes_latest_game = true,
    .most_operands = 1,
    .options =
        WITH_OWN_RULES | WITH(SEED) | WITH(SCROLL) | WITH(NO_MOUSE) | WITH(OUTPUT) | WITH_LEARNING,
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_HTML] = "html"},
    .run = run,
};
