/* Writes a playtest's report for people: the answer first, and every figure on request. */
#ifndef REPORT_PLAYTEST_REPORT_H
#define REPORT_PLAYTEST_REPORT_H

#include "report/document.h"
#include "report/report.h"

void write_playtest_report(Document *document, const Report *report);

#endif
