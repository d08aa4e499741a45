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
    } else if (rules->wall[effect->obstacle]) {
        buffer_printf(out, "step %d would hit the wall at %s", effect->steps + 1, at);
    } else {
        buffer_printf(out, "step %d would enter %s, whose ring has closed", effect->steps + 1, at);
    }
}

/* If a line with conditions caused the refusal, this quotes it. */
static void name_line(Buffer *out, const Settings *settings, const MoveEffect *effect) {
    static const struct {
        Key of_move;
        Key of_dash;
    } causes[] = {
        [REFUSAL_STEP_COUNT] = {KEY_MOVE_STEPS, KEY_DASH_STEPS},
        [REFUSAL_NO_DASH] = {KEY_NONE, KEY_DASH_STEPS},
        [REFUSAL_TOO_SHORT] = {KEY_NONE, KEY_DASH_MIN_LENGTH},
        [REFUSAL_NOT_AHEAD] = {KEY_MOVE_DIRECTION, KEY_DASH_DIRECTION},
        [REFUSAL_BENDS] = {KEY_MOVE_BENDS, KEY_DASH_BENDS},
        [REFUSAL_REVERSE] = {KEY_MOVE_REVERSE, KEY_MOVE_REVERSE},
        [REFUSAL_OFF_BOARD] = {KEY_NONE, KEY_DASH_STEPS},
        [REFUSAL_WALL] = {KEY_NONE, KEY_DASH_STEPS},
        [REFUSAL_OWN_BODY] = {KEY_MOVE_SELF, KEY_MOVE_SELF},
        [REFUSAL_ENDS_ON_BODY] = {KEY_MOVE_SELF, KEY_MOVE_SELF},
    };
    if ((int)effect->refusal >= COUNT_OF(causes)) {
        return;
    }
    const Key key = move_kind(effect->move) == MOVE_DASH ? causes[effect->refusal].of_dash
                                                         : causes[effect->refusal].of_move;
    const int clause = clause_among(settings, effect->in_force->clauses, key);
    if (clause >= 0) {
        buffer_add(out, " (");
        line_write_name(out, key, settings->clauses[clause].when);
        buffer_printf(out, " = %s)", settings->clauses[clause].value);
    }
}

/* A tail looks about to leave its space, so a refusal must say why this one stays. */
static void explain_staying_tail(Buffer *out, const Game *game, const MoveEffect *effect) {
    const Position *position = &game->position;
    const Board *board = &position->rules->board;
    const Snake *snake = &position->snakes[effect->mover];
    const int segment = snake->newest - position->visited[effect->obstacle][effect->mover];
    const SpaceName at = space_name(board, effect->obstacle);
    if (segment >= snake->span || snake->span - segment > effect->steps) {
        return;
    }
    if (snake->length - segment > effect->steps) {
        buffer_printf(out, ": your tail is a stack of %d, so it is still on %s",
                      snake->length - snake->span + 1, at.text);
        return;
    }
    for (int step = 1; step <= effect->steps; step++) {
        const Space space = effect_path(effect, board, step);
        if (position->rules->area_bit[space] & effect->paid || position->cells[space] & CELL_FOOD ||
            position_covers(position, opponent(effect->mover), space)) {
            buffer_printf(out, ": you grow on %s, so your tail stays on %s",
                          space_name(board, space).text, at.text);
            return;
        }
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
    const char *kind = move_kind(effect->move) == MOVE_DASH ? "dash" : "move";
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
        buffer_printf(out, "a %s is %s, not %d", kind,
                      steps_text(effect_gait(effect).steps, "step").text, given);
        break;
    case REFUSAL_NO_DASH:
        if (setting_most(settings, KEY_DASH_STEPS) == 0) {
            buffer_add(out, "these rules have no dash");
        } else {
            buffer_add(out, "there is no dash for this move");
        }
        break;
    case REFUSAL_TOO_SHORT:
        buffer_printf(out, "a dash needs %d segments, and you have %d",
                      effect->in_force->dash.min_length, effect->snake.length);
        break;
    case REFUSAL_RESTING:
        buffer_printf(out, "you must make %d more normal move%s before the next dash",
                      effect->snake.rest, plural(effect->snake.rest));
        break;
    case REFUSAL_NOT_AHEAD:
        buffer_printf(out, "a %s must begin straight ahead, which is %s", kind,
                      direction_name(board->grid, direction_opposite(effect->snake.back)));
        break;
    case REFUSAL_BENDS:
        buffer_printf(out, "a %s %s, but step %d would be bend %d", kind,
                      bends_text(effect_gait(effect).bends), effect->steps + 1, effect->bends);
        break;
    case REFUSAL_REVERSE:
        buffer_printf(out, "step %d would turn straight back, onto your second segment at %s",
                      effect->steps + 1, at.text);
        break;
    case REFUSAL_OFF_BOARD:
        buffer_printf(out, "step %d would leave the board at %s", effect->steps + 1,
                      space_name(board, effect->snake.head).text);
        break;
    case REFUSAL_WALL:
        narrate_wall(out, rules, effect, at.text);
        break;
    case REFUSAL_SPENT:
        buffer_printf(out, "step %d would enter the growth space at %s, which is spent for you",
                      effect->steps + 1, at.text);
        break;
    /* What the head meets is found only after its step has been counted. */
    case REFUSAL_OTHER_HEAD:
        buffer_printf(out, "step %d would touch the other head at %s, which blocks the way",
                      effect->steps, at.text);
        break;
    case REFUSAL_OWN_BODY:
        buffer_printf(out, "step %d would run into your own body at %s", effect->steps, at.text);
        explain_staying_tail(out, game, effect);
        break;
    case REFUSAL_ENDS_ON_BODY:
        buffer_printf(out, "a move may pass over your own body, but not end on it at %s", at.text);
        explain_staying_tail(out, game, effect);
        break;
    }
    name_line(out, settings, effect);
}

const char *bends_text(int bends) {
    static const char *const texts[MAX_MOVE_STEPS] = {"goes in a straight line", "may bend once",
                                                      "may bend twice", "may bend at every step"};
    return texts[bends];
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
