/* Gives a finished run's report in the form that was asked for, and saves its games. */
#ifndef REPORT_PUBLISH_H
#define REPORT_PUBLISH_H

#include "lab/balance.h"
#include "report/report.h"

typedef enum { REPORT_TEXT, REPORT_JSON, REPORT_CSV, REPORT_HTML, REPORT_JSONL } ReportFormat;

/* Makes the folder, if there is one, so that a bad name fails before any game is played. */
Status report_prepare_folder(const char *folder);

/* Saves the games if there is a folder, and prints. JSONL was printed during the run. */
Status report_publish(const Report *report, ReportFormat format);

/* Concludes the balance, and prints it. Only the report's output, style and `full` are used. */
void balance_publish(const Report *report, ReportFormat format, Balance *balance,
                     const Rules *rules);

#endif
