#include "controller/choice.h"

#include "moves/placing_list.h"
#include "notation/move_text.h"
#include "play/placing.h"
#include "variant/space_list.h"

enum { PLACINGS_DRAWN = 8 };

/* Returns 0 if no safe move ends there. */
static int number_of_end(const Survey *survey, Space end) {
    for (int i = 0; i < survey->end_count; i++) {
        if (survey->ends[i] == end) {
            return i + 1;
        }
    }
    return 0;
}

bool survey_take(Survey *survey, const Game *game, Scrutiny scrutiny) {
    const bool ok = judge_once(NULL, game, scrutiny, &survey->standings);
    survey->end_count = 0;
    for (int i = 0; i < survey->standings.count; i++) {
        const MoveEffect *effect = &survey->standings.moves[i].effect;
        if (!effect_loses(effect) && number_of_end(survey, effect->snake.head) == 0) {
            survey->ends[survey->end_count++] = effect->snake.head;
        }
        survey->numbers[i] = effect_loses(effect) ? 0 : number_of_end(survey, effect->snake.head);
    }
    return ok;
}

static bool is_an_end(const Choice *choice, const Survey *survey, Space space) {
    for (int i = 0; i < survey->standings.count; i++) {
        if (!choice->ruled_out[i] && survey->standings.moves[i].effect.snake.head == space) {
            return true;
        }
    }
    return false;
}

Space survey_end_named(const Survey *survey, const Board *board, Slice word) {
    int number = 0;
    Place place;
    if (slice_to_int(word, 1, survey->end_count, &number)) {
        return survey->ends[number - 1];
    }
    if (place_parse(word, &place) && is_an_end(&(Choice){0}, survey, board_space(board, place))) {
        return board_space(board, place);
    }
    return NOWHERE;
}

/* Draws a few placings at random, and returns the one whose head is farthest from home. */
static Move suggest_placing(const Game *game) {
    const Position *position = &game->position;
    const Place *places = position->rules->board.places;
    const int forward = position->turn == ORANGE ? 1 : -1;
    Rng rng = rng_stream(game->seed, position->turn);
    Move best = placings_random(position, &rng);
    for (int draw = 0; draw < PLACINGS_DRAWN; draw++) {
        const Move other = placings_random(position, &rng);
        if (forward * (places[move_head(other)].row - places[move_head(best)].row) > 0) {
            best = other;
        }
    }
    return best;
}

static void forget_clicks(Choice *choice) {
    *choice = (Choice){.offer = choice->offer, .end = NOWHERE, .hovered = NOWHERE};
}

void choice_reset(Choice *choice, const Game *game) {
    const LegalMoves *legal = &game->legal;
    choice->offer = NO_MOVE;
    if (!game_over(game) && position_placing(&game->position)) {
        choice->offer = suggest_placing(game);
    } else if (!game_over(game) && legal_moves_sound(legal) == 0) {
        choice->offer = moves_at(&game->position, legal, &legal->losing, 0);
    }
    forget_clicks(choice);
}

static Move neighbouring_placing(const Game *game, Move from, int direction) {
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    const Move first = move_iterator_next(&iterator);
    Move last = first;
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
        if (direction > 0 && last == from) {
            return move;
        }
        if (direction < 0 && move == from) {
            return last;
        }
        last = move;
    }
    return direction > 0 ? first : last;
}

/* The moves come in the order of their ends' numbers. */
static Move neighbouring_move(const Survey *survey, Move from, int direction) {
    Move moves[MAX_MOVES];
    int count = 0;
    int wanted = min_int(direction, 0); /* With nothing picked, it is the first or the last. */
    for (int number = 1; number <= survey->end_count; number++) {
        for (int i = 0; i < survey->standings.count; i++) {
            if (survey->numbers[i] == number) {
                moves[count] = survey->standings.moves[i].effect.move;
                if (moves[count] == from) {
                    wanted = count + direction;
                }
                count++;
            }
        }
    }
    return count > 0 ? moves[(wanted + count) % count] : NO_MOVE;
}

void choice_step(Choice *choice, const Survey *survey, const Game *game, int direction) {
    const Move from = choice_move(choice);
    forget_clicks(choice);
    if (position_placing(&game->position)) {
        choice->picked = neighbouring_placing(game, from, direction);
    } else {
        choice->picked = neighbouring_move(survey, from, direction);
    }
}

static Space last_space(const Board *board, Move placing) {
    Space spaces[MAX_PLACED_LENGTH];
    return spaces[placing_spaces(board, placing, spaces) - 1];
}

/* Returns the first legal placing that starts with `begun`, or NO_MOVE. */
static Move complete_placing(const Game *game, Move begun) {
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    Move move = move_iterator_next(&iterator);
    while (move != NO_MOVE && move_cut(move, move_count(begun)) != begun) {
        move = move_iterator_next(&iterator);
    }
    return move;
}

static Click click_placing(Choice *choice, const Game *game, Space space) {
    const Board *board = &game_rules(game)->board;
    Move begun = move_place(space);
    if (choice->begun != NO_MOVE) {
        const Space last = last_space(board, choice->begun);
        const Direction direction = board_direction(board, last, space);
        if (direction == NO_DIRECTION) {
            return space == last ? CLICK_DECIDED : CLICK_MISSED;
        }
        begun = move_then(choice->begun, direction);
    }
    const Move whole = complete_placing(game, begun);
    if (whole == NO_MOVE) {
        return CLICK_MISSED;
    }
    choice->begun = begun;
    choice->picked = whole;
    return whole == begun ? CLICK_DECIDED : CLICK_NARROWED;
}

