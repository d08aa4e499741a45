/* Writes settings as a rules file. */
#ifndef CONFIG_RULES_WRITE_H
#define CONFIG_RULES_WRITE_H

#include "variant/settings.h"

/* Writes the comment lines that go above a key. */
typedef void CommentWriter(Buffer *out, Key key, const void *context);

/* Writes what the key means, and what it takes. */
CommentWriter key_write_help;

typedef struct {
    const Settings *base;   /* if given, only what differs from it is written */
    const char *extends;    /* what the file calls that base; NULL for classic */
    bool terse;             /* even its name is left out, if the base has the same */
    CommentWriter *comment; /* optional */
    const void *context;
    bool with_wants; /* Logs and codes leave out [want], which holds no rules. */
} RulesStyle;

void settings_write(Buffer *out, const Settings *settings, RulesStyle style);

#endif
