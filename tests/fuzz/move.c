#include "config/rules_file.h"
#include "controller/view.h"
#include "fuzz/fuzz.h"
#include "notation/move_text.h"

static void must_read_back(const Record *record) {
    Cursor *cursor = cursor_new(record->rules, record->seed);
    for (const RecordNode *node = record_next(record, &record->start); node;
         node = record_next(record, node)) {
        const MoveText written = move_text(&record->rules->board, node->effect.move);
        MoveEffect effect;
        must(move_read(&cursor->game, slice_of(written.text), &effect, &(Problem){0}) ==
                 PARSED_MOVE &&
             effect.move == node->effect.move && cursor_play(cursor, effect.move, &effect));
    }
    cursor_free(cursor);
}

/* Hints and reviews are too slow to fuzz, so only reading is worked at. */
static bool paste_line(Controller *controller, Slice line) {
    bool ok = true;
    controller_paste(controller, line, true);
    while (controller_job(controller) == JOB_READ) {
        ok &= controller_work(controller, NULL);
    }
    controller_pause(controller);
    return ok;
}

/* As at the prompt, a fault costs only the rest of its line, and is explained. */
static void type_lines(const Rules *rules, const Source *source) {
    static const Host host = {0};
    Controller *controller = controller_new(&host, NULL, (Preferences){.scripted = true}, 0);
    controller_play(controller, cursor_new(rules, 0));
    for (Spot line = {0}; source_next_line(source, &line);) {
        const bool ok = paste_line(controller, source_with_tabs(source, line));
        Output output = controller_take_output(controller);
        must(ok || output.errors.length > 0);
        must_be_printable(&output.errors);
        output_destroy(&output);
    }
    must_read_back(controller_game(controller)->record);
    controller_free(controller);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"chase", "coil", "orbs", "snake-dot"};
    static Rules *variants[COUNT_OF(names)];
    Diagnostics diagnostics = {0};
    Source source;
    const size_t i = size % COUNT_OF(names);
    if (open_input(&source, data, size, &diagnostics)) {
        if (!variants[i]) {
            variants[i] = rules_load((RulesRequest){.name = names[i]}, &diagnostics);
        }
        type_lines(variants[i], &source);
    }
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
