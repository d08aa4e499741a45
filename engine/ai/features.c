#include "ai/features.h"

#include "play/referee.h"
#include "play/rings.h"
#include "variant/situations.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STAYS = 5, /* ranges of the steps until a segment's space is free */
    LENGTHS = 32,
    HUNGERS = 8,
    COUNTERS = HUNGERS + 2,
    MOST_AREAS_SEEN = 8,
    MOST_LEAD = 8,
    SAFE_COUNTS = 12,
    GROWTH_STEPS = 10,
    MARGINS = 4, /* rings between a head and the closed ones */
    WAITS = 8,   /* plies until the next one closes, in pairs */
    CLOCKS = 48,
    REACH = 5, /* rows or columns between the heads that are told apart */
    OFFSETS = 2 * REACH + 1,
};

static int stay_of(int steps) {
    static const uint8_t ranges[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 4};
    return ranges[min_int(steps, COUNT_OF(ranges) - 1)];
}

static void number_offsets(uint8_t numbers[2 * MAX_SIDE], int size, bool wraps) {
    for (int offset = 1 - size; offset < size; offset++) {
        int shortest = offset;
        if (wraps && 2 * abs(offset) > size) {
            shortest += offset > 0 ? -size : size;
        }
        numbers[MAX_SIDE + offset] = (uint8_t)(REACH + clamp_int(shortest, -REACH, REACH));
    }
}

static Direction reflect_direction(const Board *board, Direction direction, Reflection how) {
    Place offset = board_offset(board, direction);
    if (how & ACROSS_COLUMNS) {
        offset.column = -offset.column;
    }
    if (how & ACROSS_ROWS) {
        offset.row = -offset.row;
    }
    Direction image = 0;
    while (board_offset(board, image).column != offset.column ||
           board_offset(board, image).row != offset.row) {
        image++;
    }
    return image;
}

/* The orb breaks ties by the order of directions, so with one there is no true mirror image. */
static void find_views(FeatureMap *map) {
    const Rules *rules = map->rules;
    const Board *board = &rules->board;
    memset(map->view, UNREFLECTED, sizeof map->view);
    for (Reflection how = UNREFLECTED; how < REFLECTIONS; how++) {
        const bool real = how == UNREFLECTED ||
                          (rules->settings.food.runaway == 0 && rules_are_symmetric(rules, how));
        for (Space space = 0; real && space < board->spaces; space++) {
            map->images[how][space] = space_reflected(board, space, how);
            if (map->images[how][space] < map->images[map->view[space]][space]) {
                map->view[space] = (uint8_t)how;
            }
        }
        for (Direction back = 0; back < DIRECTIONS; back++) {
            map->ways_back[how][back] = (uint8_t)reflect_direction(board, back, how);
        }
        map->ways_back[how][NO_DIRECTION] = 0;
    }
}

static int take_inputs(FeatureMap *map, int count) {
    map->count += count;
    return map->count - count;
}

void feature_map_init(FeatureMap *map, const Rules *rules) {
    const int spaces = rules->board.spaces;
    const bool wraps = rules->settings.board.edges == EDGES_WRAP;
    map->rules = rules;
    map->count = 0;
    find_views(map);
    number_offsets(map->columns_apart, rules->board.columns, wraps);
    number_offsets(map->rows_apart, rules->board.rows, wraps);
    for (Space space = 0; space < spaces; space++) {
        if (rules->area[space] != NO_AREA) {
            map->area_spaces[rules->area[space]] = space;
        }
    }
    for (RoleInputs *role = map->roles; role < map->roles + ROLES; role++) {
        role->head = take_inputs(map, spaces * DIRECTIONS);
        role->segment = take_inputs(map, spaces * STAYS);
        role->length = take_inputs(map, LENGTHS);
        role->counters = take_inputs(map, COUNTERS);
        role->spent = take_inputs(map, rules->areas);
        role->growth = take_inputs(map, GROWTH_STEPS);
        role->ring = take_inputs(map, rules->settings.board.shrink > 0 ? MARGINS * WAITS : 0);
    }
    map->heads_apart = take_inputs(map, OFFSETS * OFFSETS);
    map->lead = take_inputs(map, 2 * MOST_LEAD + 1);
    map->safe_moves = take_inputs(map, SAFE_COUNTS);
    map->clock = take_inputs(map, PLAYERS * CLOCKS);
    map->side_offsets[ORANGE] = 0;
    map->side_offsets[BLUE] = rules_differ_by_side(rules) ? take_inputs(map, map->count) : 0;
}

