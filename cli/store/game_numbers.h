/* The saved games, each with the number that it keeps for good. */
#ifndef STORE_GAME_NUMBERS_H
#define STORE_GAME_NUMBERS_H

#include <time.h>

typedef struct {
    int number;
    char *path;
    struct timespec changed; /* Only saved_games_latest_first fills this in. */
    char *key;               /* The file of numbers knows it by this. */
} NumberedGame;

typedef struct {
    NumberedGame *items;
    int count;
    int capacity;
} NumberedGames;

/* Lists by number the games in the state folder, and those elsewhere that it links to. */
NumberedGames numbered_games_list(void);
void numbered_games_destroy(NumberedGames *games);

/* Returns the number that the word is, or 0 if it is none or a file has it for a name. */
int game_number_of(const char *word);

/* Returns a path to free; or NULL, having said that there is no such game. */
char *numbered_game_path(int number);

/* Returns the file's number, or 0 if it is not a saved game. */
int numbered_game_at(const char *path);

/* Lists a file that is outside the state folder from now on, by linking to it. */
void numbered_games_add(const char *path);

#endif
