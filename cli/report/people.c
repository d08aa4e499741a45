#include "report/people.h"

#include "base/array.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "lab/game_stats.h"
#include "notation/move_text.h"
#include "options/load.h"
#include "os/progress_bar.h"
#include "report/vary.h"
#include "variant/compare.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

/* Its index, or -1 if there is no room for another. */
static int variant_for(Playtest *playtest, const Rules *rules, const char *path) {
    int alike = 0;
    for (int i = 0; i < playtest->variant_count; i++) {
        if (rules_play_alike(playtest->variants[i]->rules, rules)) {
            return i;
        }
        alike += strcmp(playtest->variants[i]->rules->settings.variant.name,
                        rules->settings.variant.name) == 0;
    }
    char name[NAME_SIZE + 32];
    text_format(name, sizeof name, alike > 0 ? "%s, other rules %d" : "%s",
                rules->settings.variant.name, alike);
    Rules *own = rules_compile(&rules->settings, &(Conflicts){0});
    return own && playtest_add(playtest, name, own, "") &&
                   variant_name_source(playtest, (RulesRequest){.name = path})
               ? playtest->variant_count - 1
               : -1;
}

static bool count_for_player(PeoplesGames *people, const PlayedGame *game, Player colour,
                             const char *name) {
    int at = 0;
    while (at < people->player_count && (people->players[at].variant != game->variant ||
                                         strcmp(people->players[at].name, name) != 0)) {
        at++;
    }
    PlayerResults *players =
        array_reserve(people->players, &people->player_capacity, at + 1, sizeof *players);
    if (!players) {
        return false;
    }
    people->players = players;
    if (at == people->player_count) {
        players[people->player_count++] = (PlayerResults){.variant = game->variant};
        text_format(players[at].name, NAME_SIZE, "%s", name);
    }
    const Result result = game->result;
    (*(result.ending == ENDING_NONE ? &players[at].unfinished
       : result.winner == colour    ? &players[at].won
       : result.loser == colour     ? &players[at].lost
                                    : &players[at].drawn))++;
    return true;
}

static bool measure(Match *match, Cursor *cursor) {
    GameStats *game_stats = game_stats_new();
    Game *game = &cursor->game;
    const Record *record = cursor->record;
    const int index = match->games++;
    if (!game_stats) {
        return false;
    }
    game_restart(game, record->rules, record->seed);
    game_stats_begin(game_stats, game, match);
    for (const RecordNode *node = &record->start;
         (node = record_next(record, node)) && !bots_should_give_up(game);) {
        game_stats_play(game_stats, game, node->effect.move, &(MoveEffect){0});
    }
    game_stats_end(game_stats, game, match, index, &(Pair){0}, &match->stats);
    const bool ok = distinct_add(&match->distinct, game_stats->hash) &&
                    kept_games_offer(&match->kept, &match->stats, index, game, "");
    game_stats_free(game_stats);
    return ok;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    do {
        hash = scramble(hash + (unsigned char)*text);
    } while (*text++);
    return hash;
}

/* Notes and variations make no other game, but the same moves by other people or on another day do.
 */
static uint64_t hash_of(const Record *record) {
    /* A seed tells games apart by itself, and a game that came as a code has no date. */
    uint64_t hash = hash_text(record->seed, record->seed == 0 ? record->date : "");
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        hash = hash_text(hash, record_player_name(record, colour));
    }
    for (const RecordNode *node = record->end; node; node = node->parent) {
        hash = scramble(hash + node->effect.move);
    }
    return hash;
}

