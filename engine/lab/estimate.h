/* Estimates shares and means, with their 95% intervals. */
#ifndef LAB_ESTIMATE_H
#define LAB_ESTIMATE_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Sums for "so many x for each y", with one term a game or a pair of games, because the moves of
 * one game are not independent. They are whole numbers so that the order of adding cannot matter.
 */
typedef struct {
    uint64_t terms;
    uint64_t x;
    uint64_t y;
    uint64_t xx;
    uint64_t xy;
    uint64_t yy;
} Ratio;

typedef struct {
    bool known;
    bool share; /* A share runs from 0 to 1. Anything else is a mean or a quantile. */
    double value;
    double low;
    double high;
    bool open; /* The games set no upper bound, so `high` is only what the rules allow. */
} Estimate;

void ratio_add(Ratio *ratio, int64_t x, int64_t y);
void ratio_merge(Ratio *into, const Ratio *from);

/* Returns the sums for something that happened in `count` of `games`. */
Ratio ratio_of_count(int64_t count, int64_t games);

/* `fresh` is the part of the games that were not repeats: only they narrow the interval. */
Estimate estimate_share(Ratio ratio, double fresh);

/* The quantity must lie between 0 and `most`. */
Estimate estimate_mean(Ratio ratio, double fresh, double most);

/* Returns the ranks, as shares of the games, between which a quantile may lie. */
Estimate estimate_quantile_rank(double share, double games);

/* Returns the mean of independent values, with Student's interval. It needs two or more. */
Estimate estimate_of_values(const double *values, int count);

/* Returns the other side's share. */
Estimate estimate_complement(Estimate share);

/* 1 or -1 if `a` is above or below `b` by more than chance allows among that many comparisons. */
int estimate_compare(Estimate a, Estimate b, int comparisons);

/* People read and write shares in per cent, and everything else as it is. */
static inline double estimate_scale(Estimate estimate) {
    return estimate.share ? 100 : 1;
}

#endif
