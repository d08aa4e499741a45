/* A variant's rules in plain sentences, made from its settings. */
#ifndef WORDS_EXPLAIN_H
#define WORDS_EXPLAIN_H

#include "variant/rules.h"

/* One line a topic, with the topic as its label. */
void explain_rules(Buffer *out, const Rules *rules);

/* Those of the lines that say how to win and how to move, which a first game cannot do without. */
void explain_essentials(Buffer *out, const Rules *rules);

/* A growth space by its parts: "b3", "e6+f5+f7+g6", or "the centre". */
void explain_area(Buffer *out, const Rules *rules, int area);

#endif
