/* Reports what `balance` found, for people and as JSON. */
#ifndef REPORT_BALANCE_REPORT_H
#define REPORT_BALANCE_REPORT_H

#include "lab/balance.h"
#include "report/document.h"

#include <jansson.h>

/* Writes the verdict with its score, in a sentence or two. */
void balance_write_verdict(Buffer *out, const Balance *balance, const Rules *rules);

/* A page, or a `full` report, also has the map of the openings. */
void write_balance_report(Document *document, const Balance *balance, const Rules *rules,
                          bool full);

json_t *balance_json(const Balance *balance, const Rules *rules);

#endif
