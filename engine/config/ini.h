/* The line scanner that rules files and logs share. */
#ifndef CONFIG_INI_H
#define CONFIG_INI_H

#include "base/buffer.h"

/* A line that has only a comment counts as empty. */
typedef enum { INI_EMPTY, INI_SECTION, INI_BAD_SECTION, INI_PAIR, INI_OTHER } IniKind;

typedef struct {
    IniKind kind;
    Slice name; /* of the section or the key; a comment's text */
    Slice rest; /* all that follows a pair's `=` or `:` */
    Slice when; /* "when shorter", if a setting's name goes on so */
} IniLine;

IniLine ini_scan(const char *line);

/* Also moves any conditions from a pair's name to `when`. */
IniLine ini_scan_setting(const char *line);

/* Sets `when` to the conditions in a name, and returns the part before them. */
Slice ini_split_conditions(Slice name, Slice *when);

/* Returns a pair's value without its comment and quotes. */
Slice ini_value(Slice rest);

/* Removes only the quotes, for a value such as a name, which may hold `#` and `;`. */
Slice ini_whole_value(Slice rest);

/* Writes `key = value` so that ini_whole_value gives the value back. */
void ini_write_pair(Buffer *out, const char *key, const char *value);

/* Returns a line's comment with its `#` or `;`, or an empty slice. */
Slice ini_comment(const char *line);

static inline bool ini_is_section(IniLine ini) {
    return ini.kind == INI_SECTION || ini.kind == INI_BAD_SECTION;
}

#endif
