/* A playtest's report for scripts and spreadsheets. */
#ifndef REPORT_DATA_H
#define REPORT_DATA_H

#include "report/report.h"

Status report_json(const Report *report);
void report_csv(const Report *report);

#endif
