#include "play/invariants.h"

#include "variant/conflict.h"
#include "variant/values.h"

static const char *body_fault(const Position *position, Player player) {
    const Snake *snake = &position->snakes[player];
    const Rules *rules = position->rules;
    Space before = NOWHERE;
    for (int segment = 0; segment < snake->span; segment++) {
        const Space space = position_segment(position, player, segment);
        const Direction link = segment > 0 ? board_direction(&rules->board, before, space) : 0;
        if (rules->wall[space] || link == NO_DIRECTION) {
            return "a body is not a line of open spaces";
        }
        if (!position_covers(position, player, space)) {
            return "a segment's space does not know that it is covered";
        }
        if ((segment == 0 && space != snake->head) || (segment == 1 && link != snake->back)) {
            return "a snake's head or way back is not its body's";
        }
        before = space;
    }
    return NULL;
}

static const char *snake_fault(const Position *position, Player player) {
    const Snake *snake = &position->snakes[player];
    const Rules *rules = position->rules;
    if (snake->span > snake->length || (snake->span == 0) != (snake->length == 0) ||
        snake->length > max_int(setting_most(&rules->settings, KEY_GROWTH_MAX_LENGTH),
                                settings_start_length(&rules->settings, player))) {
        return "a snake's length is out of range";
    }
    if (snake->hunger >= max_int(setting_most(&rules->settings, KEY_END_HUNGER), 1)) {
        return "a snake's hunger is out of range";
    }
    if (rules->areas < MAX_GROWTH_AREAS && snake->spent >> rules->areas != 0) {
        return "a snake has spent a growth space that does not exist";
    }
    return body_fault(position, player);
}

static const char *food_fault(const Position *position) {
    int pellets = 0;
    for (Space space = 0; position_has_food(position) && space < position->rules->board.spaces;
         space++) {
        pellets += (position->cells[space] & CELL_PELLET) != 0;
        if (((position->cells[space] & CELL_ORB) != 0) != (space == position->orb)) {
            return "the orb is not where the position says";
        }
    }
    return pellets == position->pellets ? NULL : "the pellets are miscounted";
}

const char *position_fault(const Position *position) {
    const char *fault = snake_fault(position, ORANGE);
    if (!fault) {
        fault = snake_fault(position, BLUE);
    }
    return fault ? fault : food_fault(position);
}
