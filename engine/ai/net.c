#include "ai/net.h"

#include "ai/features.h"
#include "variant/values.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "SLNN"

static uint64_t read_number(const uint8_t *bytes, size_t count) {
    uint64_t number = 0;
    while (count > 0) {
        number = number << CHAR_BIT | bytes[--count];
    }
    return number;
}

static void write_number(uint8_t *bytes, size_t count, uint64_t number) {
    for (size_t i = 0; i < count; i++, number >>= CHAR_BIT) {
        bytes[i] = (uint8_t)number;
    }
}

/* Only what differs from classic is hashed, so that adding a setting changes no fingerprint. */
uint64_t rules_fingerprint(const Rules *rules) {
    char room[2 * sizeof(Settings)]; /* No setting takes twice as much room as text. */
    Buffer text = buffer_in(room, sizeof room);
    Settings settings = rules->settings;
    settings.setup.swap = false; /* Who has which colour changes no position. */
    settings_write_changes(&text, &settings);
    return checksum(buffer_slice(&text));
}

static int inputs_of(const Rules *rules) {
    FeatureMap map;
    feature_map_init(&map, rules);
    return map.count;
}

Net *net_new(const Rules *rules) {
    const int inputs = inputs_of(rules);
    Net *net = calloc(1, sizeof *net + (size_t)inputs * UNITS);
    if (net) {
        memcpy(net->magic, MAGIC, sizeof net->magic);
        net->version = NET_VERSION;
        write_number(net->fingerprint, sizeof net->fingerprint, rules_fingerprint(rules));
        write_number(net->inputs, sizeof net->inputs, (uint64_t)inputs);
    }
    return net;
}

int net_inputs(const Net *net) {
    return (int)read_number(net->inputs, sizeof net->inputs);
}

size_t net_size(const Net *net) {
    return sizeof *net + (size_t)net_inputs(net) * UNITS;
}

static uint64_t checksum_of(const Net *net) {
    const size_t start = offsetof(Net, fingerprint);
    return checksum((Slice){(const char *)net + start, (int)(net_size(net) - start)});
}

void net_seal(Net *net, NetRecord record) {
    const int counts[] = {record.losses, record.draws, record.wins};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        write_number(net->results[i], sizeof net->results[i], (uint64_t)counts[i]);
    }
    write_number(net->checksum, sizeof net->checksum, checksum_of(net));
}

NetRecord net_record(const Net *net) {
    const size_t size = sizeof net->results[0];
    return (NetRecord){(int)read_number(net->results[0], size),
                       (int)read_number(net->results[1], size),
                       (int)read_number(net->results[2], size)};
}

static bool is_for(const Net *net, size_t size, const Rules *rules, uint64_t fingerprint) {
    return size >= sizeof *net && memcmp(net->magic, MAGIC, sizeof net->magic) == 0 &&
           net->version == NET_VERSION && size == net_size(net) &&
           read_number(net->fingerprint, sizeof net->fingerprint) == fingerprint &&
           net_inputs(net) == inputs_of(rules);
}

const Net *net_from_bytes(const void *bytes, size_t size, const Rules *rules) {
    const Net *net = bytes;
    const bool sound = is_for(net, size, rules, rules_fingerprint(rules)) &&
                       read_number(net->checksum, sizeof net->checksum) == checksum_of(net);
    return sound ? net : NULL;
}

const Net *net_shipped(const Rules *rules) {
    const uint64_t fingerprint = rules_fingerprint(rules);
    const ShippedNet *shipped = shipped_nets;
    while (shipped->bytes && !is_for(shipped->bytes, shipped->size, rules, fingerprint)) {
        shipped++;
    }
    return shipped->bytes;
}

const Net *net_to_use(const Net *trained, const Rules *rules) {
    const Net *net = trained ? trained : net_shipped(rules);
    return net && net_record(net).wins >= net_record(net).losses ? net : NULL;
}
