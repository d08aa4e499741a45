/*
 * libslither: the rules of Slither, its rules files and its logs.
 *
 * The library never prints or exits and has no global state. Rules are never changed once loaded,
 * so threads may share them; a game belongs to one thread at a time. All text is UTF-8.
 *
 * A function that takes `error` returns NULL or false on failure. Then, unless `error` is NULL,
 * it stores there a value that the caller frees with slither_error_free.
 */
#ifndef SLITHER_H
#define SLITHER_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SLITHER_VERSION "2.0.0"

typedef struct slither_rules slither_rules;
typedef struct slither_game slither_game;
typedef struct slither_error slither_error;

typedef enum { SLITHER_ORANGE, SLITHER_BLUE, SLITHER_NOBODY } slither_player;

/* a1 is {1, 1}. {0, 0} is no space. */
typedef struct {
    int column;
    int row;
} slither_space;

/* Says what is at a place, apart from food and snakes. More kinds may follow. */
typedef enum { SLITHER_NO_SPACE, SLITHER_OPEN, SLITHER_WALL, SLITHER_GROWTH } slither_ground;

typedef enum { SLITHER_SAFE, SLITHER_WINS, SLITHER_LOSES, SLITHER_ILLEGAL } slither_outcome;

/*
 * What is asked next. Under the pie rule (setup.swap), the first seat places both snakes and the
 * second then chooses a colour. A move that is played in place of that choice leaves it as Blue.
 */
typedef enum { SLITHER_MOVE, SLITHER_PLACE_BOTH, SLITHER_CHOOSE_COLOUR } slither_task;

/* Returns the version of the library that is linked. */
const char *slither_version(void);

/* Says what went wrong, where, and how to mend it. The last line has no line end. */
const char *slither_error_message(const slither_error *error);
void slither_error_free(slither_error *error);

/*
 * `name` is a built-in variant, a rules file or a log; NULL is classic. `changes` is NULL, or
 * strings such as "end.hunger=6" up to a NULL.
 */
slither_rules *slither_rules_load(const char *name, const char *const *changes,
                                  slither_error **error);
void slither_rules_free(slither_rules *rules);

/* The rules must outlive the game. The seed decides where food falls. */
slither_game *slither_game_new(const slither_rules *rules, uint64_t seed, slither_error **error);

/* Returns the game at the end of a log, under the log's own rules. */
slither_game *slither_game_load(const char *path, slither_error **error);

/* Writes the moves played so far. Any file at `path` is replaced whole, or not at all. */
bool slither_game_save(const slither_game *game, const char *path, slither_error **error);
void slither_game_free(slither_game *game);

/* Counts the legal moves or placings. There are none once the game is over. */
int slither_move_count(slither_game *game);

/* Returns one of them as it is written, or NULL past the last. It lasts until the game changes. */
const char *slither_move(slither_game *game, int index);

/*
 * Takes a move in any form that a log does; also "resign", "draw", and "choose orange" or "choose
 * blue". A refusal changes nothing.
 */
bool slither_play(slither_game *game, const char *move, slither_error **error);

/* Returns false at the start of the game. */
bool slither_undo(slither_game *game);

/* Counts the moves played so far, placings included. */
int slither_ply(const slither_game *game);

/* Returns SLITHER_NOBODY once the game is over. */
slither_player slither_turn(const slither_game *game);

/* Returns SLITHER_NOBODY while the game goes on, for a draw, and for a lone player's loss. */
slither_player slither_winner(const slither_game *game);

/* Says how the game ended, such as "contact", or NULL while it goes on. More words may follow. */
const char *slither_reason(const slither_game *game);

/* Returns 0 for a snake that is not on the board. */
int slither_length(const slither_game *game, slither_player player);

/* Segment 0 is the head. */
slither_space slither_segment(const slither_game *game, slither_player player, int segment);

/* Returns the segments that the player would gain there, from growth, a pellet or the orb. */
int slither_worth(const slither_game *game, slither_player player, slither_space space);

/* Returns the top right corner, which on diamonds may be no space. */
slither_space slither_board_size(const slither_game *game);

/* A closed space is a wall. */
slither_ground slither_ground_at(const slither_game *game, slither_space space);

/* Directions go clockwise from 0, which is ne on diamonds and n on squares. */
slither_space slither_neighbour(const slither_game *game, slither_space space, int direction);

/* Says what the move would do on the spot. */
slither_outcome slither_move_outcome(const slither_game *game, const char *move);

/*
 * Returns where a step goes or a placed segment lies, counting from 0; or no space past the last.
 */
slither_space slither_move_step(const slither_game *game, const char *move, int step);

/*
 * Copies the moves, but not the notes or players' names. The copy shares the rules of the original,
 * which must outlive it if those came with a log.
 */
slither_game *slither_game_copy(const slither_game *game, slither_error **error);

/* These two take the text of a file. */
slither_rules *slither_rules_from_text(const char *text, slither_error **error);
slither_game *slither_game_from_text(const char *text, slither_error **error);

/* These two give the text of a rules file and of a log, to release with free. */
char *slither_rules_text(const slither_game *game, slither_error **error);
char *slither_game_text(const slither_game *game, slither_error **error);

/*
 * Asks a built-in bot, such as "easy", "level:5" or "search:2000", for a move. The same seed gives
 * the same move. The text lasts as long as slither_move's does.
 */
const char *slither_bot_move(slither_game *game, const char *bot, uint64_t seed,
                             slither_error **error);

slither_task slither_task_now(const slither_game *game);

/*
 * Returns the seat that is asked (0 for the first, 1 for the second), or -1 once the game is over.
 */
int slither_seat_to_act(const slither_game *game);

/* Returns the colour that the seat has so far. */
slither_player slither_seat_colour(const slither_game *game, int seat);

/* Works as slither_bot_move, but may also reply "choose orange" or "choose blue". */
const char *slither_bot_reply(slither_game *game, const char *bot, uint64_t seed,
                              slither_error **error);

#ifdef __cplusplus
}
#endif

#endif
