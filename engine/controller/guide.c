#include "controller/guide.h"

#include "base/utf8.h"
#include "config/builtin.h"
#include "controller/history.h"
#include "controller/quiz.h"
#include "notation/move_text.h"
#include "words/ink.h"
#include "words/refusal.h"

#include <string.h>

enum { PUZZLES_WITH_A_LESSON = 2 };

#define TAP_A_MARK "Tap a numbered mark to see the move, and again to play it.\n"

/* There, buttons stand for Enter and for the commands. */
static bool is_tapped(const Controller *controller) {
    return controller->board_input == BOARD_TAPPED;
}

static const char *other_variant(const Controller *controller) {
    return rules_go_by(controller_rules(controller), slice_of(RECOMMENDED_VARIANT))
               ? "classic"
               : RECOMMENDED_VARIANT;
}

static const char *next_opponent(const Controller *controller) {
    return controller->offers.opponent[0] ? controller->offers.opponent : "easy";
}

PRINTF_LIKE(3) static void offer(Buffer *out, const char *meaning, const char *command, ...) {
    va_list arguments;
    va_start(arguments, command);
    buffer_printf(out, "%s\"", ink_switch(INK_STRONG));
    buffer_vprintf(out, command, arguments);
    buffer_printf(out, "\"%s %s.\n", ink_switch(INK_PLAIN), meaning);
    va_end(arguments);
}

void guide_welcome(Buffer *out, const Controller *controller) {
    const Rules *rules = controller_rules(controller);
    buffer_add(out,
               rules_solo(rules) ? "Grow as long as you can.\n"
               : rules->settings.contact.head_on == HEAD_ON_SHORTER
                   ? "Touch the other snake and you lose, unless you catch a shorter one's head.\n"
                   : "Whoever's head touches the other snake loses, so grow and hem it in.\n");
    if (is_tapped(controller)) {
        return; /* it has buttons for the rest */
    }
    offer(out, "teaches the game", "lessons");
    if (!rules_solo(rules) && !controller_has_bot(controller)) {
        offer(out, controller->offers.opponent[0] ? "is your next to beat" : "plays the computer",
              "bot %s", next_opponent(controller));
    }
    offer(out,
          strcmp(other_variant(controller), "classic") == 0 ? "starts the original"
                                                            : "starts our best variant",
          "new %s", other_variant(controller));
    if (controller->offers.unfinished) {
        offer(out, "opens your last game", "resume");
    }
}

static const char *actor_name(const Controller *controller) {
    const SeatIndex seat = cursor_seat(controller->cursor);
    const char *name = controller->cursor->record->seats[seat].name;
    return name[0] ? name : seat == FIRST_SEAT ? "First player" : "Second player";
}

static void guide_placing(Buffer *out, const Controller *controller) {
    const Position *position = &controller_game(controller)->position;
    const int length = position->rules->settings.setup.length;
    const bool proposing = controller_task(controller) == TASK_PROPOSE;
    if (proposing) {
        buffer_printf(out, "%s: place both snakes evenly; the other player then picks one.\n",
                      actor_name(controller));
    }
    buffer_printf(out, proposing ? "Now %s's: %d %s, " : "%s, place your snake: %d %s, ",
                  player_name(position->turn), length,
                  length == 1 ? "space" : "joined spaces, head first");
    narrate_home(out, position->rules, position->turn);
    if (is_tapped(controller)) {
        buffer_add(out, ".\nTap them in turn, or take the place that is shown.\n");
    } else if (controller->board_input != BOARD_TYPED_AT) {
        buffer_printf(out, ".\n%s them. Enter takes the one shown; Left and Right show others.\n",
                      controller->board_input == BOARD_WITH_POINTER ? "Click or type" : "Type");
    } else {
        buffer_printf(out, ".\nType them like %s, or press Enter to take that one.\n",
                      move_text(&position->rules->board, controller->choice.offer).text +
                          sizeof "place");
    }
}

static void guide_first_move(Buffer *out, const Controller *controller) {
    const Game *game = controller_game(controller);
    if (is_tapped(controller)) {
        buffer_add(out, TAP_A_MARK);
        return;
    }
    buffer_printf(out, "%s, type %s, such as \"%s\"", player_name(game->position.turn),
                  steps_text(game->position.in_force->move.steps, "direction").text,
                  move_text(&game_rules(game)->board,
                            moves_at(&game->position, &game->legal, &game->legal.safe, 0))
                      .text);
    buffer_add(
        out, controller->board_input == BOARD_TYPED_AT ? ". \"moves\" shows your choices.\n"
             : controller->board_input == BOARD_WITH_POINTER
                 ? ", or the number of a mark.\nOr click a mark, or choose with Left and Right and "
                   "press Enter.\n"
                 : ", or the number of a mark.\nOr choose with Left and Right and press Enter.\n");
}

