/* The high score for each set of rules, in scores.json in the state folder. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "variant/rules.h"

/* 0 if there is none. */
int scores_best(const Rules *rules);

/* Keeps it unless a higher one is there. If that cannot be done, it says `why`. */
bool scores_record(Buffer *why, const Rules *rules, int score);

#endif
