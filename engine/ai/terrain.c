#include "ai/terrain.h"

#include <string.h>

static void add_to_shift(Terrain *terrain, Space from, Space to) {
    int index = 0;
    while (index < terrain->shift_count && terrain->shifts[index].by != to - from) {
        index++;
    }
    if (index == terrain->shift_count) {
        terrain->shifts[terrain->shift_count++] = (Shift){.by = to - from};
    }
    set_add(&terrain->shifts[index].from, from, SET_WORDS);
}

static void measure_steps(Terrain *terrain, Space origin) {
    const Rules *rules = terrain->rules;
    uint8_t *steps = &terrain->steps[(size_t)origin * rules->board.spaces];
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

static void rank_areas(Terrain *terrain, Space origin) {
    const Rules *rules = terrain->rules;
    uint8_t *steps = terrain->area_steps[origin];
    uint8_t *nearest = terrain->nearest_areas[origin];
    memset(steps, FAR_AWAY, MAX_GROWTH_AREAS);
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        if (area != NO_AREA) {
            steps[area] = (uint8_t)min_int(steps[area], terrain_steps(terrain, origin, space));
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

void terrain_init(Terrain *terrain, const Rules *rules) {
    const Board *board = &rules->board;
    terrain->rules = rules;
    terrain->words = (board->spaces + 63) / 64;
    terrain->shift_count = 0;
    set_clear(&terrain->open, SET_WORDS);
    for (Space space = 0; space < board->spaces; space++) {
        if (!rules->wall[space]) {
            set_add(&terrain->open, space, SET_WORDS);
        }
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            if (board->next[space][direction] != NOWHERE) {
                add_to_shift(terrain, space, board->next[space][direction]);
            }
        }
        measure_steps(terrain, space);
        rank_areas(terrain, space);
    }
}
