#include "base/utf8.h"
#include "config/rules_write.h"
#include "report/shards.h"
#include "slither.h"
#include "words/result.h"
#include "json/json.h"

#include <inttypes.h>
#include <string.h>

bool shard_parse(const char *text, Shard *shard) {
    const Slice whole = slice_of(text);
    const int slash = slice_find(whole, "/");
    const bool ok = slice_to_int(slice_skip(whole, slash + 1), 1, MOST_SHARDS, &shard->count) &&
                    slice_to_int((Slice){text, slash}, 1, shard->count, &shard->index);
    shard->index -= ok;
    return ok;
}

static json_t *variant_json(const Variant *variant) {
    if (!variant->rules) {
        return json_pack("{s:s, s:s}", "name", variant->name, "error", variant->fault);
    }
    Buffer rules = {0};
    settings_write(&rules, &variant->rules->settings, (RulesStyle){.for_log = true});
    json_t *object =
        rules.failed ? NULL : json_pack("{s:s, s:s}", "name", variant->name, "rules", rules.data);
    buffer_destroy(&rules);
    return object;
}

static void write_line(Buffer *out, json_t *value) {
    write_json(out, value);
    buffer_add(out, "\n");
}

bool shard_writer_init(ShardWriter *writer, const Playtest *playtest, FILE *out) {
    json_t *variants = json_array();
    for (int i = 0; i < playtest->variant_count; i++) {
        json_push(&variants, variant_json(playtest->variants[i]));
    }
    *writer = (ShardWriter){playtest, out, .plan = NULL};
    writer->plan = json_pack("{s:i, s:s, s:o, s:i, s:s, s:[s, s], s:o}", "format", SHARD_FORMAT,
                             "version", slither_version(), "seed", seed_json(playtest->seed),
                             "games", playtest->games, "probes", probes_names[playtest->probes],
                             "bots", bot_name(playtest->bots[FIRST_SEAT]).text,
                             bot_name(playtest->bots[SECOND_SEAT]).text, "variants", variants);
    Buffer text = {0};
    write_line(&text, json_incref(writer->plan));
    uint64_t hash = 0;
    for (int i = 0; i < text.length; i++) {
        hash = scramble(hash + (unsigned char)text.data[i]);
    }
    text_format(writer->run, sizeof writer->run, "%016" PRIx64, hash);
    const bool ok = !text.failed;
    buffer_destroy(&text);
    if (!ok) {
        json_decref(writer->plan);
        writer->plan = NULL;
    }
    return ok;
}

static json_t *line_json(const ShardWriter *writer) {
    const Shard shard = writer->playtest->shard;
    return json_pack("{s:s, s:o}", "run", writer->run, "shard",
                     json_sprintf("%d/%d", shard.index + 1, shard.count));
}

void shard_describe(const ShardWriter *writer, const FinishedGame *finished, Buffer *out) {
    const Game *game = finished->game;
    const Rules *rules = game_rules(game);
    json_t *moves = json_array();
    for (int ply = 1; ply <= game_ply(game); ply++) {
        json_push(&moves, move_json(rules, game->plies[ply].move));
    }
    json_t *line = line_json(writer);
    json_put(&line, "variant", json_integer(finished->variant));
    json_put(&line, "match", json_string(match_names[finished->match->kind]));
    json_put(&line, "game", json_integer(finished->index));
    json_put(&line, "seed", seed_json(game->seed));
    for (Player colour = ORANGE; colour < rules_players(rules); colour++) {
        json_put(&line, player_word(colour),
                 json_string(bot_name(seated_bot(finished->match, finished->index, colour)).text));
    }
    json_put(&line, "winner", player_json(game->result.winner));
    json_put(&line, "reason", json_string(ending_word(game->result.ending)));
    if (finished->forfeit != BOT_OK) {
        json_put(&line, "forfeit",
                 json_pack("{ss ss}", "cause", bot_failure_word(finished->forfeit), "detail",
                           finished->detail));
    }
    json_put(&line, "plies", json_integer(game_ply(game)));
    json_put(&line, "moves", moves);
    write_line(out, line);
}

static void print_with_plan(ShardWriter *writer, json_t *line) {
    json_put(&line, "plan", writer->plan);
    writer->plan = NULL;
    print_json(writer->out, line);
}

void shard_write(ShardWriter *writer, const Buffer *lines) {
    const char *text = buffer_text(lines);
    if (writer->plan && text[0]) {
        const size_t length = strcspn(text, "\n") + 1;
        print_with_plan(writer, json_loadb(text, length, 0, NULL));
        text += length;
    }
    fputs(text, writer->out);
}

void shard_writer_finish(ShardWriter *writer) {
    if (writer->plan) {
        print_with_plan(writer, line_json(writer));
    }
}
