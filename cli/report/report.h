/* Decides what every form of a playtest's report shows: which figures, and in what order. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "lab/figures.h"
#include "os/terminal.h"
#include "report/people.h"

/* The goals, columns and order that the command line asks for. */
typedef struct {
    const char *want; /* NULL if --want was not given. */
    int column_count; /* With none, the usual columns are shown. */
    Figure columns[FIGURE_COUNT];
    int sort_direction; /* 1 ascends, -1 descends, and 0 keeps the order given. */
    Figure sort;
} Focus;

typedef struct {
    FILE *out;
    const TerminalStyle *style;
    const Playtest *playtest;
    const char *folder; /* The findings' games are saved here, unless it is NULL. */
    bool force;         /* Those games may replace any file. */
    bool full;          /* The text has every figure, as a page always does. */
    const Focus *focus;
    const PeoplesGames *people; /* NULL if bots played. */
} Report;

/* Reads --columns, --sort and --want. False, having said why, if one is wrong. */
bool focus_read(Focus *focus, const Options *options);

/* Returns the fewest probes that give the figures asked for. */
Probes focus_needs(const Focus *focus);

/* Writes "found/circling.slither", or "found/2-circling.slither" if there are several variants. */
void write_game_path(Buffer *out, const Report *report, int variant, const char *id);

/* Returns the first valid variant, which the others are compared with. */
int baseline_of(const Playtest *playtest);

/* Lists the figures that a comparison shows, and returns how many there are. */
int comparison_columns(const Report *report, Figure columns[FIGURE_COUNT]);

/* Lists the variants' indexes in the order in which they are shown. */
void comparison_order(const Report *report, int order[MAX_VARIANTS]);

/* Returns 1 or -1 if the figure is above or below the baseline's beyond chance, or else 0. */
int difference_of(const Playtest *playtest, int variant, Figure figure);

#endif
