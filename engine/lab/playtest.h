/* A playtest: variants, the matches that each of them plays, and what those have come to so far. */
#ifndef LAB_PLAYTEST_H
#define LAB_PLAYTEST_H

#include "lab/distinct.h"
#include "lab/kept_games.h"

enum { MAX_VARIANTS = 256, MAX_GAMES = 1000000000 };

typedef enum { PROBES_NONE, PROBES_QUICK, PROBES_ALL } Probes;

/* All but the first are probes. The numbers seed their games, so a new one goes last. */
typedef enum {
    MATCH_MAIN,
    MATCH_THOUGHT,
    MATCH_CIRCLER,
    MATCH_DASH,
    MATCH_PLACING,
    MATCH_BUDGET,
    MATCH_MCTS,
    MATCH_KINDS,
} MatchKind;

/* Each is a space for that snake's head, or NOWHERE; the rest of its placing is random. */
typedef struct {
    Space heads[PLAYERS];
} Opening;

typedef struct {
    MatchKind kind;
    int games; /* 0 if it is not played */
    BotSpec bots[SEATS];
    bool paired; /* each odd game has the opening of the one before, with colours swapped */
    bool chosen_placings;    /* otherwise they are random */
    const Opening *openings; /* one for each game, or NULL */
    bool results_only;       /* nothing that takes time is measured */
    bool mirrors;            /* a game and its mirror image are one */
    MatchStats stats;
    Distinct distinct;
    KeptGames kept;
} Match;

typedef struct {
    char *name;
    char *source; /* the arguments that name its rules, for a shell; or NULL */
    Rules *rules; /* NULL if the settings make no game */
    char *fault;  /* then, why not */
    int users;    /* of the rules' tables, which can be large and so exist only while in use */
    Match matches[MATCH_KINDS];
} Variant;

/* Games are dealt to shards two at a time, so that no pair is parted. */
typedef struct {
    int index; /* from 0 */
    int count;
} Shard;

typedef struct {
    uint64_t seed;
    int games;
    Probes probes;
    BotSpec bots[SEATS];
    char bot_names[SEATS][NAME_SIZE]; /* for those to borrow, where they come from a shard */
    Shard shard;
    bool interrupted;
    bool by_people;
    char failure[NAME_SIZE + BOT_DETAIL_SIZE]; /* why a bot ended the run */
    int variant_count;
    Variant *variants[MAX_VARIANTS];
} Playtest;

extern const char *const probes_names[];
extern const char *const match_names[];

/* Takes over `rules`, which have no tables yet, and are NULL if there is a `fault`. False if there
 * is no room. */
bool playtest_add(Playtest *playtest, const char *name, Rules *rules, const char *fault);
void match_destroy(Match *match);
void playtest_destroy(Playtest *playtest);

/* Round much playing of the variant. Threads must take turns at these. */
void variant_hold(Variant *variant);
void variant_release(Variant *variant);

/* How many of a match's games fall to the shard, and the index of the nth of them. */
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

/* Whether a game costs less than handing it to a thread. People's do not count. */
static inline bool match_is_instant(const Match *match) {
    const BotType *first = match->bots[FIRST_SEAT].type;
    return first && first->instant && match->bots[SECOND_SEAT].type->instant;
}

bool bots_differ(const BotSpec bots[SEATS]);

#endif
