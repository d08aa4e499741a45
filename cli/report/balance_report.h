/* What `balance` found, for people and as JSON. */
#ifndef REPORT_BALANCE_REPORT_H
#define REPORT_BALANCE_REPORT_H

#include "lab/balance.h"
#include "report/document.h"

#include <jansson.h>

/* One sentence, with the score. */
void balance_write_verdict(Buffer *out, const Balance *balance, const Rules *rules);

void write_balance_report(Document *document, const Balance *balance, const Rules *rules);
json_t *balance_json(const Balance *balance, const Rules *rules);

#endif