static bool passes(const MoveEffect *effect, const Board *board, Space space) {
    for (int step = 1; step < effect->steps; step++) {
        if (effect_path(effect, board, step) == space) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_after(const Game *game, const MoveEffect *effect) {
    Position position;
    position_copy(&position, &game->position);
    position_apply(&position, effect, &(Undo){0});
    return position_hash(&position);
}

/* Routes differ only if they lead to different positions. */
static bool route_matters(const Choice *choice, const Survey *survey, const Game *game,
                          const MoveEffect *one) {
    for (int i = 0; i < survey->standings.count; i++) {
        const MoveEffect *other = &survey->standings.moves[i].effect;
        if (!choice->ruled_out[i] &&
            (other->ending != one->ending ||
             (one->ending == ENDING_NONE && hash_after(game, other) != hash_after(game, one)))) {
            return true;
        }
    }
    return false;
}

/* Returns the picked move if it is left, since a hint's route should stay; or else the best. */
static const Standing *best_left(const Choice *choice, const Survey *survey) {
    const Standing *best = NULL;
    for (int i = 0; i < survey->standings.count; i++) {
        const Standing *standing = &survey->standings.moves[i];
        if (choice->ruled_out[i]) {
            continue;
        }
        if (standing->effect.move == choice->picked) {
            return standing;
        }
        if (!best || standing_is_better(standing, best)) {
            best = standing;
        }
    }
    return best;
}

/* A clicked space is taken as a move's end if it can be, and otherwise as a step on the way. */
static Click click_move(Choice *choice, const Survey *survey, const Game *game, Space space) {
    if (space == choice->end) {
        return CLICK_DECIDED;
    }
    if (is_an_end(choice, survey, space)) {
        choice->end = space;
    }
    const bool has_safe_route = number_of_end(survey, choice->end) > 0;
    for (int i = 0; i < survey->standings.count; i++) {
        const MoveEffect *effect = &survey->standings.moves[i].effect;
        bool fits = effect->snake.head == space;
        if (space != choice->end) {
            fits = passes(effect, &game_rules(game)->board, space);
        }
        if (!fits || (has_safe_route && effect_loses(effect))) {
            choice->ruled_out[i] = true;
        }
    }
    const Standing *best = best_left(choice, survey);
    if (!best) {
        return CLICK_MISSED;
    }
    if (choice->end == NOWHERE) {
        choice->picked = NO_MOVE;
        return CLICK_NARROWED;
    }
    choice->picked = best->effect.move;
    choice->route_matters = route_matters(choice, survey, game, &best->effect);
    return choice->route_matters ? CLICK_NARROWED : CLICK_DECIDED;
}

/* A click that does not go with the earlier ones begins another move. */
Click choice_click(Choice *choice, const Survey *survey, const Game *game, Space space) {
    Click click = CLICK_MISSED;
    for (int attempt = 0; attempt < 2 && click == CLICK_MISSED; attempt++) {
        click = position_placing(&game->position) ? click_placing(choice, game, space)
                                                  : click_move(choice, survey, game, space);
        if (click == CLICK_MISSED) {
            forget_clicks(choice);
        }
    }
    return click;
}

void choice_write_routes(Buffer *out, const Choice *choice, const Survey *survey,
                         const Board *board) {
    Move routes[MAX_MOVES];
    int count = 0;
    for (int i = 0; i < survey->standings.count; i++) {
        if (!choice->ruled_out[i]) {
            routes[count++] = survey->standings.moves[i].effect.move;
        }
    }
    for (int i = 0; i < count; i++) {
        buffer_add_separator(out, i, count, "or");
        buffer_printf(out, "\"%s\"", move_text(board, routes[i]).text);
    }
}

static void mark_placing(const Choice *choice, Scene *scene) {
    MoveIterator iterator;
    game_open_moves(scene->game, &iterator);
    const int count = move_count(choice->begun);
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
        if (move_cut(move, count) == choice->begun && move_count(move) > count) {
            scene->tiles[last_space(scene->board, move_cut(move, count + 1))].clickable = true;
        }
    }
}

/* A step tells routes apart if some of them pass it, and some do not. */
static void mark_steps(const Choice *choice, const Survey *survey, Scene *scene) {
    for (Space space = 0; space < scene->board->spaces; space++) {
        bool some = false;
        bool all = true;
        for (int i = 0; i < survey->standings.count; i++) {
            if (!choice->ruled_out[i]) {
                const bool on_route =
                    passes(&survey->standings.moves[i].effect, scene->board, space);
                some |= on_route;
                all &= on_route;
            }
        }
        scene->tiles[space].clickable = some && !all;
    }
}

void choice_mark(const Choice *choice, const Survey *survey, Scene *scene) {
    if (choice->begun != NO_MOVE) {
        mark_placing(choice, scene);
    } else if (choice->route_matters) {
        mark_steps(choice, survey, scene);
    }
    for (int i = 0; i < survey->standings.count; i++) {
        const MoveEffect *effect = &survey->standings.moves[i].effect;
        Tile *tile = &scene->tiles[effect->snake.head];
        tile->mark = number_of_end(survey, effect->snake.head);
        tile->mark_bites |= effect->bitten > 0 && !effect_loses(effect);
    }
}
