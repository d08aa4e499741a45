/*
 * Stores what has been learned of a variant. A net is one layer of units, each the clipped and
 * squared sum of its inputs' weights. It is all whole numbers, and so the same on any machine.
 */
#ifndef AI_NET_H
#define AI_NET_H

#include "variant/rules.h"

enum {
    UNITS = 64,
    UNIT_ONE = 128,      /* the sum at which a unit is fully on */
    OUTPUT_ONE = 32,     /* an output weight of 1 */
    SCORE_A_LOGIT = 400, /* odds of e to 1 */
    SHARPNESS_ONE = 16,
    NET_VERSION = 2, /* of the inputs, the shape and the way of training */
};

/* A net holds only bytes, so that it is its own file. Wider numbers have their low byte first. */
typedef struct Net {
    char magic[4];
    uint8_t version;
    uint8_t checksum[8];    /* of all that follows */
    uint8_t fingerprint[8]; /* of the rules */
    uint8_t inputs[2];
    uint8_t results[3][2]; /* losses, draws and wins against the ordinary evaluation */
    /* Careful play turns a lead into a win more often than the quick games of training did. A
     * score is multiplied by this before it is given as a chance. */
    uint8_t sharpness;
    int8_t outputs[UNITS];
    int8_t output_bias;
    int8_t weights[][UNITS];
} Net;

typedef struct {
    int losses;
    int draws;
    int wins;
} NetRecord;

uint64_t rules_fingerprint(const Rules *rules);

/* All its weights are 0. Returns NULL if memory ran out; release it with free. */
Net *net_new(const Rules *rules);

size_t net_size(const Net *net);
int net_inputs(const Net *net);

/* Stores the record and the checksum. Call this once the weights are final. */
void net_seal(Net *net, NetRecord record);

NetRecord net_record(const Net *net);

/* Returns NULL unless the bytes are a whole net of this version, for those rules. */
const Net *net_from_bytes(const void *bytes, size_t size, const Rules *rules);

/* Returns the net of the built-in variant with the same settings, or NULL. */
const Net *net_shipped(const Rules *rules);

/*
 * Returns the net to play by: the one that was trained here, or if that is NULL the shipped one. It
 * is NULL, for the ordinary evaluation, if there is neither or if that evaluation beat it.
 */
const Net *net_to_use(const Net *trained, const Rules *rules);

/* The build embeds these. The list ends with one that has no bytes. */
typedef struct {
    const void *bytes;
    size_t size;
} ShippedNet;

extern const ShippedNet shipped_nets[];

#endif
