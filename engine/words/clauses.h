/* Lines with conditions, in sentences. */
#ifndef WORDS_CLAUSES_H
#define WORDS_CLAUSES_H

#include "variant/rules.h"

/* "After a dash, a move is 1 step". It says whose it is if that is one player's, of those that have
 * a bit. */
void explain_clause(Buffer *out, const Rules *rules, int index, unsigned players);

/* "b1, d1 or f1": the spaces that any of those lines of end.goal names. */
void explain_goals(Buffer *out, const Rules *rules, unsigned lines);

/* The same, in small letters, and with "from here" in place of the spaces after "on". */
void explain_clause_here(Buffer *out, const Rules *rules, int index);

#endif
