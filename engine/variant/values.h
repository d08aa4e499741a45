/* Reads, writes and compares the values of settings. */
#ifndef VARIANT_VALUES_H
#define VARIANT_VALUES_H

#include "variant/condition.h"

/* Sets classic's rules, without a name. */
void settings_default(Settings *settings);

/* A refused value leaves the setting as it was. */
bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem);
/* Sets the line with those conditions, which the key must take. An empty value removes it. */
bool setting_parse_when(Settings *settings, Key key, Condition when, Slice value, Problem *problem);

/* Gives the reason if it takes none. The key may be KEY_NONE. */
bool key_takes_conditions(Key key, const char *at, Problem *problem);

/* Returns the index of that line among the clauses, or their count if it is not there. */
int clause_find(const Settings *settings, Key key, Condition when);

/* Writes a name such as "move.steps when shorter". */
void line_write_name(Buffer *out, Key key, Condition when);

/* Copies the settings with the clauses that have a bit applied. The copy has no clauses. */
void settings_resolve(Settings *resolved, const Settings *settings, unsigned clauses);

bool setting_extend(Settings *settings, Key key, Slice items, Problem *problem);

/* Writes the value of the line without conditions. */
void setting_write(Buffer *out, const Settings *settings, Key key);

/* Writes the values of all the key's lines: "2, when shorter = 3". */
void setting_write_all(Buffer *out, const Settings *settings, Key key);

/* Writes the rules that are not as in classic: "board.size=9; move.self=pass". */
void settings_write_changes(Buffer *out, const Settings *settings);

/* Returns the greatest value that any line gives a number, a range or a flag. */
int setting_most(const Settings *settings, Key key);

bool settings_drop_pellets(const Settings *settings);
bool settings_have_pellets(const Settings *settings);

/* These go by all of the key's lines. */
bool setting_equal(const Settings *a, const Settings *b, Key key);
bool setting_is_classic(const Settings *settings, Key key);

/* Whether two variants play alike, whatever they are called. */
bool settings_play_alike(const Settings *a, const Settings *b);

/* Writes what the key takes, such as "0 (off) or 2-8". */
void key_write_range(Buffer *out, Key key);

#endif
