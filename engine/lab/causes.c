#include "lab/causes.h"

#include "words/result.h"

int64_t cause_games(const MatchStats *stats, Ending cause) {
    return stats->wins_by[ORANGE][cause] + stats->wins_by[BLUE][cause] +
           stats->wins_by[NOBODY][cause];
}

Ending commonest_cause(const MatchStats *stats, Ending except) {
    Ending commonest = ENDING_NONE;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        if (cause != except && cause_games(stats, cause) > cause_games(stats, commonest)) {
            commonest = cause;
        }
    }
    return commonest;
}

static Ending widest_margin(const int64_t *own, const int64_t *others) {
    Ending most = 0;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        if (own[cause] - others[cause] > own[most] - others[most]) {
            most = cause;
        }
    }
    return most;
}

Ending cause_of_advantage(const MatchStats *stats, Player favoured) {
    return widest_margin(stats->wins_by[favoured], stats->wins_by[opponent(favoured)]);
}

Ending commonest_stop(const MatchStats *stats) {
    return widest_margin(stats->wins_by[NOBODY], (const int64_t[ENDING_COUNT]){0});
}

ExampleKind commonest_example(const MatchStats *stats, Ending except) {
    const Ending cause = commonest_cause(stats, except);
    Player commonest = ORANGE;
    for (Player winner = BLUE; winner <= NOBODY; winner++) {
        if (stats->wins_by[winner][cause] > stats->wins_by[commonest][cause]) {
            commonest = winner;
        }
    }
    return example_of_ending(commonest, cause);
}

const char *cause_word(Ending cause) {
    static const char *const words[ENDING_COUNT] = {[ENDING_NONE] = "unfinished",
                                                    [CAUSE_BODY] = "body",
                                                    [CAUSE_HEADS] = "heads",
                                                    [CAUSE_STUCK] = "stuck"};
    return words[cause] ? words[cause] : ending_word(cause);
}

const char *cause_phrase(Ending cause) {
    static const char *const phrases[ENDING_COUNT] = {
        [ENDING_NONE] = "unfinished",
        [CAUSE_BODY] = "hit the other's body",
        [CAUSE_HEADS] = "head to head",
        [ENDING_SELF] = "hit its own body",
        [ENDING_EDGE] = "hit an edge or a wall",
        [ENDING_STARVED] = "starved",
        [ENDING_LENGTH] = "reached the target",
        [ENDING_GOAL] = "reached a goal",
        [CAUSE_STUCK] = "had no legal move",
        [ENDING_REPETITION] = "repetition",
        [ENDING_TURN_LIMIT] = "the turn limit",
        [ENDING_RESIGNED] = "resigned",
        [ENDING_AGREED] = "agreed a draw",
        [ENDING_FORFEIT] = "forfeited",
    };
    return phrases[cause];
}
