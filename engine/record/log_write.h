/* Writes a saved game. */
#ifndef RECORD_LOG_WRITE_H
#define RECORD_LOG_WRITE_H

#include "base/atomic_file.h"
#include "game/record.h"

/* The game as far as it stands, with every setting. */
void log_write(Buffer *out, const Record *record);

/* These return 0 or an errno. A log too large or too deeply nested to be read again is EFBIG. */

/* Writes it into the file, and commits or abandons that. */
int log_commit(AtomicFile *file, const Record *record);

/* Opens, writes and commits. */
int log_save(const Record *record, const char *path);

#endif
