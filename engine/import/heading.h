/* Reads the lines before a record's first move: titles, `Key: value` lines and PGN-style tags. */
#ifndef IMPORT_HEADING_H
#define IMPORT_HEADING_H

#include "base/slice.h"

typedef enum { TAG_VARIANT, TAG_ORANGE, TAG_BLUE, TAG_DATE, TAG_SEED, TAG_RESULT, TAG_COUNT } Tag;

typedef enum {
    HEADING_TAGS,    /* all that it says is in `values` */
    HEADING_REMARK,  /* a tag that means nothing to the game, such as "Event: Club night" */
    HEADING_TITLE,   /* other words; `values` may still have the players */
    HEADING_SETTING, /* which belongs in a section */
} HeadingKind;

typedef struct {
    HeadingKind kind;
    Slice values[TAG_COUNT]; /* empty where it does not give one */
    bool by_seat;            /* the players are named as first and second, not by their colours */
    Slice mention;           /* a built-in variant's name, under another key or in a comment */
} HeadingLine;

HeadingLine heading_read(Slice line);

/* Whether the line is a tag, whatever its value may look like: `[Orange "Ed"]`, `Seed: 7`. */
bool heading_is_tag(Slice line);

#endif
