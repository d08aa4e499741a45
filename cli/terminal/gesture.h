/* Reads the input that is not text: the mouse, and the keys that move about. */
#ifndef TERMINAL_GESTURE_H
#define TERMINAL_GESTURE_H

#include <stdbool.h>

typedef enum {
    GESTURE_NONE,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_HOME,
    GESTURE_END,
    GESTURE_PAGE_UP,
    GESTURE_PAGE_DOWN,
    GESTURE_WHEEL_UP,
    GESTURE_WHEEL_DOWN,
    GESTURE_CLICK,
    GESTURE_HOVER, /* This stands for whatever else the mouse does, too. */
} GestureKind;

typedef struct {
    GestureKind kind;
    int x; /* The mouse's cell is counted from 0. */
    int y;
    int bytes;
} Gesture;

/* Returns the gesture that standard input begins with, and leaves it there. */
Gesture gesture_peek(void);

static inline bool gesture_is_mouse(Gesture gesture) {
    return gesture.kind >= GESTURE_WHEEL_UP;
}

#endif
