#include "words/narrate.h"

typedef enum { PRESENT, PAST } Tense;

static const char *in_tense(Tense tense, const char *present, const char *past) {
    return tense == PRESENT ? present : past;
}

static void narrate_arrival(Buffer *out, const Board *board, const MoveEffect *effect,
                            const Names *names, Tense tense) {
    const SpaceName head = space_name(board, effect->snake.head);
    const char *other = names->of[opponent(effect->mover)];
    const char *crashes = in_tense(tense, "crashes", "crashed");
    if (effect->ending == ENDING_CONTACT) {
        buffer_printf(out, "%s into %s at %s", crashes, other, head.text);
    } else if (effect->ending == ENDING_HEAD_ON) {
        buffer_printf(out, "%s %s's head at %s", in_tense(tense, "catches", "caught"), other,
                      head.text);
    } else if (effect->ending == ENDING_SELF) {
        buffer_printf(out, "%s into itself at %s", crashes, head.text);
    } else if (effect->ending == ENDING_EDGE && effect->obstacle == NOWHERE) {
        buffer_printf(out, "%s off the board at %s", crashes, head.text);
    } else if (effect->ending == ENDING_EDGE) {
        buffer_printf(out, "%s into the wall at %s", crashes,
                      space_name(board, effect->obstacle).text);
    } else if (move_kind(effect->move) == MOVE_DASH) {
        buffer_printf(out, "%s to %s", in_tense(tense, "dashes", "dashed"), head.text);
    } else {
        buffer_printf(out, "%s to %s", in_tense(tense, "moves", "moved"), head.text);
    }
}

static const char *const declarations[ENDING_COUNT][2] = {
    [ENDING_RESIGNED] = {[PRESENT] = "resigns", [PAST] = "resigned"},
    [ENDING_FORFEIT] = {[PRESENT] = "forfeits", [PAST] = "forfeited"},
    [ENDING_AGREED] = {[PRESENT] = "agrees a draw", [PAST] = "agreed a draw"},
};

static void narrate_past_change(Buffer *out, const MoveEffect *effect) {
    if (effect->bitten > 0) {
        buffer_printf(out, " and bit off %d", effect->bitten);
    } else if (effect->poisoned > 0) {
        if (effect->gained > 0) {
            buffer_printf(out, ", grew by %d", effect->gained);
        }
        buffer_printf(out, " and lost %d to poison", effect->poisoned);
    } else if (effect->gained > 0) {
        buffer_printf(out, " and grew by %d", effect->gained);
    } else if (effect->starved) {
        buffer_add(out, " and lost 1 to hunger");
    }
}

void narrate_past_move(Buffer *out, const Rules *rules, const MoveEffect *effect,
                       const Names *names) {
    buffer_printf(out, "%s ", names->of[effect->mover]);
    if (move_kind(effect->move) == MOVE_PLACE) {
        buffer_printf(out, "started on %s", space_name(&rules->board, effect->snake.head).text);
    } else if (move_is_declaration(effect->move)) {
        buffer_add(out, declarations[effect->ending][PAST]);
    } else {
        narrate_arrival(out, &rules->board, effect, names, PAST);
    }
    if (!ending_is_crash(effect->ending)) {
        narrate_past_change(out, effect);
    }
    buffer_add(out, ".");
}

void narrate_move_briefly(Buffer *out, const Rules *rules, const MoveEffect *effect) {
    if (move_is_declaration(effect->move)) {
        const bool agreed = effect->ending == ENDING_AGREED;
        buffer_add(out, agreed ? "draw" : declarations[effect->ending][PRESENT]);
        return;
    }
    if (move_kind(effect->move) == MOVE_DASH) {
        buffer_add(out, "dash ");
    }
    buffer_add(out, space_name(&rules->board, effect->snake.head).text);
    if (effect_loses(effect)) {
        buffer_add(out, " lost");
    } else if (effect->bitten > 0) {
        buffer_printf(out, " bit %d", effect->bitten);
    } else if (effect->gained != effect->poisoned) {
        buffer_printf(out, " %+d", effect->gained - effect->poisoned);
    }
}

