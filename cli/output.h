/* Where a command's result goes: standard output, or the file that -o names. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "commands/command.h"

/* The file is replaced whole or not at all. Its extension picks the format, unless --format has. */
Status output_run_into_file(const Command *command, Call *call, const char *path,
                            ColourChoice colour);

/* Flushes standard output, and returns the status, or a failure if a write failed. */
Status output_close(Status status);

#endif
