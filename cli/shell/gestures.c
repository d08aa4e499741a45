#include "shell/gestures.h"

#include "shell/frame.h"
#include "shell/window.h"

enum { WHEEL_ROWS = 3 };

static GestureResult point(Shell *shell, Gesture gesture) {
    Choice *choice = &shell->choice;
    const Space space = window_space_at(shell, gesture.x, gesture.y);
    if (gesture.kind == GESTURE_HOVER) {
        const bool moved = space != choice->hovered;
        choice->hovered = space;
        return (GestureResult){.redraw = moved};
    }
    if (space == NOWHERE) {
        choice_reset(choice, shell_game(shell));
        return (GestureResult){.redraw = true};
    }
    const Click click = choice_click(choice, shell_game(shell), space);
    choice->hovered = NOWHERE;
    window_clear_messages(shell);
    if (click == CLICK_MISSED) {
        shell_say(shell,
                  position_placing(&shell_game(shell)->position)
                      ? "No snake can be placed with its head on %s."
                      : "No move ends on %s; click one of the numbered marks.",
                  space_name(&shell_rules(shell)->board, space).text);
    }
    return (GestureResult){click == CLICK_DECIDED ? "" : NULL, true};
}

static GestureResult choose(Shell *shell, Gesture gesture) {
    if (gesture_is_mouse(gesture)) {
        return point(shell, gesture);
    }
    if (gesture.kind == GESTURE_LEFT || gesture.kind == GESTURE_RIGHT) {
        choice_step(&shell->choice, shell_game(shell), gesture.kind == GESTURE_RIGHT ? 1 : -1);
        window_clear_messages(shell);
    }
    return (GestureResult){.redraw = true};
}

static int rows_scrolled(const Shell *shell, GestureKind kind) {
    const int page = frame_page_rows(frame_layout(shell));
    return kind == GESTURE_PAGE_UP      ? -page
           : kind == GESTURE_PAGE_DOWN  ? page
           : kind == GESTURE_WHEEL_UP   ? -WHEEL_ROWS
           : kind == GESTURE_WHEEL_DOWN ? WHEEL_ROWS
                                        : 0;
}

GestureResult gestures_apply(Shell *shell, Gesture gesture, bool asking) {
    static const char *const replay_lines[GESTURE_HOVER + 1] = {
        [GESTURE_LEFT] = "back",
        [GESTURE_RIGHT] = "next",
        [GESTURE_HOME] = "start",
        [GESTURE_END] = "end",
    };
    const int rows = rows_scrolled(shell, gesture.kind);
    if (rows != 0) {
        return (GestureResult){.redraw = window_scroll_page(shell, rows)};
    }
    const char *button =
        gesture.kind == GESTURE_CLICK ? window_button_at(shell, gesture.x, gesture.y) : NULL;
    if (button || asking) {
        return (GestureResult){.line = button};
    }
    const bool replaying = shell->mode == MODE_REPLAY;
    if (replaying && !gesture_is_mouse(gesture)) {
        return (GestureResult){.line = replay_lines[gesture.kind]};
    }
    return shell_person_to_move(shell) || (replaying && !game_over(shell_game(shell)))
               ? choose(shell, gesture)
               : (GestureResult){0};
}
