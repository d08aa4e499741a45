#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "bots/outside_bot.h"
#include "config/rules_file.h"
#include "lab/game_stats.h"
#include "notation/move_text.h"
#include "os/progress_bar.h"
#include "report/shards.h"
#include "words/result.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 16 << 20, MOST_NAMED = 20 };

/* A shard's games come in a known order, so a count is enough to see one lost or repeated. */
typedef struct {
    bool seen;
    int match; /* counted through all variants */
    int nth;
    Pair pair;
} Progress;

typedef struct {
    Playtest *playtest;
    char run[17];
    int shard_count;
    Progress *progress;
    Variant *held;
    Game game; /* without plies until the first is read */
    const char *path;
    long line;
    GameStats *game_stats;
} Reader;

PRINTF_LIKE(2) static bool refuse(const Reader *reader, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    print_clean_line(stderr, "%s:%ld: error: %s", reader->path, reader->line, message);
    return false;
}

static bool refuse_plan(const Reader *reader) {
    return refuse(reader, "the plan of the run, which begins a shard, is missing or damaged");
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool add_variant(Reader *reader, const json_t *variant) {
    Diagnostics diagnostics = {0};
    Source source = {0};
    Buffer name = {0};
    Buffer fault = {0};
    buffer_add_clean(&name, slice_of(text_at(variant, "name")));
    buffer_add_clean(&fault, slice_of(text_at(variant, "error")));
    Rules *rules =
        fault.length == 0 && source_from_bytes(&source, "rules",
                                               slice_of(text_at(variant, "rules")), &diagnostics)
            ? rules_from_source(&source, (RulesRequest){.without_tables = true}, &diagnostics)
            : NULL;
    const bool described = rules || fault.length > 0;
    const bool added =
        described && playtest_add(reader->playtest, buffer_text(&name), rules, buffer_text(&fault));
    const bool out_of_memory =
        added != described || diagnostics.out_of_memory || name.failed || fault.failed;
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    buffer_destroy(&name);
    buffer_destroy(&fault);
    return out_of_memory ? refuse(reader, "out of memory") : added || refuse_plan(reader);
}

/* A command is kept only as a name. */
static bool read_bot(Playtest *playtest, SeatIndex seat, const char *name) {
    if (!names_outside_bot(name)) {
        return bot_spec_parse(name, &playtest->bots[seat]);
    }
    text_format(playtest->bot_names[seat], NAME_SIZE, "%.*s",
                SLICE_ARGS(slice_cut(slice_of(name), NAME_SIZE - 1)));
    playtest->bots[seat] = outside_bot_stand_in(playtest->bot_names[seat]);
    return true;
}

static bool read_plan(Reader *reader, json_t *plan) {
    Playtest *playtest = reader->playtest;
    const char *bots[SEATS] = {"", ""};
    const int probes = slice_among(slice_of(text_at(plan, "probes")), probes_names);
    const json_t *variants = json_object_get(plan, "variants");
    if (json_integer_value(json_object_get(plan, "format")) > SHARD_FORMAT) {
        return refuse(reader, "this was written by a newer slither; make the report with that one");
    }
    const bool ok = json_unpack(plan, "{s:i, s:[s, s]}", "games", &playtest->games, "bots",
                                &bots[FIRST_SEAT], &bots[SECOND_SEAT]) == 0 &&
                    playtest->games > 0 && playtest->games <= MAX_GAMES &&
                    json_array_size(variants) <= MAX_VARIANTS && probes >= 0 &&
                    slice_to_u64(slice_of(text_at(plan, "seed")), &playtest->seed) &&
                    read_bot(playtest, FIRST_SEAT, bots[FIRST_SEAT]) &&
                    read_bot(playtest, SECOND_SEAT, bots[SECOND_SEAT]);
    playtest->probes = ok ? (Probes)probes : PROBES_NONE;
    for (size_t i = 0; ok && i < json_array_size(variants); i++) {
        if (!add_variant(reader, json_array_get(variants, i))) {
            return false;
        }
    }
    return (ok && playtest_games_planned(playtest) > 0) || refuse_plan(reader);
}

/* Moves on to the shard's next game. NULL if it has no more. */
static Match *next_match(const Reader *reader, Shard shard) {
    Progress *progress = &reader->progress[shard.index];
    for (; progress->match < reader->playtest->variant_count * MATCH_KINDS;
         progress->match++, progress->nth = 0) {
        Match *match = &reader->playtest->variants[progress->match / MATCH_KINDS]
                            ->matches[progress->match % MATCH_KINDS];
        if (progress->nth < shard_games(shard, match)) {
            return match;
        }
    }
    return NULL;
}

static bool replay_moves(Reader *reader, Variant *variant, const Match *match, const json_t *line) {
    const Rules *rules = variant->rules;
    const json_t *moves = json_object_get(line, "moves");
    uint64_t seed = 0;
    if (reader->held != variant) {
        variant_release(reader->held);
        variant_hold(reader->held = variant);
    }
    if (!reader->game.plies && !game_init(&reader->game, rules, 0)) {
        return refuse(reader, "out of memory");
    }
    Game *game = &reader->game;
    bool ok = slice_to_u64(slice_of(text_at(line, "seed")), &seed);
    game_restart(game, rules, seed);
    game_stats_begin(reader->game_stats, game, match);
    for (size_t i = 0; ok && i < json_array_size(moves); i++) {
        const char *text = json_string_value(json_array_get(moves, i));
        MoveEffect effect;
        Problem problem;
        ok = text && !bots_should_give_up(game) &&
             move_read(game, slice_of(text), &effect, &problem) == PARSED_MOVE &&
             move_kind(effect.move) != MOVE_DRAW &&
             game_stats_play(reader->game_stats, game, effect.move, &effect);
    }
    ok = ok && (game_over(game) || bots_should_give_up(game)) &&
         strcmp(text_at(line, "reason"), ending_word(game->result.ending)) == 0;
    return ok || refuse(reader, "this game's moves do not lead to its result; run the shard again");
}

static bool read_game(Reader *reader, Shard shard, const json_t *line) {
    Progress *progress = &reader->progress[shard.index];
    Match *match = next_match(reader, shard);
    const int index = match ? shard_game(shard, progress->nth++) : 0;
    if (!match || json_integer_value(json_object_get(line, "game")) != index ||
        json_integer_value(json_object_get(line, "variant")) != progress->match / MATCH_KINDS ||
        strcmp(text_at(line, "match"), match_names[match->kind]) != 0) {
        return refuse(
            reader,
            "a game of shard %d/%d is missing, repeated or out of order here; run that shard again",
            shard.index + 1, shard.count);
    }
    if (!replay_moves(reader, reader->playtest->variants[progress->match / MATCH_KINDS], match,
                      line)) {
        return false;
    }
    const json_t *forfeit = json_object_get(line, "forfeit");
    for (BotFailure failure = BOT_EXITED;
         failure < BOT_FAILURES && reader->game.result.ending == ENDING_FORFEIT; failure++) {
        reader->game_stats->forfeit =
            strcmp(text_at(forfeit, "cause"), bot_failure_word(failure)) == 0
                ? failure
                : reader->game_stats->forfeit;
    }
    game_stats_end(reader->game_stats, &reader->game, match, index, &progress->pair, &match->stats);
    Buffer detail = {0};
    buffer_add_clean(&detail, slice_cut(slice_of(text_at(forfeit, "detail")), BOT_DETAIL_SIZE - 1));
    const bool ok =
        !detail.failed && distinct_add(&match->distinct, reader->game_stats->hash) &&
        kept_games_offer(&match->kept, &match->stats, index, &reader->game, buffer_text(&detail));
    buffer_destroy(&detail);
    return ok || refuse(reader, "out of memory");
}

static bool begin_run(Reader *reader, Shard shard, json_t *line) {
    text_format(reader->run, sizeof reader->run, "%s", text_at(line, "run"));
    reader->shard_count = shard.count;
    reader->progress = calloc((size_t)shard.count, sizeof *reader->progress);
    return reader->progress ? read_plan(reader, json_object_get(line, "plan"))
                            : refuse(reader, "out of memory");
}

static bool read_object(Reader *reader, json_t *line) {
    Shard shard;
    if (!shard_parse(text_at(line, "shard"), &shard)) {
        return refuse(reader, "this is not a whole line of \"slither playtest --format jsonl\"; "
                              "was the file cut short?");
    }
    if (!reader->progress && !begin_run(reader, shard, line)) {
        return false;
    }
    if (strcmp(text_at(line, "run"), reader->run) != 0 || shard.count != reader->shard_count) {
        return refuse(
            reader,
            "this shard is of a different run: its rules, seed, bots, games, probes, version or "
            "number of shards are not the first one's");
    }
    Progress *progress = &reader->progress[shard.index];
    if (json_object_get(line, "plan") && progress->seen) {
        return refuse(reader, "shard %d/%d is repeated; give each once", shard.index + 1,
                      shard.count);
    }
    progress->seen = true;
    return !json_object_get(line, "game") || read_game(reader, shard, line);
}

/* False at the end of the file. An overlong line is cut, and so fails as JSON. */
static bool next_line(FILE *file, Buffer *line) {
    char part[4096];
    buffer_clear(line);
    while (line->length < LONGEST_LINE && fgets(part, sizeof part, file)) {
        buffer_add(line, part[0] ? part : "?");
        if (strchr(part, '\n') || line->failed) {
            break;
        }
    }
    return line->length > 0 || line->failed;
}

static bool read_file(Reader *reader, const char *path) {
    const bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "r");
    Buffer line = {0};
    bool ok = file != NULL;
    reader->path = piped ? "<stdin>" : path;
    for (reader->line = 1; ok && next_line(file, &line); reader->line++) {
        const char *text = buffer_text(&line);
        text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        if (line.failed) {
            ok = refuse(reader, "out of memory");
        } else if (text[strspn(text, " \r\n")]) {
            json_t *object = json_loads(text, 0, NULL);
            ok = read_object(reader, object);
            json_decref(object);
        }
    }
    if (!file || ferror(file)) {
        say_failure("cannot read %s: %s", path, strerror(errno));
        ok = false;
    }
    if (file && !piped) {
        fclose(file);
    }
    buffer_destroy(&line);
    return ok;
}

