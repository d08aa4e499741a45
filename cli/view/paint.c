#include "view/paint.h"

/* What must be told apart differs in lightness, or as blue from yellow: never as red from green. */
static const struct {
    int of_256;
    int of_16;
    bool light;
} paints[PAINT_COUNT] = {
    [PAINT_BLACK] = {16, 0, false},
    [PAINT_WHITE] = {231, 15, true},
    [PAINT_GREY] = {248, 7, true},
    [PAINT_DARK_SPACE] = {236, 0, false},
    [PAINT_LIGHT_SPACE] = {238, 8, false},
    [PAINT_WALL] = {246, 7, true},
    [PAINT_GROWTH] = {22, 2, false},
    [PAINT_SPENT] = {241, 8, false},
    [PAINT_DARK_THREAT] = {53, 5, false},
    [PAINT_LIGHT_THREAT] = {90, 5, false},
    [PAINT_DARK_CLOSING] = {52, 1, false},
    [PAINT_LIGHT_CLOSING] = {88, 1, false},
    [PAINT_PELLET] = {157, 10, true},
    [PAINT_ORB] = {213, 13, true},
    [PAINT_CRASH] = {160, 1, false},
    [PAINT_ORANGE_BODY] = {208, 11, true},
    [PAINT_ORANGE_LEAVING] = {130, 3, false},
    [PAINT_ORANGE_HEAD] = {214, 11, true},
    [PAINT_ORANGE_GHOST] = {230, 15, true},
    [PAINT_BLUE_BODY] = {39, 12, true},
    [PAINT_BLUE_LEAVING] = {25, 4, false},
    [PAINT_BLUE_HEAD] = {81, 14, true},
    [PAINT_BLUE_GHOST] = {195, 15, true},
};

SnakePaints snake_paints(Player player) {
    static const SnakePaints of_player[PLAYERS] = {
        [ORANGE] = {PAINT_ORANGE_BODY, PAINT_ORANGE_LEAVING, PAINT_ORANGE_HEAD, PAINT_ORANGE_GHOST},
        [BLUE] = {PAINT_BLUE_BODY, PAINT_BLUE_LEAVING, PAINT_BLUE_HEAD, PAINT_BLUE_GHOST},
    };
    return of_player[player];
}

int paint_number(Paint paint, bool many_colours) {
    return many_colours ? paints[paint].of_256 : paints[paint].of_16;
}

Paint paint_for_text_on(Paint ground) {
    return paints[ground].light ? PAINT_BLACK : PAINT_WHITE;
}
