/* What a text file is, going by what it holds. */
#ifndef TEXT_FILE_KIND_H
#define TEXT_FILE_KIND_H

#include "text/source.h"

typedef enum { FILE_EMPTY, FILE_RULES, FILE_LOG, FILE_MOVE_LIST } FileKind;

FileKind source_kind(const Source *source);

#endif
