/* Writes a playtest's report as JSON or CSV. It has no timings, so equal runs give equal bytes. */
#ifndef REPORT_DATA_H
#define REPORT_DATA_H

#include "report/report.h"

#include <jansson.h>

void report_json(const Report *report);
void report_csv(const Report *report);

/* Returns JSON's null if the estimate is not known. */
json_t *estimate_json(Estimate estimate);

#endif
