#include "variant/symmetry.h"

Space space_reflected(const Board *board, Space space, Reflection how) {
    Place place = board->places[space];
    if (how & ACROSS_COLUMNS) {
        place.column = board->columns - 1 - place.column;
    }
    if (how & ACROSS_ROWS) {
        place.row = board->rows - 1 - place.row;
    }
    return board_space(board, place);
}

static bool growth_matches(const Rules *rules, Reflection how) {
    int image_of[MAX_GROWTH_AREAS + 1];
    for (int area = 0; area < NO_AREA; area++) {
        image_of[area] = -1;
    }
    image_of[NO_AREA] = NO_AREA;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        const int image = rules->area[space_reflected(&rules->board, space, how)];
        if (image_of[area] < 0 && image != NO_AREA &&
            rules->area_amount[area] == rules->area_amount[image]) {
            image_of[area] = image;
        }
        if (image_of[area] != image) {
            return false;
        }
    }
    return true;
}

/* Returns the key of a line whose spaces after "on" have no image, or KEY_NONE. */
static Key zone_mismatch(const Rules *rules, Reflection how, bool between_players) {
    unsigned differing = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const Space image = space_reflected(&rules->board, space, how);
        differing |=
            rules->zone_clauses[rules->zone[space]] ^ rules->zone_clauses[rules->zone[image]];
    }
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        if (differing >> i & 1 && (!between_players || clause->when.players == ALWAYS.players)) {
            return clause->key;
        }
    }
    return KEY_NONE;
}

/* Lines for one side only are meant to differ, so between the players they do not count. */
static Key first_mismatch(const Rules *rules, Reflection how, bool between_players) {
    const Board *board = &rules->board;
    if (space_reflected(board, 0, how) == NOWHERE) {
        return KEY_BOARD_SIZE;
    }
    for (Space space = 0; space < board->spaces; space++) {
        if (rules->wall[space] != rules->wall[space_reflected(board, space, how)]) {
            return KEY_BOARD_WALLS;
        }
    }
    const Start *orange = &rules->start[ORANGE];
    const Start *blue = &rules->start[BLUE];
    bool alike = orange->length == blue->length;
    for (int i = 0; alike && i < orange->length; i++) {
        alike = blue->spaces[i] == space_reflected(board, orange->spaces[i], how);
    }
    if (!alike && between_players) {
        return KEY_SETUP_BLUE;
    }
    for (Space space = 0; space < board->spaces; space++) {
        const unsigned differing =
            rules->goal_lines[space] ^ rules->goal_lines[space_reflected(board, space, how)];
        if (differing & (between_players ? PLAIN_GOAL : ~0U)) {
            return KEY_END_GOAL;
        }
    }
    if (!growth_matches(rules, how)) {
        return KEY_GROWTH_SPACES;
    }
    return zone_mismatch(rules, how, between_players);
}

/* Returns how many of first_mismatch's checks were passed before it gave that key. */
static int checks_passed(Key mismatch) {
    static const Key checked[] = {KEY_BOARD_SIZE, KEY_BOARD_WALLS, KEY_SETUP_BLUE, KEY_END_GOAL,
                                  KEY_GROWTH_SPACES};
    int passed = 0;
    while (passed < COUNT_OF(checked) && checked[passed] != mismatch) {
        passed++;
    }
    return mismatch == KEY_NONE ? passed + 1 : passed;
}

Key rules_asymmetric_by(const Rules *rules) {
    if (rules_solo(rules)) {
        return KEY_NONE;
    }
    /* Either symmetry will do, so blame the setting that spoils the nearer of the two. */
    const Key flipped = first_mismatch(rules, ACROSS_ROWS, true);
    const Key turned = first_mismatch(rules, HALF_TURN, true);
    return checks_passed(flipped) >= checks_passed(turned) ? flipped : turned;
}

bool rules_are_symmetric(const Rules *rules, Reflection how) {
    return first_mismatch(rules, how, false) == KEY_NONE;
}