static Status add_game(PeoplesGames *people, Playtest *playtest, PlayedGame *played,
                       Cursor *cursor) {
    const Record *record = cursor->record;
    played->variant = variant_for(playtest, record->rules, played->path);
    played->result = record->end->result;
    played->hash = hash_of(record);
    const Note *note = record->end->last_note;
    text_copy(played->comment, NAME_SIZE,
              slice_of(note && note->kind != NOTE_EXPECTATION ? note->text : ""));
    for (const PlayedGame *other = people->games; other < played; other++) {
        if (other->hash == played->hash && other->variant == played->variant) {
            played->copy_of = other->path;
            return STATUS_DONE;
        }
    }
    if (played->variant < 0 && playtest->variant_count == MAX_VARIANTS) {
        return say_failure("these games have more than %d different sets of rules", MAX_VARIANTS);
    }
    /* A game that was left says nothing about the rules. */
    bool ok = played->variant >= 0 &&
              (played->result.ending == ENDING_NONE ||
               (measure(&playtest->variants[played->variant]->matches[MATCH_MAIN], cursor) &&
                turning_point_find(&played->turning_point, &cursor->game, NULL)));
    for (Player colour = ORANGE; ok && colour < rules_players(record->rules); colour++) {
        const char *name = record_player_name(record, colour);
        ok = count_for_player(people, played, colour, name[0] ? name : player_name(colour));
    }
    return ok ? STATUS_DONE : say_no_memory();
}

/* Overlapping wildcards name a file twice, but its game was played once. */
static bool named_before(Words paths, int index) {
    int first = 0;
    while (first < index && strcmp(paths.items[first], paths.items[index]) != 0) {
        first++;
    }
    return first < index;
}

Status people_read(PeoplesGames *people, Playtest *playtest, Words paths, const Rules *assumed) {
    playtest->by_people = true;
    playtest->shard = (Shard){0, 1};
    people->games = calloc((size_t)paths.count, sizeof *people->games);
    Status status = people->games ? STATUS_DONE : say_no_memory();
    atomic_llong *done = progress_begin("Reading", "games", paths.count, NULL);
    for (int i = 0; people->games && status == STATUS_DONE && i < paths.count; *done = ++i) {
        if (named_before(paths, i)) {
            continue;
        }
        const Log log = load_log(paths.items[i], (LogRequest){.assumed = assumed});
        PlayedGame *played = &people->games[people->game_count++];
        *played = (PlayedGame){UNREAD, paths.items[i], .rules_assumed = log.rules_assumed};
        people->unread += !log.whole;
        status = log.whole ? add_game(people, playtest, played, log.cursor) : STATUS_DONE;
        cursor_free(log.cursor);
    }
    progress_end();
    return playtest->variant_count > 0 || status != STATUS_DONE ? status : STATUS_FAILED;
}

void people_destroy(PeoplesGames *people) {
    free(people->games);
    free(people->players);
}

static void end_with_comment(Buffer *out, const PlayedGame *game) {
    buffer_printf(out, game->comment[0] ? ". Comment: \"%s\"\n" : ".\n", game->comment);
}

static void write_game(Buffer *out, const PlayedGame *game, const Rules *rules) {
    buffer_add_clean(out, slice_of(game->path));
    if (game->copy_of) {
        buffer_add(out, ": a copy of ");
        buffer_add_clean(out, slice_of(game->copy_of));
        buffer_add(out, ", counted once");
        end_with_comment(out, game);
        return;
    }
    buffer_printf(out, ": %s",
                  game->result.ending == ENDING_NONE ? "unfinished"
                                                     : result_text(rules, game->result).text);
    if (game->turning_point.ply > 0) {
        buffer_printf(out, "; it turned on %s in turn %d",
                      move_text(&rules->board, game->turning_point.move).text,
                      turn_of_ply(rules, game->turning_point.ply));
    }
    end_with_comment(out, game);
}

void people_write(Buffer *out, const PeoplesGames *people, int variant, const Rules *rules) {
    int assumed = 0;
    for (const PlayerResults *player = people->players;
         player < people->players + people->player_count; player++) {
        if (player->variant == variant) {
            buffer_printf(out, "%s: won %d, lost %d, drew %d", player->name, player->won,
                          player->lost, player->drawn);
            buffer_printf(out, player->unfinished > 0 ? ", left %d unfinished.\n" : ".\n",
                          player->unfinished);
        }
    }
    for (const PlayedGame *game = people->games; game < people->games + people->game_count;
         game++) {
        if (game->variant == variant) {
            write_game(out, game, rules);
            assumed += game->rules_assumed;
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
    for (const PlayedGame *game = people->games; game < people->games + people->game_count;
         game++) {
        if (game->variant == UNREAD) {
            buffer_add_clean(out, slice_of(game->path));
            buffer_add(out, ": could not be read, and is left out.\n");
        }
    }
}
