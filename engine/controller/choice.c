#include "controller/choice.h"

#include "moves/placing_list.h"
#include "notation/move_text.h"
#include "play/placing.h"

enum { PLACINGS_DRAWN = 8 };

/* Of a few at random, the one whose head is farthest from home. */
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
    choice->offer = game_over(game)                     ? NO_MOVE
                    : position_placing(&game->position) ? suggest_placing(game)
                    : legal_moves_sound(legal) == 0
                        ? moves_at(&game->position, legal, &legal->losing, 0)
                        : NO_MOVE;
    forget_clicks(choice);
}

static Move neighbouring_placing(const Game *game, Move from, int direction) {
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    const Move first = move_iterator_next(&iterator);
    Move last = first;
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE; last = move) {
        if ((direction > 0 ? last : move) == from) {
            return direction > 0 ? move : last;
        }
    }
    return direction > 0 ? first : last;
}

static Move neighbouring_move(const Game *game, Move from, int direction) {
    Survey survey;
    survey_moves(&survey, game);
    const int count = survey.move_count;
    int at = direction > 0 ? count - 1 : 0;
    for (int i = 0; i < count; i++) {
        at = survey.effects[i].move == from ? i : at;
    }
    return count > 0 ? survey.effects[(at + direction + count) % count].move : NO_MOVE;
}

void choice_step(Choice *choice, const Game *game, int direction) {
    const Move from = choice_move(choice);
    forget_clicks(choice);
    choice->picked = position_placing(&game->position) ? neighbouring_placing(game, from, direction)
                                                       : neighbouring_move(game, from, direction);
}

static Space last_space(const Board *board, Move placing) {
    Space spaces[MAX_PLACED_LENGTH];
    return spaces[placing_spaces(board, placing, spaces) - 1];
}

/* The first legal placing that begins so, or NO_MOVE. */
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

/* The moves that are left. */
static void survey_open(Survey *open, const Choice *choice, const Survey *all) {
    open->move_count = 0;
    for (int i = 0; i < all->move_count; i++) {
        if (!choice->ruled_out[i]) {
            open->effects[open->move_count++] = all->effects[i];
        }
    }
}

static bool is_among(const Survey *survey, Move move) {
    bool found = false;
    for (int i = 0; i < survey->move_count; i++) {
        found |= survey->effects[i].move == move;
    }
    return found;
}

static uint64_t hash_after(const Game *game, const MoveEffect *effect) {
    Position position;
    position_copy(&position, &game->position);
    position_apply(&position, effect, &(Undo){0});
    return position_hash(&position);
}

static bool route_matters(const Survey *open, const Game *game) {
    const MoveEffect *first = &open->effects[0];
    for (int i = 1; i < open->move_count; i++) {
        const MoveEffect *other = &open->effects[i];
        if (other->ending != first->ending ||
            (first->ending == ENDING_NONE && hash_after(game, other) != hash_after(game, first))) {
            return true;
        }
    }
    return false;
}

/* A space is taken as an end if it can be, and else as a step on the way. */
static Click click_move(Choice *choice, const Game *game, Space space, bool assisted) {
    if (space == choice->end) {
        return CLICK_DECIDED;
    }
    Survey all;
    Survey open;
    survey_moves(&all, game);
    survey_open(&open, choice, &all);
    if (survey_best_to(&open, NULL, space)) {
        choice->end = space;
    }
    for (int i = 0; i < all.move_count; i++) {
        const MoveEffect *effect = &all.effects[i];
        choice->ruled_out[i] |= space == choice->end
                                    ? effect->snake.head != space
                                    : !passes(effect, &game_rules(game)->board, space);
    }
    survey_open(&open, choice, &all);
    if (open.move_count == 0) {
        return CLICK_MISSED;
    }
    if (choice->end == NOWHERE) {
        choice->picked = NO_MOVE;
        return CLICK_NARROWED;
    }
    if (!is_among(&open, choice->picked)) { /* a hint's route stays */
        choice->picked = survey_best_to(&open, assisted ? game : NULL, choice->end)->move;
    }
    return route_matters(&open, game) ? CLICK_NARROWED : CLICK_DECIDED;
}

/* A click that does not go with the earlier ones begins another move. */
Click choice_click(Choice *choice, const Game *game, Space space, bool assisted) {
    Click click = CLICK_MISSED;
    for (int attempt = 0; attempt < 2 && click == CLICK_MISSED; attempt++) {
        click = position_placing(&game->position) ? click_placing(choice, game, space)
                                                  : click_move(choice, game, space, assisted);
        if (click == CLICK_MISSED) {
            forget_clicks(choice);
        }
    }
    return click;
}

Click choice_take_mark(Choice *choice, const Game *game, int number, bool assisted) {
    Survey survey;
    survey_moves(&survey, game);
    forget_clicks(choice);
    return number <= survey.end_count ? click_move(choice, game, survey.ends[number - 1], assisted)
                                      : CLICK_MISSED;
}

void choice_write_routes(Buffer *out, const Choice *choice, const Game *game) {
    Survey all;
    Survey open;
    survey_moves(&all, game);
    survey_open(&open, choice, &all);
    for (int i = 0; i < open.move_count; i++) {
        buffer_add_separator(out, i, open.move_count, "or");
        buffer_printf(out, "\"%s\"",
                      move_text(&game_rules(game)->board, open.effects[i].move).text);
    }
}

static void mark_placing(const Choice *choice, Scene *scene) {
    MoveIterator iterator;
    game_open_moves(scene->game, &iterator);
    const int count = move_count(choice->begun);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        if (move_cut(move, count) == choice->begun && move_count(move) > count) {
            scene->tiles[last_space(scene->board, move_cut(move, count + 1))].clickable = true;
        }
    }
}

void choice_mark(const Choice *choice, Scene *scene) {
    if (choice->begun != NO_MOVE) {
        mark_placing(choice, scene);
    }
    Survey all;
    Survey open;
    survey_moves(&all, scene->game);
    survey_open(&open, choice, &all);
    scene_add_marks(scene, &all);
    for (Space space = 0; space < scene->board->spaces; space++) {
        int ending = 0;
        int passing = 0;
        for (int i = 0; i < open.move_count; i++) {
            ending += open.effects[i].snake.head == space;
            passing += passes(&open.effects[i], scene->board, space);
        }
        if (ending == 0) {
            scene->tiles[space].mark = 0;
        }
        scene->tiles[space].clickable |=
            choice->end != NOWHERE && passing > 0 && passing < open.move_count;
    }
}
