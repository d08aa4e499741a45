/* A report is written once, through these, and comes out as text or as a page. */
#ifndef REPORT_DOCUMENT_H
#define REPORT_DOCUMENT_H

#include "lab/figures.h"
#include "os/say.h"
#include "os/terminal.h"
#include "picture/shapes.h"

typedef struct {
    const char *label;
    Estimate estimate;
} Bar;

/* A number on each space, or a shade. */
typedef struct {
    const char *title;
    const char *caption; /* may be empty */
    const Rules *rules;
    bool scores; /* Orange's, in per cent, or NO_SCORE; otherwise counts */
    Paint paint; /* of the counts */
    int64_t values[MAX_SPACES];
} Map;

enum { NO_SCORE = -1 };

typedef struct Document Document;

/* Text is as in words/ink.h. */
typedef struct {

    void (*heading)(Document *document, const char *text);
    void (*text)(Document *document, Slice text);
    void (*finding)(Document *document, bool problem, const char *text, const char *command);
    /* A row to a line, with tabs between its cells. The first is the headings. A short row ends
     * with a remark. */
    void (*table)(Document *document, Slice rows);
    /* Where they are `brief`, they may run on as a sentence. */
    void (*bars)(Document *document, const char *title, const Bar *bars, int count, bool brief);
    void (*lengths)(Document *document, const Histogram *histogram, const char *caption);
    void (*maps)(Document *document, const Map *maps, int count);
    /* The rest are NULL but for a page. */
    void (*begin)(Document *document, const char *title);
    void (*rules)(Document *document, const Rules *rules, bool unfolded);
    void (*game)(Document *document, const char *summary, Cursor *game, bool unfolded);
    void (*end)(Document *document);
} Format;

struct Document {
    const Format *format;
    FILE *file;
    const TerminalStyle *style;
    Buffer out;     /* on its way to the file */
    Buffer text;    /* being gathered for a block */
    unsigned terms; /* of the glossary, that have been used */
    bool begun;
    bool in_charts;
};

void document_begin(Document *document, const char *title);

/* Hands on the text that has been gathered, as a heading, paragraphs, a table or a finding. */
void document_head(Document *document);
void document_say(Document *document);
void document_tabulate(Document *document);
void document_find(Document *document, bool problem, const char *command);
void document_chart(Document *document, const char *title, const Bar *bars, int count, bool brief);

/* It ends with the meanings of the words that were used. */
Status document_end(Document *document);

/* At least 1. */
int64_t map_most(const Map *map);

#endif
