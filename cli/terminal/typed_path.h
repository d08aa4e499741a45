/* File names as a shell has them. */
#ifndef TERMINAL_TYPED_PATH_H
#define TERMINAL_TYPED_PATH_H

#include "base/buffer.h"

/* Without quotes or the backslash before a blank, and with ~ for the home folder. */
void path_from_typed(Buffer *path, Slice typed);

#endif
