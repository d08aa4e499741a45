#include "terminal/gesture.h"

#include "base/util.h"
#include "os/stdin_queue.h"

/* The rest of a sequence may lag this many milliseconds behind its start. */
enum { SEQUENCE_WAIT = 25 };

enum { LONGEST_SEQUENCE = 24, LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65, MODIFIERS = 28 };

/* Counts up to the sequence's final byte, or returns 0 if that has not come. */
static int sequence_length(Slice input) {
    for (int i = 2; i < min_int(input.length, LONGEST_SEQUENCE); i++) {
        if (input.at[i] >= '@' && input.at[i] <= '~') {
            return i + 1;
        }
    }
    return 0;
}

static bool may_begin_sequence(Slice input) {
    return slice_starts(input, "\033[") || slice_starts(input, "\033O") ||
           (input.length == 1 && input.at[0] == '\033');
}

static int take_number(Slice *rest) {
    int number = 0;
    slice_to_int(slice_word(rest, "<;Mm"), 0, 1 << 16, &number);
    return number;
}

/* The report is xterm's SGR form: "<BUTTON;X;Y", and then M for a press or m for a release. */
static Gesture read_mouse(Slice report) {
    const bool released = report.at[report.length - 1] == 'm';
    const int button = take_number(&report) & ~MODIFIERS;
    Gesture gesture = {.kind = GESTURE_HOVER};
    gesture.x = take_number(&report) - 1;
    gesture.y = take_number(&report) - 1;
    if (button == WHEEL_UP) {
        gesture.kind = GESTURE_WHEEL_UP;
    } else if (button == WHEEL_DOWN) {
        gesture.kind = GESTURE_WHEEL_DOWN;
    } else if (button == LEFT_BUTTON && released) {
        gesture.kind = GESTURE_CLICK;
    }
    return gesture;
}

static Gesture read_key(Slice code) {
    static const struct {
        const char *code;
        GestureKind kind;
    } keys[] = {
        {"D", GESTURE_LEFT},       {"C", GESTURE_RIGHT}, {"H", GESTURE_HOME},
        {"1~", GESTURE_HOME},      {"7~", GESTURE_HOME}, {"F", GESTURE_END},
        {"4~", GESTURE_END},       {"8~", GESTURE_END},  {"5~", GESTURE_PAGE_UP},
        {"6~", GESTURE_PAGE_DOWN},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (slice_equal(code, slice_of(keys[i].code))) {
            return (Gesture){.kind = keys[i].kind};
        }
    }
    return (Gesture){.kind = GESTURE_NONE};
}

Gesture gesture_peek(void) {
    Slice input = stdin_queue_peek();
    while (may_begin_sequence(input) && sequence_length(input) == 0 &&
           input.length < LONGEST_SEQUENCE && stdin_queue_extend(SEQUENCE_WAIT)) {
        input = stdin_queue_peek();
    }
    input = stdin_queue_peek();
    if (!may_begin_sequence(input)) {
        return (Gesture){0};
    }
    input.length = sequence_length(input);
    const Slice code = slice_skip(input, 2);
    Gesture gesture = slice_starts(code, "<") ? read_mouse(code) : read_key(code);
    gesture.bytes = input.length;
    return gesture;
}
