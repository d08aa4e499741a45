/* A small JSON file in the state folder, which several processes may want to change at once. */
#ifndef STORE_JSON_FILE_H
#define STORE_JSON_FILE_H

#include "base/buffer.h"

#include <jansson.h>

/* NULL if there is none, or it is damaged. */
json_t *json_file_read(const char *name);

/*
 * Sets `key` in the object `group`, unless `replaces` is given and says no; the old value may be
 * NULL. It takes the value over. A crash leaves the old file or the new. If it fails, it says
 * `why`.
 */
bool json_file_update(Buffer *why, const char *name, const char *group, const char *key,
                      json_t *value, bool (*replaces)(const json_t *old, const json_t *value));

#endif
