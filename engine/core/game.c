#include "core/game.h"

#include "core/array.h"
#include "core/placing.h"
#include "core/step.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, NO_PLY = -1 };

static int *bucket_of(const Game *game, uint64_t key) {
    return &game->buckets[key & (uint64_t)(game->capacity - 1)];
}

static void empty_buckets(Game *game) {
    memset(game->buckets, NO_PLY, (size_t)game->capacity * sizeof *game->buckets);
}

static void file_ply(Game *game, int ply) {
    int *bucket = bucket_of(game, game->plies[ply].key);
    game->plies[ply].earlier = *bucket;
    *bucket = ply;
}

static bool grow(Game *game, int needed) {
    int capacity = game->capacity;
    Ply *plies = array_reserve(game->plies, &capacity, needed, sizeof *plies);
    if (!plies) {
        return false;
    }
    game->plies = plies;
    int *buckets = array_reserve(game->buckets, &game->capacity, needed, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    game->buckets = buckets;
    empty_buckets(game);
    for (int ply = 0; ply <= game->ply; ply++) {
        if (plies[ply].seen > 0) {
            file_ply(game, ply);
        }
    }
    return true;
}

int game_times_seen(const Game *game, uint64_t key) {
    for (int ply = *bucket_of(game, key); ply != NO_PLY; ply = game->plies[ply].earlier) {
        if (game->plies[ply].key == key) {
            return game->plies[ply].seen;
        }
    }
    return 0;
}

static void take_back(Position *position, Rng *food, const Ply *ply) {
    if (ply->served) {
        food_take_back(position, food, &ply->serving);
    }
    position_unmake(position, &ply->undo);
}

/* Two positions can share a key, so a game ends only once the positions themselves agree. */
NEVER_INLINE bool repetition_confirmed(const Game *game) {
    const int needed = game_rules(game)->settings.end.repetition;
    Position past = game->position;
    Rng food = game->food;
    int seen = 1;
    for (int ply = game->ply; seen < needed && ply > 0 && game->plies[ply - 1].seen > 0; ply--) {
        take_back(&past, &food, &game->plies[ply]);
        seen += game->plies[ply - 1].key == game->plies[game->ply].key &&
                position_equal(&past, &game->position);
    }
    return seen == needed;
}

ALWAYS_INLINE bool repeats(Game *game) {
    const int limit = game_rules(game)->settings.end.repetition;
    if (limit == 0 || position_placing(&game->position)) {
        return false;
    }
    Ply *ply = &game->plies[game->ply];
    ply->key = position_key(&game->position);
    ply->seen = game_times_seen(game, ply->key) + 1;
    file_ply(game, game->ply);
    return ply->seen >= limit && repetition_confirmed(game);
}

Player tiebreak_winner(const Position *position) {
    const int lead = position->snakes[ORANGE].length - position->snakes[BLUE].length;
    if (position->rules->settings.end.tiebreak == TIEBREAK_DRAW || rules_solo(position->rules) ||
        lead == 0) {
        return NOBODY;
    }
    return lead > 0 ? ORANGE : BLUE;
}

int game_plies_left(const Game *game) {
    return game->last_ply == NO_PLY ? INT_MAX : game->last_ply - game->ply;
}

static int last_ply(const Rules *rules) {
    const int turns = rules->settings.end.turn_limit;
    return turns == 0 ? NO_PLY : turns * rules->settings.setup.players + rules_placings(rules);
}

static Result loss_for(const Game *game, Player loser, Ending ending) {
    return (Result){ending, rules_solo(game_rules(game)) ? NOBODY : opponent(loser)};
}

/* Says whether the player to move can do anything. */
ALWAYS_INLINE bool find_choices(Game *game) {
    if (position_placing(&game->position)) {
        choices_clear(&game->choices);
        return placings_exist(&game->position);
    }
    choices_find(&game->position, &game->choices);
    return choices_count(&game->choices) > 0;
}

ALWAYS_INLINE void begin_turn(Game *game, Player last_mover) {
    Position *position = &game->position;
    if (rules_have_chance(position->rules)) {
        Ply *ply = &game->plies[game->ply];
        food_serve(position, last_mover, &game->food, &ply->serving);
        ply->served = true;
    }
    if (!find_choices(game)) {
        game->result = loss_for(game, position->turn, ENDING_TRAPPED);
    } else if (repeats(game)) {
        game->result = (Result){ENDING_REPETITION, tiebreak_winner(position)};
    } else if (game->ply == game->last_ply) {
        game->result = (Result){ENDING_TURN_LIMIT, tiebreak_winner(position)};
    }
}

void game_restart(Game *game, const Rules *rules, uint64_t seed) {
    position_clear(&game->position, rules);
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Start *start = &rules->start[player];
        position_lay(&game->position, player, start->spaces, start->length);
    }
    game->result = (Result){ENDING_NONE, NOBODY};
    game->seed = seed;
    game->food = (Rng){seed};
    game->ply = game->recorded = 0;
    game->last_ply = last_ply(rules);
    game->plies[0] = (Ply){0};
    empty_buckets(game);
    begin_turn(game, ORANGE);
}

