/* Holds the bots' levels to the margins by which each should beat the next. */
#include "ai/builtin_bots.h"
#include "bench/harness.h"
#include "lab/figures.h"
#include "lab/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *rules;
    const char *bots[SEATS]; /* the stronger first */
    int games;
    double least;
    double most;
} matches[] = {
    {"duel", {"easy", "random"}, 400, 0.70, 1},
    {"duel", {"medium", "easy"}, 400, 0.70, 1},
    {"duel", {"medium", "circler"}, 400, 0.95, 1},
    {"classic", {"medium", "random"}, 400, 0.98, 1},
    {"duel", {"level:2", "level:1"}, 400, 0.60, 0.85},
    {"duel", {"level:3", "level:2"}, 400, 0.60, 0.85},
    {"duel", {"level:4", "level:3"}, 400, 0.60, 0.85},
    {"duel", {"level:5", "level:4"}, 400, 0.60, 0.85},
    {"duel", {"level:6", "level:5"}, 400, 0.60, 0.85},
    {"duel", {"level:7", "level:6"}, 160, 0.60, 0.85},
    {"duel", {"level:8", "level:7"}, 40, 0.60, 0.85},
};

int main(void) {
    bool all_met = true;
    for (int i = 0; i < COUNT_OF(matches); i++) {
        Playtest playtest = {1, matches[i].games, PROBES_NONE, .shard = {0, 1}};
        for (SeatIndex seat = 0; seat < SEATS; seat++) {
            insist(bot_spec_parse(matches[i].bots[seat], &playtest.bots[seat]), "a bot's name");
        }
        insist(playtest_add(&playtest, "", variant(matches[i].rules, NULL), ""), "memory");
        insist(playtest_run(&playtest,
                            &(RunOptions){.workers.jobs = (int)sysconf(_SC_NPROCESSORS_ONLN)}) == 0,
               "the match");
        const Estimate score = figure_of(playtest.variants[0], FIGURE_BOT_SCORE);
        const bool met = score.value >= matches[i].least && score.value <= matches[i].most;
        all_met &= met;
        printf("%-8s %-7s against %-8s %3d games  %-15s %.0f-%.0f%% %s\n", matches[i].rules,
               matches[i].bots[FIRST_SEAT], matches[i].bots[SECOND_SEAT], matches[i].games,
               estimate_text(score).text, 100 * matches[i].least, 100 * matches[i].most,
               met ? "met" : "MISSED");
        fflush(stdout);
        playtest_destroy(&playtest);
    }
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
