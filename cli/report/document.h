/* Lets a report be written once, as a series of blocks, and come out as text or as a page. */
#ifndef REPORT_DOCUMENT_H
#define REPORT_DOCUMENT_H

#include "game/cursor.h"
#include "lab/figures.h"
#include "os/terminal.h"
#include "picture/svg.h"

typedef struct {
    const char *label;
    Estimate estimate;
} Bar;

/* A map of the board shows a score or a count on each space. */
typedef struct {
    const char *title;
    const char *caption;
    const Rules *rules;
    bool scores; /* The values are Orange's scores in per cent, or NO_SCORE. */
    Paint paint; /* Counts are shaded in this. */
    int64_t values[MAX_SPACES];
} Map;

enum { NO_SCORE = -1 };

typedef struct Document Document;

/* A finding comes with a command to try and a game to watch. Either may be empty. */
typedef struct {
    bool is_problem;
    const char *command;
    const char *game; /* The game's name in the document. */
} FindingLinks;

/* Text is as in words/ink.h. */
typedef struct {
    void (*heading)(Document *document, const char *text);
    void (*text)(Document *document, Slice text);
    void (*finding)(Document *document, const char *text, FindingLinks links);
    /* Each line is a row, with tabs between its cells. The first row is the headings. */
    void (*table)(Document *document, Slice rows);
    /* If they are `brief`, the bars may run on as a sentence. */
    void (*bars)(Document *document, const char *title, const Bar *bars, int count, bool brief);
    /* This shows how long the games were. Callers use it, `bars` and `maps` directly. */
    void (*lengths)(Document *document, const Histogram *histogram);
    void (*maps)(Document *document, const Map *maps, int count);

    /* Only a page has the rest. */
    void (*begin)(Document *document, const char *title);
    void (*rules)(Document *document, const Rules *rules);
    void (*game)(Document *document, const char *name, const char *summary, Cursor *game);
    void (*end)(Document *document);
} Format;

/* To make one, give the first three members, and leave the rest zero. */
struct Document {
    const Format *format;
    FILE *file;
    const TerminalStyle *style;
    Buffer out;     /* A page collects here on its way to the file. */
    Buffer text;    /* The caller gathers the next block here. */
    bool begun;     /* Text has been printed, so a heading needs a blank line above it. */
    bool in_charts; /* A page's latest block was a chart, and the next may stand beside it. */
};

/* A page's title is the two texts: "A playtest of" and "Chase". */
void document_begin(Document *document, const char *kind, const char *subject);

/* These hand on the text that has been gathered, as a heading, paragraphs, a table or a finding. */
void document_put_heading(Document *document);
void document_put_text(Document *document);
void document_put_table(Document *document);
void document_put_finding(Document *document, FindingLinks links);

void document_end(Document *document);

static inline bool document_is_page(const Document *document) {
    return document->format->begin != NULL;
}

/* Returns the map's greatest value, or 1 if that is more. */
int64_t map_most(const Map *map);

#endif
