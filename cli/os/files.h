/* Paths, and what is at them. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/slice.h"

#include <sys/stat.h>
#include <sys/types.h>

/* Makes every folder before the last slash. Returns 0 or an errno. */
int make_parent_folders(const char *path, mode_t mode);

/* Whether both exist and are one file. Either may be NULL. */
bool same_file(const char *a, const char *b);

/* Whether writing there would replace something that somebody may want. */
bool file_has_content(const char *path);

/* Without its dot; empty if there is none. */
Slice path_extension(const char *path);

/* What a well-known extension says that the file is. */
typedef enum { CLAIMS_NOTHING, CLAIMS_TEXT_FORMAT, CLAIMS_BINARY } NameClaim;

NameClaim path_claim(const char *path);

/* Tells whether it has changed, since its times are too coarse to show every edit. 0 if it has no
 * content. */
uint64_t file_checksum(const char *path);

#endif
