/* What all the forms of a playtest's report have in common. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "lab/figures.h"
#include "lab/findings.h"
#include "system/say.h"
#include "system/terminal.h"

enum { MOST_COLUMNS = 5 };

typedef struct {
    FILE *out;
    const TerminalStyle *style;
    const Playtest *playtest;
    const char *folder; /* where the findings' games are, or NULL */
    bool force;         /* they may replace anything */
} Report;

/* "400 games (398 distinct), search:600 against itself, seed 1". */
void write_method(Buffer *out, const Playtest *playtest, const Variant *variant);

/* "circling.slither", with the variant's number before it if there are several. */
void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id);

/* The largest count of a heat map, and at least 1. */
int64_t hottest(const Board *board, const int64_t *counts);

/* The figures that a comparison shows. Returns how many. */
int comparison_columns(const Playtest *playtest, Figure columns[MOST_COLUMNS]);

/* The first valid variant, which the others are compared with. */
int baseline_of(const Playtest *playtest);

/* 1 or -1 where the figure is above or below the baseline's beyond chance. */
int difference_of(const Playtest *playtest, int variant, Figure figure);

#endif
