/* Says how a game stands, in the few words that go beside its board. */
#ifndef WORDS_STATUS_H
#define WORDS_STATUS_H

#include "game/cursor.h"
#include "words/names.h"

enum { MOST_FACTS = 4, MOST_REMARKS = 6, PHRASE_SIZE = 120 };

typedef char Phrase[PHRASE_SIZE];

typedef struct {
    Name name;
    bool has_colour; /* Under the pie rule, nobody has one before the choice. */
    bool to_act;
    const char *state; /* "to move", "wins" and so on, or empty */
    int length;
    Phrase facts[MOST_FACTS]; /* such as "may dash", with the most important first */
    int fact_count;
} PlayerStatus;

typedef struct {
    Phrase turn; /* "turn 3 of 100", or empty during placing */
    /* They are by colour, or by seat until a colour is chosen. */
    PlayerStatus players[PLAYERS];
    Phrase remarks[MOST_REMARKS]; /* such as "The ring closes in 3 turns" */
    int remark_count;
} GameStatus;

void game_status(GameStatus *status, const Cursor *cursor, const Names *names);

#endif
