/* Says how a game ended, in the few words that logs and JSON use. */
#ifndef WORDS_RESULT_H
#define WORDS_RESULT_H

#include "play/referee.h"

typedef struct {
    char text[48];
} ResultText;

/* Returns a word such as "head-on". */
const char *ending_word(Ending ending);

/* Returns ENDING_NONE unless the word is an ending's. */
Ending ending_parse(Slice word);

/* Returns "blue wins (contact)", or "unfinished" while the game goes on. */
ResultText result_text(const Rules *rules, Result result);

/* Returns NOBODY unless the word is a colour. */
Player player_parse(Slice word);

#endif