void narrate_move(Buffer *out, const Rules *rules, const MoveEffect *effect, const Names *names) {
    if (move_kind(effect->move) == MOVE_PLACE) {
        buffer_printf(out, "starts with its head on %s",
                      space_name(&rules->board, effect->snake.head).text);
        return;
    }
    if (move_is_declaration(effect->move)) {
        buffer_add(out, declarations[effect->ending][PRESENT]);
        return;
    }
    narrate_arrival(out, &rules->board, effect, names, PRESENT);
    if (ending_is_crash(effect->ending)) {
        if (effect->bitten > 0) {
            buffer_printf(out, ", after biting off %d", effect->bitten);
        }
        return;
    }
    if (effect->bitten > 0) {
        buffer_printf(out, ", bites off %d", effect->bitten);
    }
    if (effect->gained > 0) {
        buffer_printf(out, ", grows by %d", effect->gained);
    } else if (effect->fed && effect->ending == ENDING_NONE) {
        buffer_add(out, ", can grow no longer");
    }
    if (effect->poisoned > 0) {
        buffer_printf(out, ", loses %d to poison", effect->poisoned);
    }
    if (effect->cost > 0) {
        buffer_printf(out, ", pays %d", effect->cost);
    }
    if (effect->starved) {
        buffer_add(out, effect->snake.length > 0 ? ", loses 1 to hunger" : ", starves");
    }
    if (effect->snake.length > 0 &&
        (effect->gained > 0 || effect->poisoned > 0 || effect->cost > 0 || effect->starved)) {
        buffer_printf(out, " (length %d)", effect->snake.length);
    }
}

static void narrate_cause(Buffer *out, const Game *game, const char *loser) {
    const Settings *settings = &game_rules(game)->settings;
    static const char *const of_loser[ENDING_COUNT] = {
        [ENDING_CONTACT] = "touched the other snake",
        [ENDING_HEAD_ON] = "was caught head-on",
        [ENDING_SELF] = "ran into its own body",
        [ENDING_EDGE] = "ran into an edge or a wall",
        [ENDING_STARVED] = "starved",
        [ENDING_TRAPPED] = "has no legal move",
        [ENDING_RESIGNED] = "resigned",
        [ENDING_FORFEIT] = "forfeited",
    };
    const Ending ending = game->result.ending;
    if (of_loser[ending]) {
        buffer_printf(out, "%s %s", loser, of_loser[ending]);
    } else if (ending == ENDING_LENGTH) {
        buffer_printf(out, "the snake reached length %d",
                      settings->clause_count > 0 ? game->position.snakes[game->result.winner].length
                                                 : settings->end.target_length);
    } else if (ending == ENDING_GOAL) {
        const Space goal = position_head(&game->position, game->result.winner);
        buffer_printf(out, "its head reached the goal at %s",
                      space_name(&game_rules(game)->board, goal).text);
    } else if (ending == ENDING_AGREED) {
        buffer_add(out, "both players agreed");
    } else {
        if (game->result.winner != NOBODY) {
            const bool by_length = settings->end.tiebreak == TIEBREAK_LONGER;
            buffer_add(out, by_length ? "the longer snake when " : "it lasted until ");
        }
        if (ending == ENDING_REPETITION) {
            buffer_printf(out, "the same position stood %d times", settings->end.repetition);
        } else {
            buffer_printf(out, "the limit of %d turn%s was reached", settings->end.turn_limit,
                          plural(settings->end.turn_limit));
        }
    }
}

void narrate_result(Buffer *out, const Game *game, const Names *names) {
    const Player winner = game->result.winner;
    const bool alone = rules_solo(game_rules(game));
    if (!game_over(game)) {
        buffer_printf(out, "Unfinished: %s is to move.", names->of[game->position.turn]);
        return;
    }
    if (winner != NOBODY) {
        buffer_printf(out, "%s wins: ", names->of[winner]);
    } else if (alone) {
        buffer_printf(out, "Game over at length %d: ", game->position.snakes[ORANGE].length);
    } else {
        buffer_add(out, "A draw: ");
    }
    narrate_cause(out, game, winner == NOBODY || alone ? "the snake" : names->of[opponent(winner)]);
    buffer_add(out, ".");
}
