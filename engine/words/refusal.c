#include "words/refusal.h"

#include "base/utf8.h"
#include "variant/values.h"
#include "words/result.h"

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

static void narrate_wall(Buffer *out, const Rules *rules, const MoveEffect *effect,
                         const char *at) {
    if (move_kind(effect->move) == MOVE_PLACE) {
        buffer_printf(out, "%s is a wall", at);
    } else {
        buffer_printf(out,
                      rules->wall[effect->obstacle]
                          ? "step %d would hit the wall at %s"
                          : "step %d would enter %s, whose ring has closed",
                      effect->steps + 1, at);
    }
}

/* Where a line with conditions is the cause. */
static void name_line(Buffer *out, const Settings *settings, const MoveEffect *effect) {
    static const Key causes[] = {
        [REFUSAL_STEP_COUNT] = KEY_MOVE_STEPS,     [REFUSAL_NO_DASH] = KEY_DASH_STEPS,
        [REFUSAL_TOO_SHORT] = KEY_DASH_MIN_LENGTH, [REFUSAL_NOT_AHEAD] = KEY_DASH_DIRECTION,
        [REFUSAL_REVERSE] = KEY_MOVE_REVERSE,      [REFUSAL_OWN_BODY] = KEY_MOVE_SELF,
        [REFUSAL_ENDS_ON_BODY] = KEY_MOVE_SELF,
    };
    const bool dashing = move_kind(effect->move) == MOVE_DASH;
    const Key key =
        dashing && (effect->refusal == REFUSAL_OFF_BOARD || effect->refusal == REFUSAL_WALL)
            ? KEY_DASH_STEPS
        : (int)effect->refusal < COUNT_OF(causes) ? causes[effect->refusal]
                                                  : KEY_NONE;
    const int clause = clause_among(settings, effect->in_force->clauses, key);
    if (clause >= 0) {
        buffer_add(out, " (");
        line_write_name(out, key, settings->clauses[clause].when);
        buffer_printf(out, " = %s)", settings->clauses[clause].value);
    }
}

/* There is no default, so that the compiler asks for a new refusal's words. */
void narrate_refusal(Buffer *out, const Game *game, const MoveEffect *effect) {
    const Rules *rules = game_rules(game);
    const Settings *settings = &rules->settings;
    const Board *board = &rules->board;
    const char *mover = player_name(effect->mover);
    const SpaceName at =
        effect->obstacle == NOWHERE ? (SpaceName){""} : space_name(board, effect->obstacle);
    const int length = settings->setup.length;
    const int given = move_count(effect->move);
    switch (effect->refusal) {
    case REFUSAL_NONE:
        break;
    case REFUSAL_GAME_OVER:
        buffer_printf(out, "the game is over: %s", result_text(rules, game->result).text);
        break;
    case REFUSAL_NO_MEMORY:
        buffer_add(out, "out of memory");
        break;
    case REFUSAL_NOBODY_TO_AGREE:
        buffer_add(out, "a lone player has nobody to agree a draw with");
        break;
    case REFUSAL_MUST_PLACE:
        buffer_printf(out, "%s must first place a snake: name %d space%s, head first", mover,
                      length, plural(length));
        break;
    case REFUSAL_ALREADY_PLACED:
        buffer_printf(out, "%s's snake is already on the board", mover);
        break;
    case REFUSAL_PLACED_LENGTH:
        buffer_printf(out, "a snake starts on %d space%s, not %d", length, plural(length),
                      given + 1);
        break;
    case REFUSAL_OVERLAP:
        buffer_printf(out, "%s is named twice; a snake starts on different spaces", at.text);
        break;
    case REFUSAL_TOUCHES:
        buffer_printf(out, "%s would touch %s's snake", at.text,
                      player_name(opponent(effect->mover)));
        break;
    case REFUSAL_GAP:
        buffer_printf(out, "%s is not a neighbour of the space before it", at.text);
        break;
    case REFUSAL_AWAY_FROM_HOME:
        buffer_printf(out, "%s must start ", mover);
        narrate_home(out, rules, effect->mover);
        break;
    case REFUSAL_STEP_COUNT:
        buffer_printf(out, "a move is %s, not %d%s",
                      steps_text(effect->in_force->move.steps, "step").text, given,
                      given > MAX_MOVE_STEPS ? " or more" : "");
        break;
    case REFUSAL_NO_DASH:
        buffer_add(out, setting_most(settings, KEY_DASH_STEPS) == 0
                            ? "these rules have no dash"
                            : "there is no dash for this move");
        break;
    case REFUSAL_TOO_SHORT:
        buffer_printf(out, "a dash needs %d segments; %s has %d", effect->in_force->dash.min_length,
                      mover, effect->snake.length);
        break;
    case REFUSAL_RESTING:
        buffer_printf(out, "%s must make %d more normal move%s before the next dash", mover,
                      effect->snake.rest, plural(effect->snake.rest));
        break;
    case REFUSAL_NOT_AHEAD:
        buffer_printf(out, "a dash must go straight ahead, which for %s is %s", mover,
                      direction_name(board->grid, direction_opposite(effect->snake.back)));
        break;
    case REFUSAL_REVERSE:
        buffer_printf(out, "step %d would turn straight back, onto %s's second segment at %s",
                      effect->steps + 1, mover, at.text);
        break;
    case REFUSAL_OFF_BOARD:
        buffer_printf(out, "step %d would leave the board at %s", effect->steps + 1,
                      space_name(board, effect->snake.head).text);
        break;
    case REFUSAL_WALL:
        narrate_wall(out, rules, effect, at.text);
        break;
    case REFUSAL_SPENT:
        buffer_printf(out, "step %d would enter the growth space at %s, which is spent for %s",
                      effect->steps + 1, at.text, mover);
        break;
    /* What the head meets is found only after its step has been counted. */
    case REFUSAL_OTHER_HEAD:
        buffer_printf(out, "step %d would touch %s's head at %s, which blocks the way",
                      effect->steps, player_name(opponent(effect->mover)), at.text);
        break;
    case REFUSAL_OWN_BODY:
        buffer_printf(out, "step %d would run into %s's own body at %s", effect->steps, mover,
                      at.text);
        break;
    case REFUSAL_ENDS_ON_BODY:
        buffer_printf(out, "%s may pass over its own body but not stop on it, at %s", mover,
                      at.text);
        break;
    }
    name_line(out, settings, effect);
}

StepsText steps_text(Range steps, const char *unit) {
    StepsText written;
    if (steps.low == steps.high) {
        text_format(written.text, sizeof written.text, "%d %s%s", steps.low, unit,
                    plural(steps.low));
    } else {
        text_format(written.text, sizeof written.text, "%d %s %d %ss", steps.low,
                    steps.high > steps.low + 1 ? "to" : "or", steps.high, unit);
    }
    return written;
}
