#include "ai/evaluate.h"

#include "play/movement.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOD_STEPS = 6, CHASE_RANGE = 12, ENOUGH_MOVES = 6 };

/* The two-player weights are what "make tune" settled on for classic and for duel. */
Evaluator *evaluator_new(const Rules *rules) {
    static const int when_cornering[WEIGHT_COUNT] = {
        [WEIGHT_SPACE] = 10, [WEIGHT_LENGTH] = 120, [WEIGHT_GROWTH] = 6, [WEIGHT_MOBILITY] = 10};
    static const int when_hunting[WEIGHT_COUNT] = {
        [WEIGHT_SPACE] = 10,   [WEIGHT_LENGTH] = 240, [WEIGHT_GROWTH] = 32,
        [WEIGHT_MOBILITY] = 5, [WEIGHT_LEAD] = 400,   [WEIGHT_CHASE] = 4};
    static const int when_alone[WEIGHT_COUNT] = {
        [WEIGHT_SPACE] = 400, [WEIGHT_LENGTH] = 500, [WEIGHT_GROWTH] = 8};
    const Settings *settings = &rules->settings;
    const int *weights =
        settings->contact.head_on == HEAD_ON_SHORTER ? when_hunting : when_cornering;
    Evaluator *evaluator = malloc(sizeof *evaluator);
    if (!evaluator) {
        return NULL;
    }
    bitboard_init(&evaluator->bits, rules);
    distances_init(&evaluator->distances, rules);
    memcpy(evaluator->weights, rules_solo(rules) ? when_alone : weights, sizeof evaluator->weights);
    evaluator->food_count = 0;
    const bool length_decides = settings->end.target_length > 0 || settings->end.hunger > 0 ||
                                settings->end.tiebreak == TIEBREAK_LONGER;
    if (length_decides && !rules_solo(rules)) {
        evaluator->weights[WEIGHT_LENGTH] *= 3;
        evaluator->weights[WEIGHT_GROWTH] *= 3;
    }
    return evaluator;
}

void evaluator_note_food(Evaluator *evaluator, const Position *position) {
    evaluator->food_count = 0;
    if (!position_has_food(position)) {
        return;
    }
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (position->cells[space] & (CELL_PELLET | CELL_ORB)) {
            evaluator->food[evaluator->food_count++] = space;
        }
    }
}

int steps_to_growth(const Evaluator *evaluator, const Position *position, Player player) {
    const Distances *distances = &evaluator->distances;
    const Settings *settings = &position->rules->settings;
    const Space head = position_head(position, player);
    if (position->snakes[player].length == settings->growth.max_length &&
        settings->end.hunger == 0) {
        return 0;
    }
    const int area = nearest_paying_area(distances, position, player);
    int steps = area == NO_AREA ? FAR_AWAY : distances->area_steps[head][area];
    for (int i = 0; i < evaluator->food_count; i++) {
        if (position->cells[evaluator->food[i]] & (CELL_PELLET | CELL_ORB)) {
            steps = min_int(steps, distance_between(distances, head, evaluator->food[i]));
        }
    }
    return steps == FAR_AWAY ? 0 : steps;
}

ALWAYS_INLINE void body_set(const Position *position, Player player, SpaceSet *body, int words) {
    const Snake *snake = &position->snakes[player];
    set_clear(body, words);
    for (int i = 0; i < snake->span; i++) {
        set_add(body, position_trail(position, player, snake_stamp_behind(snake, i))->space, words);
    }
}

