#include "ai/train.h"

#include "ai/arena.h"
#include "base/control.h"
#include "config/rules_file.h"
#include "game/compile.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

/*
 * In each round, the net plays games as it stood when the round began. Meanwhile a few copies of
 * the model are fitted to the games of earlier rounds, and then they are averaged. No task depends
 * on another of its round, so the result does not depend on the number of threads.
 */

enum {
    GAMES_A_ROUND = 64,
    COPIES = 4,
    KEPT_EXAMPLES = 1 << 18,
    FITS_AN_EXAMPLE = 6,
    AUDITION_NODES = 40,
    MORE_NODES_AN_EFFORT = 170,
    MOST_MORE_NODES = 350,
    MOST_SHARPNESS_NODES = 3000,
};

#define WORK_AN_EFFORT 5e10
#define RATE_DECAY 0.98F

/* A beginner learns most from many quick games. A net that plays well needs better ones, and must
 * be moved more gently. */
typedef struct {
    float first_rate;
    int first_nodes;
} Pace;

static const Pace beginners_pace = {0.016F, 15};
static const Pace heirs_pace = {0.005F, 80};

typedef struct {
    Rules *rules;
    TrainingPlan plan;
    Workers workers;
    Arena *arena;
    Net *net;
    Model *models[COPIES];
    Pace pace;
    int round;
    float progress; /* from 0 to 1 */
    Lesson lessons[GAMES_A_ROUND];
    Example *kept;
    int64_t ever_kept;
    int fresh; /* examples from the last round */
} Training;

static void publish_model(Training *training) {
    model_round(training->models[0], training->net);
    arena_reload(training->arena);
}

/* A quick training can afford only a few games to test it. */
static Trials trials_of(const Training *training, int most_games, int nodes) {
    enum { FEWEST_PAIRS = 5 };
    const int pairs = (int)(fmin(4 * training->plan.effort, 1) * most_games / 2);
    return (Trials){2 * max_int(pairs, FEWEST_PAIRS), nodes, training->plan.seed + 1};
}

/* ---- Where to start ---- */

/* Starts the model from the donor's shipped net. Returns false if memory ran out. */
static bool inherit(Training *training, const Rules *donor) {
    FeatureMap own;
    FeatureMap donors;
    feature_map_init(&own, training->rules);
    feature_map_init(&donors, donor);
    int *matches = calloc((size_t)own.count, sizeof *matches);
    if (!matches) {
        return false;
    }
    feature_map_match(matches, &own, &donors);
    model_inherit(training->models[0], net_shipped(donor), matches);
    publish_model(training);
    free(matches);
    return true;
}

static double audition(Training *training) {
    enum { GAMES = 200 };
    const Trials trials = trials_of(training, GAMES, AUDITION_NODES);
    const NetRecord record = arena_try(training->arena, trials);
    return (record.wins + record.draws / 2.0) / trials.games;
}

/*
 * Tries each shipped net against the ordinary evaluation under these rules, and starts from the
 * best if it wins. The second model holds the best so far. False if memory ran out.
 */
static bool start_from_shipped_net(Training *training) {
    double best = 0.5;
    bool ok = true;
    model_copy(training->models[1], training->models[0]);
    for (const Builtin *builtin = builtin_variants; ok && builtin->name; builtin++) {
        Rules *donor = builtin_load(builtin);
        ok = donor != NULL;
        if (ok && net_shipped(donor)) {
            ok = inherit(training, donor);
            const double score = audition(training);
            if (score > best) {
                best = score;
                training->pace = heirs_pace;
                model_copy(training->models[1], training->models[0]);
            }
        }
        rules_free(donor);
    }
    model_copy(training->models[0], training->models[1]);
    return ok;
}

/* ---- Rounds ---- */

static void fit(const Training *training, int copy) {
    Rng rng = rng_stream(~training->plan.seed, (uint64_t)training->round * COPIES + (uint64_t)copy);
    const int held = training->ever_kept < KEPT_EXAMPLES ? (int)training->ever_kept : KEPT_EXAMPLES;
    const float rate = training->pace.first_rate * (1 - RATE_DECAY * training->progress);
    int next = rng_below(&rng, max_int(held, 1));
    for (int step = 0; step < training->fresh * FITS_AN_EXAMPLE / COPIES; step++) {
        const Example *example = &training->kept[next];
        next = rng_below(&rng, held);
        __builtin_prefetch(&training->kept[next]);
        __builtin_prefetch(&training->kept[next].features[SEGMENTS_SEEN]);
        model_fit(training->models[copy], example, rate);
    }
}

