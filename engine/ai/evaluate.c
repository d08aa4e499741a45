#include "ai/evaluate.h"

#include "play/movement.h"
#include "play/rings.h"

#include <stdlib.h>
#include <string.h>

enum {
    FLOOD_STEPS = 6,
    ROOM_STEPS = 3,
    ENOUGH_ROOM = 12,
    CHASE_RANGE = 12,
    GROWTH_RANGE = 12,
    GOAL_RANGE = 12,
    FOR_A_STEP_TO_GOAL = 60,
    ENOUGH_MOVES = 6,
    NEAR_LENGTH = 3,
    CENTRE_RINGS = 4,
    CLOSING_NOTICE = 6,
    TERRITORY_SWING = 4,
    NET_MARGIN = 80,
};

void evaluator_free(Evaluator *evaluator) {
    if (evaluator) {
        free(evaluator->net);
        free(evaluator);
    }
}

Evaluator *evaluator_new(const Rules *rules, const Net *net) {
    const Tuning *tuning = tuning_for(&rules->settings);
    Evaluator *evaluator = malloc(sizeof *evaluator);
    if (!evaluator) {
        return NULL;
    }
    bitboard_init(&evaluator->bits, rules);
    distances_init(&evaluator->distances, rules);
    memcpy(evaluator->weights, tuning->weights, sizeof evaluator->weights);
    evaluator->margin = tuning->margin;
    evaluator->margin_a_ply = tuning->margin_a_ply;
    for (int closed = 0; closed <= MOST_RINGS; closed++) {
        set_clear(&evaluator->open[closed], SET_WORDS);
        for (Space space = 0; space < rules->board.spaces; space++) {
            if (!rules->wall[space] && rules->ring[space] > closed) {
                set_add(&evaluator->open[closed], space, SET_WORDS);
            }
        }
    }
    evaluator->food_count = 0;
    evaluator->net = NULL;
    if (net) {
        evaluator->margin = evaluator->margin_a_ply = NET_MARGIN;
        evaluator->net = net_evaluator_new(rules, net);
        if (!evaluator->net) {
            free(evaluator);
            return NULL;
        }
    }
    return evaluator;
}

void evaluator_note_food(Evaluator *evaluator, const Position *position) {
    evaluator->food_count = 0;
    if (!position_has_food(position)) {
        return;
    }
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (position->cells[space] & CELL_FOOD) {
            evaluator->food[evaluator->food_count++] = space;
        }
    }
}

int steps_to_growth(const Evaluator *evaluator, const Position *position, Player player) {
    const Distances *distances = &evaluator->distances;
    const InForce *in_force = position_in_force_for(position, player);
    const Space head = position_head(position, player);
    if (position->snakes[player].length >= in_force->max_length && in_force->hunger == 0) {
        return 0;
    }
    const int area = nearest_paying_area(distances, position, player);
    int steps = area == NO_AREA ? FAR_AWAY : distances->area_steps[head][area];
    for (int i = 0; i < evaluator->food_count; i++) {
        if (position->cells[evaluator->food[i]] & CELL_FOOD) {
            steps = min_int(steps, distance_between(distances, head, evaluator->food[i]));
        }
    }
    return steps == FAR_AWAY ? 0 : steps;
}

ALWAYS_INLINE void body_set(const Position *position, Player player, SpaceSet *body, int words) {
    set_clear(body, words);
    for (int i = 0; i < position->snakes[player].span; i++) {
        set_add(body, position_behind_head(position, player, i), words);
    }
}

/* A ring that is about to close counts as closed. */
static int rings_given_up(const Position *position) {
    const bool closing = position->rules->settings.board.shrink > 0 &&
                         plies_until_closing(position) <= CLOSING_NOTICE;
    return min_int(position->closed_rings + closing, MOST_RINGS);
}

/* Frees the space that the tail leaves on that step, unless the body crosses it again. */
ALWAYS_INLINE void vacate(const Position *position, Player player, int step, SpaceSet *body,
                          int words) {
    const Snake *snake = &position->snakes[player];
    const int segment = snake->length - 1 - step;
    if (segment > 0 && segment < snake->span) {
        const Stamp stamp = snake_stamp_behind(snake, segment);
        const Space space = position_trail(position, player, stamp)->space;
        *set_word(body, space, words) &=
            ~((uint64_t)(position->visited[space][player] == stamp) << space % 64);
    }
}

