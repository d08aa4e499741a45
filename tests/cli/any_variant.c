#include "config/rules_write.h"
#include "game/compile.h"
#include "support/program.h"
#include "support/random_rules.h"
#include "support/test.h"

#include <stdlib.h>

enum { BATCHES = 10 };

/* "make soak" asks for thousands. */
static int variants_each(void) {
    int total = 30;
    slice_to_int(slice_of(getenv("SOAK") ? getenv("SOAK") : ""), BATCHES, 1000000, &total);
    return total / BATCHES;
}

TEST_EACH(any_sound_variant_survives_self_play_and_every_view, BATCHES) {
    static const char *const bots[] = {"random",    "greedy", "circler",
                                       "search:40", "mcts:4", "easy"};
    Rng rng = rng_stream((uint64_t)variants_each(), (uint64_t)_i);
    for (int i = 0; i < variants_each(); i++) {
        Rules *rules = random_rules(&rng, i % 3 == 0 ? MAX_SIDE : 10);
        Buffer text = {0};
        settings_write(&text, &rules->settings, (RulesStyle){0});
        write_file("v.ini", buffer_text(&text));
        const char *orange = bots[rng_below(&rng, COUNT_OF(bots))];
        const char *blue =
            rules_solo(rules) ? "" : text_of("--blue %s", bots[rng_below(&rng, COUNT_OF(bots))]);
        const Ran ran = run(
            "set -e; rm -f g.slither; r='--rules v.ini --set end.turn_limit=25 --orange %s %s "
            "--seed %d'\n"
            "slither check v.ini; slither rules v.ini; slither rules v.ini --format svg\n"
            "slither play $r --log g.slither --color always; slither show g.slither --format svg\n"
            "slither playtest $r --games 2 --probes none --format %s",
            orange, blue, i, i % 2 == 0 ? "text" : "html");
        require(ran.status == 0, "%s %s failed on:\n%s\n%.3000s", orange, blue, text.data, ran.err);
        assert_lacks(ran.out, "nan");
        buffer_destroy(&text);
        rules_free(rules);
    }
}
