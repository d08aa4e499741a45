#include "variant/symmetry.h"

#include "base/util.h"

/* The space as Blue sees it: across the middle row, and with `turned` the middle column too. */
static Space from_other_side(const Board *board, Space space, bool turned) {
    const Place place = board->places[space];
    const int column = turned ? board->columns - 1 - place.column : place.column;
    return board_space(board, (Place){column, board->rows - 1 - place.row});
}

static bool growth_matches(const Rules *rules, bool turned) {
    int image_of[MAX_GROWTH_AREAS + 1];
    for (int area = 0; area < NO_AREA; area++) {
        image_of[area] = -1;
    }
    image_of[NO_AREA] = NO_AREA;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        const int image = rules->area[from_other_side(&rules->board, space, turned)];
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

static Key first_mismatch(const Rules *rules, bool turned) {
    const Board *board = &rules->board;
    if (from_other_side(board, 0, turned) == NOWHERE) {
        return KEY_BOARD_SIZE;
    }
    for (Space space = 0; space < board->spaces; space++) {
        if (rules->wall[space] != rules->wall[from_other_side(board, space, turned)]) {
            return KEY_BOARD_WALLS;
        }
    }
    const Start *orange = &rules->start[ORANGE];
    const Start *blue = &rules->start[BLUE];
    bool alike = orange->length == blue->length;
    for (int i = 0; alike && i < orange->length; i++) {
        alike = blue->spaces[i] == from_other_side(board, orange->spaces[i], turned);
    }
    if (!alike) {
        return KEY_SETUP_BLUE;
    }
    return growth_matches(rules, turned) ? KEY_NONE : KEY_GROWTH_SPACES;
}

Key rules_asymmetric_by(const Rules *rules) {
    if (rules_solo(rules)) {
        return KEY_NONE;
    }
    /* Either likeness will do, so blame the setting that spoils the better of the two. */
    const Key flipped = first_mismatch(rules, false);
    const Key turned = first_mismatch(rules, true);
    static const Key as_checked[] = {KEY_BOARD_SIZE, KEY_BOARD_WALLS, KEY_SETUP_BLUE,
                                     KEY_GROWTH_SPACES, KEY_NONE};
    int last = COUNT_OF(as_checked) - 1;
    while (as_checked[last] != flipped && as_checked[last] != turned) {
        last--;
    }
    return as_checked[last];
}
