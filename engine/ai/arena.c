#include "ai/arena.h"

#include "ai/deal.h"
#include "ai/search.h"
#include "base/control.h"

#include <stdlib.h>

/* These costs are roughly in nanoseconds. */
enum {
    NODE_COST = 100,
    TABLE_COST = 15, /* A node costs this much more for each table of routes. */
    STEPPED_COST = 60,
    MOVE_COST = 1000,
    FEATURE_COST = 80, /* This covers all the times that it is fitted. */
};

enum { RANDOM_MOVES_IN_100 = 4, SHARPNESSES = 3 * SHARPNESS_ONE, ERROR_UNITS = 1 << 20 };

/* This share of a target is the search's value there, and the rest is the next target. */
#define OWN_SHARE 0.2F

/* Each thread plays at a table of its own. */
typedef struct {
    Game game;
    Search *trained;
    Search *ordinary;
    bool is_stale; /* The net has changed since `trained` took its weights. */
} Table;

struct Arena {
    const Net *net;
    Workers workers;
    Table tables[];
};

Arena *arena_new(const Rules *rules, const Net *net, Workers workers) {
    Arena *arena = calloc(1, sizeof *arena + (size_t)workers.jobs * sizeof(Table));
    if (!arena) {
        return NULL;
    }
    arena->net = net;
    arena->workers = workers;
    for (Table *table = arena->tables; table < arena->tables + workers.jobs; table++) {
        table->trained = search_new(rules, net, TRIAL_NODES);
        table->ordinary = search_new(rules, NULL, TRIAL_NODES);
        if (!table->trained || !table->ordinary || !game_init(&table->game, rules, 0) ||
            !game_reserve(&table->game, LONGEST_TRAINING_GAME + PLAYERS)) {
            arena_free(arena);
            return NULL;
        }
    }
    return arena;
}

void arena_free(Arena *arena) {
    for (int i = 0; arena && i < arena->workers.jobs; i++) {
        search_free(arena->tables[i].trained);
        search_free(arena->tables[i].ordinary);
        game_destroy(&arena->tables[i].game);
    }
    free(arena);
}

void arena_reload(Arena *arena) {
    for (int i = 0; i < arena->workers.jobs; i++) {
        arena->tables[i].is_stale = true;
    }
}

/* This cannot fail, since memory has been reserved for the longest game. */
static void play(Game *game, Move move) {
    game_play(game, move, &(MoveEffect){0});
}

/* Deals random placings; or where the start is fixed, a random move each. */
static Table *begin_game(Arena *arena, int worker, Rng *rng) {
    Table *table = &arena->tables[worker];
    if (table->is_stale) {
        net_evaluator_load(search_evaluator(table->trained)->net, arena->net);
        table->is_stale = false;
    }
    search_forget(table->trained);
    search_forget(table->ordinary);
    game_restart(&table->game, game_rules(&table->game), rng_next(rng));
    deal_placings(&table->game, ANY_OPENING, rng);
    while (!game_over(&table->game) && game_ply(&table->game) < PLAYERS) {
        play(&table->game, game_random_move(&table->game, rng));
    }
    return table;
}

static bool goes_on(const Arena *arena, const Game *game) {
    return !game_over(game) && game_ply(game) < LONGEST_TRAINING_GAME + PLAYERS &&
           !stop_requested(arena->workers.stop);
}

/* ---- Games to learn from ---- */

/* What follows a random move, or the end of an unfinished game, says nothing of the position. */
static void blend_targets(Lesson *lesson, const Game *game, const bool *was_random) {
    float next = (float)half_points(game, game->position.turn) / 2;
    for (int i = lesson->count - 1; i >= 0; i--) {
        float *target = &lesson->examples[i].target;
        const bool is_cut_off = i == lesson->count - 1 && !game_over(game);
        if (!was_random[i] && !is_cut_off) {
            *target = OWN_SHARE * *target + (1 - OWN_SHARE) * (1 - next);
        }
        next = *target;
    }
}

