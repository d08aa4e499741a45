/* Tunes the evaluation's weights for a variant, by matches against the weights so far. */
#include "bench/harness.h"
#include "lab/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 1000, PASSES = 3 };

static const char *const weight_names[WEIGHT_COUNT] = {"space",    "length", "growth",
                                                       "mobility", "lead",   "chase"};

/* The challenger is the table's first bot. Every match has openings of its own. */
static Estimate play_match(Table *table) {
    static Tally tally;
    Pair pair = {0};
    tally = (Tally){0};
    table->seed++;
    for (int index = 0; index < GAMES; index++) {
        insist(table_play(table, index, NULL) == PLAYED_OUT, "memory");
        watch_end(&table->watch, &table->record->game, table->match, index, &pair, &tally);
    }
    return estimate_share(tally.measures[MEASURE_BOT_SCORE], 1);
}

static bool try_weight(Table *table, Weight weight, int value) {
    int *challenger = bot_evaluator(table->bots[0])->weights;
    int *holder = bot_evaluator(table->bots[1])->weights;
    memcpy(challenger, holder, WEIGHT_COUNT * sizeof *holder);
    challenger[weight] = value;
    const Estimate score = play_match(table);
    const bool better = score.value > 0.5 + (score.high - score.low) / 4; /* one standard error */
    printf("%-9s %4d -> %-4d %s%s\n", weight_names[weight], holder[weight], value,
           estimate_text(score).text, better ? " kept" : "");
    fflush(stdout);
    holder[weight] = better ? value : holder[weight];
    return better;
}

int main(int count, char **arguments) {
    static Match match = {.games = GAMES, .paired = true};
    insist(count == 3 && bot_spec_parse(arguments[2], &match.bots[0]) &&
               match.bots[0].kind == BOT_SEARCH,
           "give a variant of two players, and a bot such as search:1000");
    match.bots[1] = match.bots[0];
    Rules *rules = variant(arguments[1], NULL);
    Table *table = table_new(rules, &match, 0);
    insist(table, "memory");
    const int *weights = bot_evaluator(table->bots[1])->weights;
    for (int step = 0; step < PASSES * WEIGHT_COUNT; step++) {
        const Weight weight = (Weight)(step % WEIGHT_COUNT);
        /* The first is the scale for the others, and a weight of 0 is one that does not apply. */
        if (weight != WEIGHT_SPACE && weights[weight] > 0 &&
            !try_weight(table, weight, weights[weight] * 2)) {
            try_weight(table, weight, (weights[weight] + 1) / 2);
        }
    }
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        printf("%s %d\n", weight_names[weight], weights[weight]);
    }
    table_free(table);
    rules_free(rules);
    return EXIT_SUCCESS;
}