bool game_init(Game *game, const Rules *rules, uint64_t seed) {
    game->plies = NULL;
    game->buckets = NULL;
    game->capacity = 0;
    game->ply = NO_PLY;
    if (!grow(game, FIRST_CAPACITY)) {
        game_destroy(game);
        return false;
    }
    game_restart(game, rules, seed);
    return true;
}

void game_destroy(Game *game) {
    free(game->plies);
    free(game->buckets);
    game->plies = NULL;
    game->buckets = NULL;
}

bool game_try(const Game *game, Move move, Walk *walk) {
    if (game_over(game)) {
        walk_begin(walk, &game->position, move);
        return walk_refuse(walk, REFUSAL_GAME_OVER, NOWHERE);
    }
    return walk_move(walk, &game->position, move);
}

ALWAYS_INLINE Undo *add_ply(Game *game, Move move) {
    Ply *ply = &game->plies[++game->ply];
    ply->move = move;
    ply->seen = 0;
    ply->served = false;
    return &ply->undo;
}

static void advance(Game *game, const Walk *walk) {
    position_apply(&game->position, walk, add_ply(game, walk->move));
    if (walk->ending == ENDING_NONE) {
        begin_turn(game, walk->mover);
        return;
    }
    choices_clear(&game->choices);
    if (walk_loses(walk)) {
        game->result = loss_for(game, walk->mover, walk->ending);
    } else {
        game->result = (Result){walk->ending, walk_wins(walk) ? walk->mover : NOBODY};
    }
}

bool game_play(Game *game, Move move, Walk *walk) {
    if (game->ply + 1 == game->capacity && !grow(game, game->capacity + 1)) {
        walk_begin(walk, &game->position, move);
        return walk_refuse(walk, REFUSAL_NO_MEMORY, NOWHERE);
    }
    if (!game_over(game) && choices_vouch_for(&game->choices, move)) {
        position_make_and_tell(&game->position, move, walk, add_ply(game, move));
        begin_turn(game, walk->mover);
    } else if (game_try(game, move, walk)) {
        advance(game, walk);
    } else {
        return false;
    }
    game->recorded = game->ply;
    return true;
}

bool game_undo(Game *game) {
    if (game->ply == 0) {
        return false;
    }
    const Ply *ply = &game->plies[game->ply--];
    if (ply->seen > 0) {
        *bucket_of(game, ply->key) = ply->earlier;
    }
    take_back(&game->position, &game->food, ply);
    find_choices(game);
    game->result = (Result){ENDING_NONE, NOBODY};
    return true;
}

bool game_redo(Game *game, Walk *walk) {
    if (game->ply == game->recorded) {
        return false;
    }
    walk_move(walk, &game->position, game->plies[game->ply + 1].move);
    advance(game, walk);
    return true;
}

bool game_last_move(Game *game, Walk *walk) {
    return game_undo(game) && game_redo(game, walk);
}

void game_open_moves(const Game *game, MoveCursor *cursor) {
    if (game_over(game)) {
        *cursor = (MoveCursor){0};
    } else {
        moves_open(cursor, &game->position);
    }
}

Move game_random_move(const Game *game, Rng *rng) {
    return position_placing(&game->position) ? placings_random(&game->position, rng)
                                             : moves_random(&game->position, &game->choices, rng);
}

void game_seek(Game *game, int ply) {
    Walk walk;
    while (game->ply > ply && game_undo(game)) {
    }
    while (game->ply < ply && game_redo(game, &walk)) {
    }
}
