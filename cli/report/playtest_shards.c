#include "report/playtest_shards.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "bots/outside_bot.h"
#include "game/compile.h"
#include "game/record.h"
#include "lab/game_stats.h"
#include "notation/move_text.h"
#include "os/memory.h"
#include "words/result.h"
#include "json/json.h"

/* ---- Writing ---- */

static json_t *variant_json(const Variant *variant) {
    if (!variant->rules) {
        return json_pack("{ss ss}", "name", variant->name, "error", variant->fault);
    }
    return json_pack("{ss so ss*}", "name", variant->name, "rules",
                     shard_rules_json(variant->rules), "remark", variant->remark);
}

void playtest_shard_begin(ShardWriter *writer, const Playtest *playtest, FILE *out) {
    json_t *variants = json_array();
    for (int i = 0; i < playtest->variant_count; i++) {
        json_array_append_new(variants, variant_json(playtest->variants[i]));
    }
    shard_writer_init(writer, out, playtest->shard,
                      json_pack("{so si ss s[ss] so}", "seed", seed_json(playtest->seed), "games",
                                playtest->games, "probes", probes_names[playtest->probes], "bots",
                                bot_name_in_full(playtest->bots[FIRST_SEAT]).text,
                                bot_name_in_full(playtest->bots[SECOND_SEAT]).text, "variants",
                                variants));

    /* Origins are added after the plan is hashed, since paths differ between machines. */
    for (int i = 0; i < playtest->variant_count; i++) {
        if (playtest->variants[i]->origin) {
            json_object_set_new(json_array_get(variants, (size_t)i), "origin",
                                json_string(playtest->variants[i]->origin));
        }
    }
}

void playtest_shard_describe(const ShardWriter *writer, const FinishedGame *finished, Buffer *out) {
    const Game *game = finished->game;
    const Rules *rules = game_rules(game);
    json_t *moves = json_array();
    for (int ply = 1; ply <= game_ply(game); ply++) {
        json_array_append_new(moves, move_json(rules, game->plies[ply].move));
    }
    json_t *line = shard_line(writer);
    json_object_set_new(line, "variant", json_integer(finished->variant));
    json_object_set_new(line, "match", json_string(match_names[finished->match->kind]));
    json_object_set_new(line, "game", json_integer(finished->index));
    json_object_set_new(line, "seed", seed_json(game->seed));
    for (Player colour = ORANGE; colour < rules_players(rules); colour++) {
        const BotName name = bot_name_in_full(seated_bot(finished->match, finished->index, colour));
        json_object_set_new(line, player_word(colour), json_string(name.text));
    }
    json_object_set_new(line, "winner", player_json(game->result.winner));
    json_object_set_new(line, "reason", json_string(ending_word(game->result.ending)));
    if (finished->forfeit != BOT_OK) {
        json_object_set_new(line, "forfeit",
                            json_pack("{ss ss}", "cause", bot_failure_word(finished->forfeit),
                                      "detail", finished->detail));
    }
    json_object_set_new(line, "plies", json_integer(game_ply(game)));
    json_object_set_new(line, "moves", moves);
    write_json(out, line);
    buffer_add(out, "\n");
}

/* ---- Reading ---- */

/* A shard's games come in a known order, so a count is enough to see one lost or repeated. */
typedef struct {
    int match; /* Matches are counted through all the variants. */
    int nth;
    Pair pair;
} ShardPlace;

typedef struct {
    Playtest *playtest;
    ShardPlace *places;
    const Variant *variant;
    Rules *rules; /* A copy of that variant's rules, with route tables. */
    Game game;
    GameStats *game_stats;
    bool has_skipped;
} Replayer;

/* Returns clean text to free, with its line ends kept; or NULL if there is none. */
static char *clean_copy(const char *text) {
    if (!text[0]) {
        return NULL;
    }
    Buffer clean = {0};
    Slice rest = slice_of(text);
    buffer_add_clean(&clean, slice_word(&rest, "\n"));
    while (rest.length > 0) {
        buffer_add(&clean, "\n");
        buffer_add_clean(&clean, slice_word(&rest, "\n"));
    }
    return must_have(buffer_release(&clean));
}

static bool add_variant(Playtest *playtest, const json_t *described) {
    Name name;
    char fault[1024];
    text_copy(name, sizeof name, slice_of(text_at(described, "name")));
    text_copy(fault, sizeof fault, slice_of(text_at(described, "error")));
    Rules *rules = fault[0] ? NULL : shard_rules(described);
    if (!rules && !fault[0]) {
        return false;
    }
    must_succeed(playtest_add(playtest, name, rules, fault));
    Variant *variant = playtest->variants[playtest->variant_count - 1];
    variant->origin = clean_copy(text_at(described, "origin"));
    variant->remark = clean_copy(text_at(described, "remark"));
    return true;
}

/* An outside bot's command is kept as its name, and is never run. */
static bool read_bot(Playtest *playtest, SeatIndex seat, const char *name) {
    if (!names_outside_bot(name)) {
        return bot_spec_parse(name, &playtest->bots[seat]);
    }
    text_format(playtest->bot_names[seat], NAME_SIZE, "%s", name);
    playtest->bots[seat] = outside_bot_stand_in(playtest->bot_names[seat]);
    return true;
}

