/* What the games of one match add up to. Its size does not depend on how many there are. */
#ifndef LAB_TALLY_H
#define LAB_TALLY_H

#include "core/walk.h"
#include "lab/estimate.h"

/* Lengths are counted exactly below EXACT_LENGTHS moves, and to within 1/128 from there. */
enum { EXACT_LENGTHS = 256, LENGTH_BUCKETS = 1536, SHORTLIST = 9 };

typedef enum {
    FATE_ORANGE_WON,
    FATE_BLUE_WON,
    FATE_DRAWN_BY_RULE,
    FATE_DRAWN_AT_LIMIT,
    FATE_LOST_ALONE,
    FATE_CUT_OFF,
    FATE_COUNT,
} Fate;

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
    MEASURE_COUNT,
} Measure;

/* The kinds of game of which a typical one can be shown. "Bot" is the match's first. */
typedef enum {
    SORT_ANY,
    SORT_ORANGE_WON,
    SORT_BLUE_WON,
    SORT_UNDECIDED,
    SORT_CUT_OFF,
    SORT_BOT_WON,
    SORT_BOT_DREW,
    SORT_BOT_LOST,
    SORT_LEADER_WON,
    SORT_SHORTEST,
    SORT_LONGEST,
    SORT_COUNT,
} Sort;

/* Enough to play a game again, and to know it. */
typedef struct {
    int index;
    int plies;
    uint64_t hash;
} Sample;

typedef struct {
    int count;
    Sample samples[SHORTLIST];
} Shortlist;

typedef struct {
    int64_t games;
    int64_t bot_losses;
    int64_t fates[FATE_COUNT];
    int64_t endings[ENDING_COUNT];
    int64_t lengths[LENGTH_BUCKETS];
    int64_t area_games[MAX_GROWTH_AREAS]; /* in which it paid */
    int64_t heads[MAX_SPACES];            /* where moves ended */
    int64_t crashes[MAX_SPACES];
    Ratio measures[MEASURE_COUNT];
    Shortlist shortlists[SORT_COUNT];
} Tally;

/* The result is the same in whatever order games and tallies are added. */
void tally_merge(Tally *into, const Tally *from);
void tally_add_length(Tally *tally, int plies);
void tally_offer(Tally *tally, Sort sort, Sample sample);

/* Of median length among the first few of its sort. False if there was none. */
bool tally_example(const Tally *tally, Sort sort, Sample *sample);

/* The length that this percentage of the games did not exceed. */
int tally_percentile(const Tally *tally, int percent);

/* Games from `low` moves up to but not including `high`. */
int64_t tally_games_between(const Tally *tally, int low, int high);

#endif
