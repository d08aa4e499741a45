/* Holds the bots' levels to the margins by which each should beat the next. */
#include "bench/harness.h"
#include "lab/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *rules;
    BotKind stronger;
    BotKind weaker;
    int games;
    double least;
} matches[] = {
    {"duel", BOT_EASY, BOT_RANDOM, 400, 0.70},    {"duel", BOT_MEDIUM, BOT_EASY, 400, 0.70},
    {"duel", BOT_MEDIUM, BOT_CIRCLER, 400, 0.95}, {"classic", BOT_MEDIUM, BOT_RANDOM, 400, 0.98},
    {"duel", BOT_HARD, BOT_MEDIUM, 40, 0.70},
};

int main(void) {
    bool all_met = true;
    for (int i = 0; i < COUNT_OF(matches); i++) {
        Playtest playtest = {1,
                             matches[i].games,
                             PROBES_NONE,
                             {bot_spec(matches[i].stronger), bot_spec(matches[i].weaker)},
                             .shard = {0, 1}};
        insist(playtest_add(&playtest, "", variant(matches[i].rules, NULL), ""), "memory");
        insist(playtest_run(&playtest, &(RunOptions){.jobs = (int)sysconf(_SC_NPROCESSORS_ONLN)}) ==
                   0,
               "the match");
        const Estimate score = figure_of(playtest.variants[0], FIGURE_BOT_SCORE);
        all_met &= score.value >= matches[i].least;
        printf("%-8s %-7s against %-8s %3d games  %-15s >= %.0f%% %s\n", matches[i].rules,
               bot_spec(matches[i].stronger).type->name, bot_spec(matches[i].weaker).type->name,
               matches[i].games, estimate_text(score).text, 100 * matches[i].least,
               score.value >= matches[i].least ? "met" : "MISSED");
        fflush(stdout);
        playtest_destroy(&playtest);
    }
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
