#include "lab/causes.h"

#include "play/movement.h"
#include "words/result.h"

Ending cause_of(const Game *game) {
    const Player loser = game->result.loser;
    const bool heads =
        game->result.ending == ENDING_CONTACT &&
        touches_only_head(&game->position, position_head(&game->position, loser), opponent(loser),
                          game->position.snakes[opponent(loser)].span);
    return heads ? CAUSE_HEADS : game->result.ending;
}

int64_t cause_games(const MatchStats *stats, Ending cause) {
    return stats->wins_by[ORANGE][cause] + stats->wins_by[BLUE][cause] +
           stats->wins_by[NOBODY][cause];
}

Ending commonest_cause(const MatchStats *stats, Ending except) {
    Ending commonest = except == ENDING_NONE ? CAUSE_BODY : ENDING_NONE;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        if (cause != except && cause_games(stats, cause) > cause_games(stats, commonest)) {
            commonest = cause;
        }
    }
    return commonest;
}

Ending cause_of_advantage(const MatchStats *stats, Player favoured) {
    const int64_t *own = stats->wins_by[favoured];
    const int64_t *others = stats->wins_by[opponent(favoured)];
    Ending most = 0;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        if (own[cause] - others[cause] > own[most] - others[most]) {
            most = cause;
        }
    }
    return most;
}

Ending commonest_stop(const MatchStats *stats) {
    const int64_t *undecided = stats->wins_by[NOBODY];
    Ending most = 0;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        if (undecided[cause] > undecided[most]) {
            most = cause;
        }
    }
    return most;
}

ExampleKind example_of_cause(const MatchStats *stats, Ending cause) {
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