/* Returns the space of `other` that lies nearest to the same place, in proportion to the sides. */
static Space matching_space(const Board *board, Space space, const Board *other) {
    const Place place = board->places[space];
    Space nearest = 0;
    double least = INFINITY;
    for (Space each = 0; each < other->spaces; each++) {
        const double across = other->places[each].column -
                              place.column * (other->columns - 1.0) / (board->columns - 1);
        const double up =
            other->places[each].row - place.row * (other->rows - 1.0) / (board->rows - 1);
        if (across * across + up * up < least) {
            least = across * across + up * up;
            nearest = each;
        }
    }
    return nearest;
}

static void match_group(int *matches, int first, int others_first, int count) {
    for (int i = 0; i < count; i++) {
        matches[first + i] = others_first + i;
    }
}

static void match_role(int *matches, const FeatureMap *map, const FeatureMap *other, Role role) {
    const Rules *rules = map->rules;
    const RoleInputs *own = &map->roles[role];
    const RoleInputs *theirs = &other->roles[role];
    for (Space space = 0; space < rules->board.spaces; space++) {
        const Space there = matching_space(&rules->board, space, &other->rules->board);
        match_group(matches, own->head + space * DIRECTIONS, theirs->head + there * DIRECTIONS,
                    DIRECTIONS);
        match_group(matches, own->segment + space * STAYS, theirs->segment + there * STAYS, STAYS);
        if (rules->area[space] != NO_AREA && other->rules->area[there] != NO_AREA) {
            matches[own->spent + rules->area[space]] = theirs->spent + other->rules->area[there];
        }
    }
    match_group(matches, own->length, theirs->length, LENGTHS);
    match_group(matches, own->counters, theirs->counters, COUNTERS);
    match_group(matches, own->growth, theirs->growth, GROWTH_STEPS);
    if (rules->settings.board.shrink > 0 && other->rules->settings.board.shrink > 0) {
        match_group(matches, own->ring, theirs->ring, MARGINS * WAITS);
    }
}

void feature_map_match(int *matches, const FeatureMap *map, const FeatureMap *other) {
    for (int input = 0; input < map->count; input++) {
        matches[input] = NO_INPUT;
    }
    match_role(matches, map, other, ROLE_MOVER);
    match_role(matches, map, other, ROLE_OTHER);
    match_group(matches, map->heads_apart, other->heads_apart, OFFSETS * OFFSETS);
    match_group(matches, map->lead, other->lead, 2 * MOST_LEAD + 1);
    match_group(matches, map->safe_moves, other->safe_moves, SAFE_COUNTS);
    match_group(matches, map->clock, other->clock, PLAYERS * CLOCKS);
    for (int input = 0; input < map->side_offsets[BLUE]; input++) {
        matches[map->side_offsets[BLUE] + input] = matches[input];
    }
}

/* The net sees only the ends of a long snake; this skips its middle. */
static int next_segment(const Snake *snake, int segment) {
    const int next = segment + 1;
    return next == SEGMENTS_SEEN / 2 ? max_int(next, snake->span - SEGMENTS_SEEN / 2) : next;
}