static bool begin(void *context, json_t *plan, int shard_count) {
    Replayer *replayer = context;
    Playtest *playtest = replayer->playtest;
    const char *bots[SEATS] = {"", ""};
    const int probes = slice_among(slice_of(text_at(plan, "probes")), probes_names);
    const json_t *variants = json_object_get(plan, "variants");
    bool ok = json_unpack(plan, "{si s[ss]}", "games", &playtest->games, "bots", &bots[FIRST_SEAT],
                          &bots[SECOND_SEAT]) == 0 &&
              playtest->games > 0 && playtest->games <= MAX_GAMES &&
              json_array_size(variants) <= MAX_VARIANTS && probes >= 0 &&
              slice_to_u64(slice_of(text_at(plan, "seed")), &playtest->seed) &&
              read_bot(playtest, FIRST_SEAT, bots[FIRST_SEAT]) &&
              read_bot(playtest, SECOND_SEAT, bots[SECOND_SEAT]);
    playtest->probes = (Probes)max_int(probes, PROBES_NONE);
    playtest->shard = (Shard){0, 1};
    for (size_t i = 0; ok && i < json_array_size(variants); i++) {
        ok = add_variant(playtest, json_array_get(variants, i));
    }
    replayer->places = allocate((size_t)shard_count * sizeof *replayer->places);
    return ok && playtest_games_planned(playtest) > 0;
}

/* Moves on to the match of the shard's next game. Returns NULL if it has no more. */
static Match *next_match(const Replayer *replayer, Shard shard) {
    ShardPlace *place = &replayer->places[shard.index];
    for (; place->match < replayer->playtest->variant_count * MATCH_KINDS; place->match++) {
        Match *match = playtest_match(replayer->playtest, place->match);
        if (place->nth < shard_games(shard, match)) {
            return match;
        }
        place->nth = 0;
    }
    return NULL;
}

static void turn_to_variant(Replayer *replayer, const Variant *variant) {
    if (replayer->variant != variant) {
        game_destroy(&replayer->game);
        rules_free(replayer->rules);
        replayer->variant = variant;
        replayer->rules = must_have(rules_copy(variant->rules));
        must_succeed(game_init(&replayer->game, replayer->rules, 0));
    }
}

/* False unless the moves lead to the result that the line states. */
static bool replay_moves(Replayer *replayer, const Match *match, const json_t *line) {
    const json_t *moves = json_object_get(line, "moves");
    Game *game = &replayer->game;
    uint64_t seed = 0;
    bool ok = slice_to_u64(slice_of(text_at(line, "seed")), &seed);
    game_restart(game, replayer->rules, seed);
    game_stats_begin(replayer->game_stats, game, match);
    for (size_t i = 0; ok && i < json_array_size(moves); i++) {
        const char *text = json_string_value(json_array_get(moves, i));
        MoveEffect effect = {0};
        ok = text && !bots_should_give_up(game) &&
             move_read(game, slice_of(text), &effect, &(Problem){0}) == PARSED_MOVE &&
             move_kind(effect.move) != MOVE_DRAW &&
             game_stats_play(replayer->game_stats, game, effect.move, &effect);
        must_succeed(effect.refusal != REFUSAL_NO_MEMORY);
    }
    return ok && (game_over(game) || bots_should_give_up(game)) &&
           strcmp(text_at(line, "reason"), ending_word(game->result.ending)) == 0;
}

static void count_game(Replayer *replayer, Match *match, int index, Pair *pair,
                       const json_t *line) {
    const json_t *forfeit = json_object_get(line, "forfeit");
    for (BotFailure failure = BOT_EXITED; failure < BOT_FAILURES; failure++) {
        if (replayer->game.result.ending == ENDING_FORFEIT &&
            strcmp(text_at(forfeit, "cause"), bot_failure_word(failure)) == 0) {
            replayer->game_stats->forfeit = failure;
        }
    }
    char detail[BOT_DETAIL_SIZE];
    text_copy(detail, sizeof detail, slice_of(text_at(forfeit, "detail")));
    must_succeed(match_add_game(match, replayer->game_stats, &replayer->game, index, pair, detail));
}

static bool take(ShardReader *reader, void *context, Shard shard, json_t *line) {
    Replayer *replayer = context;
    if (!json_object_get(line, "game")) {
        return true;
    }
    /* A shard of version 1 may hold a placing probe, which no report uses. */
    if (strcmp(text_at(line, "match"), "placing") == 0) {
        if (!replayer->has_skipped) {
            say_note("the placing probe's games are passed over; \"slither balance\" replaces it");
        }
        replayer->has_skipped = true;
        return true;
    }
    ShardPlace *place = &replayer->places[shard.index];
    Match *match = next_match(replayer, shard);
    const int index = shard_game(shard, place->nth++);
    if (!match || json_integer_value(json_object_get(line, "game")) != index ||
        json_integer_value(json_object_get(line, "variant")) != place->match / MATCH_KINDS ||
        strcmp(text_at(line, "match"), match_names[match->kind]) != 0) {
        return shard_refuse(reader,
                            "a game of shard %d/%d is missing, repeated or out of order here; run "
                            "that shard again",
                            shard.index + 1, shard.count);
    }
    turn_to_variant(replayer, replayer->playtest->variants[place->match / MATCH_KINDS]);
    if (!replay_moves(replayer, match, line)) {
        return shard_refuse(reader,
                            "this game's moves do not lead to its result; run the shard again");
    }
    count_game(replayer, match, index, &place->pair, line);
    return true;
}

static bool is_whole(void *context, Shard shard) {
    return next_match(context, shard) == NULL;
}

ShardKind playtest_shard_kind(Playtest *playtest) {
    Replayer *replayer = allocate(sizeof *replayer);
    replayer->playtest = playtest;
    replayer->game_stats = must_have(game_stats_new());
    return (ShardKind){"playtest", replayer, begin, take, is_whole};
}

void playtest_shard_kind_destroy(ShardKind kind) {
    Replayer *replayer = kind.context;
    game_destroy(&replayer->game);
    rules_free(replayer->rules);
    game_stats_free(replayer->game_stats);
    free(replayer->places);
    free(replayer);
}
