#include "import/move_run.h"

#include "notation/move_text.h"
#include "play/turn.h"
#include "words/refusal.h"

/* A series of steps, which ends at a wide gap unless its first gap is wide too. */
typedef struct {
    Slice text;
    int count;
    bool even; /* every gap is like the first */
    bool straight;
} Steps;

static Steps measure_steps(Slice text) {
    const Token first = token_take(&text);
    const Gap gap = token_peek(text).gap;
    Steps steps = {first.text, token_is_step(first), true, first.kind == TOKEN_DIRECTION};
    for (Token next = token_take(&text);
         steps.count > 0 && token_is_step(next) && (next.gap != GAP_WIDE || gap == GAP_WIDE);
         next = token_take(&text)) {
        steps.count++;
        steps.text.length = (int)(text.at - steps.text.at);
        steps.even &= next.gap == gap;
        steps.straight &= slice_alike(next.text, first.text);
    }
    return steps;
}

static bool check_not_a_dash(const Game *game, Slice text, Problem *problem) {
    const InForce *settings = game->position.in_force;
    if (game->position.snakes[game->position.turn].length < settings->dash.min_length ||
        text.length < 2 * settings->dash.steps - 1) {
        return true;
    }
    const Steps steps = measure_steps(text);
    if (!steps.straight || !steps.even || steps.count != settings->dash.steps ||
        steps.count <= settings->move.steps.high) {
        return true;
    }
    Move first = NO_MOVE;
    MoveEffect effect;
    if (move_parse(&game->position, token_peek(text).text, &first, problem) != PARSED_MOVE ||
        !game_try(game, move_dash(move_direction(first, 0), settings->dash.steps), &effect)) {
        return true;
    }
    return problem_at(problem, steps.text.at,
                      "this could be a dash or several moves; write \"%s\", or put a comma "
                      "between the moves",
                      move_text(&game_rules(game)->board, effect.move).text);
}

/* Whether the text is a legal dash up to `split`, and a legal move from there on. */
static bool splits_in_two(const Position *position, Slice text, const char *split) {
    Position later;
    Move move = NO_MOVE;
    MoveEffect effect;
    Problem unused;
    if (move_parse(position, slice_between(text.at, split), &move, &unused) != PARSED_MOVE ||
        !effect_of(&effect, position, move) || effect.ending != ENDING_NONE) {
        return false;
    }
    position_copy(&later, position);
    position_apply(&later, &effect, &(Undo){0});
    Slice rest = slice_from(text, split);
    return move_take(&later, &rest, &move, &unused) == PARSED_MOVE &&
           effect_of(&effect, &later, move);
}

static bool run_goes_on(Slice rest) {
    const Token next = token_peek(rest);
    return token_is_step(next) && next.gap != GAP_WIDE;
}

bool move_run_check_bent_dash(const Game *game, Slice text, Problem *problem) {
    Slice rest = text;
    const Token first = token_take(&rest);
    if (game->position.in_force->dash.bends == 0 || !token_is_keyword(first, KEYWORD_DASH)) {
        return true;
    }
    for (token_take(&rest); run_goes_on(rest); token_take(&rest)) {
        if (splits_in_two(&game->position, text, rest.at)) {
            return problem_at(problem, first.text.at,
                              "this could be a bent dash or two moves; write \"%s:\" before one "
                              "dash, or put a comma between two moves",
                              player_word(game->position.turn));
        }
    }
    return true;
}

/* Whether the text begins with what could be the first placing of a game. */
static bool starts_a_game(const Rules *rules, Slice text) {
    Position empty;
    Move move = NO_MOVE;
    MoveEffect effect;
    Problem unused;
    position_clear(&empty, rules);
    return rules_placings(rules) > 0 && move_take(&empty, &text, &move, &unused) == PARSED_MOVE &&
           move_kind(move) == MOVE_PLACE && effect_of(&effect, &empty, move);
}

/* Puts a likelier cause in place of the bad move's own, where there is one. */
static bool explain_fault(const Game *game, Slice text, MoveRun *run, bool too_short,
                          Problem *problem) {
    const Token first = token_peek(text);
    Slice after_keyword = text;
    if (token_is_keyword(first, KEYWORD_PLACE)) {
        token_take(&after_keyword);
    }
    const Slice steps = measure_steps(after_keyword).text;
    MoveEffect effect;
    Problem whole;
    if (run->read == 0 && game_moves_made(game) > 0 && starts_a_game(game_rules(game), text)) {
        return problem_at(problem, first.text.at,
                          "this placing looks like the start of a second game; " ONE_GAME_A_LOG);
    }
    if (run->read == 1 && too_short && steps.length > 0 &&
        move_read(game, slice_between(first.text.at, slice_end(steps)), &effect, &whole) ==
            PARSED_IMPOSSIBLE) {
        run->read = 0; /* It is one move that is too long, not one and a bit. */
        *problem = whole;
    }
    return false;
}

/* Whether there is a wide gap between the steps of a move. */
static bool has_wide_gap(Slice text) {
    bool wide = false;
    if (token_take(&text).kind == TOKEN_KEYWORD) {
        token_take(&text);
    }
    for (Token token = token_take(&text); token.kind != TOKEN_END; token = token_take(&text)) {
        wide |= token.gap == GAP_WIDE;
    }
    return wide;
}

static int fewest_words(const Position *position) {
    return position_placing(position) ? position->rules->settings.setup.length
                                      : position->in_force->move.steps.low;
}

bool move_run_check(const Game *game, Slice text, bool labelled, MoveRun *run, Problem *problem) {
    Position later; /* The game's position is copied only if there is a second move. */
    Rng food = game->food;
    const Position *position = &game->position;
    *run = (MoveRun){0};
    if (!check_not_a_dash(game, text, problem)) {
        return false;
    }
    for (Slice rest = text;; run->read++) {
        const Slice start = slice_from(rest, token_peek(rest).text.at);
        Move move = NO_MOVE;
        MoveEffect effect = {0};
        if (move_take(position, &rest, &move, problem) != PARSED_MOVE ||
            !(effect_of(&effect, position, move) ||
              refuse_move(game, &effect, start.at, problem))) {
            return explain_fault(game, text, run,
                                 measure_steps(start).count < fewest_words(position), problem);
        }
        if (!run_goes_on(rest)) {
            *run = (MoveRun){rest.at, move, run->read + 1};
            return true;
        }
        if (has_wide_gap(slice_between(start.at, rest.at))) {
            return problem_at(
                problem, start.at,
                "it is unclear where this move ends; put a comma after each whole move");
        }
        const Range steps = position->in_force->move.steps;
        if (move_kind(move) == MOVE_STEPS && steps.low < steps.high) {
            return problem_at(
                problem, start.at,
                "a move is %s here, so this is too long for one, and it is unclear where the first "
                "would end; put a comma after each move",
                steps_text(steps, "step").text);
        }
        if (labelled || effect.ending != ENDING_NONE) {
            run->read++;
            problem_at(problem, token_peek(rest).text.at,
                       labelled ? "only one move may follow a player's name"
                                : "the game is over before this");
            return explain_fault(game, text, run, true, problem);
        }
        if (position != &later) {
            position_copy(&later, position);
            position = &later;
        }
        position_apply(&later, &effect, &(Undo){0});
        food_place(&later, effect.mover, &food, &(FoodUndo){0});
    }
}
