#include "controller/survey.h"

#include "variant/space_list.h"

int survey_number_of(const Survey *survey, Space end) {
    for (int i = 0; i < survey->end_count; i++) {
        if (survey->ends[i] == end) {
            return i + 1;
        }
    }
    return 0;
}

bool survey_take(Survey *survey, const Game *game, Scrutiny scrutiny) {
    Judge judge = {0};
    const bool ok = judge_moves(&judge, game, scrutiny, &survey->standings);
    judge_destroy(&judge);
    survey->end_count = 0;
    for (int i = 0; i < survey->standings.count; i++) {
        const MoveEffect *effect = &survey->standings.moves[i].effect;
        if (!effect_loses(effect) && survey_number_of(survey, effect->snake.head) == 0) {
            survey->ends[survey->end_count++] = effect->snake.head;
        }
    }
    return ok;
}

Space survey_end_named(const Survey *survey, const Board *board, Slice word) {
    int number = 0;
    if (slice_to_int(word, 1, survey->end_count, &number)) {
        return survey->ends[number - 1];
    }
    Place place;
    const Space space = place_parse(word, &place) ? board_space(board, place) : NOWHERE;
    for (int i = 0; i < survey->standings.count; i++) {
        if (survey->standings.moves[i].effect.snake.head == space) {
            return space;
        }
    }
    return NOWHERE;
}
