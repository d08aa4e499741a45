/* The page in which people play. */
#ifndef WEB_PLAY_PAGE_H
#define WEB_PLAY_PAGE_H

#include "ai/net.h"
#include "base/buffer.h"
#include "game/cursor.h"

/* False in a program that was built without the tools for WebAssembly. */
bool page_has_module(void);

/* It opens on that game. `net` may be NULL, and `address` empty. */
void page_play(Buffer *out, const Cursor *cursor, const Net *net, const char *address);

#endif
