#include "ai/train.h"

#include "ai/fit.h"
#include "ai/search.h"
#include "base/control.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

/*
 * In each round, games are played by the net as it stood when the round began, while the model is
 * fitted to the games of earlier rounds. No task depends on another of its round, so neither does
 * the result on the number of threads.
 */

enum {
    GAMES_A_ROUND = 64,
    LONGEST_GAME = 200, /* in plies; a longer one is judged by the search */
    FIRST_NODES = 30,
    LAST_NODES = 170,
    RANDOM_MOVES = 4, /* per cent */
    KEPT_EXAMPLES = 1 << 18,
    FITS_AN_EXAMPLE = 6,
    FEWEST_TRIAL_PAIRS = 10,
    MOST_TRIAL_PAIRS = 100,
};

/* Roughly in nanoseconds. Work is counted, not timed, so that any machine does the same. */
enum {
    NODE_COST = 100,
    TABLE_COST = 15, /* more, for each table of routes */
    STEPPED_COST = 60,
    MOVE_COST = 1000,
    FEATURE_COST = 80, /* for all the times that it is fitted */
};

#define WORK_AN_EFFORT 5e10
#define FIRST_RATE 0.003F
#define RATE_DECAY 0.98F
#define OWN_SHARE 0.4F /* of a target, that is the search's value there */

/* What one thread plays with. */
typedef struct {
    Game game;
    Search *trained;
    Search *ordinary;
    int round; /* whose net `trained` has */
} SelfPlayer;

typedef struct {
    int count;
    int64_t work;
    Example examples[LONGEST_GAME];
} SelfPlayed;

typedef struct {
    uint64_t seed;
    Workers workers;
    SelfPlayer players[GAMES_A_ROUND];
    Model *model;
    Net *net;
    int round;
    float progress; /* from 0 to 1 */
    SelfPlayed games[GAMES_A_ROUND];
    Example *kept;
    int64_t kept_count; /* ever */
    int64_t fresh;      /* of those, from the last round */
    int8_t trial_halves[2 * MOST_TRIAL_PAIRS];
} Training;

/* Memory has been reserved for any game that is played here. */
static void play(Game *game, Move move) {
    game_play(game, move, &(MoveEffect){0});
}

/* With random placings; or where the start is fixed, a random move each. */
static SelfPlayer *begin_game(Training *training, int worker, Rng *rng) {
    SelfPlayer *player = &training->players[worker];
    if (player->round != training->round) {
        player->round = training->round;
        net_evaluator_load(search_evaluator(player->trained)->net, training->net);
    }
    game_restart(&player->game, game_rules(&player->game), rng_next(rng));
    while (!game_over(&player->game) && game_ply(&player->game) < PLAYERS) {
        play(&player->game, game_random_move(&player->game, rng));
    }
    return player;
}

/* Part of each target is the next one's. After a random move, that says nothing of the position. */
static void blend_targets(SelfPlayed *played, const Game *game, const bool *at_random) {

    float next = (float)half_points(game, game->position.turn) / 2;
    for (int i = played->count - 1; i >= 0; i--) {
        float *target = &played->examples[i].target;
        const bool alone = at_random[i] || (i == played->count - 1 && !game_over(game));
        next = *target = alone ? *target : OWN_SHARE * *target + (1 - OWN_SHARE) * (1 - next);
    }
}

static void play_itself(Training *training, int index, int worker) {
    SelfPlayed *played = &training->games[index];
    Rng rng =
        rng_stream(training->seed, (uint64_t)training->round * GAMES_A_ROUND + (uint64_t)index);
    SelfPlayer *player = begin_game(training, worker, &rng);
    Game *game = &player->game;
    bool at_random[LONGEST_GAME];
    played->work = MOVE_COST;
    const int nodes = FIRST_NODES + (int)((LAST_NODES - FIRST_NODES) * training->progress);
    for (played->count = 0; !game_over(game) && played->count < LONGEST_GAME; played->count++) {
        Example *example = &played->examples[played->count];
        const SearchResult result =
            search_run(player->trained, game, (SearchLimits){.nodes = nodes}, &rng);
        example->count =
            (uint16_t)evaluator_features(search_evaluator(player->trained), &game->position,
                                         game->legal.safe.count, example->features);
        example->target = chance_of_score((float)steady_score(result));
        played->work += result.nodes * (NODE_COST + TABLE_COST * game->legal.mask_count) +
                        result.stepped * STEPPED_COST + MOVE_COST +
                        (int64_t)example->count * FEATURE_COST;
        at_random[played->count] = rng_below(&rng, 100) < RANDOM_MOVES;
        play(game, at_random[played->count] ? game_random_move(game, &rng) : result.move);
    }
    blend_targets(played, game, at_random);
}

