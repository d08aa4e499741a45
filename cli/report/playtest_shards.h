/* Writes a playtest's games as the lines of a shard, and plays them again to read them back. */
#ifndef REPORT_PLAYTEST_SHARDS_H
#define REPORT_PLAYTEST_SHARDS_H

#include "lab/runner.h"
#include "report/shards.h"

void playtest_shard_begin(ShardWriter *writer, const Playtest *playtest, FILE *out);

/* Adds a game's line. It may be called from several threads at once. */
void playtest_shard_describe(const ShardWriter *writer, const FinishedGame *finished, Buffer *out);

/* Returns a kind that reads shards into an empty playtest. The caller destroys it. */
ShardKind playtest_shard_kind(Playtest *playtest);
void playtest_shard_kind_destroy(ShardKind kind);

#endif