/* The fits come first, since they are the longest tasks. */
static void run_task(void *context, int task, int worker) {
    Training *training = context;
    if (task < COPIES) {
        fit(training, task);
        return;
    }
    const int game = task - COPIES;
    const double more = fmin(MORE_NODES_AN_EFFORT * sqrt(training->plan.effort), MOST_MORE_NODES);
    const int nodes = training->pace.first_nodes + (int)(more * training->progress);
    const uint64_t stream = (uint64_t)training->round * GAMES_A_ROUND + (uint64_t)game;
    arena_play_itself(training->arena, worker, nodes, rng_stream(training->plan.seed, stream),
                      &training->lessons[game]);
}

/* Returns the work that it took. */
static int64_t run_round(Training *training) {
    for (int copy = 1; copy < COPIES; copy++) {
        model_copy(training->models[copy], training->models[0]);
    }
    training->round++;
    parallel_for(COPIES + GAMES_A_ROUND, training->workers.jobs, run_task, training);
    models_average(training->models, COPIES);
    publish_model(training);

    int64_t work = 0;
    training->fresh = 0;
    for (const Lesson *lesson = training->lessons; lesson < training->lessons + GAMES_A_ROUND;
         lesson++) {
        for (int i = 0; i < lesson->count; i++) {
            training->kept[training->ever_kept++ % KEPT_EXAMPLES] = lesson->examples[i];
        }
        training->fresh += lesson->count;
        work += lesson->work;
    }
    return work;
}

static void learn(Training *training) {
    double work = 0;
    int reported = 0;
    publish_model(training);
    while (training->progress < 1 && !stop_requested(training->workers.stop)) {
        work += (double)run_round(training);
        training->progress = (float)fmin(work / (training->plan.effort * WORK_AN_EFFORT), 1);
        const int steps = (int)(training->progress * TRAINING_STEPS);
        if (training->workers.done) {
            *training->workers.done += steps - reported;
        }
        reported = steps;
    }
}

static void test_and_seal(Training *training) {
    enum { GAMES = 200 };
    const double effort = training->plan.effort;
    const int nodes = (int)fmin(fmax(TRIAL_NODES * effort, AUDITION_NODES), MOST_SHARPNESS_NODES);
    training->net->sharpness =
        (uint8_t)arena_find_sharpness(training->arena, trials_of(training, 2 * GAMES, nodes));
    net_seal(training->net, arena_try(training->arena, trials_of(training, GAMES, TRIAL_NODES)));
}

/* ---- Setting up and finishing ---- */

static bool prepare(Training *training) {
    training->kept = malloc((size_t)KEPT_EXAMPLES * sizeof *training->kept);
    training->net = net_new(training->rules);
    if (!training->kept || !training->net) {
        return false;
    }
    for (int copy = 0; copy < COPIES; copy++) {
        training->models[copy] = model_new(net_inputs(training->net), &(Rng){training->plan.seed});
        if (!training->models[copy]) {
            return false;
        }
    }
    training->arena = arena_new(training->rules, training->net, training->workers);
    training->pace = beginners_pace;
    return training->arena && (training->plan.afresh || start_from_shipped_net(training));
}

int train(Net **net, const Rules *rules, TrainingPlan plan, Workers workers) {
    Training *training = calloc(1, sizeof *training);
    *net = NULL;
    if (!training) {
        return ENOMEM;
    }
    int error = ENOMEM;
    training->rules = rules_copy(rules); /* The copy has route tables. */
    training->plan = plan;
    training->workers = workers;
    training->workers.jobs = min_int(workers.jobs, GAMES_A_ROUND / 2);
    if (training->rules && prepare(training)) {
        learn(training);
        test_and_seal(training);
        error = stop_requested(workers.stop) ? EINTR : 0;
    }
    if (error == 0) {
        *net = training->net;
    } else {
        free(training->net);
    }
    arena_free(training->arena);
    for (int copy = 0; copy < COPIES; copy++) {
        free(training->models[copy]);
    }
    free(training->kept);
    rules_free(training->rules);
    free(training);
    return error;
}
