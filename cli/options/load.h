/* Loads what the command line names, and says what is wrong with it. */
#ifndef OPTIONS_LOAD_H
#define OPTIONS_LOAD_H

#include "coach/analysis.h"
#include "import/load.h"
#include "options/options.h"

/* Asks for `name`, or for --rules if that is NULL, with every --set. */
RulesRequest rules_request(const Options *options, const char *name);

/* These return NULL on failure. */
Rules *load_rules(RulesRequest request);
Cursor *load_new_game(RulesRequest request, uint64_t seed);

/* Does what log_read does, and notes whether other rules make the game go differently. */
Log load_log_source(const Source *source, LogRequest request, Diagnostics *diagnostics);

/* Keeps the moves before a bad line; `whole` is false after any error. */
Log load_log(const char *path, LogRequest request);

/* Opens a log at its end, or else starts a game with those rules. Returns NULL on failure. */
Cursor *load_game_or_rules(const Options *options, const char *name);

/* Opens a sound log at --at or at its end. With no path, it starts a game. */
Status load_position(const Options *options, const char *path, Cursor **cursor);

/* Loads and reviews a log, with a progress bar. If that fails there is nothing to free. */
Status load_analysis(const Options *options, const char *path, Cursor **cursor, Analysis *analysis);

#endif