static void fit(Training *training) {
    Rng rng = rng_stream(~training->seed, (uint64_t)training->round);
    const int held =
        (int)(training->kept_count < KEPT_EXAMPLES ? training->kept_count : KEPT_EXAMPLES);
    const float rate = FIRST_RATE * (1 - RATE_DECAY * training->progress);
    int next = rng_below(&rng, max_int(held, 1));
    for (int64_t step = 0; step < training->fresh * FITS_AN_EXAMPLE; step++) {
        const Example *example = &training->kept[next];
        next = rng_below(&rng, held);
        __builtin_prefetch(&training->kept[next]);
        __builtin_prefetch(&training->kept[next].features[SEGMENTS_SEEN]);
        model_fit(training->model, example, rate);
    }
}

static void run_task(void *context, int task, int worker) {
    Training *training = context;
    if (task == 0) {
        fit(training);
    } else if (!stop_requested(training->workers.stop)) {
        play_itself(training, task - 1, worker);
    }
}

static void run_round(Training *training, int tasks, ParallelTask *run) {
    model_round(training->model, training->net);
    training->round++;
    parallel_for(tasks, training->workers.jobs, run, training);
}

/* Returns the work that they took. */
static int64_t keep_examples(Training *training) {
    int64_t work = 0;
    training->fresh = 0;
    for (const SelfPlayed *played = training->games; played < training->games + GAMES_A_ROUND;
         played++) {
        for (int i = 0; i < played->count; i++) {
            training->kept[training->kept_count++ % KEPT_EXAMPLES] = played->examples[i];
        }
        training->fresh += played->count;
        work += played->work;
    }
    return work;
}

/* Each opening twice, with the colours changed. */
static void play_trial(void *context, int index, int worker) {
    Training *training = context;
    const Player colour = index % 2 == 0 ? ORANGE : BLUE;
    Rng rng = rng_stream(training->seed + 1, (uint64_t)index / 2);
    SelfPlayer *player = begin_game(training, worker, &rng);
    Game *game = &player->game;
    while (!game_over(game) && game_ply(game) < LONGEST_GAME &&
           !stop_requested(training->workers.stop)) {
        Search *search = game->position.turn == colour ? player->trained : player->ordinary;
        play(game,
             search_run(search, game, (SearchLimits){TRIAL_NODES, .move_only = true}, &rng).move);
    }
    training->trial_halves[index] = (int8_t)half_points(game, colour);
}

static void learn(Training *training, double effort) {
    int reported = 0;
    for (double work = 0; training->progress < 1 && !stop_requested(training->workers.stop);) {
        run_round(training, 1 + GAMES_A_ROUND, run_task);
        work += (double)keep_examples(training);
        training->progress = (float)fmin(work / (effort * WORK_AN_EFFORT), 1);
        const int steps = (int)(training->progress * TRAINING_STEPS);
        if (training->workers.done) {
            *training->workers.done += steps - reported;
        }
        reported = steps;
    }
    const int games =
        2 * clamp_int((int)(4 * effort * MOST_TRIAL_PAIRS), FEWEST_TRIAL_PAIRS, MOST_TRIAL_PAIRS);
    run_round(training, games, play_trial);
    int counts[3] = {0};
    for (int i = 0; i < games; i++) {
        counts[training->trial_halves[i]]++;
    }
    net_seal(training->net, (NetRecord){counts[0], counts[1], counts[2]});
}

static bool prepare(Training *training, const Rules *rules) {
    bool ok = (training->kept = malloc((size_t)KEPT_EXAMPLES * sizeof *training->kept)) &&
              (training->net = net_new(rules)) &&
              (training->model = model_new(net_inputs(training->net), &(Rng){training->seed}));
    for (SelfPlayer *player = training->players;
         ok && player < training->players + training->workers.jobs; player++) {
        ok = (player->trained = search_new(rules, training->net, TRIAL_NODES)) &&
             (player->ordinary = search_new(rules, NULL, TRIAL_NODES)) &&
             game_init(&player->game, rules, 0) &&
             game_reserve(&player->game, LONGEST_GAME + PLAYERS);
    }
    return ok;
}

int train(Net **net, const Rules *rules, TrainingPlan plan, Workers workers) {
    Training *training = calloc(1, sizeof *training);
    *net = NULL;
    if (!training) {
        return ENOMEM;
    }
    workers.jobs = min_int(workers.jobs, GAMES_A_ROUND / 2);
    training->seed = plan.seed;
    training->workers = workers;
    const bool ready = prepare(training, rules);
    if (ready) {
        learn(training, plan.effort);
    }
    const int error = !ready ? ENOMEM : stop_requested(workers.stop) ? EINTR : 0;
    for (SelfPlayer *player = training->players; player < training->players + workers.jobs;
         player++) {
        search_free(player->trained);
        search_free(player->ordinary);
        game_destroy(&player->game);
    }
    *net = error == 0 ? training->net : NULL;
    free(error == 0 ? NULL : training->net);
    free(training->kept);
    free(training->model);
    free(training);
    return error;
}
