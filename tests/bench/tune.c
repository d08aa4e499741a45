/* Tunes the evaluation's weights for a variant, by matches against the weights so far. */
#include "ai/builtin_bots.h"
#include "bench/harness.h"
#include "game/compile.h"
#include "playtest/figures.h"
#include "playtest/match.h"

#include <string.h>

enum { GAMES = 1000, PASSES = 3 };

static const char *const weight_names[WEIGHT_COUNT] = {
    "space", "length", "near length", "growth", "mobility",    "room",  "centre",
    "dash",  "hunger", "lead",        "chase",  "prey's room", "tempo",
};

/* The challenger is the match's first bot. Every match has openings of its own. */
static Estimate play_match(MatchPlay *play) {
    static MatchStats stats;
    Pair pair = {0};
    stats = (MatchStats){0};
    play->seed++;
    for (int index = 0; index < GAMES; index++) {
        insist(match_play_game(play, index, NULL) == BOT_OK, "memory");
        game_stats_end(&play->game_stats, &play->game, play->match, index, &pair, &stats);
    }
    return estimate_share(stats.measures[MEASURE_BOT_SCORE], 1);
}

static bool try_weight(MatchPlay *play, Weight weight, int value) {
    int *challenger = bot_evaluator(&play->bots[FIRST_SEAT])->weights;
    int *holder = bot_evaluator(&play->bots[SECOND_SEAT])->weights;
    memcpy(challenger, holder, WEIGHT_COUNT * sizeof *holder);
    challenger[weight] = value;
    const Estimate score = play_match(play);
    const bool better = score.value > 0.5 + (score.high - score.low) / 4; /* one standard error */
    printf("%-11s %4d -> %-4d %s%s\n", weight_names[weight], holder[weight], value,
           estimate_text(score).text, better ? " kept" : "");
    fflush(stdout);
    holder[weight] = better ? value : holder[weight];
    return better;
}

int main(int count, char **arguments) {
    static Match match = {.games = GAMES, .paired = true};
    insist(count == 3 && bot_spec_parse(arguments[2], &match.bots[FIRST_SEAT]) &&
               match.bots[FIRST_SEAT].type == bot_spec(BOT_SEARCH).type,
           "give a variant of two players, and a bot such as search:1000");
    match.bots[SECOND_SEAT] = match.bots[FIRST_SEAT];
    Rules *rules = variant(arguments[1], NULL);
    MatchPlay *play = match_play_new(rules, &match, 0, &(BotFailure){BOT_OK});
    insist(play, "memory");
    const int *weights = bot_evaluator(&play->bots[SECOND_SEAT])->weights;
    for (int step = 0; step < PASSES * WEIGHT_COUNT; step++) {
        const Weight weight = (Weight)(step % WEIGHT_COUNT);
        /* The first is the scale for the others, and a weight of 0 is one that does not apply. */
        if (weight != WEIGHT_SPACE && weights[weight] != 0 &&
            !try_weight(play, weight, weights[weight] * 2)) {
            try_weight(play, weight, (weights[weight] + 1) / 2);
        }
    }
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        printf("%s %d\n", weight_names[weight], weights[weight]);
    }
    match_play_free(play);
    rules_free(rules);
    return EXIT_SUCCESS;
}
