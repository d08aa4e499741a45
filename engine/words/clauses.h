/* Puts a variant's lines with conditions into sentences. */
#ifndef WORDS_CLAUSES_H
#define WORDS_CLAUSES_H

#include "variant/rules.h"

/*
 * Writes "After a dash, a move is 1 step". If `players` has only one's bit, it names that player.
 */
void explain_clause(Buffer *out, const Rules *rules, int index, unsigned players);

/* Writes "b1, d1 or f1": the spaces that any of those lines of end.goal names. */
void explain_goals(Buffer *out, const Rules *rules, unsigned lines);

/* Works as explain_clause, but with no capital, and with "from here" in place of any spaces. */
void explain_clause_here(Buffer *out, const Rules *rules, int index);

#endif
