/* Writes the frame of a web page that needs nothing but itself. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "base/buffer.h"

#include <jansson.h>

/* Make embeds the files beside this one, each as its lines up to a NULL. */
typedef const char *const Lines[];
extern Lines page_css, report_css, game_css, play_css, play_html;
extern Lines glide_js, replay_js, engine_js, store_js, table_js, home_js, play_js, worker_js;

/* The WebAssembly module is gzipped and in base64. It has no lines if it was not built. */
extern Lines module_txt;

/* Every page has the styles of text and of a game. `own_style` may be NULL. */
void page_begin(Buffer *out, const char *title, Lines own_style);

/* The scripts, up to a NULL, become one module. */
void page_end(Buffer *out, const char *const *const scripts[]);

/* Writes the data for a script to read, and releases it. */
void page_data(Buffer *out, json_t *data);

#endif
