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
    return stats->endings[cause] + (cause == CAUSE_HEADS  ? stats->head_contacts
                                    : cause == CAUSE_BODY ? -stats->head_contacts
                                                          : 0);
}

Ending commonest_cause(const MatchStats *stats, Ending except) {
    Ending commonest = except == ENDING_NONE ? CAUSE_BODY : ENDING_NONE;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        commonest = cause != except && cause_games(stats, cause) > cause_games(stats, commonest)
                        ? cause
                        : commonest;
    }
    return commonest;
}

const char *cause_word(Ending cause) {
    return cause == CAUSE_BODY    ? "body"
           : cause == CAUSE_HEADS ? "heads"
           : cause == CAUSE_STUCK ? "stuck"
           : cause == ENDING_NONE ? "unfinished"
                                  : ending_word(cause);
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
