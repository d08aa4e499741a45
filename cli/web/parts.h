/* Writes all that the page shows of a controller, and all that its script must know of it. */
#ifndef WEB_PARTS_H
#define WEB_PARTS_H

#include "web/setup.h"

/* Begins a part of a reply to the script: a form feed, its name and a line end. Returns `out`. */
Buffer *part(Buffer *out, const char *name);

/* The page knows these things, which the controller does not. */
typedef struct {
    Setup setup;
    const Rules *pages_rules;
    Slice replies; /* They are what the last event had to say. */
} PageState;

/* Writes the parts that table.js lists. */
void parts_write(Buffer *out, const Controller *controller, const PageState *state);

#endif
