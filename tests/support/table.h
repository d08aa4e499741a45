/* A controller with a person at it, and no terminal. All of it lasts until the test ends. */
#ifndef SUPPORT_TABLE_H
#define SUPPORT_TABLE_H

#include "controller/state.h"

/* Takes a log's text. With an empty one it is the start of classic. */
Controller *table_of(const char *log, Mode mode);

/* Each types lines parted by "|", has the jobs done, and returns what was said, without inks. */
const char *type_at(Controller *table, const char *lines);
const char *paste_at(Controller *table, const char *lines);

/* Does the same after a click. */
const char *click_at(Controller *table, const char *space);

/* All the words of the view. */
const char *shown_at(const Controller *table, const char *typed);

/* The [moves] of its log. */
const char *moves_at_table(const Controller *table);

Stage stage_at(const Controller *table);

#endif
