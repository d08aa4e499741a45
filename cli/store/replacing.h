/*
 * The one rule for writing over a file: nothing replaces a game, a note or a rules file that a
 * person may have written. A caller that gets an objection may still go on if that person says so.
 */
#ifndef STORE_REPLACING_H
#define STORE_REPLACING_H

#include "base/source.h"
#include "game/record.h"

typedef enum {
    WRITING_REPORT, /* or a picture */
    WRITING_RULES,
    WRITING_GAME,
    WRITING_EXAMPLE, /* a playtest's game */
} Writing;

typedef struct {
    const char *path;
    Writing writing;
    const Record *game;      /* what is to be written, if it is a game */
    uint64_t known_checksum; /* of a version of the file that the game was read from or saved as */
    bool redirected;         /* named by -o, which like > may replace what is none of those three */
} Overwrite;

/* What would be lost, to follow the file's name: "is a saved game". NULL if nothing would. */
const char *overwrite_objection(Overwrite overwrite);

/* Inputs are never replaced, except a log by one that has all that it did. */
void overwrite_protect_path(const char *input);
void overwrite_protect_source(const Source *input);

/* Adds the note that begins a playtest's game, with a checksum that shows any later change. */
bool example_add_note(Record *example, uint64_t seed, const char *finding);

#endif
