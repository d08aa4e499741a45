#include "fuzz/fuzz.h"

#include "text/narrate.h"

static void play_lines(const Rules *rules, const Source *source) {
    Game game;
    must(game_init(&game, rules, 0));
    for (Spot line = {0}; source_next_line(source, &line);) {
        Walk walk;
        Walk reread;
        Problem problem;
        if (move_read(&game, slice_of(line.text), NOTATION_PROMPT, &walk, &problem) !=
            PARSED_MOVE) {
            must(problem.at >= line.text && problem.at <= strchr(line.text, '\0'));
            continue;
        }
        const MoveText written = move_text(&rules->board, walk.move);
        must(move_read(&game, slice_of(written.text), NOTATION_LOG, &reread, &problem) ==
             PARSED_MOVE);
        must(reread.move == walk.move && game_play(&game, walk.move, &walk));
    }
    game_destroy(&game);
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
        play_lines(variants[i], &source);
    }
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
