/* A playtest's report for scripts and spreadsheets. */
#ifndef REPORT_DATA_H
#define REPORT_DATA_H

#include "report/report.h"

#include <jansson.h>

void report_json(const Report *report);
void report_csv(const Report *report);

/* Null if it is not known. */
json_t *estimate_json(Estimate estimate);

#endif
