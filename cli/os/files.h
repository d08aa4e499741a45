/* Helpers for paths, and for the files and folders that they name. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/buffer.h"
#include "base/slice.h"

#include <sys/stat.h>
#include <sys/types.h>

/* Makes every folder before the last slash. Returns 0 or an errno. */
int make_parent_folders(const char *path, mode_t mode);

/* Says whether both exist and are one file. Either may be NULL. */
bool same_file(const char *a, const char *b);

/* Says whether writing there would replace something that somebody may want. */
bool file_has_content(const char *path);

/* Says whether the input is "-" or a stream, and so can be read only once. */
bool path_is_piped(const char *path);

/* Adds up to `most` of the file's bytes, or none if it is unreadable or a stream. */
void file_read(Buffer *bytes, const char *path, int most);

/* Returns the extension without its dot, or an empty slice. */
Slice path_extension(const char *path);

/* What a well-known extension says that the file is. */
typedef enum { CLAIMS_NOTHING, CLAIMS_TEXT_FORMAT, CLAIMS_BINARY } NameClaim;

NameClaim path_claim(const char *path);

/* Returns 0 for a file with no content. It shows edits that a file's coarse times would miss. */
uint64_t file_checksum(const char *path);

/* Reads a name as a shell would: it drops quotes and a backslash before a blank, and expands ~. */
void path_from_typed(Buffer *path, Slice typed);

/* Quotes the word if need be, so that it can be pasted into a shell. */
void write_shell_word(Buffer *out, Slice word);

/* Visits each log and rules file in or below the folder, by name, and returns their number. */
int folder_visit(const char *folder, void (*visit)(const char *path, void *context), void *context);

#endif
