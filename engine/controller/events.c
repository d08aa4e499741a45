/* Passes each line, click and key to the mode that it is meant for. */
#include "controller/pasting.h"
#include "controller/playing.h"
#include "controller/replaying.h"
#include "controller/typing.h"

/* An action that has opened a question has not failed yet. */
bool controller_line(Controller *controller, Slice line) {
    return typing_take_line(controller, line) || controller_is_asking(controller);
}

bool controller_click(Controller *controller, Space space, bool sure) {
    const Game *game = controller_position(controller);
    Choice *choice = &controller->choice;
    const Move shown = choice->picked;
    if (!controller_takes_moves(controller)) {
        return true;
    }
    if (space == NOWHERE) {
        controller_escape(controller);
        return true;
    }
    const Click click = choice_click(choice, &controller->survey, game, space);
    choice->hovered = NOWHERE;
    const SpaceName name = space_name(&game_rules(game)->board, space);
    if (click == CLICK_MISSED && position_placing(&game->position)) {
        controller_say(controller, "No snake can be placed with its head on %s.", name.text);
    } else if (click == CLICK_MISSED) {
        controller_say(controller, "No move ends on %s.", name.text);
    }
    if (click != CLICK_DECIDED || (!sure && shown != choice->picked)) {
        return true;
    }
    return typing_run_move(controller, choice->picked) || controller_is_asking(controller);
}

bool controller_point(Controller *controller, Space space) {
    if (!controller_takes_moves(controller) || space == controller->choice.hovered) {
        return false;
    }
    controller->choice.hovered = space;
    return true;
}

bool controller_arrow(Controller *controller, int direction) {
    const Request request = {.who = controller_actor(controller)};
    if (controller_is_asking(controller)) {
        return true;
    }
    if (controller->mode == MODE_REPLAY ||
        (controller->mode == MODE_REVIEW && controller->trial.state != TRY_ASKED)) {
        return direction > 0 ? do_next(controller, request) : do_back(controller, request);
    }
    if (controller_takes_moves(controller)) {
        choice_step(&controller->choice, &controller->survey, controller_position(controller),
                    direction);
    }
    return true;
}

void controller_escape(Controller *controller) {
    if (controller_is_asking(controller)) {
        buffer_clear(&controller->asking.question);
        pasting_stop(controller);
    }
    controller->listing_moves = false;
    choice_reset(&controller->choice, controller_position(controller));
}
