#include "import/move_run.h"

#include "notation/move_text.h"
#include "play/turn.h"
#include "words/refusal.h"

/* The steps that `text` begins with, up to a wide gap unless every gap is one. */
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
    for (Token next; steps.count > 0 && token_is_step(next = token_take(&text)) &&
                     (next.gap != GAP_WIDE || gap == GAP_WIDE);
         steps.count++) {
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
    if (move_parse(position, (Slice){text.at, (int)(split - text.at)}, &move, &unused) !=
            PARSED_MOVE ||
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
    const Slice steps = measure_steps(token_is_keyword(first, KEYWORD_PLACE)
                                          ? slice_from(text, first.text.at + first.text.length)
                                          : text)
                            .text;
    MoveEffect effect;
    Problem whole;
    if (run->read == 0 && game_moves_made(game) > 0 && starts_a_game(game_rules(game), text)) {
        return problem_at(problem, first.text.at,
                          "this placing looks like the start of a second game; " ONE_GAME_A_LOG);
    }
    if (run->read == 1 && too_short && steps.length > 0 &&
        move_read(game, (Slice){first.text.at, (int)(steps.at + steps.length - first.text.at)},
                  &effect, &whole) == PARSED_IMPOSSIBLE) {
        run->read = 0; /* one move that is too long, not one and a bit */
        *problem = whole;
    }
    return false;
}

/* Of the gaps within a move, which begins at `text` and ends at `end`. */
static bool has_wide_gap(Slice text, const char *end) {
    text.length = (int)(end - text.at);
    bool wide = false;
    if (token_take(&text).kind == TOKEN_KEYWORD) {
        token_take(&text);
    }
    for (Token token; (token = token_take(&text)).kind != TOKEN_END;) {
        wide |= token.gap == GAP_WIDE;
    }
    return wide;
}

static int fewest_words(const Position *position) {
    return position_placing(position) ? position->rules->settings.setup.length
                                      : position->in_force->move.steps.low;
}

bool move_run_check(const Game *game, Slice text, bool labelled, MoveRun *run, Problem *problem) {
    Position later; /* the game's own is not copied until there is a second move */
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
            *run = (MoveRun){rest.at, run->read == 0 ? move : run->first, run->read + 1,
                             run->read + 1};
            return true;
        }
        if (has_wide_gap(start, rest.at)) {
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
