/* A web page that needs nothing but itself. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "base/buffer.h"

#include <jansson.h>

/* The lines of the style sheet and the scripts beside this file, up to a NULL. Make embeds them. */
extern const char *const page_css[];
extern const char *const glide_js[];
extern const char *const replay_js[];
extern const char *const games_js[];
extern const char *const play_js[];
extern const char *const worker_js[];
extern const char *const module_txt[]; /* gzipped and in base64, if it could be built */

/* With the title as its heading. */
void page_begin(Buffer *out, const char *title);

/* With that script, which may call on glide.js and on the `library`, unless that is NULL. */
void page_end(Buffer *out, const char *const *library, const char *const *script);

/* Hands a script its data, and releases that. */
void page_data(Buffer *out, json_t *data);

#endif
