#include "commands/command.h"
#include "draw/paragraph.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/memory.h"
#include "record/telling.h"
#include "terminal/host.h"
#include "terminal/session.h"
#include "web/replay_page.h"
#include "words/narrate.h"

#include <inttypes.h>
#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_HTML };

static void print_heading(FILE *out, const Record *record) {
    fputs(record->rules->settings.variant.name, out);
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (record_player_name(record, player)[0]) {
            fprintf(out, ", %s: %s", player_name(player), record_player_name(record, player));
        }
    }
    if (record->date[0]) {
        fprintf(out, ", %s", record->date);
    }
    fputc('\n', out);
    if (rules_have_chance(record->rules)) {
        fprintf(out, "Seed: %" PRIu64 "\n", record->seed);
    }
}

static void print_moves(const Call *call, Cursor *cursor) {
    const Names names = record_names(cursor->record);
    Buffer text = {0};
    cursor_seek(cursor, 0);
    do {
        tell_move(&text, cursor->record->rules, cursor->node);
        print_unfolded(call->out, &call->style, whole_slice(&text));
        buffer_clear(&text);
        tell_notes(&text, cursor->node);
        print_text(call->out, &call->style, &text);
        tell_choice(&text, cursor->record, cursor->node);
    } while (!ferror(call->out) && cursor_forward(cursor));

    tell_result(&text, &cursor->game, &names);
    if (!game_over(&cursor->game)) {
        narrate_result(&text, &cursor->game, &names);
        buffer_add(&text, "\n");
    }
    print_unfolded(call->out, &call->style, whole_slice(&text));
    buffer_destroy(&text);
}

static Status print_game(const Call *call) {
    const Log log =
        load_log(call_operand(call, 0), (LogRequest){.rules = rules_request(call->options, NULL)});
    if (log.cursor) {
        print_heading(call->out, log.cursor->record);
        print_moves(call, log.cursor);
    }
    cursor_free(log.cursor);
    return log.whole ? STATUS_DONE : STATUS_FAILED;
}

static Status print_page(const Call *call) {
    Cursor *cursor = NULL;
    Analysis analysis;
    const Status status = load_analysis(call->options, call_operand(call, 0), &cursor, &analysis);
    if (status == STATUS_DONE) {
        Buffer page = {0};
        write_replay_page(&page, cursor, &analysis);
        print_buffer(call->out, &page);
        analysis_destroy(&analysis);
        cursor_free(cursor);
    }
    return status;
}

static Status run(const Call *call) {
    uint64_t seed = fresh_seed(); /* It seeds a game that is played on from the replay. */
    if (!option_seed(call->options, &seed) || !learning_is_sound(call->options, false)) {
        return STATUS_USAGE;
    }
    if (call->format == FORMAT_HTML) {
        return print_page(call);
    }
    if (!isatty(STDIN_FILENO) || !isatty(fileno(call->out))) {
        return print_game(call);
    }
    Shell shell;
    session_init(&shell, call->options, call->style, seed);
    Cursor *cursor = open_game_from_log(&shell, call_operand(call, 0), false);
    if (!cursor) {
        session_destroy(&shell);
        return STATUS_FAILED;
    }
    controller_replay(shell.controller, cursor);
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
