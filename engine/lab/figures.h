/* The numbers of a report. Text, JSON, CSV, HTML and the findings all take them from here. */
#ifndef LAB_FIGURES_H
#define LAB_FIGURES_H

#include "lab/playtest.h"

/* In the order of a CSV's columns, which is promised: a new one goes last. */
typedef enum {
    FIGURE_BOT_SCORE,
    FIGURE_ORANGE_SCORE,
    FIGURE_POINTS,
    FIGURE_SURVIVAL,
    FIGURE_ORANGE_WINS,
    FIGURE_BLUE_WINS,
    FIGURE_DRAWN_BY_RULE,
    FIGURE_DRAWN_AT_LIMIT,
    FIGURE_CUT_OFF,
    FIGURE_UNDECIDED,
    FIGURE_MOVES,
    FIGURE_ORANGE_LENGTH,
    FIGURE_BLUE_LENGTH,
    FIGURE_SAFE_CHOICES,
    FIGURE_DASHES,
    FIGURE_LEAD_CHANGES,
    FIGURE_LEADER_WINS,
    FIGURE_THOUGHT,
    FIGURE_CIRCLER,
    FIGURE_DASH,
    FIGURE_PLACING,
    FIGURE_BUDGET,
    FIGURE_MCTS,
    FIGURE_MOVES_EACH, /* in a CSV, this and the rest follow `error` */
    FIGURE_LONGEST,
    FIGURE_DASHED_TO_WIN,
    FIGURE_LOST,
    FIGURE_BODY,
    FIGURE_HEADS,
    FIGURE_STUCK,
    FIGURE_SELF,
    FIGURE_EDGE,
    FIGURE_STARVED,
    FIGURE_LENGTH,
    FIGURE_REPETITION,
    FIGURE_TURN_LIMIT,
    FIGURE_RESIGNED,
    FIGURE_AGREED,
    FIGURE_FORFEIT,
    FIGURE_GOAL, /* this and the rest follow `meets_goals` */
    FIGURE_BITES,
    FIGURE_PRESSURE,
    FIGURE_ESCAPES,
    FIGURE_BUNCHED,
    FIGURE_COUNT,
} Figure;

typedef enum {
    FROM_SHARE,
    FROM_MEAN,
    FROM_OUTCOME,
    FROM_ENDING,
    FROM_PROBE,
    FROM_OTHER
} FigureSource;
typedef enum { FOR_ANY, FOR_ONE, FOR_TWO } ForPlayers;

typedef struct {
    const char *key; /* in JSON and CSV */
    FigureSource source;
    unsigned which; /* Measure, GameOutcome, Ending or MatchKind */
    ForPlayers players;
    const char *heading; /* over a column */
    const char *label;
    const char *solo_label; /* where it differs for one player */
} FigureInfo;

typedef struct {
    char text[48];
} EstimateText;

enum { MOST_BINS = 20 };

typedef struct {
    int first; /* the fewest plies in the first bin */
    int width;
    int count;
    int64_t tallest;
    int64_t games[MOST_BINS];
    int turns[MOST_BINS + 1]; /* the fewest in each bin, and then the most in all */
} Histogram;

const FigureInfo *figure_info(Figure figure);
const char *figure_label(const Variant *variant, Figure figure);

/* By its key; `orange` is short for `orange_score`. FIGURE_COUNT if there is none. */
Figure figure_named(Slice name);

/* The fewest probes with which it is known. */
Probes figure_needs(Figure figure);

/* Whatever the rules. A probe's is a mean with one player. */
bool figure_is_share(Figure figure);

/* Not `known` where it does not apply, or has no games behind it. */
Estimate figure_of(const Variant *variant, Figure figure);

/* For something that happened in `count` of the match's games. */
Estimate share_of_games(const Match *match, int64_t count);

enum { BUNCH_TURNS = 5 };

/* The BUNCH_TURNS turns in a row in which the most games end. */
typedef struct {
    int first_turn;
    int64_t games;
} Bunch;

Bunch greatest_bunch(const MatchStats *stats, const Rules *rules);

Histogram length_histogram(const MatchStats *stats, const Rules *rules);

/* "51% (46-56)", "7.3 (7.2-7.4)". */
EstimateText estimate_text(Estimate estimate);

static inline const Match *main_match(const Variant *variant) {
    return &variant->matches[MATCH_MAIN];
}

#endif
