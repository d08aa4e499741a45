/* Names a best variant only where the games have shown one. */
#ifndef LAB_RANKING_H
#define LAB_RANKING_H

#include "lab/playtest.h"

/*
 * Returns the index of the variant that beats each other one; or -1. One beats another if it is
 * nearer to some goal beyond chance, and further from none. Without goals of the designer's, the
 * goals are the ranges within which the findings raise no problem.
 */
int clearly_best_variant(const Playtest *playtest);

#endif
