#include "lab/runner.h"

#include "base/control.h"
#include "base/utf8.h"
#include "lab/match.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

enum { LARGEST_BATCH = 512, BATCHES_A_JOB = 8, STACK_BYTES = 4 << 20 };

/* Consecutive games of one match's shard. Its worker has it to itself until it is `done`. */
typedef struct {
    int match; /* counted through all variants */
    int first;
    int count;
    bool done;
    BotFailure failure;
    char failure_text[NAME_SIZE + BOT_DETAIL_SIZE];
    MatchStats stats;
    KeptGames kept;
    uint64_t hashes[LARGEST_BATCH];
    Buffer described;
} Batch;

/* The batches form a ring, so workers can get only so far ahead and memory stays flat. */
typedef struct {
    Playtest *playtest;
    const RunOptions *options;
    pthread_mutex_t variants_lock;
    pthread_mutex_t lock; /* over all below, and each batch's `done` */
    pthread_cond_t batch_done;
    pthread_cond_t room_made;
    Batch *ring;
    int ring_size;
    int64_t started;
    int64_t gathered;
    int next_match;
    int next_game;
    bool abandoned;
} Runner;

static Match *match_at(const Runner *runner, int match) {
    return &runner->playtest->variants[match / MATCH_KINDS]->matches[match % MATCH_KINDS];
}

/* Even, so that no pair is parted; large only where a game costs less than the hand-over. */
static int batch_size(const Match *match) {
    return match_is_instant(match) ? clamp_int(match->games / 64 * 2, 2, LARGEST_BATCH) : 2;
}

static bool work_remains(Runner *runner) {
    const int matches = runner->playtest->variant_count * MATCH_KINDS;
    while (runner->next_match < matches &&
           runner->next_game ==
               shard_games(runner->playtest->shard, match_at(runner, runner->next_match))) {
        runner->next_match++;
        runner->next_game = 0;
    }
    return runner->next_match < matches && !runner->abandoned &&
           !stop_requested(runner->options->stop);
}

static Batch *take_batch(Runner *runner) {
    Batch *batch = NULL;
    pthread_mutex_lock(&runner->lock);
    while (work_remains(runner) && runner->started - runner->gathered == runner->ring_size) {
        pthread_cond_wait(&runner->room_made, &runner->lock);
    }
    if (work_remains(runner)) {
        const Match *match = match_at(runner, runner->next_match);
        batch = &runner->ring[runner->started++ % runner->ring_size];
        batch->match = runner->next_match;
        batch->first = runner->next_game;
        batch->count =
            min_int(batch_size(match), shard_games(runner->playtest->shard, match) - batch->first);
        runner->next_game += batch->count;
    } else {
        pthread_cond_signal(&runner->batch_done); /* there may be nothing left to wait for */
    }
    pthread_mutex_unlock(&runner->lock);
    return batch;
}

static void play_batch(const Runner *runner, MatchPlay *play, Batch *batch) {
    const RunOptions *options = runner->options;
    Pair pair = {0};
    for (int i = 0; i < batch->count; i++) {
        const int index = shard_game(runner->playtest->shard, batch->first + i);
        batch->failure = match_play_game(play, index, options->stop);
        const char *detail = play->failed ? play->failed->detail : "";
        if (batch->failure != BOT_OK && detail[0]) {
            text_format(batch->failure_text, sizeof batch->failure_text, "%s %s",
                        bot_name(play->failed->spec).text, detail);
        }
        if (batch->failure != BOT_OK ||
            !(game_over(&play->game) || bots_should_give_up(&play->game))) {
            break;
        }
        batch->hashes[i] = play->game_stats->hash;
        game_stats_end(play->game_stats, &play->game, play->match, index, &pair, &batch->stats);
        batch->described.failed |=
            !kept_games_offer(&batch->kept, &batch->stats, index, &play->game, detail);
        if (options->describe) {
            const FinishedGame finished = {
                batch->match / MATCH_KINDS, play->match, index, &play->game,
                play->game_stats->forfeit,  detail};
            options->describe(options->context, &finished, &batch->described);
        }
    }
    pair_close(&pair, &batch->stats);
    batch->failure = batch->described.failed ? BOT_OUT_OF_MEMORY : batch->failure;
}

/* Returns `next`. Either may be NULL. */
static Variant *change_variant(Runner *runner, Variant *held, Variant *next) {
    if (held != next) {
        pthread_mutex_lock(&runner->variants_lock);
        variant_release(held);
        variant_hold(next);
        pthread_mutex_unlock(&runner->variants_lock);
    }
    return next;
}

