/* Finds games among those that are saved. Each path that is returned is the caller's to free. */
#ifndef STORE_SAVED_GAMES_H
#define STORE_SAVED_GAMES_H

#include "import/load.h"
#include "store/game_numbers.h"
#include "store/save_file.h"

/* These say nothing about a file that is not a sound log. */
bool saved_game_summarise(LogSummary *summary, const char *path);
Log log_load_quietly(const char *path, LogRequest request);

/* Returns NULL unless the log is sound. The game lacks the tables that make a bot fast. */
Cursor *saved_game_read(const char *path);

NumberedGames saved_games_latest_first(void);

/* Returns the latest that has a move, or NULL. */
char *saved_games_latest(void);
/* Returns the latest that is unfinished, or NULL. It passes over `except`, which may be NULL. */
char *saved_games_unfinished(const char *except);
/* Returns the latest that is the same game as the record, in any state; or NULL. */
char *saved_games_find(const Record *record);

/* Claims and reads the latest unfinished game that nobody is playing, or returns NULL. */
Cursor *saved_games_resume(SaveFile *file, bool force);

#endif
