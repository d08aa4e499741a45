/* Games as JSON. Each builder returns NULL if memory ran out, which Jansson passes upwards. */
#ifndef JSON_JSON_H
#define JSON_JSON_H

#include "os/say.h"
#include "play/referee.h"

#include <jansson.h>

json_t *result_json(Result result);
json_t *player_json(Player player);
json_t *move_json(const Rules *rules, Move move);
json_t *moves_json(const Rules *rules, const Move *moves, int count);

/* Seeds are strings, because most readers of JSON round large numbers. */
json_t *seed_json(uint64_t seed);

/* Both take `item` over, and make the container NULL if it cannot be added. */
void json_push(json_t **array, json_t *item);
void json_put(json_t **object, const char *key, json_t *item);

/* Prints it on one line, and releases it. */
Status print_json(FILE *out, json_t *value);

/* The same into a buffer, without a line end. */
void write_json(Buffer *out, json_t *value);

#endif
