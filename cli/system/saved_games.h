/* The games in the state folder, and those elsewhere that it knows of. */
#ifndef SYSTEM_SAVED_GAMES_H
#define SYSTEM_SAVED_GAMES_H

#include "game/cursor.h"
#include "system/save_file.h"

/* Lets --resume find a file that is outside the state folder. */
void saved_games_remember(const char *path);

/* Claims and reads the latest unfinished game that nobody is playing. NULL if there is none. */
Cursor *saved_games_resume(SaveFile *file, bool force);

#endif
