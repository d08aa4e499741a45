#include "config/rules_file.h"
#include "fuzz/fuzz.h"
#include "game/cursor.h"
#include "log/grammar.h"
#include "notation/move_text.h"

static void must_read_back(const Game *game, Move move) {
    const MoveText written = move_text(&game_rules(game)->board, move);
    MoveEffect effect;
    Problem problem;
    must(move_read(game, slice_of(written.text), &effect, &problem) == PARSED_MOVE &&
         effect.move == move);
}

/* As at the prompt, a fault costs only the rest of its line. With no record, spelling is checked.
 */
static void read_lines(Cursor *cursor, const Source *source) {
    MoveReader reader = {0};
    for (Spot line = {0}; source_next_line(source, &line);) {
        const Slice text = source_with_tabs(source, line);
        move_reader_wants(&reader, cursor, text);
        move_reader_begin(&reader, text);
        MoveItem item;
        do {
            item = move_reader_next(&reader, cursor);
            must(!item.problem.at ||
                 (item.problem.at >= text.at && item.problem.at <= text.at + text.length));
            must(item.kind != ITEM_FAULT || item.problem.message[0]);
            if (cursor && item.kind == ITEM_MOVE) {
                must_read_back(&cursor->game, item.effect.move);
                must(cursor_play(cursor, item.effect.move, &item.effect));
            }
        } while (item.kind != ITEM_END && item.kind != ITEM_FAULT);
    }
    move_reader_destroy(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"classic", "mini", "orbs", "snake-dot"};
    static Rules *variants[COUNT_OF(names)];
    Diagnostics diagnostics = {0};
    Source source;
    const bool is_text =
        source_from_bytes(&source, "input", (Slice){(const char *)data, (int)size}, &diagnostics);
    for (int i = 0; is_text && i < COUNT_OF(names); i++) {
        variants[i] =
            variants[i] ? variants[i] : rules_load((RulesRequest){.name = names[i]}, &diagnostics);
        Cursor *cursor = cursor_new(variants[i], 0);
        read_lines(cursor, &source);
        cursor_free(cursor);
    }
    read_lines(NULL, &source);
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
