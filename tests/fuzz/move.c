#include "config/rules_file.h"
#include "controller/controller.h"
#include "controller/games.h"
#include "fuzz/fuzz.h"
#include "notation/move_text.h"

static void must_read_back(Cursor *cursor) {
    for (const RecordNode *node = cursor->node; cursor_back(cursor); node = cursor->node) {
        const MoveText written = move_text(&cursor->record->rules->board, node->effect.move);
        MoveEffect effect;
        must(move_read(&cursor->game, slice_of(written.text), &effect, &(Problem){0}) ==
                 PARSED_MOVE &&
             effect.move == node->effect.move);
    }
}

/* As at the prompt, a fault costs only the rest of its line, and is explained. */
static void type_lines(const Rules *rules, const Source *source) {
    static const Host host = {0};
    Controller controller = {&host, .mode = MODE_PLAY, .scripted = true};
    controller_open(&controller, cursor_new(rules, 0));
    for (Spot line = {0}; source_next_line(source, &line);) {
        must(controller_paste_line(&controller, source_with_tabs(source, line)) ||
             controller.output.errors.length > 0);
        must_be_printable(&controller.output.errors);
        output_clear(&controller.output);
    }
    controller_end_paste(&controller, true);
    must_read_back(controller.cursor);
    controller_destroy(&controller);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"chase", "coil", "orbs", "snake-dot"};
    static Rules *variants[COUNT_OF(names)];
    Diagnostics diagnostics = {0};
    Source source;
    const size_t i = size % COUNT_OF(names);
    if (open_input(&source, data, size, &diagnostics)) {
        variants[i] =
            variants[i] ? variants[i] : rules_load((RulesRequest){.name = names[i]}, &diagnostics);
        type_lines(variants[i], &source);
    }
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
