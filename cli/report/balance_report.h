/* What `balance` found, as text, JSON and a page. */
#ifndef REPORT_BALANCE_REPORT_H
#define REPORT_BALANCE_REPORT_H

#include "base/buffer.h"
#include "design/balance.h"
#include "system/terminal.h"

#include <jansson.h>

/* One sentence, with the score. */
void balance_write_verdict(Buffer *out, const Balance *balance, const Rules *rules);

void balance_print_text(FILE *out, const TerminalStyle *style, const Balance *balance,
                        const Rules *rules);
void balance_print_page(FILE *out, const Balance *balance, const Rules *rules);
json_t *balance_json(const Balance *balance, const Rules *rules);

#endif