static void guide_move(Buffer *out, const Controller *controller) {
    const Game *game = controller_game(controller);
    const Settings *settings = &game_rules(game)->settings;
    if (controller->choice.end != NOWHERE && is_tapped(controller)) {
        buffer_add(out, "The route matters: tap a step on the way, or play the one shown.\n");
    } else if (controller->choice.offer != NO_MOVE && is_tapped(controller)) {
        buffer_printf(out, "%s has no safe move: every one loses.\n",
                      player_name(game->position.turn));
    } else if (controller->choice.end != NOWHERE) {
        buffer_add(out, "The route matters: type ");
        choice_write_routes(out, &controller->choice, game);
        buffer_add(out, controller->board_input == BOARD_WITH_POINTER
                            ? ", or click a step on the way. Enter takes the one shown.\n"
                            : ".\n");
    } else if (controller->choice.offer != NO_MOVE) {
        buffer_printf(out,
                      "%s has no safe move: every one loses. Enter plays \"%s\"; or \"undo\".\n",
                      player_name(game->position.turn),
                      move_text(&game_rules(game)->board, controller->choice.offer).text);
    } else if (game_moves_made(game) < settings->setup.players && game->legal.safe.count > 0) {
        guide_first_move(out, controller);
    } else if (game->plies[game_ply(game)].seen > 1) {
        buffer_printf(out, "This position has stood %d times; at %d the game stops.\n",
                      game->plies[game_ply(game)].seen, settings->end.repetition);
    }
}

static void guide_replay(Buffer *out, const Controller *controller) {
    const Cursor *cursor = controller->cursor;
    if (is_tapped(controller)) {
        return;
    }
    move_list_write_remarks(out, controller);
    if (variation_of(cursor->record, cursor->node) == cursor->node) {
        buffer_printf(out, "This is variation %d. \"main\" goes back to the game.\n",
                      variation_number(cursor->record, cursor->node));
    } else if (controller->board_input != BOARD_TYPED_AT && cursor->node->ply == 0) {
        buffer_add(out, "Right or Enter steps forward, and Left back. Also: Home, End, turn "
                        "N.\nPlaying a move starts a variation.\n");
    }
}

/* The first of each kind teaches the rule that it turns on. */
static void guide_puzzle(Buffer *out, const Controller *controller) {
    const Quiz *quiz = &controller->quiz;
    const Exercise *puzzle = quiz_exercise(controller);
    buffer_printf(out, "%sPuzzle %d of %d. ", ink_switch(INK_STRONG), quiz->current + 1,
                  quiz->exercises.count);
    exercise_state_task(out, puzzle);
    buffer_printf(out, "%s%s\n", ink_switch(INK_PLAIN),
                  quiz->current == 0 ? " Pick a numbered mark." : "");
    int earlier = 0;
    for (const Exercise *other = quiz->exercises.items; other < puzzle; other++) {
        earlier += other->aim == puzzle->aim;
    }
    if (earlier < PUZZLES_WITH_A_LESSON && quiz->remark.length == 0 &&
        !rules_solo(controller_rules(controller))) {
        buffer_add(
            out,
            puzzle->aim == AIM_HOLD
                ? "Keep a way out: \"threats\" shows where the other snake can get in your way.\n"
            : puzzle->plies % 2 == 1
                ? "Here a head can catch the other snake's; \"rules\" says when.\n"
                : "A head that touches the other snake loses, so leave it no safe move.\n");
    }
}

static void guide_quiz(Buffer *out, const Controller *controller) {
    const Quiz *quiz = &controller->quiz;
    buffer_printf(out, quiz->remark.length > 0 ? "%s\n" : "", buffer_text(&quiz->remark));
    if (quiz->state != QUIZ_ASKING) {
        buffer_add(out, is_tapped(controller)         ? ""
                        : quiz->state == QUIZ_REFUTED ? "Press Enter to try again.\n"
                                                      : "Press Enter to go on.\n");
    } else if (controller->choice.end != NOWHERE) {
        guide_move(out, controller);
    } else if (quiz_exercise(controller)->lesson == 0) {
        guide_puzzle(out, controller);
    } else if (quiz->remark.length == 0) {
        buffer_add(out, is_tapped(controller) ? TAP_A_MARK
                        : controller->board_input == BOARD_WITH_POINTER
                            ? "Click a numbered mark, or type its number.\n"
                            : "Type a move, or the number of a mark; \"moves\" lists them.\n");
    }
}

void guide_lesson(Buffer *out, const Controller *controller) {
    const Exercises *all = &controller->quiz.exercises;
    const Exercise *step = quiz_exercise(controller);
    if (step->lesson > 0) {
        buffer_printf(out, "%sLesson %d of %d: %s%s\n%s\n", ink_switch(INK_STRONG), step->lesson,
                      all->items[all->count - 1].lesson, step->title, ink_switch(INK_PLAIN),
                      step->task);
    }
}

