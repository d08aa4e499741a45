/* Settings to and from text. */
#ifndef VARIANT_VALUES_H
#define VARIANT_VALUES_H

#include "variant/settings.h"

/* Classic's rules, without a name. */
void settings_default(Settings *settings);

/* A refused value leaves the setting as it was. */
bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem);
/* The same for the line with those conditions, which the key must take. An empty value removes such
 * a line. */
bool setting_parse_when(Settings *settings, Key key, Condition when, Slice value, Problem *problem);

/* False, with the reason, if it does not; the key may be KEY_NONE. */
bool key_takes_conditions(Key key, const char *at, Problem *problem);

/* The index of that line among the clauses, or their count. */
int clause_find(const Settings *settings, Key key, Condition when);

/* "move.steps when shorter". */
void line_write_name(Buffer *out, Key key, Condition when);

/* The settings as they are where those clauses hold, of which each has a bit. It has none itself.
 */
void settings_resolve(Settings *resolved, const Settings *settings, unsigned clauses);

/* Adds items to a list. */
bool setting_extend(Settings *settings, Key key, Slice items, Problem *problem);

/* The plain line's value. */
void setting_write(Buffer *out, const Settings *settings, Key key);

/* With any others: "2, when shorter 3". */
void setting_write_all(Buffer *out, const Settings *settings, Key key);

/* "board.size=9; move.self=pass": all the rules that are not as in classic. */
void settings_write_changes(Buffer *out, const Settings *settings);

/* Of a number, a range or a flag, over all its lines. */
int setting_most(const Settings *settings, Key key);

bool settings_drop_pellets(const Settings *settings);
bool settings_have_pellets(const Settings *settings);

/* These go by all of the key's lines. */
bool setting_equal(const Settings *a, const Settings *b, Key key);
bool setting_is_classic(const Settings *settings, Key key);

/* Whether two variants play alike, whatever they are called. */
bool settings_play_alike(const Settings *a, const Settings *b);

/* What the key takes: "0 (off) or 2-8". */
void key_write_range(Buffer *out, Key key);

#endif
