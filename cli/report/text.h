/* A playtest's report for a terminal. */
#ifndef REPORT_TEXT_H
#define REPORT_TEXT_H

#include "report/report.h"

/* Of one variant, and of several. */
void report_text(const Report *report);
void report_comparison(const Report *report);

#endif
