/* Holds the bots' levels to the margins by which each should beat the next. */
#include "ai/builtin_bots.h"
#include "bench/harness.h"
#include "lab/figures.h"
#include "lab/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const char *rules;
    const char *bots[SEATS]; /* The stronger comes first. */
    int games;
    double least;
    double most;
} Contest;

static const Contest floors[] = {
    {"duel", {"easy", "random"}, 400, 0.70, 1},
    {"duel", {"medium", "circler"}, 400, 0.95, 1},
    {"classic", {"medium", "random"}, 400, 0.98, 1},
};

/* The top levels think for long, so they play fewer games. */
static const int games_at_level[BOT_LEVELS + 1] = {[2] = 2000, 2000, 2000, 2000, 1000, 200, 20};

static bool is_met(Contest contest) {
    Playtest playtest = {1, contest.games, PROBES_NONE, .shard = {0, 1}};
    const RunOptions options = {.workers.jobs = (int)sysconf(_SC_NPROCESSORS_ONLN)};
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        insist(bot_spec_parse(contest.bots[seat], &playtest.bots[seat]), "a bot's name");
    }
    insist(playtest_add(&playtest, "", variant(contest.rules, NULL), ""), "memory");
    insist(playtest_run(&playtest, &options) == 0, "the match");
    const Estimate score = figure_of(playtest.variants[0], FIGURE_BOT_SCORE);
    const bool met = score.value >= contest.least && score.value <= contest.most;
    printf("%-8s %-7s against %-8s %4d games  %-15s %.0f-%.0f%% %s\n", contest.rules,
           contest.bots[FIRST_SEAT], contest.bots[SECOND_SEAT], contest.games,
           estimate_text(score).text, 100 * contest.least, 100 * contest.most,
           met ? "met" : "MISSED");
    fflush(stdout);
    playtest_destroy(&playtest);
    return met;
}

int main(void) {
    static const char *const variants[] = {"chase", "duel"};
    bool all_met = true;
    for (int i = 0; i < COUNT_OF(floors); i++) {
        all_met &= is_met(floors[i]);
    }
    for (int level = 2; level <= BOT_LEVELS; level++) {
        for (int i = 0; i < COUNT_OF(variants); i++) {
            all_met &= is_met((Contest){variants[i],
                                        {level_names[level - 1], level_names[level - 2]},
                                        games_at_level[level],
                                        0.65,
                                        0.80});
        }
    }
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
