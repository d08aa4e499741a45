/* What learning gains at equal time, and whether its chances can be believed. */
#include "ai/search.h"
#include "ai/train.h"
#include "base/utf8.h"
#include "bench/harness.h"
#include "game/compile.h"
#include "lab/figures.h"
#include "support/random_rules.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { GAMES = 400, ORDINARY_NODES = 3000, LONGEST_GAME = 400, RANDOM_VARIANTS = 10, BANDS = 10 };

static void deal(Game *game, Rng *rng) {
    game_restart(game, game_rules(game), rng_next(rng));
    while (!game_over(game) && game_ply(game) < PLAYERS) {
        game_play(game, game_random_move(game, rng), &(MoveEffect){0});
    }
}

typedef struct {
    Search *search;
    int nodes;
    double seconds;
    double searched;
} Contender;

/* `scores`, unless it is NULL, gets the mover's at each ply. */
static void play_out(Game *game, Contender *orange, Contender *blue, Rng *rng, int *scores) {
    while (!game_over(game) && game_ply(game) < LONGEST_GAME) {
        Contender *mover = game->position.turn == ORANGE ? orange : blue;
        const double start = seconds_now();
        const SearchResult result = search_run(
            mover->search, game, (SearchLimits){mover->nodes, .move_only = !scores}, rng);
        mover->seconds += seconds_now() - start;
        mover->searched += (double)result.nodes;
        if (scores) {
            scores[game_ply(game)] = steady_score(result);
        }
        insist(game_play(game, result.move, &(MoveEffect){0}), "a move");
    }
}

static Contender contender(const Rules *rules, const Net *net, int nodes) {
    const Contender made = {search_new(rules, net, nodes), .nodes = nodes};
    insist(made.search, "memory");
    return made;
}

/* After each pair of games, the net's budget is set to take as long as the other's. */
static double score_at_equal_time(const char *name, const Rules *rules, const Net *net) {
    Contender trained = contender(rules, net_if_better(net), ORDINARY_NODES);
    Contender ordinary = contender(rules, NULL, ORDINARY_NODES);
    Ratio score = {0};
    Game game;
    insist(game_init(&game, rules, 0), "memory");
    for (int pair = 0; pair < GAMES / 2; pair++) {
        int halves = 0;
        for (Player colour = ORANGE; colour < NOBODY; colour++) {
            Rng rng = rng_stream(2026, (uint64_t)pair);
            deal(&game, &rng);
            play_out(&game, colour == ORANGE ? &trained : &ordinary,
                     colour == ORANGE ? &ordinary : &trained, &rng, NULL);
            halves += half_points(&game, colour);
        }
        ratio_add(&score, halves, 4);
        trained.nodes = (int)(ORDINARY_NODES * (trained.searched / trained.seconds) /
                              (ordinary.searched / ordinary.seconds));
    }
    const Estimate estimate = estimate_share(score, 1);
    printf("%-10s %-13s with %4d nodes, in %.2f of the time\n", name, estimate_text(estimate).text,
           trained.nodes, trained.seconds / ordinary.seconds);
    game_destroy(&game);
    search_free(trained.search);
    search_free(ordinary.search);
    return estimate.value;
}

static void print_calibration(const char *name, const Rules *rules) {
    Contender player = contender(rules, net_shipped(rules), ORDINARY_NODES);
    double called[BANDS] = {0};
    double won[BANDS] = {0};
    int counts[BANDS] = {0};
    Game game;
    insist(game_init(&game, rules, 0), "memory");
    Rng rng = {1};
    for (int i = 0, scores[LONGEST_GAME]; i < 2 * GAMES; i++) {
        deal(&game, &rng);
        play_out(&game, &player, &player, &rng, scores);
        for (int ply = PLAYERS; ply < game_ply(&game); ply++) {
            const double chance = chance_of_score((float)scores[ply]);
            const int band = min_int((int)(chance * BANDS), BANDS - 1);
            called[band] += chance;
            won[band] += half_points(&game, ply % PLAYERS == 0 ? ORANGE : BLUE) / 2.0;
            counts[band]++;
        }
    }
    printf("%-10s called/won, per cent:", name);
    for (int band = 0; band < BANDS; band++) {
        printf(" %.0f/%.0f", 100 * called[band] / max_int(counts[band], 1),
               100 * won[band] / max_int(counts[band], 1));
    }
    putchar('\n');
    game_destroy(&game);
    search_free(player.search);
}

/* Of 40 games between ordinary bots, 36 have a winner, each colour wins 10, and 30 last ten turns.
 */
static bool is_decisive(const Rules *rules) {
    Contender player = contender(rules, NULL, TRIAL_NODES);
    int wins[PLAYERS + 1] = {0};
    int lasting = 0;
    Game game;
    Rng rng = {1};
    insist(game_init(&game, rules, 0), "memory");
    for (int i = 0; i < 40 && wins[NOBODY] <= 4; i++) {
        deal(&game, &rng);
        play_out(&game, &player, &player, &rng, NULL);
        wins[game.result.winner]++;
        lasting += game_turn(&game) >= 10;
    }
    game_destroy(&game);
    search_free(player.search);
    return wins[NOBODY] <= 4 && wins[ORANGE] >= 10 && wins[BLUE] >= 10 && lasting >= 30;
}

static void measure_random_variants(void) {
    Rng rng = {2026};
    double total = 0;
    double least = 1;
    for (int found = 0; found < RANDOM_VARIANTS;) {
        Rules *rules = random_rules(&rng, 13);
        if (!rules_solo(rules) && is_decisive(rules)) {
            const double start = seconds_now();
            insist(train(&rules->learned, rules, USUAL_TRAINING,
                         (Workers){.jobs = (int)sysconf(_SC_NPROCESSORS_ONLN)}) == 0,
                   "training");
            char name[16];
            text_format(name, sizeof name, "%d (%.0f s)", ++found, seconds_now() - start);
            const double score = score_at_equal_time(name, rules, rules->learned);
            total += score;
            least = fmin(least, score);
        }
        rules_free(rules);
    }
    printf("random variants: mean %.0f%% (target 75), least %.0f%% (target 50)\n",
           100 * total / RANDOM_VARIANTS, 100 * least);
}

int main(void) {
    static const char *const names[] = {"coil", "duel", "chase"};
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Against search:%d, %d games each. The targets are 85%% in coil and 75%% in duel.\n",
           ORDINARY_NODES, GAMES);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Rules *rules = variant(names[i], NULL);
        score_at_equal_time(names[i], rules, net_shipped(rules));
        print_calibration(names[i], rules);
        rules_free(rules);
    }
    measure_random_variants();
    return EXIT_SUCCESS;
}