void guide_turn(Buffer *out, const Controller *controller) {
    const Game *game = controller_game(controller);
    if (controller->mode == MODE_PUZZLE) {
        guide_quiz(out, controller);
    } else if (controller->mode == MODE_REPLAY) {
        guide_replay(out, controller);
    } else if (game_over(game)) {
        buffer_printf(out,
                      is_tapped(controller) ? "" : "%s, \"review\" shows where this one turned.\n",
                      rules_solo(game_rules(game)) ? "\"new\" starts another game"
                                                   : "\"rematch\" swaps colours for another game");
    } else if (bot_is_to_act(controller)) {
        buffer_add(out, controller->paused && !is_tapped(controller)
                            ? "Paused. Press Enter to go on.\n"
                            : "");
    } else if (controller_task(controller) == TASK_CHOOSE_COLOUR) {
        buffer_printf(out,
                      is_tapped(controller)
                          ? "%s: take Orange, which moves first, or Blue.\n"
                          : "%s: \"choose orange\", which moves first, or \"choose blue\".\n",
                      actor_name(controller));
    } else if (position_placing(&game->position)) {
        guide_placing(out, controller);
    } else {
        guide_move(out, controller);
    }
}

void guide_score(Buffer *out, const Controller *controller) {
    const Game *game = controller_game(controller);
    if (!controller->keeps_score) {
        return;
    }
    buffer_add(out, "Score:");
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        const char *name = record_player_name(controller->cursor->record, colour);
        buffer_printf(out, "%s %s%s%s %d", colour == ORANGE ? "" : ",",
                      IN_INK(ink_for(INK_ORANGE, colour), name[0] ? name : player_name(colour)),
                      controller->seats[controller_seat_of(controller, colour)].wins +
                          (game->result.winner == colour));
    }
    const int draws = controller->draws + (game_over(game) && game->result.winner == NOBODY);
    if (draws > 0) {
        buffer_printf(out, ", drawn %d", draws);
    }
    buffer_add(out, "\n");
}

void guide_how_to_move(Buffer *out, const Position *position) {
    const Rules *rules = position->rules;
    const InForce *settings = position->in_force;
    Move example = move_of_kind(MOVE_STEPS);
    for (int step = 0; step < settings->move.steps.high; step++) {
        example = move_then(example, step % 2 == 0 ? 0 : DIRECTIONS - 1);
    }
    buffer_add(out, rules_placings(rules) > 0 ? "  To place\tname the snake's spaces, head first\n"
                                              : "");
    buffer_printf(out, "  To move\t%s, as in \"%s\", or the space to end on\n",
                  steps_text(settings->move.steps, "direction").text,
                  move_text(&rules->board, example).text);
    if (settings->dash.steps > 0) {
        buffer_printf(out,
                      "  To dash\t\"%s\": %d straight steps, from length %d, at a cost of %d\n",
                      move_text(&rules->board, move_dash(0)).text, settings->dash.steps,
                      settings->dash.min_length, settings->dash.cost);
    }
}

Buttons buttons_of(const char *format, ...) {
    Buttons buttons = {0};
    char text[sizeof buttons.labels];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    for (Slice rest = slice_of(text), label;
         buttons.count < MOST_BUTTONS && (label = slice_word(&rest, "|")).length > 0;) {
        text_copy(buttons.labels[buttons.count++], sizeof buttons.labels[0], label);
    }
    return buttons;
}

static Buttons buttons_in_replay(const Controller *controller) {
    if (variation_of(controller->cursor->record, controller->cursor->node)) {
        return buttons_of("back|next|main|promote|delete|play|help|quit");
    }
    return buttons_of("back|next|start|end|%s|play|help|quit",
                      controller->analysis.verdicts ? "mistake|variation" : "auto|analyze");
}

static Buttons buttons_in_play(const Controller *controller) {
    const Game *game = controller_game(controller);
    if (game_over(game)) {
        return buttons_of("review|analyze|rematch|new|undo|replay|help|quit");
    }
    if (!controller_has_person(controller)) {
        return buttons_of("Enter|undo|history|help|quit");
    }
    if (controller_task(controller) == TASK_CHOOSE_COLOUR) {
        return buttons_of("hint|choose orange|choose blue|undo|rules|help|quit");
    }
    if (game_ply(game) > 0 || rules_solo(game_rules(game)) || controller_has_bot(controller)) {
        return buttons_of("moves|hint|threats|undo|history|rules|help|quit");
    }
    return buttons_of("lessons|bot %s|new %s|%s|rules|help|quit", next_opponent(controller),
                      other_variant(controller),
                      controller->offers.unfinished ? "resume" : "tutor");
}

Buttons guide_buttons(const Controller *controller) {
    if (controller->question.answered) {
        return buttons_of("yes|no");
    }
    if (controller->mode == MODE_PUZZLE) {
        return controller->quiz.state == QUIZ_ASKING
                   ? buttons_of("hint|threats|solution|skip|rules|help|quit")
                   : buttons_of("Enter|skip|help|quit");
    }
    return controller->mode == MODE_REPLAY ? buttons_in_replay(controller)
                                           : buttons_in_play(controller);
}
