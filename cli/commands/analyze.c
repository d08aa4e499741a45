#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "commands/command.h"
#include "draw/graph.h"
#include "draw/paragraph.h"
#include "options/load.h"
#include "os/memory.h"
#include "record/log_write.h"
#include "record/telling.h"
#include "json/analysis_json.h"
#include "json/json.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_LOG };

static void print_analysis(const Call *call, const Cursor *cursor, const Analysis *analysis) {
    const Rules *rules = cursor->record->rules;
    const Names names = record_names(cursor->record);
    Buffer text = {0};
    if (call->format == FORMAT_JSON) {
        print_json(call->out, analysis_json(analysis, rules));
    } else if (call->format == FORMAT_LOG) {
        must_succeed(analysis_add_notes(analysis, cursor->record));
        log_write(&text, cursor->record);
        print_buffer(call->out, &text);
    } else {
        write_graph(&text, analysis, rules, &call->style);
        analysis_tell(&text, analysis, cursor->record);
        tell_result(&text, &cursor->game, &names);
        print_text(call->out, &call->style, &text);
    }
}

static Status run(const Call *call) {
    Cursor *cursor = NULL;
    Analysis analysis;
    const Status status = load_analysis(call->options, call_operand(call, 0), &cursor, &analysis);
    if (status == STATUS_DONE) {
        print_analysis(call, cursor, &analysis);
        analysis_destroy(&analysis);
        cursor_free(cursor);
    }
    return status;
}

const Command analyze_command = {
    .name = "analyze",
    .operands = "[LOG]",
    .summary = "the moments that decided a game",
    .details = "Graphs who stood better, and explains up to three moments that decided the game. "
               "--format log writes the game with those as notes. Without LOG, it takes the "
               "latest game.",
    .takes_latest_game = true,
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SEED) | WITH(OUTPUT) | WITH_LEARNING,
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_LOG] = "log"},
    .run = run,
};
