#include "bench/workloads.h"

#include "ai/builtin_bots.h"
#include "ai/search.h"
#include "bench/harness.h"
#include "game/compile.h"
#include "game/perft.h"

enum {
    MOVES = 4000000,
    SAMPLE_GAMES = 4,
    SAMPLES_A_GAME = 3,
    PERFT_DEPTH = 8,
    SEARCH_NODES = 200000
};

double random_moves(const Rules *rules) {
    Game game;
    Bot bot;
    insist(bot_open(&bot, bot_spec(BOT_RANDOM), rules) == BOT_OK && game_init(&game, rules, 0),
           "memory");
    Rng rng = {1};
    int moves = 0;
    const double start = seconds_now();
    while (moves < MOVES) {
        game_restart(&game, rules, rng_next(&rng));
        MoveEffect effect;
        while (!game_over(&game) &&
               game_play(&game, bot_choose(&bot, &(BotTurn){&game, &rng, NULL, TASK_MOVE}).move,
                         &effect)) {
        }
        moves += game_ply(&game);
    }
    const double rate = moves / (seconds_now() - start);
    game_destroy(&game);
    bot_close(&bot);
    return rate;
}

static double rate_in_mid_game(const Rules *rules, double (*work)(const Game *game)) {
    Game game;
    Bot bot;
    insist(bot_open(&bot, bot_spec(BOT_SEARCH), rules) == BOT_OK && game_init(&game, rules, 0),
           "memory");
    Rng rng = {1};
    double done = 0;
    double seconds = 0;
    for (int i = 0; i < SAMPLE_GAMES; i++) {
        game_restart(&game, rules, 0);
        MoveEffect effect;
        while (!game_over(&game) &&
               game_play(&game, bot_choose(&bot, &(BotTurn){&game, &rng, NULL, TASK_MOVE}).move,
                         &effect)) {
        }
        const int plies = game_ply(&game);
        for (int sample = SAMPLES_A_GAME; sample > 0; sample--) {
            while (game_ply(&game) > plies * sample / (SAMPLES_A_GAME + 1)) {
                game_undo(&game);
            }
            const double start = seconds_now();
            done += work(&game);
            seconds += seconds_now() - start;
        }
    }
    game_destroy(&game);
    bot_close(&bot);
    return done / seconds;
}

static double count_leaves(const Game *game) {
    return (double)perft(game, PERFT_DEPTH);
}

static double count_nodes_by(const Net *net, const Game *game) {
    Search *search = search_new(game_rules(game), net, SEARCH_NODES);
    insist(search, "memory");
    const int64_t nodes =
        search_run(search, game, (SearchLimits){.nodes = SEARCH_NODES}, &(Rng){1}).nodes;
    search_free(search);
    return (double)nodes;
}

static double count_nodes(const Game *game) {
    return count_nodes_by(NULL, game);
}

static double count_trained_nodes(const Game *game) {
    insist(net_shipped(game_rules(game)), "a shipped net");
    return count_nodes_by(net_shipped(game_rules(game)), game);
}

double trained_nodes(const Rules *rules) {
    return rate_in_mid_game(rules, count_trained_nodes);
}

double perft_leaves(const Rules *rules) {
    return rate_in_mid_game(rules, count_leaves);
}

double search_nodes(const Rules *rules) {
    return rate_in_mid_game(rules, count_nodes);
}

/* East along a row, then one north: on a wrapped board that visits every space. */
static Direction tour_direction(int step) {
    return step % MAX_SIDE == MAX_SIDE - 1 ? 0 : 1;
}

double touring_moves(int length) {
    enum { LAP = 100 * MAX_SIDE };
    Buffer start = {0};
    buffer_add(&start, "setup.orange=");
    for (int step = length - 1; step >= 0; step--) {
        const int row = step / MAX_SIDE;
        buffer_printf(&start, "%s ", place_name((Place){(step - row) % MAX_SIDE, row}).text);
    }
    Rules *rules =
        variant("snake", (const char *[]){"board.size=26", "food.count=0", "end.target_length=0",
                                          buffer_text(&start), NULL});
    Game game;
    insist(game_init(&game, rules, 0), "memory");
    const double began = seconds_now();
    for (int lap = 0; lap < MOVES / LAP; lap++) {
        game_restart(&game, rules, 0);
        for (int step = length - 1; game_ply(&game) < LAP; step++) {
            MoveEffect effect;
            insist(game.legal.safe.count > 0 &&
                       game_play(&game, move_then(NO_MOVE, tour_direction(step)), &effect),
                   "the tour");
        }
    }
    const double rate = MOVES / (seconds_now() - began);
    game_destroy(&game);
    rules_free(rules);
    buffer_destroy(&start);
    return rate;
}

char *endless_log(int moves, bool typed) {
    Buffer log = {0};
    buffer_add(&log,
               "[variant]\nextends = snake\n[move]\nself = cross\n[food]\ncount = 0\n[moves]\n");
    for (int ply = 1; ply <= moves; ply++) {
        buffer_printf(&log, typed ? "%d) orange: %s {a note}\n" : "%d. Orange %s   # a note\n", ply,
                      direction_name(GRID_SQUARE, tour_direction(ply)));
    }
    char *text = buffer_release(&log);
    insist(text, "memory");
    return text;
}
