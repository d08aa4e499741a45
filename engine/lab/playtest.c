#include "lab/playtest.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "variant/symmetry.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_PROBE_GAMES = 100, MOST_PROBE_GAMES = 200, MORE_THOUGHT = 4 };

const char *const probes_names[] = {
    [PROBES_NONE] = "none",
    [PROBES_QUICK] = "quick",
    [PROBES_ALL] = "all",
    NULL,
};
const char *const match_names[] = {
    [MATCH_MAIN] = "main",
    [MATCH_THOUGHT] = "thought",
    [MATCH_CIRCLER] = "circler",
    [MATCH_DASH] = "dash",
    [MATCH_BUDGET] = "budget",
    [MATCH_MCTS] = "mcts",
    NULL,
};

static void plan_match(Variant *variant, MatchKind kind, int games, BotSpec first, BotSpec second) {
    Match *match = &variant->matches[kind];
    first.net = second.net = variant->net;
    match->kind = kind;
    match->games = games;
    match->bots[FIRST_SEAT] = bot_spec_for(first, variant->rules);
    match->bots[SECOND_SEAT] =
        bot_spec_for(rules_solo(variant->rules) ? first : second, variant->rules);
    match->paired = bots_differ(match->bots);
    match->mirrors = rules_mirror_sideways(variant->rules);
}

static void plan_probes(const Playtest *playtest, Variant *variant) {
    const Rules *rules = variant->rules;
    const int games = clamp_int(playtest->games / 4, min_int(playtest->games, FEWEST_PROBE_GAMES),
                                MOST_PROBE_GAMES);
    /* Probes need a player who thinks, even where the main games are between bots that do not. */
    const BotSpec first = playtest->bots[FIRST_SEAT];
    const bool searches = first.type == bot_spec(BOT_SEARCH).type ||
                          first.type == bot_spec(BOT_CROWD).type || bot_is_trained(first);
    const BotSpec usual = bot_spec_for(searches ? first : bot_spec(BOT_SEARCH), rules);
    const BotSpec deeper = {usual.type, .budget = min_int(usual.budget, MAX_BUDGET / MORE_THOUGHT) *
                                                  MORE_THOUGHT};
    const BotSpec barred = {usual.type, usual.budget, .no_dash = true};
    plan_match(variant, MATCH_THOUGHT, games, deeper, usual);
    if (!rules_solo(rules)) {
        plan_match(variant, MATCH_CIRCLER, games, bot_spec(BOT_CIRCLER), usual);
    }
    if (playtest->probes != PROBES_ALL) {
        return;
    }
    if (setting_most(&rules->settings, KEY_DASH_STEPS) > 0) {
        plan_match(variant, MATCH_DASH, games, rules_solo(rules) ? barred : usual, barred);
    }
    if (!rules_solo(rules)) {
        plan_match(variant, MATCH_BUDGET, games, deeper, deeper);
    }
    plan_match(variant, MATCH_MCTS, games, bot_spec(BOT_MCTS), bot_spec(BOT_MCTS));
}

void playtest_use_net(const Playtest *playtest, Variant *variant, Net *net) {
    variant->net = net;
    plan_match(variant, MATCH_MAIN, playtest->games, playtest->bots[FIRST_SEAT],
               playtest->bots[SECOND_SEAT]);
    if (playtest->probes != PROBES_NONE) {
        plan_probes(playtest, variant);
    }
}

bool playtest_add(Playtest *playtest, const char *name, Rules *rules, const char *fault) {
    Variant *variant = playtest->variant_count < MAX_VARIANTS ? calloc(1, sizeof *variant) : NULL;
    if (!variant) {
        rules_free(rules);
        return false;
    }
    playtest->variants[playtest->variant_count++] = variant;
    variant->rules = variant->owned_rules = rules;
    variant->name = strdup(name);
    variant->fault = strdup(fault);
    variant->want = playtest->want;
    if (rules) {
        playtest_use_net(playtest, variant, NULL);
    }
    return variant->name && variant->fault;
}

bool bots_differ(const BotSpec bots[SEATS]) {
    return strcmp(bot_name_in_full(bots[FIRST_SEAT]).text,
                  bot_name_in_full(bots[SECOND_SEAT]).text) != 0;
}

BotName match_bot_name(const Match *match, SeatIndex seat) {
    BotName name = bot_name(match->bots[seat]);
    if (match->paired && match->bots[FIRST_SEAT].command && match->bots[SECOND_SEAT].command) {
        text_format(name.text, sizeof name.text, "outside bot %d", (int)seat + 1);
    }
    return name;
}

int64_t playtest_games_planned(const Playtest *playtest) {
    int64_t games = 0;
    for (int i = 0; i < playtest->variant_count * MATCH_KINDS; i++) {
        games += shard_games(playtest->shard, playtest_match(playtest, i));
    }
    return games;
}

int64_t playtest_games_played(const Playtest *playtest) {
    int64_t games = 0;
    for (int i = 0; i < playtest->variant_count * MATCH_KINDS; i++) {
        games += playtest_match(playtest, i)->stats.games;
    }
    return games;
}

void match_destroy(Match *match) {
    distinct_destroy(&match->distinct);
    kept_games_destroy(&match->kept);
}

void playtest_destroy(Playtest *playtest) {
    while (playtest->variant_count > 0) {
        Variant *variant = playtest->variants[--playtest->variant_count];
        for (MatchKind kind = 0; kind < MATCH_KINDS; kind++) {
            match_destroy(&variant->matches[kind]);
        }
        rules_free(variant->owned_rules);
        free(variant->name);
        free(variant->net);
        free(variant->origin);
        free(variant->remark);
        free(variant->fault);
        free(variant);
    }
}

int shard_games(Shard shard, const Match *match) {
    const int round = 2 * shard.count;
    return match->games / round * 2 + clamp_int(match->games % round - 2 * shard.index, 0, 2);
}

int shard_game(Shard shard, int nth) {
    return (nth / 2 * shard.count + shard.index) * 2 + nth % 2;
}
