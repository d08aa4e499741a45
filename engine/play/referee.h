/*
 * Decides how a game ends. The game, the searches, the solver and hints all ask here, passing in
 * what they know of the position's past and of its moves.
 */
#ifndef PLAY_REFEREE_H
#define PLAY_REFEREE_H

#include "play/effect.h"

typedef struct {
    Ending ending; /* ENDING_NONE while the game goes on */
    Player winner; /* NOBODY for a draw, and where a lone player loses */
    Player loser;  /* NOBODY for a draw, and where a lone player wins or is stopped */
} Result;

#define NO_RESULT ((Result){ENDING_NONE, NOBODY, NOBODY})

/* Returns the other player, or NOBODY in a game for one. */
static inline Player rival_of(const Rules *rules, Player player) {
    return rules_solo(rules) ? NOBODY : opponent(player);
}

static inline Result result_win(const Rules *rules, Player winner, Ending ending) {
    return (Result){ending, winner, rival_of(rules, winner)};
}

static inline Result result_loss(const Rules *rules, Player loser, Ending ending) {
    return (Result){ending, rival_of(rules, loser), loser};
}

/* A stop ends a game that could otherwise have gone on. */
static inline bool ending_is_stop(Ending ending) {
    return ending == ENDING_REPETITION || ending == ENDING_TURN_LIMIT;
}

/* Returns the result that a legal move brings about by itself. */
static inline Result referee_move(const Rules *rules, const MoveEffect *effect) {
    if (effect_wins(effect)) {
        return result_win(rules, effect->mover, effect->ending);
    }
    if (effect_loses(effect)) {
        return result_loss(rules, effect->mover, effect->ending);
    }
    return (Result){effect->ending, NOBODY, NOBODY};
}

static inline int referee_last_ply(const Rules *rules) {
    const int turns = rules->settings.end.turn_limit;
    return turns == 0 ? INT_MAX : turns * rules->settings.setup.players + rules_placings(rules);
}

static inline int referee_plies_left(const Position *position) {
    return position->rules->last_ply - position->ply;
}

/* `times` includes the present occurrence of the position. */
static inline bool referee_is_repeated(const Rules *rules, int times) {
    return rules_may_repeat(rules) && times >= rules->settings.end.repetition;
}

static inline Result referee_tiebreak(const Position *position, Ending stop) {
    const Rules *rules = position->rules;
    const int leads[] = {[TIEBREAK_LONGER] =
                             position->snakes[ORANGE].length - position->snakes[BLUE].length,
                         [TIEBREAK_ORANGE] = 1,
                         [TIEBREAK_BLUE] = -1};
    const int lead = leads[rules->settings.end.tiebreak];
    if (rules_solo(rules) || lead == 0) {
        return (Result){stop, NOBODY, NOBODY};
    }
    return result_win(rules, lead > 0 ? ORANGE : BLUE, stop);
}

/* Judges the start of a turn, ignoring repetition and the turn limit. */
ALWAYS_INLINE Result referee_turn_unlimited(const Position *position, bool can_move) {
    return can_move ? NO_RESULT : result_loss(position->rules, position->turn, ENDING_TRAPPED);
}

/* Judges the start of a turn. */
ALWAYS_INLINE Result referee_turn(const Position *position, bool can_move, bool repeated) {
    const Result result = referee_turn_unlimited(position, can_move);
    if (result.ending != ENDING_NONE || !(repeated || referee_plies_left(position) == 0)) {
        return result;
    }
    return referee_tiebreak(position, repeated ? ENDING_REPETITION : ENDING_TURN_LIMIT);
}

#endif
