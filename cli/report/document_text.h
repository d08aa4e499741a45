/* Writes a report for a terminal. */
#ifndef REPORT_DOCUMENT_TEXT_H
#define REPORT_DOCUMENT_TEXT_H

#include "report/document.h"

extern const Format text_document;

#endif
