#include "text/narrate.h"

void narrate_home(Buffer *out, const Rules *rules, Player player) {
    const Board *board = &rules->board;
    const int home = player == ORANGE ? 1 : board->rows;
    if (rules->settings.setup.edge == SETUP_HOME) {
        buffer_printf(out, "with a segment on row %d", home);
    } else {
        const int first = player == ORANGE ? 1 : board->rows - board->rows / 2 + 1;
        buffer_printf(out, "within rows %d-%d, with a segment on row %d, column a or column %c",
                      first, first + board->rows / 2 - 1, home, 'a' + board->columns - 1);
    }
}

static void narrate_placing_refusal(Buffer *out, const Rules *rules, const Walk *walk,
                                    const char *at) {
    const char *mover = player_name(walk->mover);
    const int length = rules->settings.setup.length;
    switch (walk->refusal) {
    case REFUSAL_MUST_PLACE:
        buffer_printf(out, "%s must first place a snake: name %d space%s, head first", mover,
                      length, plural(length));
        break;
    case REFUSAL_ALREADY_PLACED:
        buffer_printf(out, "%s's snake is already on the board", mover);
        break;
    case REFUSAL_PLACED_LENGTH:
        buffer_printf(out, "a snake starts on %d space%s, not %d", length, plural(length),
                      move_count(walk->move) + 1);
        break;
    case REFUSAL_OVERLAP:
        buffer_printf(out, "%s is named twice; a snake starts on different spaces", at);
        break;
    case REFUSAL_TOUCHES:
        buffer_printf(out, "%s would touch %s's snake", at, player_name(opponent(walk->mover)));
        break;
    case REFUSAL_WALL:
        buffer_printf(out, "%s is a wall", at);
        break;
    default:
        buffer_printf(out, "%s must start ", mover);
        narrate_home(out, rules, walk->mover);
        break;
    }
}

static void narrate_step_refusal(Buffer *out, const Rules *rules, const Walk *walk,
                                 const char *at) {
    const char *mover = player_name(walk->mover);
    /* The head is found on its own body only after the step has been taken. */
    buffer_printf(out, "step %d would ", walk->steps + (walk->refusal != REFUSAL_OWN_BODY));
    switch (walk->refusal) {
    case REFUSAL_REVERSE:
        buffer_printf(out, "turn straight back, onto %s's second segment at %s", mover, at);
        break;
    case REFUSAL_OFF_BOARD:
        buffer_printf(out, "leave the board at %s", space_name(&rules->board, walk->head).text);
        break;
    case REFUSAL_WALL:
        buffer_printf(out, "hit the wall at %s", at);
        break;
    case REFUSAL_SPENT:
        buffer_printf(out, "enter the growth space at %s, which is spent for %s", at, mover);
        break;
    default:
        buffer_printf(out, "run into %s's own body at %s", mover, at);
        break;
    }
}

void narrate_refusal(Buffer *out, const Game *game, const Walk *walk) {
    const Rules *rules = game_rules(game);
    const Settings *settings = &rules->settings;
    const Board *board = &rules->board;
    const char *mover = player_name(walk->mover);
    const SpaceName at =
        walk->obstacle == NOWHERE ? (SpaceName){""} : space_name(board, walk->obstacle);
    if (walk->refusal == REFUSAL_GAME_OVER) {
        buffer_printf(out, "the game is over: %s", result_text(rules, game->result).text);
    } else if (walk->refusal == REFUSAL_NO_MEMORY) {
        buffer_add(out, "out of memory");
    } else if (walk->refusal == REFUSAL_NOBODY_TO_AGREE) {
        buffer_add(out, "a lone player has nobody to agree a draw with");
    } else if (move_kind(walk->move) == MOVE_PLACE || walk->refusal == REFUSAL_MUST_PLACE) {
        narrate_placing_refusal(out, rules, walk, at.text);
    } else if (walk->refusal == REFUSAL_STEP_COUNT) {
        const int given = move_count(walk->move);
        buffer_printf(out, "a move is %d step%s, not %d%s", settings->move.steps,
                      plural(settings->move.steps), given,
                      given > MAX_MOVE_STEPS ? " or more" : "");
    } else if (walk->refusal == REFUSAL_NO_DASH) {
        buffer_add(out, "these rules have no dash");
    } else if (walk->refusal == REFUSAL_TOO_SHORT) {
        buffer_printf(out, "a dash needs %d segments; %s has %d", settings->dash.min_length, mover,
                      walk->length);
    } else if (walk->refusal == REFUSAL_NOT_AHEAD) {
        buffer_printf(out, "a dash must go straight ahead, which for %s is %s", mover,
                      direction_name(board->grid, direction_opposite(walk->back)));
    } else if (walk->refusal == REFUSAL_ENDS_ON_BODY) {
        buffer_printf(out, "%s may pass over its own body but not stop on it, at %s", mover,
                      at.text);
    } else {
        narrate_step_refusal(out, rules, walk, at.text);
    }
}

