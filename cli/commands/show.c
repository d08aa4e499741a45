#include "commands/command.h"
#include "load.h"
#include "view/board_text.h"
#include "view/json.h"
#include "view/picture.h"
#include "view/story.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SVG };

static Status run(const Call *call) {
    Record *record = NULL;
    Status status = load_position(call->options, call_operand(call, 0), &record);
    if (status != STATUS_DONE) {
        return status;
    }
    if (call->format == FORMAT_JSON) {
        status = print_json(call->out, position_json(&record->game));
    } else if (call->format == FORMAT_SVG) {
        print_position_svg(call->out, record);
    } else {
        Scene scene;
        scene_of_last_move(&scene, record);
        print_board(call->out, &call->look, &scene, 3);
        print_latest(call->out, &call->look, record);
    }
    record_free(record);
    return status;
}

const Command show_command = {
    .name = "show",
    .operands = "[LOG]",
    .summary = "one position, as text, JSON or a picture",
    .details = "Shows the position at the end of LOG, or at the start of a game.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(AT) | WITH(SEED) | WITH(OUTPUT),
    .formats = {"text", "json", "svg"},
    .run = run,
};
