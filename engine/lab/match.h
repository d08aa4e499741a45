/* Plays a match's games one at a time. Each thread needs its own MatchPlay. */
#ifndef LAB_MATCH_H
#define LAB_MATCH_H

#include "game/cursor.h"
#include "lab/game_stats.h"

typedef struct {
    const Match *match;
    uint64_t seed;
    Game game;
    Bot bots[SEATS];
    GameStats *game_stats;
    const Bot *failed; /* The bot that failed in the latest game, or NULL. */
} MatchPlay;

/* NULL if a bot could not be opened, for the reason in `failure`. */
MatchPlay *match_play_new(const Rules *rules, const Match *match, uint64_t seed,
                          BotFailure *failure);
void match_play_free(MatchPlay *play);

/*
 * With built-in bots, the game depends only on the seed, the match and the index. A forfeit is no
 * failure. A game that is stopped gives BOT_INTERRUPTED.
 */
BotFailure match_play_game(MatchPlay *play, int index, const atomic_bool *stop);

/* Returns a typical game of that kind, or NULL if there is none or memory ran out. */
Cursor *example_game(const Variant *variant, MatchKind kind, ExampleKind example);

#endif
