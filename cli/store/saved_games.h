/* The latest among the saved games. */
#ifndef STORE_SAVED_GAMES_H
#define STORE_SAVED_GAMES_H

#include "game/cursor.h"
#include "store/game_numbers.h"
#include "store/save_file.h"

/* All of them, the last to be changed first. False if memory ran out. */
bool saved_games_latest_first(NumberedGames *games);

/* The path, to free, of the latest that has a move. NULL if there is none. */
char *saved_games_latest(void);

/* The same of the latest that is unfinished, but for the one at `except`, which may be NULL. */
char *saved_games_unfinished(const char *except);

/* Claims and reads the latest unfinished game that nobody is playing. NULL if there is none. */
Cursor *saved_games_resume(SaveFile *file, bool force);

#endif
