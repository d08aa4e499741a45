/*
 * The one rule for writing over a file. What a file holds is never judged by trying to read it, so
 * a game with mistakes in it is as safe as any. Where there is an objection, only the user's yes or
 * --force lets the caller go on.
 */
#ifndef STORE_REPLACING_H
#define STORE_REPLACING_H

#include "base/source.h"
#include "game/record.h"

/* Returns why -o may not replace the file, in words that follow its name; or NULL if it may. */
const char *output_objection(const char *path);

/* Asks at the terminal, before any game has its prompt. Without a terminal the answer is no. */
bool confirm_replacing(const char *path, const char *objection);

/* The program's inputs are never replaced unasked, whatever they are called. */
void protect_input_path(const char *path);
void protect_input_source(const Source *source);
bool is_protected_input(const char *path);

/* Every comparison's CSV begins with this, which is how it is known as ours. */
#define CSV_HEADER_START "name,seed,first_bot,second_bot,games,"

/* Begins a playtest's game with a note, which ends with a checksum of the whole log. */
void example_add_note(Record *example, uint64_t seed, const char *finding);
/* Says whether the file is a playtest's game that nobody has changed, and so can be made again. */
bool is_untouched_example(const char *path);

#endif
