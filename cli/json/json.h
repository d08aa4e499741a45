/* Writes the parts of a game as JSON. Jansson allocates as the program does, so it never fails. */
#ifndef JSON_JSON_H
#define JSON_JSON_H

#include "play/referee.h"

#include <jansson.h>

json_t *result_json(Result result);
json_t *player_json(Player player);
json_t *move_json(const Rules *rules, Move move);
json_t *moves_json(const Rules *rules, const Move *moves, int count);

/* Seeds are strings, because most readers of JSON round large numbers. */
json_t *seed_json(uint64_t seed);

/* Makes a string of text that may not be UTF-8, such as a path. */
json_t *clean_json(const char *text);

/* Prints it on one line, and releases it. */
void print_json(FILE *out, json_t *value);

/* Does the same into a buffer, without a line end. */
void write_json(Buffer *out, json_t *value);

#endif
