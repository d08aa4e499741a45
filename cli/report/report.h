/* What all the forms of a playtest's report have in common. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "lab/figures.h"
#include "lab/findings.h"
#include "lab/goals.h"
#include "report/people.h"
#include "system/say.h"
#include "system/terminal.h"

/* What the command line asks of a report. Starts as {0}. */
typedef struct {
    Goals goals;
    int column_count; /* 0 for the usual ones */
    Figure columns[FIGURE_COUNT];
    int sort_direction; /* 1, -1, or 0 for the order given */
    Figure sort;
} Focus;

typedef struct {
    FILE *out;
    const TerminalStyle *style;
    const Playtest *playtest;
    const char *folder; /* where the findings' games are, or NULL */
    bool force;         /* they may replace anything */
    const Focus *focus;
    const PeoplesGames *people; /* NULL if bots played */
} Report;

/* From --columns, --sort and --want. False, having said why, if one is wrong. */
bool focus_read(Focus *focus, const Options *options);
Probes focus_needs(const Focus *focus);

/* "400 games (398 distinct), search:600 against itself, seed 1". */
void write_method(Buffer *out, const Playtest *playtest, const Variant *variant);

/* "circling.slither", with the variant's number before it if there are several. */
void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id);

/* The largest count of a heat map, and at least 1. */
int64_t hottest(const Board *board, const int64_t *counts);

/* The figures that a comparison shows. Returns how many. */
int comparison_columns(const Report *report, Figure columns[FIGURE_COUNT]);

/* The variants' indexes, in the order in which they are shown. */
void comparison_order(const Report *report, int order[MAX_VARIANTS]);

/* Lines on the variant: its goals, and what its size did to its growth spaces. */
void write_remarks(Buffer *out, const Report *report, int variant);

/* What the figures do not cover. It may write nothing. */
void write_caveat(Buffer *out, const Report *report, const Variant *variant);

/* The first valid variant, which the others are compared with. */
int baseline_of(const Playtest *playtest);

/* 1 or -1 where the figure is above or below the baseline's beyond chance. */
int difference_of(const Playtest *playtest, int variant, Figure figure);

#endif
