#include "lab/kept_games.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static void forget(const KeptGame *game) {
    free(game->moves);
    free(game->note);
}

/* Takes the game over, and drops any that have fallen off the shortlists. */
static bool keep(KeptGames *kept, const MatchStats *stats, KeptGame game) {
    int count = 0;
    for (int i = 0; i < kept->count; i++) {
        if (match_stats_lists(stats, kept->items[i].index)) {
            kept->items[count++] = kept->items[i];
        } else {
            forget(&kept->items[i]);
        }
    }
    kept->count = count;
    KeptGame *items = array_reserve(kept->items, &kept->capacity, count + 1, sizeof *items);
    if (!items) {
        forget(&game);
        return false;
    }
    kept->items = items;
    items[kept->count++] = game;
    return true;
}

bool kept_games_offer(KeptGames *kept, const MatchStats *stats, int index, const Game *game,
                      const char *note) {
    if (!match_stats_lists(stats, index)) {
        return true;
    }
    const KeptGame copy = {index, game->seed, game_ply(game),
                           calloc((size_t)game_ply(game) + 1, sizeof(Move)), strdup(note)};
    if (!copy.moves || !copy.note) {
        forget(&copy);
        return false;
    }
    for (int ply = 0; ply < copy.plies; ply++) {
        copy.moves[ply] = game->plies[ply + 1].move;
    }
    return keep(kept, stats, copy);
}

bool kept_games_merge(KeptGames *into, KeptGames *from, const MatchStats *stats) {
    bool ok = true;
    while (from->count > 0) {
        const KeptGame game = from->items[--from->count];
        if (match_stats_lists(stats, game.index)) {
            ok &= keep(into, stats, game);
        } else {
            forget(&game);
        }
    }
    return ok;
}

void kept_games_destroy(KeptGames *kept) {
    while (kept->count > 0) {
        forget(&kept->items[--kept->count]);
    }
    free(kept->items);
    *kept = (KeptGames){0};
}

static int shortest_first(const void *left, const void *right) {
    const Sample *a = left;
    const Sample *b = right;
    return a->plies != b->plies ? a->plies - b->plies : a->index - b->index;
}

const KeptGame *kept_games_example(const KeptGames *kept, const MatchStats *stats,
                                   ExampleKind kind) {
    Shortlist list = stats->shortlists[kind];
    qsort(list.samples, (size_t)list.count, sizeof *list.samples, shortest_first);
    for (int i = 0; list.count > 0 && i < kept->count; i++) {
        if (kept->items[i].index == list.samples[list.count / 2].index) {
            return &kept->items[i];
        }
    }
    return NULL;
}
