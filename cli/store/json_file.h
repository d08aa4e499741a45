/* A small JSON file in the state folder, which several processes may want to change at once. */
#ifndef STORE_JSON_FILE_H
#define STORE_JSON_FILE_H

#include "base/buffer.h"

#include <jansson.h>

/* Returns NULL if there is none; or if it is damaged or from a later version, having said so. */
json_t *json_file_read(const char *name);

typedef struct {
    const char *group; /* This names an object in the file. */
    const char *key;
    json_t *value;
    /* If this is given, it decides. The old value may be NULL. */
    bool (*replaces)(const json_t *old, const json_t *value);
} JsonChange;

/* Takes the value over. A crash leaves the old file or the new. If it fails, it says `why`. */
bool json_file_update(Buffer *why, const char *name, JsonChange change);

#endif
