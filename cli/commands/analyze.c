#include "coach/analysis_text.h"
#include "commands/command.h"
#include "draw/analysis_view.h"
#include "draw/paragraph.h"
#include "options/learn.h"
#include "options/load.h"
#include "os/progress_bar.h"
#include "record/log_write.h"
#include "record/telling.h"
#include "json/json.h"

#include <stdlib.h>

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_LOG };

static Status print_annotated(FILE *out, Record *record, const Analysis *analysis) {
    Buffer text = {0};
    text.failed = !add_analysis_notes(record, analysis);
    log_write(&text, record);
    return print_buffer(out, &text);
}

static Status run(const Call *call) {
    uint64_t seed = 0;
    if (!option_seed(call->options, &seed)) {
        return STATUS_USAGE;
    }
    Cursor *cursor = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &cursor);
    status = status != STATUS_DONE
                 ? status
                 : learn_if_wanted(call->options, cursor->record->owned_rules, (BotSpec){0});
    if (status != STATUS_DONE) {
        cursor_free(cursor);
        return status;
    }
    Analysis analysis;
    const int plies = game_ply(&cursor->game);
    const bool analysed = analyse(&analysis, cursor->record, seed, NULL,
                                  progress_begin("Analyzing", "moves", plies, NULL));
    progress_end();
    if (!analysed) {
        status = say_no_memory();
    } else if (call->format == FORMAT_JSON) {
        status = print_json(call->out, analysis_json(&analysis, cursor->record->rules));
    } else if (call->format == FORMAT_LOG) {
        status = print_annotated(call->out, cursor->record, &analysis);
    } else {
        Buffer text = {0};
        write_graph(&text, &analysis, cursor->record->rules, call->style.unicode,
                    call->style.columns);
        analysis_tell(&text, &analysis, cursor->record->rules);
        tell_result(&text, cursor);
        print_text(call->out, &call->style, &text);
    }
    free(analysis.verdicts);
    cursor_free(cursor);
    return status;
}

const Command analyze_command = {
    .name = "analyze",
    .operands = "[LOG]",
    .summary = "mark the mistakes of a game",
    .details = "Graphs who stood better, and names the move that lost, what would have saved it, "
               "and missed wins. --format log writes the game with those as notes. "
               "Without LOG, it takes the latest game.",
    .takes_latest_game = true,
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SEED) | WITH(OUTPUT) | WITH_LEARNING,
    .formats =
        {
            [FORMAT_TEXT] = "text",
            [FORMAT_JSON] = "json",
            [FORMAT_LOG] = "log",
        },
    .run = run,
};
