#include "variant/symmetry.h"

typedef enum { ACROSS_ROWS, HALF_TURN, ACROSS_COLUMNS } Reflection;

static Space reflected(const Board *board, Space space, Reflection how) {
    const Place place = board->places[space];
    return board_space(
        board, (Place){how == ACROSS_ROWS ? place.column : board->columns - 1 - place.column,
                       how == ACROSS_COLUMNS ? place.row : board->rows - 1 - place.row});
}

static bool growth_matches(const Rules *rules, Reflection how) {
    int image_of[MAX_GROWTH_AREAS + 1];
    for (int area = 0; area < NO_AREA; area++) {
        image_of[area] = -1;
    }
    image_of[NO_AREA] = NO_AREA;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        const int image = rules->area[reflected(&rules->board, space, how)];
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

static Key first_mismatch(const Rules *rules, Reflection how) {
    const Board *board = &rules->board;
    if (reflected(board, 0, how) == NOWHERE) {
        return KEY_BOARD_SIZE;
    }
    for (Space space = 0; space < board->spaces; space++) {
        if (rules->wall[space] != rules->wall[reflected(board, space, how)]) {
            return KEY_BOARD_WALLS;
        }
    }
    const Start *orange = &rules->start[ORANGE];
    const Start *blue = &rules->start[BLUE];
    bool alike = orange->length == blue->length;
    for (int i = 0; alike && i < orange->length; i++) {
        alike = blue->spaces[i] == reflected(board, orange->spaces[i], how);
    }
    if (!alike && how != ACROSS_COLUMNS) {
        return KEY_SETUP_BLUE;
    }
    return growth_matches(rules, how) ? KEY_NONE : KEY_GROWTH_SPACES;
}

Key rules_asymmetric_by(const Rules *rules) {
    if (rules_solo(rules)) {
        return KEY_NONE;
    }
    /* Either likeness will do, so blame the setting that spoils the better of the two. */
    const Key flipped = first_mismatch(rules, ACROSS_ROWS);
    const Key turned = first_mismatch(rules, HALF_TURN);
    static const Key as_checked[] = {KEY_BOARD_SIZE, KEY_BOARD_WALLS, KEY_SETUP_BLUE,
                                     KEY_GROWTH_SPACES, KEY_NONE};
    int last = COUNT_OF(as_checked) - 1;
    while (as_checked[last] != flipped && as_checked[last] != turned) {
        last--;
    }
    return as_checked[last];
}

bool rules_mirror_sideways(const Rules *rules) {
    return first_mismatch(rules, ACROSS_COLUMNS) == KEY_NONE;
}

Space space_mirrored(const Board *board, Space space) {
    return reflected(board, space, ACROSS_COLUMNS);
}
