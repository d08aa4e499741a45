/* What a line of a record is for, judged by its words alone, before any rules are known. */
#ifndef IMPORT_GUESS_H
#define IMPORT_GUESS_H

#include "notation/tokens.h"

/* Whether it was meant as moves, rightly written or not, and not as a title or a command. */
bool looks_like_moves(Slice line);

/* Whether it is moves and nothing else, so that it is doubtful as a note. */
bool is_only_moves(Slice line);

/* A fence, a rule of dashes, or nothing at all. */
bool is_blank_line(Slice line);

/* Words with something like a space's name among them, but nothing like a snake: "Room B12". */
bool mentions_a_space(Slice line);

/* Whether a "(" begins a variation and not a note, given the rest of its line. */
bool opens_variation(Slice after);

/* The part of a line before the ")" that closes the variation that it is in; or all of it. */
Slice bracket_contents(Slice line);

/* Says whether the line is a sentence, in which no word could be a move gone wrong. */
bool is_sentence(Slice line);

/* Says whether the line is only a few dashes, dots or question marks, as for a move that is lost.
 */
bool is_placeholder_line(Slice line);

/* The first word that is one slip away from a move's. Its kind is TOKEN_END if there is none. */
Token first_misspelling(Slice line);

/* A greeting, or the start of a signature. */
bool ends_a_letter(Slice line);

#endif