static void *work(void *argument) {
    Runner *runner = argument;
    MatchPlay *play = NULL;
    Variant *variant = NULL;
    for (Batch *batch; (batch = take_batch(runner));) {
        const Match *match = match_at(runner, batch->match);
        if (!play || play->match != match) {
            match_play_free(play);
            variant = change_variant(runner, variant,
                                     runner->playtest->variants[batch->match / MATCH_KINDS]);
            play = match_play_new(variant->rules, match, runner->playtest->seed, &batch->failure);
        }
        batch->stats = (MatchStats){0};
        batch->failure_text[0] = '\0';
        buffer_clear(&batch->described);
        if (play) {
            play_batch(runner, play, batch);
        }
        pthread_mutex_lock(&runner->lock);
        batch->done = true;
        runner->abandoned |= batch->failure != BOT_OK;
        pthread_cond_signal(&runner->batch_done);
        pthread_mutex_unlock(&runner->lock);
    }
    match_play_free(play);
    change_variant(runner, variant, NULL);
    return NULL;
}

/* The next batch in order, once it is done; NULL when no more will come. */
static Batch *await_batch(Runner *runner) {
    Batch *batch = &runner->ring[runner->gathered % runner->ring_size];
    pthread_mutex_lock(&runner->lock);
    while (!batch->done && (runner->gathered < runner->started || work_remains(runner))) {
        pthread_cond_wait(&runner->batch_done, &runner->lock);
    }
    const bool done = batch->done;
    pthread_mutex_unlock(&runner->lock);
    return done ? batch : NULL;
}

static int add_batch(const Runner *runner, Batch *batch) {
    Match *match = match_at(runner, batch->match);
    bool stored = batch->failure != BOT_OUT_OF_MEMORY;
    match_stats_merge(&match->stats, &batch->stats);
    stored &= kept_games_merge(&match->kept, &batch->kept, &match->stats);
    if (batch->failure != BOT_OK) {
        text_format(runner->playtest->failure, sizeof runner->playtest->failure, "%s",
                    batch->failure_text[0] ? batch->failure_text
                                           : bot_failure_text(batch->failure));
    }
    for (int i = 0; stored && i < batch->stats.games; i++) {
        stored = distinct_add(&match->distinct, batch->hashes[i]);
    }
    return !stored ? ENOMEM : batch->failure != BOT_OK ? EPROTO : 0;
}

static int gather(Runner *runner) {
    const RunOptions *options = runner->options;
    int error = 0;
    bool wanted = true;
    for (Batch *batch; (batch = await_batch(runner));) {
        error = wanted ? add_batch(runner, batch) : error;
        wanted = wanted && error == 0 &&
                 (!options->deliver ||
                  options->deliver(options->context, &batch->described, (int)batch->stats.games));
        pthread_mutex_lock(&runner->lock);
        batch->done = false;
        runner->gathered++;
        runner->abandoned |= !wanted;
        pthread_cond_broadcast(&runner->room_made);
        pthread_mutex_unlock(&runner->lock);
    }
    return error;
}

/* Fewer threads than were asked for give the same result, only later. */
static int run_threads(Runner *runner, pthread_t *threads) {
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error != 0) {
        return error;
    }
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int count = 0;
    while (count < runner->options->jobs &&
           (error = pthread_create(&threads[count], &attributes, work, runner)) == 0) {
        count++;
    }
    pthread_attr_destroy(&attributes);
    error = count > 0 ? gather(runner) : error;
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
    return error;
}

int playtest_run(Playtest *playtest, const RunOptions *options) {
    Runner runner = {playtest,
                     options,
                     PTHREAD_MUTEX_INITIALIZER,
                     PTHREAD_MUTEX_INITIALIZER,
                     PTHREAD_COND_INITIALIZER,
                     PTHREAD_COND_INITIALIZER,
                     .ring_size = BATCHES_A_JOB * options->jobs};
    runner.ring = calloc((size_t)runner.ring_size, sizeof *runner.ring);
    pthread_t *threads = calloc((size_t)options->jobs, sizeof *threads);
    const int error = runner.ring && threads ? run_threads(&runner, threads) : ENOMEM;
    for (int i = 0; runner.ring && i < runner.ring_size; i++) {
        buffer_destroy(&runner.ring[i].described);
        kept_games_destroy(&runner.ring[i].kept);
    }
    free(runner.ring);
    free(threads);
    pthread_mutex_destroy(&runner.variants_lock);
    pthread_mutex_destroy(&runner.lock);
    pthread_cond_destroy(&runner.batch_done);
    pthread_cond_destroy(&runner.room_made);
    playtest->interrupted = playtest_games_played(playtest) < playtest_games_planned(playtest);
    return error;
}
