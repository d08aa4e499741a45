/* Plays a match's games, one at a time. One thread uses it at a time. */
#ifndef LAB_MATCH_H
#define LAB_MATCH_H

#include "game/cursor.h"
#include "lab/game_stats.h"

typedef struct {
    const Match *match;
    uint64_t seed;
    Game game; /* the one last played */
    Bot bots[SEATS];
    GameStats game_stats;
} MatchPlay;

/* NULL if a bot could not be opened, for the reason in `failure`. */
MatchPlay *match_play_new(const Rules *rules, const Match *match, uint64_t seed,
                          BotFailure *failure);
void match_play_free(MatchPlay *play);

/* The game depends only on the seed, the match and the index. `stop` leaves it half played. */
BotFailure match_play_game(MatchPlay *play, int index, const atomic_bool *stop);

/* Plays a match's example again, with its bots named. NULL if there is none or it differs now. */
Cursor *example_game(const Playtest *playtest, const Variant *variant, MatchKind kind,
                     ExampleKind example);

#endif
