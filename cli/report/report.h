/* What all the forms of a playtest's report have in common. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/focus.h"
#include "report/people.h"
#include "system/terminal.h"

typedef struct {
    FILE *out;
    const TerminalStyle *style;
    const Playtest *playtest;
    const char *folder; /* where the findings' games are, or NULL */
    bool force;         /* they may replace anything */
    const Focus *focus;
    const PeoplesGames *people; /* NULL if bots played */
} Report;

/* "400 games (398 distinct), search:600 against itself, seed 1". */
void write_method(Buffer *out, const Playtest *playtest, const Variant *variant);

/* "circling.slither", with the variant's number before it if there are several. */
void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id);

/* The largest count of a heat map, and at least 1. */
int64_t hottest(const Board *board, const int64_t *counts);

/* Lines on the variant: its goals, and what its size did to its growth spaces. */
void write_remarks(Buffer *out, const Report *report, int variant);

/* What the figures do not cover. It may write nothing. */
void write_caveat(Buffer *out, const Report *report, const Variant *variant);

/* The first valid variant, which the others are compared with. */
int baseline_of(const Playtest *playtest);

#endif
