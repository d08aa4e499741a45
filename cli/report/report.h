/* What all the forms of a playtest's report are made from. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "os/terminal.h"
#include "report/focus.h"
#include "report/people.h"

typedef struct {
    FILE *out;
    const TerminalStyle *style;
    const Playtest *playtest;
    const char *folder; /* where the findings' games are, or NULL */
    bool force;         /* they may replace anything */
    bool full;          /* The text has every figure, as a page always does. */
    const Focus *focus;
    const PeoplesGames *people; /* NULL if bots played */
} Report;

/* "found/circling.slither", with the variant's number before the name if there are several. */
void write_game_path(Buffer *out, const Report *report, int variant, const char *id);

/* The first valid variant, which the others are compared with. */
int baseline_of(const Playtest *playtest);

/* The figures that a comparison shows. Returns how many. */
int comparison_columns(const Report *report, Figure columns[FIGURE_COUNT]);

/* The variants' indexes, in the order in which they are shown. */
void comparison_order(const Report *report, int order[MAX_VARIANTS]);

/* 1 or -1 where the figure is above or below the baseline's beyond chance. */
int difference_of(const Playtest *playtest, int variant, Figure figure);

#endif
