/* A game: a position, the line of moves through it, and the endings that need a memory. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/apply.h"
#include "core/food.h"
#include "core/moves.h"

typedef struct {
    Ending ending; /* ENDING_NONE while the game goes on */
    Player winner; /* NOBODY for a draw, or a lone player's loss */
} Result;

/* A move, and the position that it led to. */
typedef struct {
    Move move;
    int seen;    /* how often that position has stood by now; 0 if it does not count */
    int earlier; /* the previous ply in the same bucket, or -1 */
    bool served;
    uint64_t key;
    Undo undo;
    Serving serving;
} Ply;

typedef struct {
    Position position;
    Choices choices; /* none during placing; they outlast repetition and the turn limit */
    Result result;
    uint64_t seed;
    Rng food;
    int ply;      /* moves played, with placings, resigning and agreeing */
    int recorded; /* beyond `ply` are moves that were taken back and can be redone */
    int last_ply; /* that the turn limit allows, or -1 */
    int capacity; /* of both arrays; a power of two */
    Ply *plies;   /* plies[0] stands for the start */
    int *buckets; /* the latest ply for each value of a key's low bits, or -1 */
} Game;

/* False if memory ran out. The rules must outlive the game. */
bool game_init(Game *game, const Rules *rules, uint64_t seed);
void game_destroy(Game *game);

/* Starts again, keeping the memory. */
void game_restart(Game *game, const Rules *rules, uint64_t seed);

/* Says what the move would do. False if it is refused. */
bool game_try(const Game *game, Move move, Walk *walk);

/* As game_try, and plays it. Moves that could have been redone are forgotten. */
bool game_play(Game *game, Move move, Walk *walk);

/* As moves_open, but there are none once the game is over. */
void game_open_moves(const Game *game, MoveCursor *cursor);

/* Any move or placing that does not lose on the spot, else any that does. The game must go on. */
Move game_random_move(const Game *game, Rng *rng);

/* What the last move did. False at the start. The game is left as it was. */
bool game_last_move(Game *game, Walk *walk);

/* Each is false if there is no such move. */
bool game_undo(Game *game);
bool game_redo(Game *game, Walk *walk);

/* Goes to the nearest recorded ply. */
void game_seek(Game *game, int ply);

/* How often the position with this key has stood. */
int game_times_seen(const Game *game, uint64_t key);

/* Plies until the turn limit stops the game; INT_MAX without one. */
int game_plies_left(const Game *game);

/* Who wins if repetition or the turn limit stops the game in this position. */
Player tiebreak_winner(const Position *position);

static inline const Rules *game_rules(const Game *game) {
    return game->position.rules;
}

static inline bool game_over(const Game *game) {
    return game->result.ending != ENDING_NONE;
}

/* Whether play could go on, were repetition and the turn limit off. */
static inline bool game_has_moves(const Game *game) {
    return !game_over(game) || game->result.ending == ENDING_REPETITION ||
           game->result.ending == ENDING_TURN_LIMIT;
}

/* Plies so far that were not placings. */
static inline int game_moves_made(const Game *game) {
    return max_int(game->ply - rules_placings(game_rules(game)), 0);
}

/* Who makes the move numbered `ply`, from 1. */
static inline Player rules_mover(const Rules *rules, int ply) {
    return rules_solo(rules) || ply % 2 == 1 ? ORANGE : BLUE;
}

#endif
