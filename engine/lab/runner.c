#include "lab/runner.h"

#include "base/control.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "lab/match.h"

#include <errno.h>
#include <stdlib.h>

/*
 * Games are played in waves. The batches of a wave are shared among the threads, and are then
 * added up in order, so neither the result nor the memory in use depends on timing.
 */
enum { LARGEST_BATCH = 512, BATCHES_A_JOB = 48, FEWEST_VARIANTS_A_WAVE = 8 };

/* A batch is a run of consecutive games from one match's shard. */
typedef struct {
    int match; /* Matches are counted through all the variants. */
    int first;
    int count;
    BotFailure failure;
    char failure_text[NAME_SIZE + BOT_DETAIL_SIZE];
    MatchStats stats;
    KeptGames kept;
    uint64_t hashes[LARGEST_BATCH];
    Buffer described;
} Batch;

typedef struct {
    Playtest *playtest;
    const RunOptions *options;
    MatchPlay **plays; /* Each worker keeps its bots for as long as it stays with one match. */

    /* Route tables can be large, so a variant has a copy with them only while it is played. */
    Rules *fast_rules[MAX_VARIANTS];

    Batch *wave;
    int wave_size;
    int batch_count;
    int next_match;
    int next_game;
    atomic_bool has_failed;
} Runner;

/* The size is even, so that no pair is parted, and large only where a game costs very little. */
static int batch_size(const Match *match) {
    return match_is_instant(match) ? clamp_int(match->games / 64 * 2, 2, LARGEST_BATCH) : 2;
}

static void plan_wave(Runner *runner) {
    const Playtest *playtest = runner->playtest;
    const int most_variants = max_int(FEWEST_VARIANTS_A_WAVE, runner->options->workers.jobs);
    const int end = MATCH_KINDS * min_int(runner->next_match / MATCH_KINDS + most_variants,
                                          playtest->variant_count);
    runner->batch_count = 0;
    while (runner->next_match < end && runner->batch_count < runner->wave_size) {
        const Match *match = playtest_match(playtest, runner->next_match);
        const int left = shard_games(playtest->shard, match) - runner->next_game;
        if (left == 0) {
            runner->next_match++;
            runner->next_game = 0;
            continue;
        }
        Batch *batch = &runner->wave[runner->batch_count++];
        batch->match = runner->next_match;
        batch->first = runner->next_game;
        batch->count = min_int(batch_size(match), left);
        runner->next_game += batch->count;
    }
}

/* Without the memory for a copy, the variant is only played more slowly. */
static void build_tables(void *context, int task, int worker) {
    Runner *runner = context;
    const int variant = runner->wave[0].match / MATCH_KINDS + task;
    const Rules *rules = runner->playtest->variants[variant]->rules;
    (void)worker;
    if (rules && !rules_have_tables(rules) && !runner->fast_rules[variant]) {
        runner->fast_rules[variant] = rules_copy(rules);
    }
}

/* Frees the route tables of the variants before `end`, and any bots that still use them. */
static void release_variants(Runner *runner, int end) {
    for (int variant = 0; variant < end; variant++) {
        const Rules *rules = runner->fast_rules[variant];
        for (int worker = 0; rules && worker < runner->options->workers.jobs; worker++) {
            if (runner->plays[worker] && game_rules(&runner->plays[worker]->game) == rules) {
                match_play_free(runner->plays[worker]);
                runner->plays[worker] = NULL;
            }
        }
        rules_free(runner->fast_rules[variant]);
        runner->fast_rules[variant] = NULL;
    }
}