static void narrate_arrival(Buffer *out, const Board *board, const Walk *walk) {
    const SpaceName head = space_name(board, walk->head);
    const char *other = player_name(opponent(walk->mover));
    if (walk->ending == ENDING_CONTACT) {
        buffer_printf(out, "crashes into %s at %s", other, head.text);
    } else if (walk->ending == ENDING_HEAD_ON) {
        buffer_printf(out, "catches %s's head at %s", other, head.text);
    } else if (walk->ending == ENDING_SELF) {
        buffer_printf(out, "crashes into itself at %s", head.text);
    } else if (walk->ending == ENDING_EDGE && walk->obstacle == NOWHERE) {
        buffer_printf(out, "crashes off the board at %s", head.text);
    } else if (walk->ending == ENDING_EDGE) {
        buffer_printf(out, "crashes into the wall at %s", space_name(board, walk->obstacle).text);
    } else {
        buffer_printf(out, "%s to %s", move_kind(walk->move) == MOVE_DASH ? "dashes" : "moves",
                      head.text);
    }
}

void narrate_move(Buffer *out, const Rules *rules, const Walk *walk) {
    if (move_kind(walk->move) == MOVE_PLACE) {
        buffer_printf(out, "starts with its head on %s",
                      space_name(&rules->board, walk->head).text);
        return;
    }
    if (move_kind(walk->move) > MOVE_PLACE) {
        buffer_add(out, walk->ending == ENDING_RESIGNED ? "resigns" : "agrees a draw");
        return;
    }
    narrate_arrival(out, &rules->board, walk);
    if (walk->gained > 0) {
        buffer_printf(out, ", grows by %d", walk->gained);
    } else if (walk->fed) {
        buffer_add(out, ", can grow no longer");
    }
    if (walk->cost > 0) {
        buffer_printf(out, ", pays %d", walk->cost);
    }
    if (walk->starved) {
        buffer_add(out, walk->length > 0 ? ", loses 1 to hunger" : ", starves");
    }
    if (walk->length > 0 && (walk->gained > 0 || walk->cost > 0 || walk->starved)) {
        buffer_printf(out, " (length %d)", walk->length);
    }
}

static void narrate_cause(Buffer *out, const Game *game, const char *loser) {
    const Settings *settings = &game_rules(game)->settings;
    static const char *const of_loser[ENDING_COUNT] = {
        [ENDING_CONTACT] = "touched the other snake",
        [ENDING_HEAD_ON] = "was caught head-on",
        [ENDING_SELF] = "ran into its own body",
        [ENDING_EDGE] = "ran into an edge or a wall",
        [ENDING_STARVED] = "starved",
        [ENDING_TRAPPED] = "has no legal move",
        [ENDING_RESIGNED] = "resigned",
    };
    const Ending ending = game->result.ending;
    if (of_loser[ending]) {
        buffer_printf(out, "%s %s", loser, of_loser[ending]);
    } else if (ending == ENDING_LENGTH) {
        buffer_printf(out, "the snake reached length %d", settings->end.target_length);
    } else if (ending == ENDING_AGREED) {
        buffer_add(out, "both players agreed");
    } else {
        buffer_add(out, game->result.winner != NOBODY ? "the longer snake when " : "");
        if (ending == ENDING_REPETITION) {
            buffer_printf(out, "the same position stood %d times", settings->end.repetition);
        } else {
            buffer_printf(out, "the limit of %d move%s was reached", settings->end.turn_limit,
                          plural(settings->end.turn_limit));
        }
    }
}

void narrate_result(Buffer *out, const Game *game, const char *winner_name) {
    const Player winner = game->result.winner;
    if (!game_over(game)) {
        buffer_printf(out, "Unfinished: %s is to move.", player_name(game->position.turn));
        return;
    }
    if (winner != NOBODY && winner_name[0]) {
        buffer_printf(out, "%s (%s) wins: ", player_name(winner), winner_name);
    } else if (winner != NOBODY) {
        buffer_printf(out, "%s wins: ", player_name(winner));
    } else if (rules_solo(game_rules(game))) {
        buffer_printf(out, "Game over at length %d: ", game->position.snakes[ORANGE].length);
    } else {
        buffer_add(out, "A draw: ");
    }
    narrate_cause(out, game,
                  rules_solo(game_rules(game)) ? "the snake" : player_name(opponent(winner)));
    buffer_add(out, ".");
}
