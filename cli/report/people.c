#include "report/people.h"

#include "base/array.h"
#include "base/parallel.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "lab/game_stats.h"
#include "notation/move_text.h"
#include "options/load.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "record/kinship.h"
#include "report/suggestion.h"
#include "variant/compare.h"
#include "words/result.h"

/* ---- Reading ---- */

/* Finds or adds the variant with these rules. Returns its index, or -1 if there is no room. */
static int variant_for(Playtest *playtest, const Rules *rules, const char *path) {
    int namesakes = 0;
    for (int i = 0; i < playtest->variant_count; i++) {
        const Rules *known = playtest->variants[i]->rules;
        if (rules_play_alike(known, rules)) {
            return i;
        }
        if (strcmp(known->settings.variant.name, rules->settings.variant.name) == 0) {
            namesakes++;
        }
    }
    if (playtest->variant_count == MAX_VARIANTS) {
        return -1;
    }
    Buffer name = {0};
    buffer_add(&name, rules->settings.variant.name);
    if (namesakes > 0) {
        buffer_printf(&name, ", other rules %d", namesakes);
    }
    must_succeed(playtest_add(playtest, whole_text(&name), must_have(rules_copy(rules)), ""));
    playtest->variants[playtest->variant_count - 1]->origin =
        origin_of((RulesRequest){.name = path});
    buffer_destroy(&name);
    return playtest->variant_count - 1;
}

static json_t *comments_of(const Record *record) {
    json_t *comments = json_array();
    for (const RecordNode *node = &record->start; node; node = node_walk(node, &record->start)) {
        for (const Note *note = node->notes; note; note = note->next) {
            if (note->kind != NOTE_EXPECTATION) {
                json_array_append_new(comments, json_pack("{si ss}", "turn",
                                                          turn_of_ply(record->rules, node->ply),
                                                          "text", note->text));
            }
        }
    }
    return comments;
}

/* The copy borrows the variant's rules, so that a thousand games need not have a set each. */
static Cursor *copy_game(const Record *record, const Rules *rules) {
    Cursor *copy = must_have(cursor_new(rules, record->seed));
    memcpy(copy->record->date, record->date, sizeof record->date);
    memcpy(copy->record->seats, record->seats, sizeof record->seats);
    must_succeed(cursor_catch_up(copy, record));
    return copy;
}

/* States of one game are merged, so that it has the names from all of them. */
static void add_game(PeoplesGames *people, PlayedGame *played, const Record *record,
                     const Rules *rules) {
    played->comments = comments_of(record);
    for (PlayedGame *other = people->games; other < played; other++) {
        if (!other->cursor || other->variant != played->variant) {
            continue;
        }
        const Kinship kinship = record_kinship(record, other->cursor->record);
        if (kinship == KIN_LATER) {
            played->cursor = other->cursor;
            other->cursor = NULL;
            other->copy_of = played;
            must_succeed(cursor_catch_up(played->cursor, record));
            return;
        }
        if (is_same_game(kinship)) {
            Cursor *merged = copy_game(record, rules);
            must_succeed(cursor_catch_up(merged, other->cursor->record));
            cursor_free(other->cursor);
            other->cursor = merged;
            played->copy_of = other;
            return;
        }
    }
    played->cursor = copy_game(record, rules);
}

/* Overlapping wildcards name a file twice. */
static bool named_before(Words paths, int index) {
    int first = 0;
    while (first < index && strcmp(paths.items[first], paths.items[index]) != 0) {
        first++;
    }
    return first < index;
}

static bool read_file(PeoplesGames *people, Playtest *playtest, const char *path,
                      const Rules *assumed) {
    const Log log = load_log(path, (LogRequest){.rules.without_tables = true, .assumed = assumed});
    PlayedGame *played = &people->games[people->game_count++];
    *played = (PlayedGame){UNREAD, path, .rules_assumed = log.rules_assumed};
    if (log.whole) {
        played->variant = variant_for(playtest, log.cursor->record->rules, path);
    } else {
        people->unread++;
    }
    if (played->variant >= 0) {
        add_game(people, played, log.cursor->record, playtest->variants[played->variant]->rules);
    }
    cursor_free(log.cursor);
    return !log.whole || played->variant >= 0;
}

/* ---- Counting ---- */

static PlayerResults *results_of(PeoplesGames *people, int variant, const char *name) {
    for (int i = 0; i < people->player_count; i++) {
        if (people->players[i].variant == variant && strcmp(people->players[i].name, name) == 0) {
            return &people->players[i];
        }
    }
    people->players = must_have(array_reserve(people->players, &people->player_capacity,
                                              people->player_count + 1, sizeof *people->players));
    PlayerResults *player = &people->players[people->player_count++];
    *player = (PlayerResults){.variant = variant};
    text_format(player->name, NAME_SIZE, "%s", name);
    return player;
}

static void count_for_player(PeoplesGames *people, const PlayedGame *game, Player colour) {
    const Result result = game->cursor->game.result;
    const char *name = record_player_name(game->cursor->record, colour);
    PlayerResults *player = results_of(people, game->variant, name[0] ? name : player_name(colour));
    if (result.ending == ENDING_NONE) {
        player->unfinished++;
    } else if (result.winner == colour) {
        player->won++;
    } else if (result.loser == colour) {
        player->lost++;
    } else {
        player->drawn++;
    }
}

