#include "store/ladders.h"

#include "base/array.h"
#include "base/utf8.h"
#include "os/memory.h"
#include "record/kinship.h"
#include "store/saved_games.h"
#include "variant/compare.h"

static Ladder *ladder_for(Ladders *ladders, const Rules *rules) {
    for (int i = 0; i < ladders->count; i++) {
        if (rules_play_alike(ladders->items[i].rules, rules)) {
            return &ladders->items[i];
        }
    }
    ladders->items = must_have(
        array_reserve(ladders->items, &ladders->capacity, ladders->count + 1, sizeof(Ladder)));
    Ladder *ladder = &ladders->items[ladders->count++];
    *ladder = (Ladder){rules, .builtin = builtin_with_rules(rules)};
    const char *name = rules->settings.variant.name;
    if (!ladder->builtin && builtin_find_titled(slice_of(name))) {
        text_format(ladder->title, NAME_SIZE, "%s, with other rules", name);
    } else {
        text_format(ladder->title, NAME_SIZE, "%s", name);
    }
    return ladder;
}

static bool is_counted(const Ladders *ladders, const Record *record) {
    for (int i = 0; i < ladders->game_count; i++) {
        if (is_same_game(record_kinship(record, ladders->games[i]->record))) {
            return true;
        }
    }
    return false;
}

/* Takes the game over. */
static void count_game(Ladders *ladders, Cursor *game, Player bot) {
    const int level = bot_level(record_sitter(game->record, bot)->bot);
    Rung *rung = &ladder_for(ladders, game->record->rules)->rungs[level - 1];
    if (game->game.result.winner == NOBODY) {
        rung->drawn++;
    } else if (game->game.result.winner == bot) {
        rung->lost++;
    } else {
        rung->won++;
    }
    ladders->games = must_have(array_reserve(ladders->games, &ladders->game_capacity,
                                             ladders->game_count + 1, sizeof(Cursor *)));
    ladders->games[ladders->game_count++] = game;
}

/* The summary is far quicker to read than the game, and rules most files out. */
static void consider(Ladders *ladders, const char *path) {
    LogSummary summary;
    if (!saved_game_summarise(&summary, path) || summary.alone || !summary.result[0]) {
        return;
    }
    const Player bot = summary.players[ORANGE].bot[0] ? ORANGE : BLUE;
    Cursor *game = bot_level(summary.players[bot].bot) > 0 ? saved_game_read(path) : NULL;
    if (game && game->record->on_ladder && game_over(&game->game) &&
        !is_counted(ladders, game->record)) {
        count_game(ladders, game, bot);
    } else {
        cursor_free(game);
    }
}

Ladders ladders_read(int most_games) {
    Ladders ladders = {0};
    NumberedGames games = saved_games_latest_first();
    for (int i = 0; i < min_int(games.count, most_games); i++) {
        consider(&ladders, games.items[i].path);
    }
    numbered_games_destroy(&games);
    return ladders;
}

void ladders_destroy(Ladders *ladders) {
    for (int i = 0; i < ladders->game_count; i++) {
        cursor_free(ladders->games[i]);
    }
    free(ladders->games);
    free(ladders->items);
}

int ladder_highest(const Ladder *ladder) {
    int level = ladder ? BOT_LEVELS : 0;
    while (level > 0 && ladder->rungs[level - 1].won == 0) {
        level--;
    }
    return level;
}
