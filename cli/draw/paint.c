#include "draw/paint.h"

/*
 * Brightness follows importance: heads, bodies, marks, growth, ground. What must be told apart
 * differs in lightness, or as blue from yellow: never as red from green.
 */
static const struct {
    int of_256;
    int of_16;
    bool light;
} paints[PAINT_COUNT] = {
    [PAINT_NONE] = {-1, -1, false},
    [PAINT_BLACK] = {16, 0, false},
    [PAINT_WHITE] = {231, 15, true},
    [PAINT_FAINT] = {245, 7, true},
    [PAINT_LIGHT_GROUND] = {238, 8, false},
    [PAINT_DARK_GROUND] = {236, 0, false},
    [PAINT_LIGHT_GROWTH] = {238, 8, false},
    [PAINT_DARK_GROWTH] = {236, 0, false},
    [PAINT_LIGHT_THREAT] = {90, 5, false},
    [PAINT_DARK_THREAT] = {53, 5, false},
    [PAINT_COVERED_GROWTH] = {22, 2, false},
    [PAINT_CLOSING] = {235, 0, false},
    [PAINT_CLOSED] = {-1, -1, false},
    [PAINT_WALL] = {16, 7, false},
    [PAINT_NOTED] = {100, 2, false},
    [PAINT_WORTH] = {77, 10, true},
    [PAINT_WARNING] = {131, 9, false},
    [PAINT_PELLET] = {71, 2, true},
    [PAINT_ORB] = {177, 13, true},
    [PAINT_CRASH] = {124, 1, false},
    [PAINT_GOAL] = {60, 5, false},
    [PAINT_ORANGE_GOAL] = {94, 3, false},
    [PAINT_BLUE_GOAL] = {24, 4, false},
    [PAINT_ORANGE] = {208, 3, true},
    [PAINT_BLUE] = {39, 6, true},
    [PAINT_ORANGE_HEAD] = {220, 11, true},
    [PAINT_BLUE_HEAD] = {123, 14, true},
    [PAINT_ORANGE_LEAVING] = {130, 3, false},
    [PAINT_BLUE_LEAVING] = {25, 4, false},
    [PAINT_ORANGE_BITABLE] = {174, 9, true},
    [PAINT_BLUE_BITABLE] = {140, 13, true},
    [PAINT_ORANGE_GHOST] = {230, 15, true},
    [PAINT_BLUE_GHOST] = {195, 15, true},
    [PAINT_ORANGE_HOME] = {58, 3, false},
    [PAINT_BLUE_HOME] = {23, 4, false},
};

int paint_number(Paint paint, bool many_colours) {
    return many_colours ? paints[paint].of_256 : paints[paint].of_16;
}

Paint paint_for_text_on(Paint ground) {
    return paints[ground].light ? PAINT_BLACK : PAINT_WHITE;
}
