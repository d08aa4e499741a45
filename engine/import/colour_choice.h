/* The pie rule's line, "choose orange", which is not a move. */
#ifndef IMPORT_COLOUR_CHOICE_H
#define IMPORT_COLOUR_CHOICE_H

#include "base/problem.h"
#include "game/cursor.h"

/* Given what follows the word. NOBODY, with the reason, if that choice cannot be made here. */
Player colour_choice_read(const Cursor *cursor, Slice colour, Problem *problem);

#endif
