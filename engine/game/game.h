/*
 * Keeps a line of play: a position, the moves that led to it, and what the referee needs of them.
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "moves/move_list.h"
#include "play/apply.h"
#include "play/food.h"
#include "play/referee.h"

/* A ply is a move, with the position that it led to. */
typedef struct {
    Move move;
    int seen;    /* how often that position has stood by now; 0 if it does not count */
    int earlier; /* the previous ply in the same bucket, or -1 */
    bool food_placed;
    uint64_t hash;
    Undo undo;
    FoodUndo food_undo;
} Ply;

typedef struct {
    Position position;
    LegalMoves legal; /* There are none during placing, but a stop leaves them. */
    Result result;
    int capacity; /* of both arrays; a power of two */
    uint64_t seed;
    Rng food;
    Ply *plies;   /* plies[0] stands for the start */
    int *buckets; /* the latest ply for each value of a hash's low bits, or -1 */
} Game;

/* Returns false if memory ran out. The rules must outlive the game. */
bool game_init(Game *game, const Rules *rules, uint64_t seed);
/* The copy shares only the rules. */
bool game_init_copy(Game *game, const Game *original);
void game_destroy(Game *game);

/* Reserves memory, so that play cannot fail up to that ply. Returns false if it ran out. */
bool game_reserve(Game *game, int plies);

/* Starts again, without allocating. */
void game_restart(Game *game, const Rules *rules, uint64_t seed);

/* Says what the move would do. Returns false if it is refused. */
bool game_try(const Game *game, Move move, MoveEffect *effect);

/* Tries the move, and plays it. Memory cannot run out up to a ply that has been reached before. */
bool game_play(Game *game, Move move, MoveEffect *effect);

/* Returns false at the start. */
bool game_undo(Game *game);

/* Works as move_iterator_open, but lists nothing once the game is over. */
void game_open_moves(const Game *game, MoveIterator *iterator);

/* Picks a move or placing, avoiding any that loses on the spot if it can. The game must go on. */
Move game_random_move(const Game *game, Rng *rng);

/* Says whether reaching the position with this hash would stop the game by repetition. */
bool game_would_repeat(const Game *game, uint64_t hash);

static inline const Rules *game_rules(const Game *game) {
    return game->position.rules;
}

/* A draw is worth one, as is a game that goes on. */
static inline int half_points(const Game *game, Player player) {
    if (game->result.winner == NOBODY) {
        return 1;
    }
    return game->result.winner == player ? 2 : 0;
}

static inline int game_ply(const Game *game) {
    return game->position.ply;
}

static inline bool game_over(const Game *game) {
    return game->result.ending != ENDING_NONE;
}

/* Says whether play could go on, were repetition and the turn limit off. */
static inline bool game_has_moves(const Game *game) {
    return !game_over(game) || ending_is_stop(game->result.ending);
}

/* Counts the plies that were not placings. */
static inline int game_moves_made(const Game *game) {
    return max_int(game_ply(game) - rules_placings(game_rules(game)), 0);
}

/* A turn is a move by each player, as people count. Placings are turn 0. */
static inline int turn_of_ply(const Rules *rules, int ply) {
    const int players = rules->settings.setup.players;
    return (max_int(ply - rules_placings(rules), 0) + players - 1) / players;
}

/* Returns the plies that are played before that turn begins. Turn 0 is the placings. */
static inline int ply_before_turn(const Rules *rules, int turn) {
    return turn <= 0 ? 0 : rules_placings(rules) + (turn - 1) * rules->settings.setup.players;
}

/* Returns the turn that is being played, or in which the game ended. */
static inline int game_turn(const Game *game) {
    return turn_of_ply(game_rules(game), game_over(game) ? game_ply(game) : game_ply(game) + 1);
}

/* Counts the turns that so many plies take, for the player who makes the first of them. */
static inline int turns_in_plies(const Rules *rules, int plies) {
    return rules_solo(rules) ? plies : (plies + 1) / 2;
}

#endif