void arena_play_itself(Arena *arena, int worker, int nodes, Rng rng, Lesson *lesson) {
    Table *table = begin_game(arena, worker, &rng);
    Game *game = &table->game;
    bool was_random[LONGEST_TRAINING_GAME];
    lesson->work = MOVE_COST;
    for (lesson->count = 0; goes_on(arena, game); lesson->count++) {
        Example *example = &lesson->examples[lesson->count];
        const SearchResult result =
            search_run(table->trained, game, (SearchLimits){nodes, .remembers = true}, &rng);
        example->count =
            (uint16_t)evaluator_features(search_evaluator(table->trained), &game->position,
                                         game->legal.safe.count, example->features);
        example->target = chance_of_score((float)steady_score(result));
        lesson->work += result.nodes * (NODE_COST + TABLE_COST * game->legal.mask_count) +
                        result.stepped * STEPPED_COST + MOVE_COST +
                        (int64_t)example->count * FEATURE_COST;
        was_random[lesson->count] = rng_below(&rng, 100) < RANDOM_MOVES_IN_100;
        play(game, was_random[lesson->count] ? game_random_move(game, &rng) : result.move);
    }
    blend_targets(lesson, game, was_random);
}

/* ---- Games that test it. Their sums are of whole numbers, so their order cannot matter. ---- */

typedef struct {
    Arena *arena;
    Trials trials;
    atomic_int games_by_half_points[3];
    atomic_llong errors[SHARPNESSES + 1];
} Test;

static void play_ordinary(void *context, int index, int worker) {
    Test *test = context;
    const Player colour = (Player)(index % PLAYERS);
    const SearchLimits limits = {test->trials.nodes, .move_only = true, .remembers = true};
    Rng rng = rng_stream(test->trials.seed, (uint64_t)index / 2);
    Table *table = begin_game(test->arena, worker, &rng);
    Game *game = &table->game;
    while (goes_on(test->arena, game)) {
        Search *search = game->position.turn == colour ? table->trained : table->ordinary;
        play(game, search_run(search, game, limits, &rng).move);
    }
    test->games_by_half_points[half_points(game, colour)]++;
}

NetRecord arena_try(Arena *arena, Trials trials) {
    Test test = {.arena = arena, .trials = trials};
    parallel_for(trials.games, arena->workers.jobs, play_ordinary, &test);
    return (NetRecord){test.games_by_half_points[0], test.games_by_half_points[1],
                       test.games_by_half_points[2]};
}

static void add_errors(void *context, int index, int worker) {
    Test *test = context;
    const SearchLimits limits = {test->trials.nodes, .remembers = true};
    Rng rng = rng_stream(test->trials.seed, (uint64_t)index);
    Table *table = begin_game(test->arena, worker, &rng);
    Game *game = &table->game;
    int oranges_scores[LONGEST_TRAINING_GAME];
    int count = 0;
    while (goes_on(test->arena, game)) {
        const SearchResult result = search_run(table->trained, game, limits, &rng);
        const int score = steady_score(result);
        oranges_scores[count++] = game->position.turn == ORANGE ? score : -score;
        play(game, result.move);
    }
    const float outcome = (float)half_points(game, ORANGE) / 2;
    for (int sharpness = 1; sharpness <= SHARPNESSES; sharpness++) {
        float total = 0;
        for (int i = 0; i < count; i++) {
            const float error = sharpened_chance(oranges_scores[i], sharpness) - outcome;
            total += error * error;
        }
        test->errors[sharpness] += (long long)(total * ERROR_UNITS);
    }
}

int arena_find_sharpness(Arena *arena, Trials trials) {
    Test test = {.arena = arena, .trials = trials};
    parallel_for(trials.games, arena->workers.jobs, add_errors, &test);
    int best = SHARPNESS_ONE;
    for (int sharpness = SHARPNESS_ONE / 2; sharpness <= SHARPNESSES; sharpness++) {
        if (test.errors[sharpness] < test.errors[best]) {
            best = sharpness;
        }
    }
    return best;
}
