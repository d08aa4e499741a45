/* The engine's side of the speed benchmark. Each gives a rate: so many a second. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "variant/rules.h"

/* Whole games by the `random` bot, placings included. */
double random_moves(const Rules *rules);

/* From positions a quarter, half and three quarters through games between `search` bots. */
double perft_leaves(const Rules *rules);
double search_nodes(const Rules *rules);
double trained_nodes(const Rules *rules);

/* Generating, checking and playing a move of a snake that long, which tours a 26x26 board. */
double touring_moves(int length);

/* A log of a lone snake going round and round, as the program or as a person would write it; to
 * free. */
char *endless_log(int moves, bool typed);

#endif
