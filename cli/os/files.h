/* Paths, and what is at them. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/buffer.h"
#include "base/slice.h"

#include <sys/stat.h>
#include <sys/types.h>

/* Makes every folder before the last slash. Returns 0 or an errno. */
int make_parent_folders(const char *path, mode_t mode);

/* Whether both exist and are one file. Either may be NULL. */
bool same_file(const char *a, const char *b);

/* Whether writing there would replace something that somebody may want. */
bool file_has_content(const char *path);

/* Adds up to `most` of the file's bytes. It adds none if the file cannot be read, or is a stream.
 */
void file_read(Buffer *bytes, const char *path, int most);

/* Without its dot; empty if there is none. */
Slice path_extension(const char *path);

/* What a well-known extension says that the file is. */
typedef enum { CLAIMS_NOTHING, CLAIMS_TEXT_FORMAT, CLAIMS_BINARY } NameClaim;

NameClaim path_claim(const char *path);

/* Tells whether it has changed, since its times are too coarse to show every edit. 0 if it has no
 * content. */
uint64_t file_checksum(const char *path);

/* Quotes the word if need be, so that it can be pasted into a shell. */
void write_shell_word(Buffer *out, Slice word);

/* Calls `visit` on each log and rules file in the folder and below it, in order of name. Returns
 * how many there were. */
int folder_visit(const char *folder, void (*visit)(const char *path, void *context), void *context);

#endif
