/* Sums up the games of one match, in a size that does not depend on how many there are. */
#ifndef LAB_MATCH_STATS_H
#define LAB_MATCH_STATS_H

#include "ai/bot.h"
#include "lab/estimate.h"

/* Lengths are counted exactly below EXACT_LENGTHS moves, and to within 1/128 from there. */
enum { EXACT_LENGTHS = 256, LENGTH_BUCKETS = 1536, SHORTLIST = 9 };

typedef enum {
    GAME_ORANGE_WON,
    GAME_BLUE_WON,
    GAME_DRAWN,
    GAME_LOST_ALONE,
    GAME_CUT_OFF,
    GAME_COUNT,
} GameOutcome;

typedef enum {
    MEASURE_ORANGE_SCORE, /* Both scores are in half points. */
    MEASURE_BOT_SCORE,
    MEASURE_PLIES,
    MEASURE_ORANGE_LENGTH,
    MEASURE_BLUE_LENGTH,
    MEASURE_GAINED,
    MEASURE_SAFE_CHOICES,
    MEASURE_DASHES,
    MEASURE_LEAD_CHANGES,
    MEASURE_LEADER_WINS,
    MEASURE_DASHED_TO_WIN,
    MEASURE_BITES,
    MEASURE_GROWTHS,
    MEASURE_MEALS,
    MEASURE_POISONINGS,
    MEASURE_HUNGERS,
    MEASURE_BENT_DASHES,
    MEASURE_RINGS,
    MEASURE_PRESSURE,
    MEASURE_ESCAPES,
    MEASURE_COUNT,
} Measure;

/* The kinds of game of which a typical one can be shown. "Bot" is the match's first. */
typedef enum {
    EXAMPLE_ANY,
    EXAMPLE_BOT_WON,
    EXAMPLE_BOT_DREW,
    EXAMPLE_BOT_LOST,
    EXAMPLE_LEADER_WON,
    EXAMPLE_SHORTEST,
    EXAMPLE_LONGEST,
    /* An ending has one for each cause and winner, and a forfeit for each seat and failure. */
    EXAMPLE_ENDING,
    EXAMPLE_FORFEIT = EXAMPLE_ENDING + ENDING_COUNT * (PLAYERS + 1),
    EXAMPLE_COUNT = EXAMPLE_FORFEIT + SEATS * (BOT_FAILURES - BOT_EXITED),
} ExampleKind;

typedef struct {
    int index;
    int plies;
} Sample;

typedef struct {
    int count;
    Sample samples[SHORTLIST];
} Shortlist;

typedef struct {
    int64_t games;
    int64_t bot_losses;
    int64_t outcomes[GAME_COUNT];
    int64_t endings[ENDING_COUNT];
    int64_t wins_by[PLAYERS + 1][ENDING_COUNT]; /* By winner or NOBODY, and then by cause. */
    int64_t early_leads[PLAYERS]; /* Who was longer a third of the way through a decisive game. */
    int64_t drawn_at_max_length;
    int64_t forfeits[SEATS][BOT_FAILURES];
    int64_t longest_snakes[MAX_LENGTH + 1];
    int64_t lengths[LENGTH_BUCKETS];
    int64_t area_games[MAX_GROWTH_AREAS]; /* The games in which each growth space paid. */
    int64_t heads[MAX_SPACES];            /* The moves that ended on each space. */
    int64_t crashes[MAX_SPACES];
    Ratio measures[MEASURE_COUNT];
    Ratio clauses[MAX_CLAUSES]; /* The moves made while each conditional line held. */
    Shortlist shortlists[EXAMPLE_COUNT];
} MatchStats;

/* The result is the same in whatever order games and statistics are added. */
void match_stats_merge(MatchStats *into, const MatchStats *from);
void match_stats_add_length(MatchStats *stats, int plies);
void match_stats_offer(MatchStats *stats, ExampleKind kind, Sample sample);

/* Returns the plies that this percentage of the games did not exceed. */
int match_stats_percentile(const MatchStats *stats, double percent);

/* Counts the games that lasted from `low` plies up to but not including `high`. */
int64_t match_stats_games_between(const MatchStats *stats, int low, int high);

/* Whether the game is on any shortlist. */
bool match_stats_lists(const MatchStats *stats, int index);

/* Returns the length that no snake passed in that share of the games. */
int match_stats_longest_snake(const MatchStats *stats, double share);

static inline int64_t match_stats_undecided(const MatchStats *stats) {
    return stats->games - stats->outcomes[GAME_ORANGE_WON] - stats->outcomes[GAME_BLUE_WON];
}

static inline ExampleKind example_of_forfeit(SeatIndex seat, BotFailure failure) {
    return EXAMPLE_FORFEIT + SEATS * (failure - BOT_EXITED) + seat;
}

static inline ExampleKind example_of_ending(Player winner, Ending cause) {
    return EXAMPLE_ENDING + (PLAYERS + 1) * cause + winner;
}

#endif
