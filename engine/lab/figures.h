/* Computes a variant's figures. Every form of report, and the findings, take them from here. */
#ifndef LAB_FIGURES_H
#define LAB_FIGURES_H

#include "lab/playtest.h"

/* Reports and CSV files list them in this order. */
typedef enum {
    /* Who wins. */
    FIGURE_BOT_SCORE,
    FIGURE_ORANGE_SCORE,
    FIGURE_POINTS,
    FIGURE_SURVIVAL,
    FIGURE_ORANGE_WINS,
    FIGURE_BLUE_WINS,
    FIGURE_UNDECIDED,
    FIGURE_LOST,
    FIGURE_CUT_OFF,
    /* How games end. */
    FIGURE_BODY,
    FIGURE_HEADS,
    FIGURE_STUCK,
    FIGURE_SELF,
    FIGURE_EDGE,
    FIGURE_STARVED,
    FIGURE_LENGTH,
    FIGURE_GOAL,
    FIGURE_REPETITION,
    FIGURE_TURN_LIMIT,
    FIGURE_RESIGNED,
    FIGURE_AGREED,
    FIGURE_FORFEIT,
    /* How they go. */
    FIGURE_MOVES_EACH,
    FIGURE_BUNCHED,
    FIGURE_ORANGE_LENGTH,
    FIGURE_BLUE_LENGTH,
    FIGURE_LONGEST,
    FIGURE_SAFE_CHOICES,
    FIGURE_PRESSURE,
    FIGURE_ESCAPES,
    FIGURE_LEAD_CHANGES,
    FIGURE_LEADER_WINS,
    FIGURE_DASHED_TO_WIN,
    /* How often each rule comes into play. */
    FIGURE_DASHES,
    FIGURE_BENT_DASHES,
    FIGURE_BITES,
    FIGURE_GROWTHS,
    FIGURE_POISONINGS,
    FIGURE_MEALS,
    FIGURE_HUNGERS,
    FIGURE_RINGS,
    /* The probes. */
    FIGURE_THOUGHT,
    FIGURE_CIRCLER,
    FIGURE_DASH,
    FIGURE_BUDGET,
    FIGURE_MCTS,
    FIGURE_COUNT,

    FIRST_FIGURE_OF_USE = FIGURE_DASHES,
    LAST_FIGURE_OF_USE = FIGURE_RINGS,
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
    const char *key; /* JSON, CSV and goals name the figure by this. */
    FigureSource source;
    unsigned which; /* A Measure, GameOutcome, Ending or MatchKind, according to the source. */
    ForPlayers players;
    const char *heading; /* A column has this shorter form of the label. */
    const char *label;
} FigureInfo;

typedef struct {
    char text[48];
} EstimateText;

enum { MOST_BINS = 20 };

typedef struct {
    int first; /* This and the width are in plies. */
    int width;
    int count;
    int64_t tallest;
    int64_t games[MOST_BINS];
    int turns[MOST_BINS + 1]; /* The turn at which each bin starts, and then the last turn. */
} Histogram;

const FigureInfo *figure_info(Figure figure);
const char *figure_label(const Variant *variant, Figure figure);

/* Returns the fewest probes that measure the figure. */
Probes figure_needs(Figure figure);

/* True only if it is a share under any rules. With one player, most probes give a mean. */
bool figure_is_share(Figure figure);

/* The result is not `known` if the figure does not apply, or has no games behind it. */
Estimate figure_of(const Variant *variant, Figure figure);

Estimate share_of_games(const Match *match, int64_t count);

/* Returns the share of moves that were made while that conditional line held. */
Estimate share_under_clause(const Match *match, int clause);

enum { BUNCH_TURNS = 5 };

/* The BUNCH_TURNS turns in a row in which the most games end. */
typedef struct {
    int first_turn;
    int64_t games;
} Bunch;

Bunch greatest_bunch(const MatchStats *stats, const Rules *rules);

Histogram length_histogram(const MatchStats *stats, const Rules *rules);

/* Returns "51% (46-56)" or "7.3 (7.2-7.4)". */
EstimateText estimate_text(Estimate estimate);

static inline const Match *main_match(const Variant *variant) {
    return &variant->matches[MATCH_MAIN];
}

#endif
