#include "ai/distances.h"

#include <string.h>

static void measure_steps(Distances *distances, Space origin) {
    const Rules *rules = distances->rules;
    uint8_t *steps = &distances->steps[(size_t)origin * rules->board.spaces];
    Space queue[MAX_SPACES] = {origin};
    memset(steps, FAR_AWAY, rules->board.spaces);
    steps[origin] = 0;
    for (int next = 0, end = 1; next < end; next++) {
        const Space from = queue[next];
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            const Space to = rules->board.next[from][direction];
            if (to != NOWHERE && !rules->wall[to] && steps[from] + 1 < steps[to]) {
                steps[to] = steps[from] + 1;
                queue[end++] = to;
            }
        }
    }
}

static void rank_areas(Distances *distances, Space origin) {
    const Rules *rules = distances->rules;
    uint8_t *steps = distances->area_steps[origin];
    uint8_t *nearest = distances->nearest_areas[origin];
    memset(steps, FAR_AWAY, MAX_GROWTH_AREAS);
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        if (area != NO_AREA) {
            steps[area] = (uint8_t)min_int(steps[area], distance_between(distances, origin, space));
        }
    }
    for (int area = 0; area < rules->areas; area++) {
        int rank = area;
        for (; rank > 0 && steps[nearest[rank - 1]] > steps[area]; rank--) {
            nearest[rank] = nearest[rank - 1];
        }
        nearest[rank] = (uint8_t)area;
    }
}

static void measure_goals(Distances *distances, Player player) {
    const Rules *rules = distances->rules;
    const unsigned lines = rules_goals_of(rules, player);
    uint8_t *steps = distances->goal_steps[player];
    memset(steps, FAR_AWAY, MAX_SPACES);
    for (Space goal = 0; goal < rules->board.spaces; goal++) {
        for (Space space = 0; rules->goal_lines[goal] & lines && space < rules->board.spaces;
             space++) {
            steps[space] = (uint8_t)min_int(steps[space], distance_between(distances, goal, space));
        }
    }
}

void distances_init(Distances *distances, const Rules *rules) {
    distances->rules = rules;
    memset(distances->innermost_ring, 0, sizeof distances->innermost_ring);
    for (Space space = 0; space < rules->board.spaces; space++) {
        uint8_t *ring = &distances->innermost_ring[rules->area[space]];
        *ring = (uint8_t)max_int(*ring, rules->ring[space]);
        measure_steps(distances, space);
        rank_areas(distances, space);
    }
    measure_goals(distances, ORANGE);
    measure_goals(distances, BLUE);
}
