#include "controller/guide.h"

#include "controller/move_list.h"
#include "notation/move_text.h"
#include "words/ink.h"
#include "words/refusal.h"

enum { PUZZLES_WITH_A_LESSON = 2 };

static bool recommends_coil(const Controller *controller) {
    return !slice_is(slice_of(controller_rules(controller)->settings.variant.name), "coil");
}

void guide_welcome(Buffer *out, const Controller *controller) {
    const Rules *rules = controller_rules(controller);
    buffer_add(out,
               rules_solo(rules) ? "Grow as long as you can.\n"
               : rules->settings.contact.head_on == HEAD_ON_SHORTER
                   ? "Touch the other snake and you lose, unless you catch a shorter one's head.\n"
                   : "Whoever's head touches the other snake loses, so grow and hem it in.\n");
    if (!rules_solo(rules) && !controller_has_bot(controller)) {
        buffer_printf(out, "%s%s%s plays the computer.\n", IN_INK(INK_STRONG, "\"bot easy\""));
    }
    const bool in_coil = !recommends_coil(controller);
    buffer_printf(out, "%s%s%s starts %s.\n",
                  IN_INK(INK_STRONG, in_coil ? "\"new classic\"" : "\"new coil\""),
                  in_coil ? "the original game" : "our best variant");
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
    if (controller->board_input != BOARD_TYPED_AT) {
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
    if (controller->choice.end != NOWHERE) {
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
    const Puzzle *puzzle = &quiz->puzzles.items[quiz->current];
    if (quiz->state != QUIZ_ASKING) {
        buffer_add(out, quiz->state == QUIZ_REFUTED ? "Press Enter to try again.\n"
                                                    : "Press Enter to go on.\n");
        return;
    }
    buffer_printf(out, "%sPuzzle %d of %d. ", ink_switch(INK_STRONG), quiz->current + 1,
                  quiz->puzzles.count);
    puzzle_state_task(out, puzzle);
    buffer_printf(out, "%s%s\n", ink_switch(INK_PLAIN),
                  quiz->current == 0 ? " Pick a numbered mark." : "");
    int earlier = 0;
    for (const Puzzle *other = quiz->puzzles.items; other < puzzle; other++) {
        earlier += other->kind == puzzle->kind;
    }
    if (earlier < PUZZLES_WITH_A_LESSON && !rules_solo(controller_rules(controller))) {
        buffer_add(
            out,
            puzzle->kind == PUZZLE_DEFENCE
                ? "Keep a way out: \"threats\" shows where the other snake can get in your way.\n"
            : puzzle->plies % 2 == 1
                ? "Here a head can catch the other snake's; \"rules\" says when.\n"
                : "A head that touches the other snake loses, so leave it no safe move.\n");
    }
}

void guide_turn(Buffer *out, const Controller *controller) {
    const Game *game = controller_game(controller);
    if (controller->mode == MODE_PUZZLE) {
        guide_puzzle(out, controller);
    } else if (controller->mode == MODE_REPLAY) {
        guide_replay(out, controller);
    } else if (game_over(game)) {
        buffer_printf(out, "%s, \"analyze\" shows where this one turned.\n",
                      rules_solo(game_rules(game)) ? "\"new\" starts another game"
                                                   : "\"rematch\" swaps colours for another game");
    } else if (bot_is_to_act(controller)) {
        buffer_add(out, controller->paused ? "Paused. Press Enter to go on.\n" : "");
    } else if (controller_task(controller) == TASK_CHOOSE_COLOUR) {
        buffer_printf(out, "%s: \"choose orange\", which moves first, or \"choose blue\".\n",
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

typedef const char *const Buttons[10];

static const char *const *buttons_in_replay(const Controller *controller) {
    static Buttons replay = {"back",    "next", "start", "end", "auto",
                             "analyze", "play", "help",  "quit"};
    static Buttons reviewing = {"back",      "next", "start", "end", "mistake",
                                "variation", "play", "help",  "quit"};
    static Buttons variation = {"back",   "next", "main", "promote",
                                "delete", "play", "help", "quit"};
    if (variation_of(controller->cursor->record, controller->cursor->node)) {
        return variation;
    }
    return controller->analysis.verdicts ? reviewing : replay;
}

static const char *const *buttons_in_play(const Controller *controller) {
    static Buttons over = {"analyze", "rematch", "new", "undo", "replay", "help", "quit"};
    static Buttons paused = {"Enter", "undo", "history", "help", "quit"};
    static Buttons choosing = {"hint",  "choose orange", "choose blue", "undo",
                               "rules", "help",          "quit"};
    static Buttons start = {"rules", "bot easy", "new coil", "tutor", "help", "quit"};
    static Buttons start_of_coil = {"rules", "bot easy", "new classic", "tutor", "help", "quit"};
    static Buttons playing = {"moves",   "hint",  "threats", "undo",
                              "history", "rules", "help",    "quit"};
    const Game *game = controller_game(controller);
    if (game_over(game)) {
        return over;
    }
    if (!controller_has_person(controller)) {
        return paused;
    }
    if (game_ply(game) > 0 || rules_solo(game_rules(game))) {
        return controller_task(controller) == TASK_CHOOSE_COLOUR ? choosing : playing;
    }
    return recommends_coil(controller) ? start : start_of_coil;
}

const char *const *guide_buttons(const Controller *controller) {
    static Buttons question = {"yes", "no"};
    static Buttons puzzle = {"threats", "solution", "skip", "rules", "help", "quit"};
    static Buttons judged = {"Enter", "skip", "help", "quit"};
    if (controller->question.answered) {
        return question;
    }
    if (controller->mode == MODE_PUZZLE) {
        return controller->quiz.state == QUIZ_ASKING ? puzzle : judged;
    }
    return controller->mode == MODE_REPLAY ? buttons_in_replay(controller)
                                           : buttons_in_play(controller);
}
