/* The reports' own words, for someone who was only sent one. */
#ifndef REPORT_GLOSSARY_H
#define REPORT_GLOSSARY_H

#include "base/buffer.h"

/* The first so many cannot be guessed at. */
enum { JARGON_TERMS = 6 };

/* A bit for each of them that the text has. */
unsigned glossary_terms_in(Slice text);

/* Those, one to a paragraph, as in words/ink.h. */
void glossary_write(Buffer *out, unsigned terms);

#endif
