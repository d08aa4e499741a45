/* Reads and writes single moves. */
#ifndef NOTATION_MOVE_TEXT_H
#define NOTATION_MOVE_TEXT_H

#include "game/game.h"
#include "notation/tokens.h"

#define ONE_GAME_A_LOG "give each game a file of its own"

typedef struct {
    char text[32];
} MoveText;

typedef enum {
    PARSED_MOVE,       /* The rules may yet refuse it. */
    PARSED_IMPOSSIBLE, /* It is well written, but describes no move from this position. */
    PARSED_NONSENSE,
} Parsed;

MoveText move_text(const Board *board, Move move);

/* Takes one move off `rest`: as many words as the rules give it, or fewer where the words end. */
Parsed move_take(const Position *position, Slice *rest, Move *move, Problem *problem);

/* Does the same for a text that must hold one move and nothing more. */
Parsed move_parse(const Position *position, Slice text, Move *move, Problem *problem);

/* Parses a move and asks the rules about it. Unless all is well, `problem` says why not. */
Parsed move_read(const Game *game, Slice text, MoveEffect *effect, Problem *problem);

/* Says what is wrong with a token that stands where a move's word should. `board` may be NULL. */
bool refuse_move_word(Token token, const Board *board, Problem *problem);

/* Says why the rules refused the move that was written at `at`. Returns false. */
bool refuse_move(const Game *game, const MoveEffect *effect, const char *at, Problem *problem);

#endif
