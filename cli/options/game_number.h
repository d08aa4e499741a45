/* A number from `slither games`, where the name of a file could stand. */
#ifndef OPTIONS_GAME_NUMBER_H
#define OPTIONS_GAME_NUMBER_H

#include "options/options.h"

/* 0 unless the word is a number, and no file has it for a name. */
int game_number_of(const char *word);

/* The game's path, to free. NULL, having said so, if there is no such game. */
char *game_number_path(int number);

/*
 * Puts its game's path in place of a word that is such a number. The options own the path. False,
 * having said so, if there is no such game.
 */
bool game_number_resolve(Options *options, const char **word);

#endif
