/* What the games of one match add up to. Its size does not depend on how many there are. */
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
    MEASURE_ORANGE_SCORE, /* in half points, as is the next */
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
    EXAMPLE_ENDING, /* There is one of these for each cause and winner. */
    EXAMPLE_FORFEIT =
        EXAMPLE_ENDING + ENDING_COUNT * (PLAYERS + 1), /* And for each seat and failure. */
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
    int64_t wins_by[PLAYERS + 1][ENDING_COUNT]; /* These are by winner, or NOBODY, and by cause. */
    int64_t early_leads[PLAYERS];               /* in length, at a third of a game that was won */
    int64_t drawn_at_most;                      /* with both snakes as long as they may be */
    int64_t forfeits[SEATS][BOT_FAILURES];
    int64_t longest_snakes[MAX_LENGTH + 1];
    int64_t lengths[LENGTH_BUCKETS];
    int64_t area_games[MAX_GROWTH_AREAS]; /* in which it paid */
    int64_t heads[MAX_SPACES];            /* where moves ended */
    int64_t crashes[MAX_SPACES];
    Ratio measures[MEASURE_COUNT];
    Ratio clauses[MAX_CLAUSES]; /* These are the moves that were made under each line. */
    Shortlist shortlists[EXAMPLE_COUNT];
} MatchStats;

/* The result is the same in whatever order games and statistics are added. */
void match_stats_merge(MatchStats *into, const MatchStats *from);
void match_stats_add_length(MatchStats *stats, int plies);
void match_stats_offer(MatchStats *stats, ExampleKind kind, Sample sample);

/* Of median length among the first few of its kind. False if there was none. */
bool match_stats_example(const MatchStats *stats, ExampleKind kind, Sample *sample);

/* The plies that this percentage of the games did not exceed. */
int match_stats_percentile(const MatchStats *stats, double percent);

/* Games from `low` moves up to but not including `high`. */
int64_t match_stats_games_between(const MatchStats *stats, int low, int high);

/* Whether the game is on any shortlist. */
bool match_stats_lists(const MatchStats *stats, int index);

/* The length that no snake passed in that share of the games. */
int match_stats_longest_snake(const MatchStats *stats, double share);

static inline ExampleKind example_of_forfeit(SeatIndex seat, BotFailure failure) {
    return EXAMPLE_FORFEIT + SEATS * (failure - BOT_EXITED) + seat;
}

static inline ExampleKind example_of_ending(Player winner, Ending cause) {
    return EXAMPLE_ENDING + (PLAYERS + 1) * cause + winner;
}

#endif
