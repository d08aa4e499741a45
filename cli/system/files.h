/* The state folder, and other dealings with files and the clock. */
#ifndef SYSTEM_FILES_H
#define SYSTEM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These return a path to free, or NULL with errno set. */

/* `name` within Slither's XDG state folder. Nothing is created. */
char *state_path(const char *name);

/* A name in that subfolder that no other game will pick, having made the subfolder. */
char *state_new_path(const char *folder, const char *extension);

/* Makes every folder before the last slash. Returns 0 or an errno. */
int make_parent_folders(const char *path);

/* Whether both exist and are one file. Either may be NULL. */
bool same_file(const char *a, const char *b);

/* Whether writing there would replace something that somebody may want. */
bool file_has_content(const char *path);

/* Changes whenever the file does; 0 if there is none. */
uint64_t file_stamp(const char *path);

/* Different on every call. */
uint64_t fresh_seed(void);

void write_today(char *date, size_t size);

/* From a clock that never jumps. */
int64_t milliseconds_now(void);

#endif