Feature *snake_features(Feature *out, const FeatureMap *map, const Position *position, Role role) {
    const Rules *rules = map->rules;
    const Player player = player_in(position, role);
    const Snake *snake = &position->snakes[player];
    const RoleInputs *inputs = &map->roles[role];
    const Reflection view = feature_view(map, position);
    const Space *image = map->images[view];
    const int side = map->side_offsets[position->turn];
    const int back = map->ways_back[view][snake->back];
    *out++ = (Feature)(side + inputs->head + image[snake->head] * DIRECTIONS + back);
    for (int segment = 1; segment < snake->span; segment = next_segment(snake, segment)) {
        const Space space = image[position_behind_head(position, player, segment)];
        *out++ =
            (Feature)(side + inputs->segment + space * STAYS + stay_of(snake->length - segment));
    }
    *out++ = (Feature)(side + inputs->length + min_int(snake->length, LENGTHS) - 1);
    if (snake->counters != 0) {
        *out++ = (Feature)(side + inputs->counters + min_int(snake->hunger, HUNGERS - 1));
        *out = (Feature)(side + inputs->counters + HUNGERS);
        out += snake->rest > 0;
        *out = (Feature)(side + inputs->counters + HUNGERS + 1);
        out += snake->dashed;
    }
    uint64_t spent = snake->spent;
    for (int seen = 0; spent != 0 && seen < MOST_AREAS_SEEN; seen++, spent &= spent - 1) {
        *out++ = (Feature)(side + inputs->spent +
                           rules->area[image[map->area_spaces[__builtin_ctzll(spent)]]]);
    }
    return out;
}

static int wait_of(const Position *position) {
    return min_int((plies_until_closing(position) - 1) / PLAYERS, WAITS - 1);
}

/* The net tells apart the first turns, the last before the limit, and those as rings close. */
static int clock_of(const Position *position) {
    const Rules *rules = position->rules;
    const int turns = (position->ply - rules_placings(rules)) / PLAYERS;
    const int left = referee_plies_left(position) / PLAYERS;
    if (rules->settings.board.shrink > 0) {
        return min_int(position->closed_rings, CLOCKS / WAITS - 1) * WAITS + wait_of(position);
    }
    if (left < CLOCKS / 2) {
        return CLOCKS / 2 + left;
    }
    return position->ply < rules->counted_plies ? 1 + min_int(turns, CLOCKS / 2 - 2) : 0;
}

Feature *joint_features(Feature *out, const FeatureMap *map, const Position *position,
                        int safe_moves, const int growth_steps[ROLES]) {
    const Rules *rules = map->rules;
    const Snake *mover = &position->snakes[position->turn];
    const Snake *other = &position->snakes[opponent(position->turn)];
    const Space *image = map->images[feature_view(map, position)];
    const int side = map->side_offsets[position->turn];
    for (Role role = 0; role < ROLES; role++) {
        *out++ = (Feature)(side + map->roles[role].growth +
                           min_int(growth_steps[role], GROWTH_STEPS - 1));
        if (rules->settings.board.shrink > 0) {
            const int margin = rules->ring[position_head(position, player_in(position, role))] -
                               position->closed_rings;
            *out++ = (Feature)(side + map->roles[role].ring +
                               clamp_int(margin, 0, MARGINS - 1) * WAITS + wait_of(position));
        }
    }
    const Place from = rules->board.places[image[mover->head]];
    const Place to = rules->board.places[image[other->head]];
    *out++ = (Feature)(side + map->heads_apart +
                       map->columns_apart[MAX_SIDE + to.column - from.column] * OFFSETS +
                       map->rows_apart[MAX_SIDE + to.row - from.row]);
    *out++ = (Feature)(side + map->lead + MOST_LEAD +
                       clamp_int(mover->length - other->length, -MOST_LEAD, MOST_LEAD));
    *out++ = (Feature)(side + map->safe_moves + min_int(safe_moves, SAFE_COUNTS - 1));
    *out++ = (Feature)(side + map->clock + clock_of(position) * PLAYERS + (int)position->turn);
    return out;
}
