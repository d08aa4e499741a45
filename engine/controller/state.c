#include "controller/state.h"

#include <stdlib.h>

#define ADD_LINE(buffer, format)                                                                   \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        buffer_vprintf(buffer, format, arguments);                                                 \
        va_end(arguments);                                                                         \
        buffer_add(buffer, "\n");                                                                  \
    } while (0)

void controller_say(Controller *controller, const char *format, ...) {
    ADD_LINE(&controller->output.replies, format);
}

bool controller_fail(Controller *controller, const char *format, ...) {
    ADD_LINE(&controller->output.errors, format);
    return false;
}

void controller_warn(Controller *controller, const char *format, ...) {
    ADD_LINE(&controller->output.warnings, format);
}

bool controller_ask(Controller *controller, bool (*answered)(Controller *, Answer),
                    const char *format, ...) {
    buffer_clear(&controller->question.text);
    ADD_LINE(&controller->question.text, format);
    controller->question.answered = answered;
    return true;
}

void output_clear(Output *output) {
    buffer_destroy(&output->events);
    buffer_destroy(&output->replies);
    buffer_destroy(&output->page);
    buffer_destroy(&output->code);
    buffer_destroy(&output->warnings);
    buffer_destroy(&output->errors);
    *output = (Output){0};
}

bool controller_moved(Controller *controller) {
    controller->output.board_changed = true;
    controller->listing_moves = false;
    choice_reset(&controller->choice, controller_game(controller));
    return true;
}

void controller_changed(Controller *controller) {
    if (controller->host->changed && controller->mode != MODE_PUZZLE) {
        controller->host->changed(controller);
    }
}

void controller_forget_analysis(Controller *controller) {
    free(controller->analysis.verdicts);
    controller->analysis = (Analysis){0};
}

void controller_show_move(Controller *controller, Move move) {
    choice_reset(&controller->choice, controller_game(controller));
    controller->choice.picked = move;
    controller->output.board_marked = true;
}

bool controller_read_count(Controller *controller, Slice argument, int *count) {
    return argument.length == 0 || slice_to_int(argument, 1, INT_MAX / 2, count) ||
           controller_fail(controller, "\"%.*s\" is not a number of moves", QUOTED_ARGS(argument));
}
