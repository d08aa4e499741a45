/*
 * Turns a position into what a net sees: the numbers of the few inputs that are on. The view is
 * that of the player to move, in the mirror image that brings that player's head nearest to a1.
 */
#ifndef AI_FEATURES_H
#define AI_FEATURES_H

#include "play/position.h"
#include "variant/symmetry.h"

typedef uint16_t Feature;

typedef enum { ROLE_MOVER, ROLE_OTHER, ROLES } Role;

enum {
    SEGMENTS_SEEN = 24, /* Of a longer snake, the net sees those at either end. */
    MOST_SNAKE_FEATURES = SEGMENTS_SEEN + 16,
    MOST_JOINT_FEATURES = 8,
    MOST_FEATURES = ROLES * MOST_SNAKE_FEATURES + MOST_JOINT_FEATURES,
};

/* Holds the first input of each group, for one role. */
typedef struct {
    int head;
    int segment;
    int length;
    int counters;
    int spent;
    int growth;
    int ring;
} RoleInputs;

typedef struct {
    const Rules *rules;
    int count;
    int side_offsets[PLAYERS]; /* Blue has inputs of its own if the colours' rules differ. */

    RoleInputs roles[ROLES];
    int heads_apart;
    int lead;
    int safe_moves;
    int clock;
    uint8_t view[MAX_SPACES]; /* the Reflection for a mover's head there */
    Space images[REFLECTIONS][MAX_SPACES];
    uint8_t ways_back[REFLECTIONS][DIRECTIONS + 1];
    Space area_spaces[MAX_GROWTH_AREAS];
    /* These two are indexed by MAX_SIDE plus the difference. All far ones get the same number. */
    uint8_t columns_apart[2 * MAX_SIDE];
    uint8_t rows_apart[2 * MAX_SIDE];
} FeatureMap;

void feature_map_init(FeatureMap *map, const Rules *rules);

enum { NO_INPUT = -1 };

/*
 * For each input of `map`, finds the one of `other` that stands for most nearly the same thing, or
 * NO_INPUT. A board of another size is stretched to fit.
 */
void feature_map_match(int *matches, const FeatureMap *map, const FeatureMap *other);

/* These two write features at `out`, and return their end. All snakes must be on the board. */

/* A snake's features depend only on itself, the mover's colour and the view, so can be cached. */
Feature *snake_features(Feature *out, const FeatureMap *map, const Position *position, Role role);

/* `growth_steps` has each role's steps to the nearest growth. */
Feature *joint_features(Feature *out, const FeatureMap *map, const Position *position,
                        int safe_moves, const int growth_steps[ROLES]);

static inline Player player_in(const Position *position, Role role) {
    return role == ROLE_MOVER ? position->turn : opponent(position->turn);
}

static inline Reflection feature_view(const FeatureMap *map, const Position *position) {
    return map->view[position_head(position, position->turn)];
}

#endif
