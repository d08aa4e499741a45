/* A playtest's report as one page that needs no other file. */
#ifndef REPORT_HTML_H
#define REPORT_HTML_H

#include "report/report.h"

Status report_html(const Report *report);

#endif
