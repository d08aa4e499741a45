#include "base/code.h"
#include "commands/command.h"
#include "draw/panel.h"
#include "draw/paragraph.h"
#include "options/load.h"
#include "record/game_code.h"
#include "record/telling.h"
#include "report/diagram.h"
#include "json/json.h"
#include "json/position_json.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SVG, FORMAT_CODE };

static Status print_code(FILE *out, const Cursor *cursor) {
    Buffer code = {0};
    if (!game_code_write(&code, cursor->record, cursor->node)) {
        buffer_destroy(&code);
        return say_failure("this game's code would pass the limit of %d characters; send the file",
                           MAX_CODE_LENGTH);
    }
    buffer_add(&code, "\n");
    print_buffer(out, &code);
    return STATUS_DONE;
}

static void print_position(const Call *call, const Cursor *cursor) {
    const Names names = record_names(cursor->record);
    print_plain_board(call->out, &call->style, cursor, 2);
    Buffer latest = {0};
    tell_latest(&latest, cursor, &names);
    print_text(call->out, &call->style, &latest);
}

static Status run(const Call *call) {
    Cursor *cursor = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &cursor);
    if (status != STATUS_DONE) {
        return status;
    }
    if (call->format == FORMAT_JSON) {
        print_json(call->out, position_json(&cursor->game));
    } else if (call->format == FORMAT_CODE) {
        status = print_code(call->out, cursor);
    } else if (call->format == FORMAT_SVG) {
        Buffer diagram = {0};
        write_diagram(&diagram, cursor);
        print_buffer(call->out, &diagram);
    } else {
        print_position(call, cursor);
    }
    cursor_free(cursor);
    return status;
}

const Command show_command = {
    .name = "show",
    .operands = "[LOG]",
    .summary = "one position, as text, JSON or a picture",
    .details = "Shows the position at the end of LOG, or at the start of a game. --format code "
               "gives the whole game as one word, which serves wherever a LOG does.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(SEED) | WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text",
                [FORMAT_JSON] = "json",
                [FORMAT_SVG] = "svg",
                [FORMAT_CODE] = "code"},
    .run = run,
};
