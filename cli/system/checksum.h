/* Tells whether a file has changed, since its times are too coarse to show every edit. */
#ifndef SYSTEM_CHECKSUM_H
#define SYSTEM_CHECKSUM_H

#include "base/slice.h"

uint64_t checksum(Slice bytes);

/* 0 if it has no content. */
uint64_t file_checksum(const char *path);

#endif
