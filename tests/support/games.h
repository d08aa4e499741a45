/* Games and rules for tests, written in one line. All of it lasts until the test ends. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "import/load.h"

#include <jansson.h>

/* Classic with changes such as "board.size=7; move.self=pass", or a built-in variant's name. */
const Rules *rules_with(const char *changes);

/* Plays moves such as "ne ne; dash sw", all of which must be legal. */
Game *game_of(const char *changes, const char *moves);
Cursor *cursor_of(const char *changes, const char *moves);
void play(Game *game, const char *moves);

/* Why the move is refused, having checked that trying it changes nothing. */
const char *refusal_of(Game *game, const char *move);

const char *body_of(const Game *game, Player player); /* "h5 g4 h3" */
const char *result_of(const Game *game);

typedef struct {
    Log log;
    const char *messages;
    int errors;
    int warnings;
} Reading;

Reading read_log_bytes(Slice bytes, LogRequest request);
Reading read_log(const char *text);
const char *log_text(const Cursor *cursor);

/* The lines of a file in tests/data, as an array. */
json_t *vectors_in(const char *file);
Game *game_of_vector(const json_t *vector);

#endif
