/* The pie rule's line, "choose orange", which is not a move. */
#ifndef TEXT_COLOUR_CHOICE_H
#define TEXT_COLOUR_CHOICE_H

#include "game/cursor.h"
#include "text/problem.h"

/* Given what follows the word. NOBODY, with the reason, if that choice cannot be made here. */
Player colour_choice_read(const Cursor *cursor, Slice colour, Problem *problem);

#endif
