#include "text/refusal_text.h"

#include "text/result_text.h"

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

static void narrate_placing_refusal(Buffer *out, const Rules *rules, const MoveEffect *effect,
                                    const char *at) {
    const char *mover = player_name(effect->mover);
    const int length = rules->settings.setup.length;
    switch (effect->refusal) {
    case REFUSAL_MUST_PLACE:
        buffer_printf(out, "%s must first place a snake: name %d space%s, head first", mover,
                      length, plural(length));
        break;
    case REFUSAL_ALREADY_PLACED:
        buffer_printf(out, "%s's snake is already on the board", mover);
        break;
    case REFUSAL_PLACED_LENGTH:
        buffer_printf(out, "a snake starts on %d space%s, not %d", length, plural(length),
                      move_count(effect->move) + 1);
        break;
    case REFUSAL_OVERLAP:
        buffer_printf(out, "%s is named twice; a snake starts on different spaces", at);
        break;
    case REFUSAL_TOUCHES:
        buffer_printf(out, "%s would touch %s's snake", at, player_name(opponent(effect->mover)));
        break;
    case REFUSAL_WALL:
        buffer_printf(out, "%s is a wall", at);
        break;
    default:
        buffer_printf(out, "%s must start ", mover);
        narrate_home(out, rules, effect->mover);
        break;
    }
}

static void narrate_step_refusal(Buffer *out, const Rules *rules, const MoveEffect *effect,
                                 const char *at) {
    const char *mover = player_name(effect->mover);
    /* What the head meets is found only after the step has been taken. */
    const bool taken = effect->refusal == REFUSAL_OWN_BODY || effect->refusal == REFUSAL_OTHER_HEAD;
    buffer_printf(out, "step %d would ", effect->steps + !taken);
    switch (effect->refusal) {
    case REFUSAL_REVERSE:
        buffer_printf(out, "turn straight back, onto %s's second segment at %s", mover, at);
        break;
    case REFUSAL_OFF_BOARD:
        buffer_printf(out, "leave the board at %s",
                      space_name(&rules->board, effect->snake.head).text);
        break;
    case REFUSAL_WALL:
        buffer_printf(out,
                      rules->wall[effect->obstacle] ? "hit the wall at %s"
                                                    : "enter %s, whose ring has closed",
                      at);
        break;
    case REFUSAL_OTHER_HEAD:
        buffer_printf(out, "touch %s's head at %s, which blocks the way",
                      player_name(opponent(effect->mover)), at);
        break;
    case REFUSAL_SPENT:
        buffer_printf(out, "enter the growth space at %s, which is spent for %s", at, mover);
        break;
    default:
        buffer_printf(out, "run into %s's own body at %s", mover, at);
        break;
    }
}

void narrate_refusal(Buffer *out, const Game *game, const MoveEffect *effect) {
    const Rules *rules = game_rules(game);
    const Settings *settings = &rules->settings;
    const Board *board = &rules->board;
    const char *mover = player_name(effect->mover);
    const SpaceName at =
        effect->obstacle == NOWHERE ? (SpaceName){""} : space_name(board, effect->obstacle);
    if (effect->refusal == REFUSAL_GAME_OVER) {
        buffer_printf(out, "the game is over: %s", result_text(rules, game->result).text);
    } else if (effect->refusal == REFUSAL_NO_MEMORY) {
        buffer_add(out, "out of memory");
    } else if (effect->refusal == REFUSAL_NOBODY_TO_AGREE) {
        buffer_add(out, "a lone player has nobody to agree a draw with");
    } else if (move_kind(effect->move) == MOVE_PLACE || effect->refusal == REFUSAL_MUST_PLACE) {
        narrate_placing_refusal(out, rules, effect, at.text);
    } else if (effect->refusal == REFUSAL_STEP_COUNT) {
        const int given = move_count(effect->move);
        buffer_printf(out, "a move is %d step%s, not %d%s", settings->move.steps,
                      plural(settings->move.steps), given,
                      given > MAX_MOVE_STEPS ? " or more" : "");
    } else if (effect->refusal == REFUSAL_NO_DASH) {
        buffer_add(out, "these rules have no dash");
    } else if (effect->refusal == REFUSAL_TOO_SHORT) {
        buffer_printf(out, "a dash needs %d segments; %s has %d", settings->dash.min_length, mover,
                      effect->snake.length);
    } else if (effect->refusal == REFUSAL_RESTING) {
        buffer_printf(out, "%s must make %d more normal move%s before the next dash", mover,
                      effect->snake.rest, plural(effect->snake.rest));
    } else if (effect->refusal == REFUSAL_NOT_AHEAD) {
        buffer_printf(out, "a dash must go straight ahead, which for %s is %s", mover,
                      direction_name(board->grid, direction_opposite(effect->snake.back)));
    } else if (effect->refusal == REFUSAL_ENDS_ON_BODY) {
        buffer_printf(out, "%s may pass over its own body but not stop on it, at %s", mover,
                      at.text);
    } else {
        narrate_step_refusal(out, rules, effect, at.text);
    }
}
