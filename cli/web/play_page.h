/* Writes the page in which people play. */
#ifndef WEB_PLAY_PAGE_H
#define WEB_PLAY_PAGE_H

#include "ai/net.h"
#include "game/cursor.h"

/* Returns false in a program that was built without the tools for WebAssembly. */
bool page_has_module(void);

/* The page opens on that game if it has moves. `net` may be NULL, and `address` empty. */
void write_play_page(Buffer *out, const Cursor *cursor, const Net *net, const char *address);

#endif
