/* Keeps the comments among a log's sections, each with the key that it stands above or beside. */
#ifndef TEXT_LOG_COMMENTS_H
#define TEXT_LOG_COMMENTS_H

#include "game/record.h"
#include "text/header.h"

/* False if memory ran out. */
bool log_keep_comments(Record *record, const Source *source, const Header *header);

#endif
