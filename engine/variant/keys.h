/* The table of settings. Reading, writing, comparing and completing them all go by it. */
#ifndef VARIANT_KEYS_H
#define VARIANT_KEYS_H

#include "variant/settings.h"

typedef enum {
    TYPE_TEXT,
    TYPE_NUMBER,
    TYPE_NUMBER_OR_OFF, /* 0, or within the range */
    TYPE_RANGE,
    TYPE_FLAG,
    TYPE_CHOICE,
    TYPE_SIZE,
    TYPE_BODY,   /* plain spaces, in order */
    TYPE_SPACES, /* also `centre` and `*` */
    TYPE_GROWTH, /* also `+` and `:N` */
} KeyType;

/* These say what must be true of the other settings for one to have any effect. */
enum {
    NEEDS_PLACING = 1 << 0,
    NEEDS_DASH = 1 << 1,
    NEEDS_DASH_COST = 1 << 2,
    NEEDS_AREAS = 1 << 3,
    NEEDS_SPENDING = 1 << 4,
    NEEDS_GROWTH = 1 << 5,
    NEEDS_TWO = 1 << 6,
    NEEDS_HEAD_ON = 1 << 7,
    NEEDS_STOP = 1 << 8,
};

/* These are the bits of `keeps` and `brings`. Traits explains them. */
enum { ROUTE_TABLES = 1, SAFE_LOOPS = 2, LONE_SAFE_LOOPS = 4, ALL_SHORTCUTS = 7 };
enum { SIDE_EFFECTS = 1, READS_PLY = 2, CHANCE = 4 };

/* The members after `help` may be left out, since zero is the safe value of each. */
typedef struct {
    const char *section;
    const char *name;
    size_t offset; /* in Settings */
    size_t size;
    KeyType type;
    const char *classic; /* logs rely on these values: they never change */
    const char *help;
    int low;
    int high;               /* for text, the most bytes */
    const char *choices[5]; /* in the order of the setting's enum */
    bool conditional;       /* it may have lines with conditions; InForce must then hold it */
    unsigned needs;
    unsigned keeps;    /* the shortcuts that stay sound when it is not as in classic */
    unsigned brings;   /* the traits that it then has */
    const char *tries; /* for improve; without it, every choice, or numbers near the value */
} KeyInfo;

typedef struct {
    char text[32];
} KeyName;

const KeyInfo *key_info(Key key);

/* Returns a name such as "end.hunger". */
KeyName key_name(Key key);

/* These return KEY_NONE if there is no such setting. */
Key key_find(Slice section, Slice name);
Key key_find_dotted(Slice name); /* Takes "section.name". */
Key key_named(Slice name);       /* Finds the first of that name in any section. */

bool key_is_list(Key key);

#endif
