/* Settings that have no effect, given the others. */
#ifndef VARIANT_IDLE_SETTINGS_H
#define VARIANT_IDLE_SETTINGS_H

#include "variant/settings.h"

/* Why the key has none, or NULL if it has one. */
const char *key_idle_reason(const Settings *settings, Key key);

#endif
