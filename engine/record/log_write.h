/* Writes a saved game. */
#ifndef RECORD_LOG_WRITE_H
#define RECORD_LOG_WRITE_H

#include "base/atomic_file.h"
#include "game/record.h"

/* Writes the game so far, with every setting. */
void log_write(Buffer *out, const Record *record);

/*
 * These return 0 or an errno, which is EFBIG for a log too large or too deeply nested to be read
 * again. log_commit is given an open file, and always commits or abandons it.
 */
int log_commit(AtomicFile *file, const Record *record);
int log_save(const Record *record, const char *path);

#endif
