/* What the command line asks of a report: goals, columns and an order. */
#ifndef REPORT_FOCUS_H
#define REPORT_FOCUS_H

#include "lab/figures.h"
#include "options/options.h"

/* Starts as {0}. */
typedef struct {
    const char *want; /* This is --want, or NULL. */
    int column_count; /* 0 for the usual ones */
    Figure columns[FIGURE_COUNT];
    int sort_direction; /* 1, -1, or 0 for the order given */
    Figure sort;
} Focus;

/* From --columns, --sort and --want. False, having said why, if one is wrong. */
bool focus_read(Focus *focus, const Options *options);
/* Returns the fewest probes that give the figures asked for. */
Probes focus_needs(const Focus *focus);

#endif
