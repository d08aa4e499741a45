#include "game/game.h"

#include "base/array.h"
#include "moves/movegen.h"
#include "moves/placing_list.h"
#include "play/placing.h"
#include "play/turn.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, NO_PLY = -1 };

static int *bucket_of(const Game *game, uint64_t hash) {
    return &game->buckets[hash & (uint64_t)(game->capacity - 1)];
}

static void empty_buckets(Game *game) {
    memset(game->buckets, NO_PLY, (size_t)game->capacity * sizeof *game->buckets);
}

static void add_to_bucket(Game *game, int ply) {
    int *bucket = bucket_of(game, game->plies[ply].hash);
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
    for (int ply = 0; ply <= game_ply(game); ply++) {
        if (plies[ply].seen > 0) {
            add_to_bucket(game, ply);
        }
    }
    return true;
}

bool game_reserve(Game *game, int plies) {
    return plies < game->capacity || grow(game, plies + 1);
}

static int times_seen(const Game *game, uint64_t hash) {
    for (int ply = *bucket_of(game, hash); ply != NO_PLY; ply = game->plies[ply].earlier) {
        if (game->plies[ply].hash == hash) {
            return game->plies[ply].seen;
        }
    }
    return 0;
}

bool game_would_repeat(const Game *game, uint64_t hash) {
    return referee_is_repeated(game_rules(game), times_seen(game, hash) + 1);
}

static void take_back(Position *position, Rng *food, const Ply *ply) {
    if (ply->food_placed) {
        food_undo_placing(position, food, &ply->food_undo);
    }
    position_unmake(position, &ply->undo);
}

/* Two positions can share a hash, so a game ends only once the positions themselves agree. */
NEVER_INLINE bool repetition_confirmed(const Game *game) {
    const Rules *rules = game_rules(game);
    Position past = game->position;
    Rng food = game->food;
    int seen = 1;
    for (int ply = game_ply(game);
         !referee_is_repeated(rules, seen) && ply > 0 && game->plies[ply - 1].seen > 0; ply--) {
        take_back(&past, &food, &game->plies[ply]);
        if (game->plies[ply - 1].hash == game->plies[game_ply(game)].hash &&
            position_equal(&past, &game->position)) {
            seen++;
        }
    }
    return referee_is_repeated(rules, seen);
}

ALWAYS_INLINE bool repeats(Game *game) {
    if (!rules_may_repeat(game_rules(game)) || position_placing(&game->position)) {
        return false;
    }
    Ply *ply = &game->plies[game_ply(game)];
    ply->hash = position_hash(&game->position);
    ply->seen = times_seen(game, ply->hash) + 1;
    add_to_bucket(game, game_ply(game));
    return referee_is_repeated(game_rules(game), ply->seen) && repetition_confirmed(game);
}

/* Says whether the player to move can do anything. */
ALWAYS_INLINE bool find_legal_moves(Game *game) {
    if (position_placing(&game->position)) {
        legal_moves_clear(&game->legal);
        return placings_exist(&game->position);
    }
    legal_moves_find(&game->position, &game->legal);
    return legal_moves_count(&game->legal) > 0;
}

ALWAYS_INLINE void begin_turn(Game *game, Player last_mover) {
    Position *position = &game->position;
    if (rules_have_chance(position->rules)) {
        Ply *ply = &game->plies[game_ply(game)];
        food_place(position, last_mover, &game->food, &ply->food_undo);
        ply->food_placed = true;
    }
    const bool can_move = find_legal_moves(game);
    game->result = referee_turn(position, can_move, can_move && repeats(game));
}

void game_restart(Game *game, const Rules *rules, uint64_t seed) {
    position_clear(&game->position, rules);
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Start *start = &rules->start[player];
        snake_put_down(&game->position, player, start->spaces, start->length);
    }
    position_find_in_force(&game->position);
    game->seed = seed;
    game->food = (Rng){seed};
    game->plies[0] = (Ply){0};
    if (rules_may_repeat(rules)) {
        empty_buckets(game);
    }
    begin_turn(game, ORANGE);
}

bool game_init(Game *game, const Rules *rules, uint64_t seed) {
    game->plies = NULL;
    game->buckets = NULL;
    game->capacity = 0;
    game->position.ply = NO_PLY;
    if (!grow(game, FIRST_CAPACITY)) {
        game_destroy(game);
        return false;
    }
    game_restart(game, rules, seed);
    return true;
}

bool game_init_copy(Game *game, const Game *original) {
    const size_t capacity = (size_t)original->capacity;
    *game = *original;
    game->plies = malloc(capacity * sizeof *game->plies);
    game->buckets = malloc(capacity * sizeof *game->buckets);
    if (!game->plies || !game->buckets) {
        game_destroy(game);
        return false;
    }
    memcpy(game->plies, original->plies, ((size_t)game_ply(game) + 1) * sizeof *game->plies);
    memcpy(game->buckets, original->buckets, capacity * sizeof *game->buckets);
    return true;
}

void game_destroy(Game *game) {
    free(game->plies);
    free(game->buckets);
    game->plies = NULL;
    game->buckets = NULL;
}

bool game_try(const Game *game, Move move, MoveEffect *effect) {
    if (game_over(game)) {
        effect_begin(effect, &game->position, move);
        return effect_refuse(effect, REFUSAL_GAME_OVER, NOWHERE);
    }
    return effect_of(effect, &game->position, move);
}

bool game_play(Game *game, Move move, MoveEffect *effect) {
    const bool safe = !game_over(game) && route_is_safe(&game->legal, move);
    if (!safe && !game_try(game, move, effect)) {
        return false;
    }
    if (game_ply(game) + 1 == game->capacity && !grow(game, game->capacity + 1)) {
        effect_begin(effect, &game->position, move);
        return effect_refuse(effect, REFUSAL_NO_MEMORY, NOWHERE);
    }
    Ply *ply = &game->plies[game_ply(game) + 1];
    if (safe) {
        position_make_and_tell(&game->position, move, effect, &ply->undo);
    } else {
        position_apply(&game->position, effect, &ply->undo);
    }
    ply->move = effect->move;
    ply->seen = 0;
    ply->food_placed = false;
    if (effect->ending == ENDING_NONE) {
        begin_turn(game, effect->mover);
    } else {
        legal_moves_clear(&game->legal);
        game->result = referee_move(game_rules(game), effect);
    }
    return true;
}

bool game_undo(Game *game) {
    if (game_ply(game) == 0) {
        return false;
    }
    const Ply *ply = &game->plies[game_ply(game)];
    if (ply->seen > 0) {
        *bucket_of(game, ply->hash) = ply->earlier;
    }
    take_back(&game->position, &game->food, ply);
    find_legal_moves(game);
    game->result = NO_RESULT;
    return true;
}

void game_open_moves(const Game *game, MoveIterator *iterator) {
    if (game_over(game)) {
        *iterator = (MoveIterator){0};
    } else {
        move_iterator_open(iterator, &game->position);
    }
}

Move game_random_move(const Game *game, Rng *rng) {
    if (position_placing(&game->position)) {
        return placings_random(&game->position, rng);
    }
    return moves_random(&game->position, &game->legal, rng);
}
