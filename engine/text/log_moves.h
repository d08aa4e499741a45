/* The lines of a log's [moves] section, or of a bare list of moves. */
#ifndef TEXT_LOG_MOVES_H
#define TEXT_LOG_MOVES_H

#include "text/log.h"
#include "text/problem.h"

/* Plays the lines after `line` into log->record, up to the first bad one. */
void log_read_moves(Log *log, const Source *source, Spot line, bool as_test,
                    Diagnostics *diagnostics);

/* Takes any number and colour off the front of a move. False if they are not the game's next. */
bool move_take_label(const Game *game, Slice *text, Problem *problem);

#endif
