/* The line scanner that rules files and logs share. */
#ifndef CONFIG_INI_H
#define CONFIG_INI_H

#include "base/buffer.h"

typedef enum { INI_BLANK, INI_COMMENT, INI_SECTION, INI_BAD_SECTION, INI_PAIR, INI_OTHER } IniKind;

typedef struct {
    IniKind kind;
    Slice name; /* of the section or the key; a comment's text */
    Slice rest; /* all that follows a pair's `=` or `:` */
    Slice when; /* "when shorter", if a setting's name goes on so */
} IniLine;

IniLine ini_scan(const char *line);

/* The same, and takes any conditions off a pair's name. */
IniLine ini_scan_setting(const char *line);

/* Returns the name before them. */
Slice ini_split_conditions(Slice name, Slice *when);

/* A pair's value without its comment and quotes. */
Slice ini_value(Slice rest);

/* A value that may hold `#` and `;`, such as a name: only its quotes go. */
Slice ini_whole_value(Slice rest);

/* Writes `key = value` so that ini_whole_value gives the value back. */
void ini_write_pair(Buffer *out, const char *key, const char *value);

/* A line's comment, with the mark before it; empty if it has none. */
Slice ini_comment(const char *line);

static inline bool ini_is_section(IniLine ini) {
    return ini.kind == INI_SECTION || ini.kind == INI_BAD_SECTION;
}

static inline bool ini_is_empty(IniLine ini) {
    return ini.kind == INI_BLANK || ini.kind == INI_COMMENT;
}

#endif
