/* Works out the steps between spaces, once for a board. */
#ifndef AI_DISTANCES_H
#define AI_DISTANCES_H

#include "play/position.h"

enum { FAR_AWAY = 60 };

typedef struct {
    const Rules *rules;
    uint8_t steps[MAX_SPACES * MAX_SPACES];           /* round walls, up to FAR_AWAY */
    uint8_t area_steps[MAX_SPACES][MAX_GROWTH_AREAS]; /* to each growth space */
    uint8_t nearest_areas[MAX_SPACES][MAX_GROWTH_AREAS];
    uint8_t goal_steps[PLAYERS][MAX_SPACES]; /* to the nearest that can be the player's */
    uint8_t innermost_ring[MAX_GROWTH_AREAS + 1];
} Distances;

void distances_init(Distances *distances, const Rules *rules);

static inline int distance_between(const Distances *distances, Space from, Space to) {
    return distances->steps[from * distances->rules->board.spaces + to];
}

static inline bool area_would_pay(const Distances *distances, const Position *position,
                                  Player player, int area) {
    return distances->rules->area_amount[area] > 0 &&
           !snake_has_spent(&position->snakes[player], area) &&
           distances->innermost_ring[area] > position->closed_rings;
}

/* Returns the nearest growth space that would pay the player, or NO_AREA. */
static inline int nearest_paying_area(const Distances *distances, const Position *position,
                                      Player player) {
    const uint8_t *nearest = distances->nearest_areas[position_head(position, player)];
    for (int i = 0; i < distances->rules->areas; i++) {
        if (area_would_pay(distances, position, player, nearest[i])) {
            return nearest[i];
        }
    }
    return NO_AREA;
}

#endif
