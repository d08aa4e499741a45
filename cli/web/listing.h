/* Describes a stored game for the page's list of games. */
#ifndef WEB_LISTING_H
#define WEB_LISTING_H

#include "web/setup.h"

/* Writes the parts who, detail, call, variant and beaten, which home.js explains. */
void listing_write(Buffer *out, const Cursor *game, Setup setup, const Rules *pages_rules);

#endif
