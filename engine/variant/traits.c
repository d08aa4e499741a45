#include "variant/traits.h"

typedef enum {
    NO_SHORTCUTS = 0,
    ROUTE_TABLES = 1,
    SAFE_LOOPS = 2,
    ALL_SHORTCUTS = ROUTE_TABLES | SAFE_LOOPS,
} Shortcuts;

/* There is no default, so that the compiler asks about a new setting. Until then it allows none. */
static Shortcuts allowed_by(const Settings *settings, Key key) {
    const bool solo = settings->setup.players == 1;
    switch (key) {
    case KEY_CONTACT_HEAD_ON:
        return solo || settings->contact.head_on != HEAD_ON_SHORTER ? ALL_SHORTCUTS : ROUTE_TABLES;
    case KEY_END_TARGET_LENGTH:
        return solo || settings->end.target_length == 0 ? ALL_SHORTCUTS : ROUTE_TABLES;
    case KEY_BOARD_SHRINK:
        return settings->board.shrink == 0 ? ALL_SHORTCUTS : ROUTE_TABLES;
    case KEY_GROWTH_SHARED:
        return solo || !settings->growth.shared ? ALL_SHORTCUTS : ROUTE_TABLES;
    case KEY_SETUP_SWAP:
    case KEY_SETUP_ORANGE_BONUS:
    case KEY_SETUP_BLUE_BONUS:
    case KEY_DASH_REST:
    case KEY_VARIANT_NAME:
    case KEY_VARIANT_ABOUT:
    case KEY_BOARD_GRID:
    case KEY_BOARD_SIZE:
    case KEY_BOARD_EDGES:
    case KEY_BOARD_WALLS:
    case KEY_SETUP_PLAYERS:
    case KEY_SETUP_LENGTH:
    case KEY_SETUP_EDGE:
    case KEY_SETUP_ORANGE:
    case KEY_SETUP_BLUE:
    case KEY_MOVE_STEPS:
    case KEY_MOVE_REVERSE:
    case KEY_MOVE_SELF:
    case KEY_DASH_STEPS:
    case KEY_DASH_COST:
    case KEY_DASH_MIN_LENGTH:
    case KEY_DASH_DIRECTION:
    case KEY_DASH_DROP:
    case KEY_GROWTH_SPACES:
    case KEY_GROWTH_REVISIT:
    case KEY_GROWTH_SPENT:
    case KEY_GROWTH_MAX_LENGTH:
    case KEY_FOOD_COUNT:
    case KEY_FOOD_RUNAWAY:
    case KEY_CONTACT_TOUCH:
    case KEY_CONTACT_TIE:
    case KEY_END_REPETITION:
    case KEY_END_TURN_LIMIT:
    case KEY_END_TIEBREAK:
    case KEY_END_HUNGER:
        return ALL_SHORTCUTS;
    case KEY_COUNT:
        break;
    }
    return NO_SHORTCUTS;
}

Traits traits_of(const Settings *settings) {
    unsigned allowed = ALL_SHORTCUTS;
    for (Key key = 0; key < KEY_COUNT; key++) {
        allowed &= allowed_by(settings, key);
    }
    return (Traits){
        .route_tables = allowed & ROUTE_TABLES,
        .safe_loops = allowed & SAFE_LOOPS,
        .side_effects = settings->board.shrink > 0 || settings->growth.shared,
        .reads_ply = settings->board.shrink > 0,
        .chance = settings->food.count > 0 || settings->food.runaway > 0,
    };
}