static void play_games(const Runner *runner, MatchPlay *play, Batch *batch) {
    const RunOptions *options = runner->options;
    Pair pair = {0};
    for (int i = 0; i < batch->count; i++) {
        const int index = shard_game(runner->playtest->shard, batch->first + i);
        batch->failure = match_play_game(play, index, options->workers.stop);
        const char *detail = play->failed ? play->failed->detail : "";
        if (batch->failure != BOT_OK) {
            if (detail[0]) {
                text_format(batch->failure_text, sizeof batch->failure_text, "%s %s",
                            bot_name_in_full(play->failed->spec).text, detail);
            }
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
}

static void play_batch(void *context, int task, int worker) {
    Runner *runner = context;
    const Workers *workers = &runner->options->workers;
    Batch *batch = &runner->wave[task];
    const Match *match = playtest_match(runner->playtest, batch->match);
    MatchPlay **play = &runner->plays[worker];
    batch->stats = (MatchStats){0};
    batch->failure = BOT_OK;
    batch->failure_text[0] = '\0';
    buffer_clear(&batch->described);
    if (runner->has_failed || stop_requested(workers->stop)) {
        return;
    }
    if (!*play || (*play)->match != match) {
        const int variant = batch->match / MATCH_KINDS;
        const Rules *rules = runner->fast_rules[variant];
        if (!rules) {
            rules = runner->playtest->variants[variant]->rules;
        }
        match_play_free(*play);
        *play = match_play_new(rules, match, runner->playtest->seed, &batch->failure);
    }
    if (*play) {
        play_games(runner, *play, batch);
    }
    if (batch->failure != BOT_OK) {
        runner->has_failed = true;
    }
    if (workers->done) {
        *workers->done += batch->stats.games;
    }
}

static int add_batch(const Runner *runner, Batch *batch) {
    const RunOptions *options = runner->options;
    Playtest *playtest = runner->playtest;
    Match *match = playtest_match(playtest, batch->match);
    match_stats_merge(&match->stats, &batch->stats);
    bool stored = kept_games_merge(&match->kept, &batch->kept, &match->stats);
    for (int i = 0; stored && i < batch->stats.games; i++) {
        stored = distinct_add(&match->distinct, batch->hashes[i]);
    }
    if (!stored || batch->described.failed || batch->failure == BOT_OUT_OF_MEMORY) {
        return ENOMEM;
    }
    if (batch->failure != BOT_OK && batch->failure != BOT_INTERRUPTED) {
        text_format(playtest->failure, sizeof playtest->failure, "%s",
                    batch->failure_text[0] ? batch->failure_text
                                           : bot_failure_text(batch->failure));
        return EPROTO;
    }
    if (options->deliver && !options->deliver(options->context, &batch->described)) {
        return EINTR;
    }
    return 0;
}

static int play_waves(Runner *runner) {
    const Workers *workers = &runner->options->workers;
    int error = 0;
    while (error == 0 && !stop_requested(workers->stop) &&
           runner->next_match < runner->playtest->variant_count * MATCH_KINDS) {
        plan_wave(runner);
        if (runner->batch_count == 0) {
            continue;
        }
        const int first = runner->wave[0].match / MATCH_KINDS;
        const int last = runner->wave[runner->batch_count - 1].match / MATCH_KINDS;
        release_variants(runner, first);
        parallel_for(last - first + 1, workers->jobs, build_tables, runner);
        parallel_for(runner->batch_count, workers->jobs, play_batch, runner);
        for (int i = 0; i < runner->batch_count && error == 0; i++) {
            error = add_batch(runner, &runner->wave[i]);
        }
    }
    return error;
}

int playtest_run(Playtest *playtest, const RunOptions *options) {
    const int jobs = options->workers.jobs;
    Runner runner = {playtest, options, .plays = calloc((size_t)jobs, sizeof(MatchPlay *)),
                     .wave_size = BATCHES_A_JOB * jobs};
    runner.wave = calloc((size_t)runner.wave_size, sizeof *runner.wave);
    if (!runner.plays || !runner.wave) {
        free(runner.plays);
        free(runner.wave);
        return ENOMEM;
    }
    const int error = play_waves(&runner);

    release_variants(&runner, playtest->variant_count);
    for (int worker = 0; worker < jobs; worker++) {
        match_play_free(runner.plays[worker]);
    }
    for (int i = 0; i < runner.wave_size; i++) {
        buffer_destroy(&runner.wave[i].described);
        kept_games_destroy(&runner.wave[i].kept);
    }
    free(runner.plays);
    free(runner.wave);
    playtest->interrupted = playtest_games_played(playtest) < playtest_games_planned(playtest);
    if (error == 0 && playtest->interrupted) {
        return EINTR;
    }
    return error;
}
