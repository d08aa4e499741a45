/*
 * Plays today's trained search against 1.2.0's, at equal thinking time, in each variant that is
 * named. A built-in variant has its shipped net, and any other gets the default training. The
 * functions of slither.h are linked from 1.2.0's library, and everything else is today's.
 */
#include "ai/deal.h"
#include "ai/search.h"
#include "ai/train.h"
#include "bench/harness.h"
#include "game/compile.h"
#include "lab/figures.h"
#include "notation/move_text.h"
#include "slither.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PAIRS = 200, RIVALS_NODES = 3000, LONGEST_GAME = 400, BANDS = 10 };

/* One thread's share of a match. */
typedef struct {
    const Rules *rules;
    const slither_rules *rivals_rules;
    Search *search;
    int nodes;
    double nodes_searched;
    double moves;
    double seconds;
    double rivals_moves;
    double rivals_seconds;
    Ratio score;
    double called[BANDS];
    double won[BANDS];
    int positions[BANDS];
} Side;

static SearchResult think(Side *side, const Game *game, Rng *rng) {
    const double start = seconds_now();
    const SearchResult result =
        search_run(side->search, game, (SearchLimits){side->nodes, .remembers = true}, rng);
    side->seconds += seconds_now() - start;
    side->moves++;
    return result;
}

/* The library sets up a bot for every move, so the time of a search of one node is taken off. */
static Move ask_rival(Side *side, slither_game *mirror, const Game *game, Rng *rng) {
    const double start = seconds_now();
    slither_bot_move(mirror, "trained:1", 0, NULL);
    const double middle = seconds_now();
    const char *text = slither_bot_move(mirror, "trained:3000", rng_next(rng), NULL);
    side->rivals_seconds += seconds_now() - middle - (middle - start);
    side->rivals_moves++;
    Move move = NO_MOVE;
    insist(text && move_parse(&game->position, slice_of(text), &move, &(Problem){0}) == PARSED_MOVE,
           "the rival's move");
    return move;
}

static void play_on_both(Game *game, slither_game *mirror, Move move) {
    insist(slither_play(mirror, move_text(&game_rules(game)->board, move).text, NULL) &&
               game_play(game, move, &(MoveEffect){0}),
           "a move");
}

static int play_rival(Side *side, Player colour, Rng rng) {
    Game game;
    slither_game *mirror = slither_game_new(side->rivals_rules, 0, NULL);
    insist(mirror && game_init(&game, side->rules, 0), "memory");
    search_forget(side->search);
    while (!game_over(&game) && game_ply(&game) < LONGEST_GAME) {
        if (game_ply(&game) < PLAYERS) {
            play_on_both(&game, mirror, game_random_move(&game, &rng));
        } else if (game.position.turn == colour) {
            play_on_both(&game, mirror, think(side, &game, &rng).move);
        } else {
            play_on_both(&game, mirror, ask_rival(side, mirror, &game, &rng));
        }
    }
    const int points = half_points(&game, colour);
    game_destroy(&game);
    slither_game_free(mirror);
    return points;
}

/* After each pair of games, the budget is set so that a move takes as long as the rival's. */
static void play_match(Side *side) {
    for (int pair = 0; pair < PAIRS; pair++) {
        const Rng rng = rng_stream(2026, (uint64_t)pair);
        const double moves_before = side->moves;
        ratio_add(&side->score, play_rival(side, ORANGE, rng) + play_rival(side, BLUE, rng), 4);
        side->nodes_searched += side->nodes * (side->moves - moves_before);
        if (side->rivals_moves > 0 && side->moves > 0) {
            side->nodes = (int)(side->rivals_seconds / side->rivals_moves * side->nodes_searched /
                                side->seconds);
        }
    }
}

static void note_chances(Side *side, Rng rng) {
    Game game;
    double chances[LONGEST_GAME];
    insist(game_init(&game, side->rules, 0), "memory");
    deal_placings(&game, ANY_OPENING, &rng);
    search_forget(side->search);
    const int first = game_ply(&game);
    while (!game_over(&game) && game_ply(&game) < LONGEST_GAME) {
        const SearchResult result = think(side, &game, &rng);
        chances[game_ply(&game)] = search_chance(side->search, result);
        insist(game_play(&game, result.move, &(MoveEffect){0}), "a move");
    }
    for (int ply = first; ply < game_ply(&game); ply++) {
        const int band = min_int((int)(chances[ply] * BANDS), BANDS - 1);
        side->called[band] += chances[ply];
        side->won[band] += half_points(&game, ply % PLAYERS == 0 ? ORANGE : BLUE) / 2.0;
        side->positions[band]++;
    }
    game_destroy(&game);
}

static void print_calibration(Side *side) {
    side->nodes = RIVALS_NODES;
    for (int game = 0; game < 2 * PAIRS; game++) {
        note_chances(side, rng_stream(7, (uint64_t)game));
    }
    printf("    chance called/won, per cent:");
    for (int band = 0; band < BANDS; band++) {
        const int positions = max_int(side->positions[band], 1);
        printf(" %.0f/%.0f", 100 * side->called[band] / positions,
               100 * side->won[band] / positions);
    }
    putchar('\n');
}

static void measure(const char *name) {
    Rules *rules = variant(name, NULL);
    slither_rules *rivals_rules = slither_rules_load(name, NULL, NULL);
    Net *trained = NULL;
    const double start = seconds_now();
    if (!net_shipped(rules)) {
        const Workers workers = {.jobs = (int)sysconf(_SC_NPROCESSORS_ONLN)};
        insist(train(&trained, rules, USUAL_TRAINING, workers) == 0, "training");
    }
    const double training_seconds = seconds_now() - start;
    Side side = {rules, rivals_rules, search_new(rules, net_to_use(trained, rules), RIVALS_NODES),
                 .nodes = RIVALS_NODES};
    insist(rivals_rules && side.search, "memory");
    play_match(&side);
    printf("%-46s %-13s trained in %2.0f s; %d nodes, in %.2f of the time\n", name,
           estimate_text(estimate_share(side.score, 1)).text, training_seconds, side.nodes,
           side.seconds / side.moves / (side.rivals_seconds / side.rivals_moves));
    if (!trained) {
        print_calibration(&side);
    }
    search_free(side.search);
    free(trained);
    slither_rules_free(rivals_rules);
    rules_free(rules);
}

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Against 1.2.0's trained:%d, %d games each. The targets are 65%%, and 85%% for a "
           "variant on a built-in one's board.\n",
           RIVALS_NODES, 2 * PAIRS);
    for (int i = 1; i < count; i++) {
        measure(arguments[i]);
    }
    return EXIT_SUCCESS;
}