/* Spreads `from` by one step into `to`, leaving out the spaces that either body bars. */
ALWAYS_INLINE void step_out(const BitBoard *bits, const Position *position, Player player,
                            const SpaceSet bodies[PLAYERS], const SpaceSet *from, SpaceSet *to,
                            int words) {
    const uint64_t own_body_blocks = body_is_solid(position->in_force->move.self) ? UINT64_MAX : 0;
    const SpaceSet *barred = &bodies[opponent(player)];
    SpaceSet beside;
    if (position->rules->settings.contact.touch == TOUCH_BESIDE) {
        set_spread(bits, barred, &beside, words);
        barred = &beside;
    }
    set_spread(bits, from, to, words);
    for (int i = 0; i < words; i++) {
        to->words[i] &= ~barred->words[i] & ~(bodies[player].words[i] & own_body_blocks);
    }
}

typedef struct {
    int first[PLAYERS]; /* spaces that it reaches before the other head */
    int room[PLAYERS];  /* those of them that are near */
} Territory;

/* Both heads spread out step by step, while the tails draw in. */
ALWAYS_INLINE Territory divide_board(const Evaluator *evaluator, const Position *position,
                                     int words) {
    const SpaceSet *open = &evaluator->open[rings_given_up(position)];
    Territory territory = {0};
    SpaceSet bodies[PLAYERS];
    SpaceSet reached[PLAYERS];
    SpaceSet next[PLAYERS];
    for (Player player = ORANGE; player < NOBODY; player++) {
        body_set(position, player, &bodies[player], words);
        set_clear(&reached[player], words);
        set_add(&reached[player], position_head(position, player), words);
    }
    for (int step = 0; step < FLOOD_STEPS; step++) {
#pragma GCC unroll 2
        for (Player player = ORANGE; player < NOBODY; player++) {
            step_out(&evaluator->bits, position, player, bodies, &reached[player], &next[player],
                     words);
            for (int i = 0; i < words; i++) {
                next[player].words[i] &= open->words[i] & ~reached[opponent(player)].words[i];
            }
        }
#pragma GCC unroll 2
        for (Player player = ORANGE; player < NOBODY; player++) {
            for (int i = 0; i < words; i++) {
                reached[player].words[i] |= next[player].words[i];
            }
            vacate(position, player, step, &bodies[player], words);
            if (step == ROOM_STEPS - 1) {
                territory.room[player] = set_count(&reached[player], words);
            }
        }
    }
    territory.first[ORANGE] = set_count(&reached[ORANGE], words);
    territory.first[BLUE] = set_count(&reached[BLUE], words);
    return territory;
}

/* Counts the segments for which the snake has no room, or 0 if it can follow its tail out. */
static int missing_room(const Evaluator *evaluator, const Position *position) {
    const BitBoard *bits = &evaluator->bits;
    const SpaceSet *open = &evaluator->open[rings_given_up(position)];
    const int words = bits->words;
    const int length = position->snakes[ORANGE].length;
    const Space tail = position_segment(position, ORANGE, length - 1);
    SpaceSet body = {{0}};
    SpaceSet reached = {{0}};
    SpaceSet next = {{0}};
    body_set(position, ORANGE, &body, words);
    set_add(&reached, position_head(position, ORANGE), words);
    int room = 0;
    for (int before = -1; room > before && room < length;) {
        set_spread(bits, &reached, &next, words);
        if (set_has(&next, tail)) {
            return 0;
        }
        for (int i = 0; i < words; i++) {
            reached.words[i] |= next.words[i] & open->words[i] & ~body.words[i];
        }
        before = room;
        room = set_count(&reached, words);
    }
    return max_int(length - room, 0);
}

static int goal_pull(const Evaluator *evaluator, const InForce *in_force, Player player,
                     Space head) {
    if (in_force->goal == 0) {
        return 0;
    }
    return FOR_A_STEP_TO_GOAL *
           max_int(GOAL_RANGE - evaluator->distances.goal_steps[player][head], 0);
}

static int evaluate_alone(const Evaluator *evaluator, const Position *position) {
    const int *weights = evaluator->weights;
    int score = goal_pull(evaluator, position->in_force, ORANGE, position_head(position, ORANGE)) +
                weights[WEIGHT_LENGTH] * position->snakes[ORANGE].length -
                weights[WEIGHT_GROWTH] * steps_to_growth(evaluator, position, ORANGE);
    if (body_is_solid(position->in_force->move.self)) {
        score -= weights[WEIGHT_SPACE] * missing_room(evaluator, position);
    }
    return score;
}

static int centrality(const Position *position, Player player) {
    const Rules *rules = position->rules;
    if (rules->settings.board.edges == EDGES_WRAP && rules->settings.board.shrink == 0) {
        return 0;
    }
    const int ring = rules->ring[position_head(position, player)];
    return min_int(ring - rings_given_up(position), CENTRE_RINGS);
}

/* Returns 1 if the player to move would win a head-on, -1 if the other would, and otherwise 0. */
ALWAYS_INLINE int hunter_of(const Position *position) {
    const Settings *settings = &position->rules->settings;
    const Player mover = position->turn;
    const int own = position->snakes[mover].length;
    const int rival = position->snakes[opponent(mover)].length;
    return wins_head_on(settings, mover, own, rival) -
           wins_head_on(settings, opponent(mover), rival, own);
}

