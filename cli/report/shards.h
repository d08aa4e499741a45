/*
 * Games as JSON lines, from which a report can be made again. A shard's first line also carries
 * the plan of the whole run; that line stands alone only if the shard has no game.
 */
#ifndef REPORT_SHARDS_H
#define REPORT_SHARDS_H

#include "lab/runner.h"
#include "options/options.h"

#include <jansson.h>

enum { SHARD_FORMAT = 1, MOST_SHARDS = 100000 };

typedef struct {
    const Playtest *playtest;
    FILE *out;
    json_t *plan; /* until it has been written */
    char run[17]; /* a hash of the plan */
} ShardWriter;

/* False if memory ran out. */
bool shard_writer_init(ShardWriter *writer, const Playtest *playtest, FILE *out);

/* May be called from several threads at once. */
void shard_describe(const ShardWriter *writer, const FinishedGame *finished, Buffer *out);

void shard_write(ShardWriter *writer, const Buffer *lines);
void shard_writer_finish(ShardWriter *writer);

/* "2/8". */
bool shard_parse(const char *text, Shard *shard);

/* Fills an empty playtest from all the shards of one run. Destroy it whatever this returns. */
Status shards_read(Playtest *playtest, Words paths);

#endif
