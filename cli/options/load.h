/* Loads what the command line names, and says what is wrong with it. */
#ifndef OPTIONS_LOAD_H
#define OPTIONS_LOAD_H

#include "coach/analysis.h"
#include "import/load.h"
#include "options/options.h"

/* --rules, unless a `name` is given, and every --set. */
RulesRequest rules_request(const Options *options, const char *name);

/* NULL on failure. */
Rules *load_rules(RulesRequest request);
Cursor *load_new_game(RulesRequest request, uint64_t seed);

/* As log_read, and notes whether other rules make the game go differently. */
Log load_log_source(const Source *source, LogRequest request, Diagnostics *diagnostics);

/* Keeps the moves before a bad line; `whole` is false after any error. */
Log load_log(const char *path, LogRequest request);

/* A sound log at its end; or, if that names rules or nothing, the start of a game. NULL on failure.
 */
Cursor *load_game_or_rules(const Options *options, const char *name);
/* A sound log at --at or its end, or with no path the start of a game. */
Status load_position(const Options *options, const char *path, Cursor **cursor);

/* Reviews the game, with a progress bar if that takes long. The net may be NULL. */
Analysis analyse_with_progress(const Record *record, const Net *net);

#endif