/* The spaces that Orange reaches before Blue, less those that Blue reaches before Orange. */
ALWAYS_INLINE int space_lead(const BitBoard *bits, const Position *position, int words) {
    const Settings *settings = &position->rules->settings;
    const uint64_t own_body_blocks = settings_body_is_solid(settings) ? UINT64_MAX : 0;
    SpaceSet bodies[PLAYERS];
    SpaceSet open[PLAYERS];
    SpaceSet reached[PLAYERS];
    SpaceSet next[PLAYERS];
    for (Player player = ORANGE; player < NOBODY; player++) {
        body_set(position, player, &bodies[player], words);
        set_clear(&reached[player], words);
        set_add(&reached[player], position_head(position, player), words);
    }
    for (Player player = ORANGE; player < NOBODY; player++) {
        const SpaceSet *barred = &bodies[opponent(player)];
        if (settings->contact.touch == TOUCH_BESIDE) {
            set_spread(bits, barred, &next[player], words);
            barred = &next[player];
        }
        for (int i = 0; i < words; i++) {
            open[player].words[i] = bits->open.words[i] & ~barred->words[i] &
                                    ~(bodies[player].words[i] & own_body_blocks);
        }
    }
    for (int step = 0; step < FLOOD_STEPS; step++) {
        set_spread(bits, &reached[ORANGE], &next[ORANGE], words);
        set_spread(bits, &reached[BLUE], &next[BLUE], words);
        for (int i = 0; i < words; i++) {
            const uint64_t unclaimed = ~(reached[ORANGE].words[i] | reached[BLUE].words[i]);
            reached[ORANGE].words[i] |= next[ORANGE].words[i] & open[ORANGE].words[i] & unclaimed;
            reached[BLUE].words[i] |= next[BLUE].words[i] & open[BLUE].words[i] & unclaimed;
        }
    }
    return set_count(&reached[ORANGE], words) - set_count(&reached[BLUE], words);
}

/* Segments for which the snake has no room, unless it can follow its tail out. */
static int missing_room(const BitBoard *bits, const Position *position) {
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
            reached.words[i] |= next.words[i] & bits->open.words[i] & ~body.words[i];
        }
        before = room;
        room = set_count(&reached, words);
    }
    return max_int(length - room, 0);
}

static int evaluate_alone(const Evaluator *evaluator, const Position *position) {
    const int *weights = evaluator->weights;
    const bool can_box_itself_in = settings_body_is_solid(&position->rules->settings);
    return weights[WEIGHT_LENGTH] * position->snakes[ORANGE].length -
           weights[WEIGHT_GROWTH] * steps_to_growth(evaluator, position, ORANGE) -
           weights[WEIGHT_SPACE] *
               (can_box_itself_in ? missing_room(&evaluator->bits, position) : 0);
}

/* For Orange: what it is worth that one snake would win a head-on, and how near it is. */
static int hunt(const Evaluator *evaluator, const Position *position) {
    const Settings *settings = &position->rules->settings;
    const int orange = position->snakes[ORANGE].length;
    const int blue = position->snakes[BLUE].length;
    const int hunter =
        wins_head_on(settings, ORANGE, orange, blue) - wins_head_on(settings, BLUE, blue, orange);
    const int gap = distance_between(&evaluator->distances, position_head(position, ORANGE),
                                     position_head(position, BLUE));
    return hunter * (evaluator->weights[WEIGHT_LEAD] +
                     evaluator->weights[WEIGHT_CHASE] * max_int(CHASE_RANGE - gap, 0));
}

int evaluate(const Evaluator *evaluator, const Position *position, int safe_moves) {
    static const int cramp[ENOUGH_MOVES + 1] = {12, 9, 5, 3, 2, 1, 0};
    const BitBoard *bits = &evaluator->bits;
    const int *weights = evaluator->weights;
    if (rules_solo(position->rules)) {
        return evaluate_alone(evaluator, position);
    }
    const int space =
        bits->words == 1 ? space_lead(bits, position, 1) : space_lead(bits, position, bits->words);
    const int for_orange =
        weights[WEIGHT_SPACE] * space +
        weights[WEIGHT_LENGTH] * (position->snakes[ORANGE].length - position->snakes[BLUE].length) +
        weights[WEIGHT_GROWTH] * (steps_to_growth(evaluator, position, BLUE) -
                                  steps_to_growth(evaluator, position, ORANGE)) +
        hunt(evaluator, position);
    const int for_mover = (position->turn == ORANGE ? for_orange : -for_orange) -
                          weights[WEIGHT_MOBILITY] * cramp[min_int(safe_moves, ENOUGH_MOVES)];
    return clamp_int(for_mover, -MAX_ESTIMATE, MAX_ESTIMATE);
}
