/* How a game stands, in the few words that go beside its board. */
#ifndef WORDS_STATUS_H
#define WORDS_STATUS_H

#include "game/cursor.h"

enum { MOST_FACTS = 5, MOST_REMARKS = 6, PHRASE_SIZE = 120 };

typedef char Phrase[PHRASE_SIZE];

typedef struct {
    Name name; /* may be empty */
    bool to_move;
    const char *state;        /* "to move", "wins" or "" */
    Phrase facts[MOST_FACTS]; /* "length 5", "may dash"; the most important first */
    int fact_count;
} PlayerStatus;

typedef struct {
    Phrase turn; /* "turn 3 of 100"; empty during placing */
    PlayerStatus players[PLAYERS];
    Phrase remarks[MOST_REMARKS]; /* "The ring closes in 3 turns" */
    int remark_count;
} GameStatus;

void game_status(GameStatus *status, const Cursor *cursor);

#endif
