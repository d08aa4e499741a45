/* Settings to and from text. */
#ifndef TEXT_VALUES_H
#define TEXT_VALUES_H

#include "base/buffer.h"
#include "text/keys.h"
#include "text/problem.h"

/* Classic's rules, without a name. */
void settings_default(Settings *settings);

/* A refused value leaves the setting as it was. */
bool setting_parse(Settings *settings, Key key, Slice value, Problem *problem);
/* Adds items to a list. */
bool setting_extend(Settings *settings, Key key, Slice items, Problem *problem);

void setting_write(Buffer *out, const Settings *settings, Key key);
bool setting_equal(const Settings *a, const Settings *b, Key key);

/* Whether two variants play alike, whatever they are called. */
bool settings_play_alike(const Settings *a, const Settings *b);

/* What the key takes: "0 (off) or 2-8". */
void key_write_range(Buffer *out, Key key);

/* Writes the comment lines that go above a key. */
typedef void CommentWriter(Buffer *out, Key key, const void *context);

/* What the key means, and what it takes. */
CommentWriter key_write_help;

/* Whether a log of this variant is beyond format 1. */
bool settings_need_format_2(const Settings *settings);

typedef enum { LIST_ALL, LIST_FOR_STORING } Listed;

/* As a rules file. `write_comment` may be NULL. */
void settings_write(Buffer *out, const Settings *settings, Listed listed,
                    CommentWriter *write_comment, const void *context);

/* The sections that follow [variant] in a file that extends `base`. */
void settings_write_changes(Buffer *out, const Settings *settings, const Settings *base,
                            CommentWriter *write_comment, const void *context);

#endif