static void measure(Match *match, const Record *record) {
    GameStats *game_stats = must_have(game_stats_new());
    const int index = match->games++;
    Game game;
    must_succeed(game_init(&game, record->rules, record->seed) &&
                 game_reserve(&game, record->end->ply));
    game_stats_begin(game_stats, &game, match);
    for (const RecordNode *node = record_next(record, &record->start);
         node && !bots_should_give_up(&game); node = record_next(record, node)) {
        game_stats_play(game_stats, &game, node->effect.move, &(MoveEffect){0});
    }
    must_succeed(match_add_game(match, game_stats, &game, index, &(Pair){0}, ""));
    game_destroy(&game);
    game_stats_free(game_stats);
}

typedef struct {
    PlayedGame *games;
    atomic_llong *done;
    atomic_bool has_failed;
} Reviewers;

static void find_turning_point(void *context, int task, int worker) {
    Reviewers *reviewers = context;
    PlayedGame *game = &reviewers->games[task];
    Analysis analysis = {0};
    (void)worker;
    if (game->cursor && game->cursor->game.result.loser != NOBODY &&
        !analyse(&analysis, game->cursor->record, NULL)) {
        reviewers->has_failed = true;
    }
    game->turning_point = analysis.turning_point;
    analysis_destroy(&analysis);
    ++*reviewers->done;
}

static void count_games(PeoplesGames *people, Playtest *playtest, int jobs) {
    for (int i = 0; i < people->game_count; i++) {
        const PlayedGame *game = &people->games[i];
        if (!game->cursor) {
            continue;
        }
        /* An abandoned game says nothing about the rules. */
        if (game_over(&game->cursor->game)) {
            measure(&playtest->variants[game->variant]->matches[MATCH_MAIN], game->cursor->record);
        }
        for (Player colour = ORANGE; colour < rules_players(game->cursor->record->rules);
             colour++) {
            count_for_player(people, game, colour);
        }
    }
    Reviewers reviewers = {people->games,
                           progress_begin("Reviewing", "games", people->game_count, NULL), false};
    parallel_for(people->game_count, jobs, find_turning_point, &reviewers);
    progress_end();
    must_succeed(!reviewers.has_failed);
}

Status people_read(PeoplesGames *people, Playtest *playtest, Words paths, const Rules *assumed,
                   int jobs) {
    playtest->shard = (Shard){0, 1};
    people->games = allocate((size_t)paths.count * sizeof *people->games);
    bool has_room = true;
    atomic_llong *done = progress_begin("Reading", "games", paths.count, NULL);
    for (int i = 0; has_room && i < paths.count; i++) {
        has_room = named_before(paths, i) || read_file(people, playtest, paths.items[i], assumed);
        *done = i + 1;
    }
    progress_end();
    if (!has_room) {
        return say_failure("these games have more than %d different sets of rules", MAX_VARIANTS);
    }
    count_games(people, playtest, jobs);
    return playtest->variant_count > 0 ? STATUS_DONE : STATUS_FAILED;
}

void people_destroy(PeoplesGames *people) {
    for (int i = 0; i < people->game_count; i++) {
        cursor_free(people->games[i].cursor);
        json_decref(people->games[i].comments);
    }
    free(people->games);
    free(people->players);
}

/* ---- Writing ---- */

static void write_game(Buffer *out, const PlayedGame *game, const Rules *rules) {
    buffer_add_clean(out, slice_of(game->path));
    if (game->copy_of) {
        buffer_add(out, ": the same game as ");
        buffer_add_clean(out, slice_of(game->copy_of->path));
        buffer_add(out, ", counted once");
    } else {
        buffer_printf(out, ": %s", result_text(rules, game->cursor->game.result).text);
    }
    if (game->turning_point > 0) {
        buffer_printf(out, "; it turned on %s in turn %d",
                      move_text(&rules->board, turning_move(game)).text,
                      turn_of_ply(rules, game->turning_point));
    }
    buffer_add(out, ".\n");
    for (size_t i = 0; i < json_array_size(game->comments); i++) {
        const json_t *comment = json_array_get(game->comments, i);
        buffer_printf(out, "  turn %d\t%s\n",
                      (int)json_integer_value(json_object_get(comment, "turn")),
                      json_string_value(json_object_get(comment, "text")));
    }
}

void people_write(Buffer *out, const PeoplesGames *people, int variant, const Rules *rules) {
    for (int i = 0; i < people->player_count; i++) {
        const PlayerResults *player = &people->players[i];
        if (player->variant != variant) {
            continue;
        }
        buffer_printf(out, "%s: won %d, lost %d, drew %d", player->name, player->won, player->lost,
                      player->drawn);
        if (player->unfinished > 0) {
            buffer_printf(out, ", left %d unfinished", player->unfinished);
        }
        buffer_add(out, ".\n");
    }
    int assumed = 0;
    for (int i = 0; i < people->game_count; i++) {
        if (people->games[i].variant == variant) {
            write_game(out, &people->games[i], rules);
            if (people->games[i].rules_assumed) {
                assumed++;
            }
        }
    }
    if (assumed > 0) {
        buffer_printf(out,
                      "%d of these logs name%s no rules, so those of %s were assumed; --rules "
                      "gives others.\n",
                      assumed, assumed == 1 ? "s" : "", rules->settings.variant.name);
    }
}

void people_write_unread(Buffer *out, const PeoplesGames *people) {
    for (int i = 0; i < people->game_count; i++) {
        if (people->games[i].variant == UNREAD) {
            buffer_add_clean(out, slice_of(people->games[i].path));
            buffer_add(out, ": could not be read, and is left out.\n");
        }
    }
}
