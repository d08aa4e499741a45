#include "controller/view.h"

#include "base/utf8.h"
#include "controller/controller.h"
#include "controller/preview.h"
#include "controller/quiz.h"
#include "record/telling.h"

/* In a game that goes on, a log's bot may have left its seat. */
static void name_the_seated(GameStatus *status, const Controller *controller) {
    for (Player colour = ORANGE; colour < rules_players(controller_rules(controller)); colour++) {
        const SeatIndex seat = controller_seat_of(controller, colour);
        if (!controller->cursor->record->seats[seat].name[0]) {
            text_format(status->players[colour].name, NAME_SIZE, "%s",
                        seat_is_bot(controller, seat) ? bot_name(controller->seats[seat].spec).text
                                                      : "");
        }
    }
}

static void write_prompt(View *view, const Controller *controller) {
    const Cursor *cursor = controller->cursor;
    const Game *game = &cursor->game;
    const Task task = controller_task(controller);
    view->prompt_ink = INK_STRONG;
    if (controller->mode == MODE_REPLAY) {
        const int last = turn_of_ply(game_rules(game), line_end(cursor->record, cursor->node)->ply);
        text_format(view->prompt, PHRASE_SIZE, "%s %d/%d",
                    variation_of(cursor->record, cursor->node) ? "variation" : "replay",
                    min_int(game_turn(game), last), last);
    } else if (game_over(game) ||
               (controller->mode == MODE_PUZZLE && !person_is_to_move(controller))) {
        text_format(view->prompt, PHRASE_SIZE, "slither");
    } else if (task != TASK_MOVE) {
        text_format(view->prompt, PHRASE_SIZE, "%s player",
                    task == TASK_PROPOSE ? "first" : "second");
    } else {
        text_format(view->prompt, PHRASE_SIZE, "%s", player_name(game->position.turn));
        view->prompt_ink = ink_for(INK_ORANGE, game->position.turn);
    }
}

static void compose_scene(View *view, const Controller *controller, Slice typed, bool marked) {
    const Choice *choice = &controller->choice;
    const bool exploring = controller->mode == MODE_REPLAY && controller_takes_picks(controller) &&
                           (choice->hovered != NOWHERE || looks_like_moves(typed));
    Scene *scene = &view->scene;
    scene_init(scene, controller->cursor);
    scene_add_last_move(scene);
    if (!controller->scripted) {
        scene_add_countdowns(scene);
    }
    if (controller->threats) {
        scene_add_threats(scene);
    }
    view->choosing = marked && !move_is_declaration(choice->picked) &&
                     (exploring || person_is_to_move(controller) || choice->picked != NO_MOVE ||
                      controller->listing_moves);
    if (controller->mode == MODE_PUZZLE && controller->quiz.state != QUIZ_SOLVED) {
        const char *task = quiz_exercise(controller)->task;
        scene_add_named(scene, controller->quiz.remark.length > 0 || !task
                                   ? buffer_text(&controller->quiz.remark)
                                   : task);
    }
    if (view->choosing) {
        choice_mark(choice, scene);
        preview_input(scene, &view->caption, controller, typed);
    } else {
        scene_add_verdict(scene, &controller->analysis);
    }
}

void view_init(View *view, const Controller *controller, Slice typed, bool marked) {
    const Game *game = controller_game(controller);
    view->standing = view->notes = view->guidance = view->caption = (Buffer){0};
    compose_scene(view, controller, typed, marked);
    game_status(&view->status, controller->cursor);
    if (controller->mode == MODE_PLAY && !game_over(game)) {
        name_the_seated(&view->status, controller);
    }
    view->welcoming =
        controller->mode == MODE_PLAY && game_ply(game) == 0 && !controller->keeps_score;
    (view->welcoming                   ? guide_welcome
     : controller->mode == MODE_PUZZLE ? guide_lesson
                                       : guide_score)(&view->standing, controller);
    tell_notes(&view->notes, controller->cursor->node);
    if (controller->mode != MODE_PUZZLE || controller->quiz.state == QUIZ_SOLVED) {
        tell_result(&view->notes, controller->cursor);
    }
    if (!controller->question.answered) {
        guide_turn(&view->guidance, controller);
    }
    view->buttons = guide_buttons(controller);
    write_prompt(view, controller);
}

void view_destroy(View *view) {
    buffer_destroy(&view->standing);
    buffer_destroy(&view->notes);
    buffer_destroy(&view->guidance);
    buffer_destroy(&view->caption);
}
