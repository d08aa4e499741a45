/* Moves to and from text. */
#ifndef TEXT_NOTATION_H
#define TEXT_NOTATION_H

#include "core/position.h"
#include "text/problem.h"
#include "text/slice.h"

typedef struct {
    char text[32];
} MoveText;

typedef enum {
    NOTATION_LOG,
    NOTATION_PROMPT, /* also the last space alone, where one safe move ends there */
} Notation;

typedef enum {
    PARSED_MOVE,       /* which the rules may yet refuse */
    PARSED_IMPOSSIBLE, /* well written, but it describes no move from this position */
    PARSED_NONSENSE,
} Parsed;

MoveText move_text(const Board *board, Move move);

Parsed move_parse(const Position *position, Slice text, Notation notation, Move *move,
                  Problem *problem);

/* Whether a line was meant as a move, rightly written or not, and not as a title or a command. */
bool move_line_likely(Slice line);

/* NOBODY unless the word is a colour. */
Player player_parse(Slice word);

#endif
