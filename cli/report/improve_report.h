/* What `improve` found, for people, as JSON and as a rules file. */
#ifndef REPORT_IMPROVE_REPORT_H
#define REPORT_IMPROVE_REPORT_H

#include "lab/improve.h"
#include "report/document.h"

#include <jansson.h>

/* Each goal that it misses, and by how much; or else those words. */
void improve_write_standing(Buffer *out, const SearchPlan *plan, const Candidate *candidate,
                            const char *if_none);

void write_improve_report(Document *document, const Improvement *improvement);
json_t *improve_json(const Improvement *improvement);

/* The best result, as a file that extends `parent`, whose settings those are. */
void improve_write_rules(Buffer *out, const Improvement *improvement, const char *parent,
                         const Settings *parents_settings);

#endif