ALWAYS_INLINE int weigh_snake(const Evaluator *evaluator, const Position *position, Player player) {
    const InForce *in_force = position_in_force_for(position, player);
    const int *weights = evaluator->weights;
    const Snake *snake = &position->snakes[player];
    return goal_pull(evaluator, in_force, player, snake->head) +
           weights[WEIGHT_LENGTH] * snake->length -
           weights[WEIGHT_GROWTH] *
               min_int(steps_to_growth(evaluator, position, player), GROWTH_RANGE) +
           weights[WEIGHT_CENTRE] * centrality(position, player) +
           weights[WEIGHT_DASH] * (dash_refusal(in_force, snake) == REFUSAL_NONE) -
           weights[WEIGHT_HUNGER] *
               (in_force->hunger > 0 ? 8 * snake->hunger / in_force->hunger : 0);
}

/* Sums the terms that are quick to work out. */
ALWAYS_INLINE int weigh_snakes(const Evaluator *evaluator, const Position *position,
                               int safe_moves) {
    static const int cramp[ENOUGH_MOVES + 1] = {12, 9, 5, 3, 2, 1, 0};
    const int *weights = evaluator->weights;
    const Player mover = position->turn;
    const Player other = opponent(mover);
    const int lead = position->snakes[mover].length - position->snakes[other].length;
    const int apart = distance_between(&evaluator->distances, position_head(position, mover),
                                       position_head(position, other));
    const int closeness = max_int(CHASE_RANGE - apart, 0);
    return weigh_snake(evaluator, position, mover) - weigh_snake(evaluator, position, other) +
           weights[WEIGHT_NEAR_LENGTH] * clamp_int(lead, -NEAR_LENGTH, NEAR_LENGTH) +
           hunter_of(position) * (weights[WEIGHT_LEAD] + weights[WEIGHT_CHASE] * closeness) -
           weights[WEIGHT_MOBILITY] * cramp[min_int(safe_moves, ENOUGH_MOVES)] +
           weights[WEIGHT_TEMPO];
}

static int weigh_territory(const Evaluator *evaluator, const Position *position) {
    const int *weights = evaluator->weights;
    const Player mover = position->turn;
    const Territory territory = evaluator->bits.words == 1
                                    ? divide_board(evaluator, position, 1)
                                    : divide_board(evaluator, position, evaluator->bits.words);
    const int own_lack = max_int(ENOUGH_ROOM - territory.room[mover], 0);
    const int rival_lack = max_int(ENOUGH_ROOM - territory.room[opponent(mover)], 0);
    const int hunter = hunter_of(position);
    return weights[WEIGHT_SPACE] * (territory.first[mover] - territory.first[opponent(mover)]) +
           weights[WEIGHT_ROOM] * ((rival_lack * rival_lack - own_lack * own_lack) / 4) +
           weights[WEIGHT_PREY_ROOM] * hunter * (hunter > 0 ? rival_lack : own_lack);
}

static void measure_growth(const Evaluator *evaluator, const Position *position, int steps[ROLES]) {
    for (Role role = 0; role < ROLES; role++) {
        steps[role] = steps_to_growth(evaluator, position, player_in(position, role));
    }
}

int evaluator_features(const Evaluator *evaluator, const Position *position, int safe_moves,
                       Feature features[MOST_FEATURES]) {
    const FeatureMap *map = &evaluator->net->map;
    int steps[ROLES];
    measure_growth(evaluator, position, steps);
    Feature *end = snake_features(features, map, position, ROLE_MOVER);
    end = snake_features(end, map, position, ROLE_OTHER);
    return (int)(joint_features(end, map, position, safe_moves, steps) - features);
}

int evaluate(const Evaluator *evaluator, const Position *position, int safe_moves, int low,
             int high) {
    if (evaluator->net) {
        int steps[ROLES];
        measure_growth(evaluator, position, steps);
        return net_evaluate(evaluator->net, position, safe_moves, steps);
    }
    if (rules_solo(position->rules)) {
        return evaluate_alone(evaluator, position);
    }
    int score = weigh_snakes(evaluator, position, safe_moves);
    const int swing =
        TERRITORY_SWING * (evaluator->weights[WEIGHT_SPACE] + evaluator->weights[WEIGHT_ROOM]);
    /* Territory is slow to measure, so it is skipped where it could hardly matter. */
    if (score - swing >= high) {
        score -= swing;
    } else if (score + swing <= low) {
        score += swing;
    } else {
        score += weigh_territory(evaluator, position);
    }
    return clamp_int(score, -MAX_ESTIMATE, MAX_ESTIMATE);
}
