/* Writes the parts of a playtest's report that are about one variant. */
#ifndef REPORT_VARIANT_REPORT_H
#define REPORT_VARIANT_REPORT_H

#include "lab/findings.h"
#include "report/document.h"
#include "report/report.h"

/* Writes a heading with the title, and with who played how many games. */
void write_method_heading(Document *document, const Report *report, const char *title,
                          const Variant *variant);

/* Writes a finding with its cause and what to try. Text already gathered goes before it. */
void write_finding(Document *document, const Report *report, int index, const Finding *finding);

/* Writes how the variant stands against the designer's goals, if there are any. */
void write_goals(Buffer *out, const Variant *variant, const char *opening);

/* Writes what the games do not cover. */
void write_caveat(Buffer *out, const Report *report, const Variant *variant);

void write_variant(Document *document, const Report *report, int index);

#endif
