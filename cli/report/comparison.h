/* Several variants in one table. */
#ifndef REPORT_COMPARISON_H
#define REPORT_COMPARISON_H

#include "report/report.h"

/* The figures that a comparison shows. Returns how many. */
int comparison_columns(const Report *report, Figure columns[FIGURE_COUNT]);

/* The variants' indexes, in the order in which they are shown. */
void comparison_order(const Report *report, int order[MAX_VARIANTS]);

/* 1 or -1 where the figure is above or below the baseline's beyond chance. */
int difference_of(const Playtest *playtest, int variant, Figure figure);

#endif
