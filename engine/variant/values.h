/* Settings to and from text. */
#ifndef VARIANT_VALUES_H
#define VARIANT_VALUES_H

#include "base/buffer.h"
#include "base/problem.h"
#include "variant/settings.h"

/* Classic's rules, without a name. */
void settings_default(Settings *settings);

/* A refused value leaves the setting as it was. */
bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem);
/* Adds items to a list. */
bool setting_extend(Settings *settings, Key key, Slice items, Problem *problem);

void setting_write(Buffer *out, const Settings *settings, Key key);
bool setting_equal(const Settings *a, const Settings *b, Key key);
bool setting_is_classic(const Settings *settings, Key key);

/* Whether two variants play alike, whatever they are called. */
bool settings_play_alike(const Settings *a, const Settings *b);

/* What the key takes: "0 (off) or 2-8". */
void key_write_range(Buffer *out, Key key);

/* The oldest format of log that can hold them. */
int settings_log_format(const Settings *settings);

#endif
