/* The table of settings. Reading, writing, comparing and completing them all go by it. */
#ifndef TEXT_KEYS_H
#define TEXT_KEYS_H

#include "base/slice.h"
#include "variant/settings.h"

#include <stddef.h>

typedef enum {
    TYPE_TEXT,
    TYPE_NUMBER,
    TYPE_NUMBER_OR_OFF, /* 0, or within the range */
    TYPE_FLAG,
    TYPE_CHOICE,
    TYPE_SIZE,
    TYPE_BODY,   /* plain spaces, in order */
    TYPE_WALLS,  /* also `centre` and `*` */
    TYPE_GROWTH, /* also `+` and `:N` */
} KeyType;

typedef struct {
    const char *section;
    const char *name;
    size_t offset; /* in Settings */
    KeyType type;
    const char *classic; /* logs rely on these values: they never change */
    const char *help;
    int low;
    int high;               /* for text, the most bytes */
    const char *choices[5]; /* by the values of the setting's enum */
    bool needs_format_2;    /* so a log leaves it out while it is as in classic */
} KeyInfo;

typedef struct {
    char text[32];
} KeyName;

const KeyInfo *key_info(Key key);

/* "end.hunger". */
KeyName key_name(Key key);

/* KEY_NONE if there is no such setting. */
Key key_find(Slice section, Slice name);

/* The same for "section.name". */
Key key_find_dotted(Slice name);

/* The first setting of that name in any section, or KEY_NONE. */
Key key_named(Slice name);

/* Whether the key is the first of its section. */
bool key_opens_section(Key key);

/* Whether its value is a list of spaces. */
bool key_is_list(Key key);

#endif
