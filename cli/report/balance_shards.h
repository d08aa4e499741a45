/*
 * Writes the clubs of a `balance` (see lab/club.h) as the lines of a shard, and reads them back.
 * After the line with the run's plan, each club has one like this:
 *
 *     {..., "club": 3, "games": 2100, "weak_nets": 0, "tallies": [[96, 101, 1], ...],
 *      "openings": [[12.0, 7.5], ...]}
 *
 * There is a tally for each start at each strength: games, half points, and games with no winner.
 * There is an opening for each of Blue's heads against each of Orange's: games, and Orange's
 * points.
 */
#ifndef REPORT_BALANCE_SHARDS_H
#define REPORT_BALANCE_SHARDS_H

#include "lab/balance.h"
#include "report/shards.h"

void balance_shard_write(FILE *out, const Balance *balance, const Rules *rules, Shard shard);

/* Starts as {0}. The caller destroys the balance, and frees the rules. */
typedef struct {
    Balance balance;
    Rules *rules;
} BalanceRun;

/* Returns the functions by which a ShardReader fills in the run. */
ShardKind balance_shard_kind(BalanceRun *run);

#endif
