/* Holds a playtest: its variants, the matches that each of them plays, and the results so far. */
#ifndef LAB_PLAYTEST_H
#define LAB_PLAYTEST_H

#include "ai/deal.h"
#include "lab/distinct.h"
#include "lab/kept_games.h"

enum { MAX_VARIANTS = 256, MAX_GAMES = 1000000000 };

typedef enum { PROBES_NONE, PROBES_QUICK, PROBES_ALL } Probes;

/* All but the first are probes. */
typedef enum {
    MATCH_MAIN,
    MATCH_THOUGHT,
    MATCH_CIRCLER,
    MATCH_DASH,
    MATCH_BUDGET,
    MATCH_MCTS,
    MATCH_KINDS,
} MatchKind;

typedef struct {
    MatchKind kind;
    int games; /* A match that is not played has 0. */
    BotSpec bots[SEATS];
    bool paired; /* Each odd game repeats the opening before it, with colours swapped. */
    const Opening *openings; /* There is one for each game, or NULL for random placings. */
    bool results_only;       /* The slow measures are skipped. */
    bool mirrors;            /* A game and its mirror image count as the same. */
    MatchStats stats;
    Distinct distinct;
    KeptGames kept;
} Match;

typedef struct {
    char *name;
    const Rules *rules; /* NULL if the settings make no game, for the reason in `fault`. */
    Rules *owned_rules;
    char *fault;

    /* Any of these may be NULL. The variant frees all but `want`. */
    Net *net;
    char *origin;     /* The name of the rules, and then each changed setting, a line each. */
    char *remark;     /* This tells of any side effect of those changes. */
    const char *want; /* These goals override the rules' own. */

    Match matches[MATCH_KINDS];
} Variant;

/* Games are dealt to shards two at a time, so that no pair is parted. */
typedef struct {
    int index; /* This counts from 0, though people count shards from 1. */
    int count;
} Shard;

typedef struct {
    uint64_t seed;
    int games;
    Probes probes;
    BotSpec bots[SEATS];
    char bot_names[SEATS][NAME_SIZE]; /* Outside bots read from a shard borrow these. */
    Shard shard;
    const char *want; /* Each variant borrows this. */
    bool interrupted;
    char failure[NAME_SIZE + BOT_DETAIL_SIZE]; /* This says why a bot ended the run. */
    int variant_count;
    Variant *variants[MAX_VARIANTS];
} Playtest;

extern const char *const probes_names[];
extern const char *const match_names[];

/* Takes over `rules`, which are NULL if there is a `fault`. False if there is no room. */
bool playtest_add(Playtest *playtest, const char *name, Rules *rules, const char *fault);
/* Has the variant's bots play by the net, which it takes over. */
void playtest_use_net(const Playtest *playtest, Variant *variant, Net *net);
void match_destroy(Match *match);
void playtest_destroy(Playtest *playtest);

/* Matches are numbered through all the variants in turn. */
static inline Match *playtest_match(const Playtest *playtest, int number) {
    return &playtest->variants[number / MATCH_KINDS]->matches[number % MATCH_KINDS];
}

/* These return how many of a match's games fall to the shard, and the index of the nth. */
int shard_games(Shard shard, const Match *match);
int shard_game(Shard shard, int nth);

int64_t playtest_games_planned(const Playtest *playtest);
int64_t playtest_games_played(const Playtest *playtest);

static inline Seating match_seating(const Match *match, int index) {
    return (Seating){.swapped = match->paired && index % 2 == 1};
}

static inline BotSpec seated_bot(const Match *match, int index, Player colour) {
    return match->bots[seat_of(match_seating(match, index), colour)];
}

/* Whether a game costs less than handing it to a thread. People's games have no bots. */
static inline bool match_is_instant(const Match *match) {
    const BotType *first = match->bots[FIRST_SEAT].type;
    return first && first->instant && match->bots[SECOND_SEAT].type->instant;
}

bool bots_differ(const BotSpec bots[SEATS]);

/* Returns a bot's name for a report, which tells two outside bots apart without their commands. */
BotName match_bot_name(const Match *match, SeatIndex seat);

#endif
