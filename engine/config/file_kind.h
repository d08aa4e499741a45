/* What a text file is, going by what it holds. */
#ifndef CONFIG_FILE_KIND_H
#define CONFIG_FILE_KIND_H

#include "base/source.h"

typedef enum { FILE_EMPTY, FILE_RULES, FILE_LOG, FILE_MOVE_LIST } FileKind;

FileKind source_kind(const Source *source);

#endif
