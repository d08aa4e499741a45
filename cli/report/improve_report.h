/* Reports what `improve` found, for people, as JSON and as a rules file. */
#ifndef REPORT_IMPROVE_REPORT_H
#define REPORT_IMPROVE_REPORT_H

#include "lab/improve.h"
#include "report/document.h"

#include <jansson.h>

/* Writes the goals that the candidate misses and the problems that it has, or else `if_none`. */
void improve_write_standing(Buffer *out, const SearchPlan *plan, const Candidate *candidate,
                            const char *if_none);

void write_improve_report(Document *document, const Improvement *improvement);
json_t *improve_json(const Improvement *improvement);

/* Writes the best result as a rules file that extends `parent`. */
void improve_write_rules(Buffer *out, const Improvement *improvement, const char *parent,
                         const Settings *parents_settings);

#endif
