/*
 * A long run can be played in shards, each of which writes lines of JSON. Every line names the run
 * and its shard, and a shard's first line also carries the plan of the whole run.
 */
#ifndef REPORT_SHARDS_H
#define REPORT_SHARDS_H

#include "lab/playtest.h"
#include "options/options.h"

#include <jansson.h>

/* Reads --shard, if it is there. False, having said why, if it is wrong. */
bool option_shard(const Options *options, Shard *shard);

/* ---- Writing ---- */

typedef struct {
    FILE *out;
    Shard shard;
    json_t *plan; /* NULL once it has been written. */
    char run[17]; /* A hash of the plan, in hexadecimal. */
} ShardWriter;

/* Takes the plan over. What is added to it afterwards may differ from shard to shard. */
void shard_writer_init(ShardWriter *writer, FILE *out, Shard shard, json_t *plan);

/* Returns a new line, to be filled in. It may be called from several threads at once. */
json_t *shard_line(const ShardWriter *writer);

/* Writes whole lines, the first of which gets the plan. */
void shard_write(ShardWriter *writer, const Buffer *lines);

/* Writes the plan on a line of its own, if the shard had no other. */
void shard_writer_finish(ShardWriter *writer);

/* Returns the text of a rules file, as a plan holds it. */
json_t *shard_rules_json(const Rules *rules);

/* ---- Reading ---- */

typedef struct ShardReader ShardReader;

/* Each kind of run reads its own plan and lines, and refuses a bad line with shard_refuse. */
typedef struct {
    const char *command; /* The plan names this. */
    void *context;
    bool (*begin)(void *context, json_t *plan, int shard_count); /* False if the plan is bad. */
    bool (*take)(ShardReader *reader, void *context, Shard shard, json_t *line);
    bool (*is_whole)(void *context, Shard shard);
} ShardKind;

/* Reads all the shards of one run. Returns the run's kind; or NULL, having said why. */
const ShardKind *shards_read(Words paths, const ShardKind *kinds, int kind_count);

/* Says what is wrong with the line that is being read, and returns false. */
PRINTF_LIKE(2) bool shard_refuse(const ShardReader *reader, const char *format, ...);

/* Returns the member's text, or an empty one. */
const char *text_at(const json_t *object, const char *key);

/* Returns the rules of the object's member "rules", or NULL if they are not sound. */
Rules *shard_rules(const json_t *object);

#endif
