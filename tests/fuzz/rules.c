#include "config/rules_file.h"
#include "fuzz/fuzz.h"
#include "game/compile.h"
#include "game/game.h"
#include "words/explain.h"

static void must_be_playable(const Rules *rules) {
    Buffer sentences = {0};
    Game game;
    Rng rng = {0};
    MoveEffect effect;
    explain_rules(&sentences, rules);
    must(game_init(&game, rules, 0));
    while (!game_over(&game) && game_ply(&game) < 20) {
        must(game_play(&game, game_random_move(&game, &rng), &effect));
    }
    game_destroy(&game);
    buffer_destroy(&sentences);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics diagnostics = {0};
    Source source;
    if (open_input(&source, data, size, &diagnostics)) {
        Rules *rules = rules_from_source(&source, (RulesRequest){0}, &diagnostics);
        must((rules == NULL) == (diagnostics.errors > 0));
        if (rules) {
            must_be_playable(rules);
        }
        rules_free(rules);
    }
    must_be_printable(&diagnostics.text);
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return 0;
}
