#include "coach/survey.h"

#include "coach/outlook.h"

void survey_moves(Survey *survey, const Game *game) {
    MoveEffect listed[MAX_MOVES];
    bool numbered[MAX_SPACES] = {false};
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    survey->move_count = survey->end_count = 0;
    for (int i = 0; i < iterator.sorted.count; i++) {
        game_try(game, iterator.sorted.at[i], &listed[i]);
        if (!numbered[listed[i].snake.head]) {
            numbered[listed[i].snake.head] = true;
            survey->ends[survey->end_count++] = listed[i].snake.head;
        }
    }
    for (int end = 0; end < survey->end_count; end++) {
        for (int i = 0; i < iterator.sorted.count; i++) {
            if (listed[i].snake.head == survey->ends[end]) {
                survey->effects[survey->move_count++] = listed[i];
            }
        }
    }
}

/* A quick win, a slow one, the length afterwards, a slow loss, a quick one. */
static int merit(const Game *game, const MoveEffect *effect) {
    const Outlook outlook =
        game ? outlook_of(game, effect->move, PLIES_OF_A_REPLY)
             : (Outlook){effect_wins(effect) ? OUTCOME_WIN : OUTCOME_UNKNOWN, .plies = 1};
    if (outlook.outcome == OUTCOME_WIN) {
        return MAX_LENGTH + 1 + OUTLOOK_PLIES - outlook.plies;
    }
    if (effect_loses(effect)) {
        return -OUTLOOK_PLIES;
    }
    return outlook.outcome == OUTCOME_LOSS ? outlook.plies - OUTLOOK_PLIES : effect->snake.length;
}

const MoveEffect *survey_best_to(const Survey *survey, const Game *game, Space end) {
    const MoveEffect *best = NULL;
    for (int i = 0; i < survey->move_count; i++) {
        const MoveEffect *effect = &survey->effects[i];
        if (effect->snake.head == end && (!best || merit(game, effect) > merit(game, best))) {
            best = effect;
        }
    }
    return best;
}

bool survey_end_loses(const Survey *survey, Space end) {
    bool loses = true;
    for (int i = 0; i < survey->move_count; i++) {
        loses &= survey->effects[i].snake.head != end || effect_loses(&survey->effects[i]);
    }
    return loses;
}
