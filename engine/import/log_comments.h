/* Keeps the comments among a log's sections, each with the key that it stands above or beside. */
#ifndef IMPORT_LOG_COMMENTS_H
#define IMPORT_LOG_COMMENTS_H

#include "config/sections.h"
#include "game/record.h"

/* False if memory ran out. */
bool log_keep_comments(Record *record, const Source *source, const Header *header);

#endif