static bool check_all_there(const Reader *reader) {
    Buffer names = {0};
    int lacking = 0;
    for (Shard shard = {0, reader->shard_count}; shard.index < shard.count; shard.index++) {
        const bool seen = reader->progress[shard.index].seen;
        if ((!seen || next_match(reader, shard)) && lacking++ < MOST_NAMED) {
            buffer_printf(&names, "%s%d/%d%s", lacking > 1 ? ", " : "", shard.index + 1,
                          shard.count, seen ? " (cut short)" : "");
        }
    }
    if (lacking > 0) {
        say_failure("%d shard%s missing: %s%s", lacking, lacking == 1 ? " is" : "s are",
                    buffer_text(&names), lacking > MOST_NAMED ? " and more" : "");
    } else if (reader->shard_count == 0) {
        say_failure(
            "there are no games to report on; give what \"slither playtest --format jsonl\" wrote");
    }
    buffer_destroy(&names);
    return lacking == 0 && reader->shard_count > 0;
}

Status shards_read(Playtest *playtest, Words paths) {
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader || !(reader->game_stats = game_stats_new())) {
        free(reader);
        return say_no_memory();
    }
    reader->playtest = playtest;
    playtest->shard = (Shard){0, 1};
    bool ok = true;
    atomic_llong *done = progress_begin("Reading", "files", paths.count, NULL);
    for (int i = 0; ok && i < paths.count; *done = ++i) {
        ok = read_file(reader, paths.items[i]);
    }
    progress_end();
    ok = ok && check_all_there(reader);
    game_destroy(&reader->game);
    variant_release(reader->held);
    game_stats_free(reader->game_stats);
    free(reader->progress);
    free(reader);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
