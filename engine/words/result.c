#include "words/result.h"

#include <stdio.h>

static const char *const ending_words[ENDING_COUNT + 1] = {
    [ENDING_NONE] = "unfinished",
    [ENDING_CONTACT] = "contact",
    [ENDING_HEAD_ON] = "head-on",
    [ENDING_SELF] = "self",
    [ENDING_EDGE] = "edge",
    [ENDING_STARVED] = "starved",
    [ENDING_LENGTH] = "length",
    [ENDING_GOAL] = "goal",
    [ENDING_TRAPPED] = "trapped",
    [ENDING_REPETITION] = "repetition",
    [ENDING_TURN_LIMIT] = "turn-limit",
    [ENDING_RESIGNED] = "resigned",
    [ENDING_AGREED] = "agreed",
    [ENDING_FORFEIT] = "forfeit",
};

const char *ending_word(Ending ending) {
    return ending_words[ending];
}

ResultText result_text(const Rules *rules, Result result) {
    ResultText written;
    const char *reason = ending_word(result.ending);
    if (result.ending == ENDING_NONE) {
        snprintf(written.text, sizeof written.text, "%s", reason);
    } else if (result.winner != NOBODY) {
        snprintf(written.text, sizeof written.text, "%s wins (%s)", player_word(result.winner),
                 reason);
    } else {
        snprintf(written.text, sizeof written.text, "%s (%s)", rules_solo(rules) ? "lost" : "draw",
                 reason);
    }
    return written;
}

Ending ending_parse(Slice word) {
    return (Ending)max_int(slice_among(word, ending_words), ENDING_NONE);
}

Player player_parse(Slice word) {
    Player player = ORANGE;
    while (player < NOBODY && !slice_is(word, player_word(player))) {
        player++;
    }
    return player;
}
