/* A web page that needs nothing but itself. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "base/buffer.h"

#include <jansson.h>

/* The lines of the style sheet and the scripts beside this file, up to a NULL. Make embeds them. */
extern const char *const page_css[];
extern const char *const glide_js[];
extern const char *const replay_js[];

/* With the title as its heading. */
void page_begin(Buffer *out, const char *title);

/* With that script, which may call on glide.js. */
void page_end(Buffer *out, const char *const *script);

/* Hands a script its data, and releases that. */
void page_data(Buffer *out, json_t *data);

#endif
