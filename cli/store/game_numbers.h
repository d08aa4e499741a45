/* The saved games, each with the number that it keeps for good. */
#ifndef STORE_GAME_NUMBERS_H
#define STORE_GAME_NUMBERS_H

#include <time.h>

typedef struct {
    int number;
    char *path;
    struct timespec changed; /* left to whoever needs it */
    char *key;               /* what the file of numbers knows it by */
} NumberedGame;

typedef struct {
    NumberedGame *items; /* by number */
    int count;
    int capacity;
} NumberedGames;

/* Lists those in the state folder, and those elsewhere that it links to. */
NumberedGames numbered_games_list(void);
void numbered_games_destroy(NumberedGames *games);

/* To free; NULL if there is no such game. */
char *numbered_game_path(int number);

/* 0 if it is not among them. */
int numbered_game_at(const char *path);

/* Takes in a file that is outside the state folder. */
void numbered_games_add(const char *path);

#endif
