/* Writes a report as one page that needs no other file. */
#ifndef REPORT_DOCUMENT_HTML_H
#define REPORT_DOCUMENT_HTML_H

#include "report/document.h"

extern const Format html_document;

#endif
