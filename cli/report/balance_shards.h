/* Writes the clubs of a `balance` as the lines of a shard, and reads them back. */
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

ShardKind balance_shard_kind(BalanceRun *run);

#endif
