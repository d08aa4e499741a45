#include "words/narrate.h"

static void narrate_arrival(Buffer *out, const Board *board, const MoveEffect *effect) {
    const SpaceName head = space_name(board, effect->snake.head);
    const char *other = player_name(opponent(effect->mover));
    if (effect->ending == ENDING_CONTACT) {
        buffer_printf(out, "crashes into %s at %s", other, head.text);
    } else if (effect->ending == ENDING_HEAD_ON) {
        buffer_printf(out, "catches %s's head at %s", other, head.text);
    } else if (effect->ending == ENDING_SELF) {
        buffer_printf(out, "crashes into itself at %s", head.text);
    } else if (effect->ending == ENDING_EDGE && effect->obstacle == NOWHERE) {
        buffer_printf(out, "crashes off the board at %s", head.text);
    } else if (effect->ending == ENDING_EDGE) {
        buffer_printf(out, "crashes into the wall at %s", space_name(board, effect->obstacle).text);
    } else {
        buffer_printf(out, "%s to %s", move_kind(effect->move) == MOVE_DASH ? "dashes" : "moves",
                      head.text);
    }
}

void narrate_move(Buffer *out, const Rules *rules, const MoveEffect *effect) {
    if (move_kind(effect->move) == MOVE_PLACE) {
        buffer_printf(out, "starts with its head on %s",
                      space_name(&rules->board, effect->snake.head).text);
        return;
    }
    if (move_is_declaration(effect->move)) {
        buffer_add(out, effect->ending == ENDING_RESIGNED  ? "resigns"
                        : effect->ending == ENDING_FORFEIT ? "forfeits"
                                                           : "agrees a draw");
        return;
    }
    narrate_arrival(out, &rules->board, effect);
    if (effect->bitten > 0 && ending_is_crash(effect->ending)) {
        buffer_printf(out, ", after biting off %d", effect->bitten);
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
    if (effect->cost > 0) {
        buffer_printf(out, ", pays %d", effect->cost);
    }
    if (effect->starved) {
        buffer_add(out, effect->snake.length > 0 ? ", loses 1 to hunger" : ", starves");
    }
    if (effect->snake.length > 0 && (effect->gained > 0 || effect->cost > 0 || effect->starved)) {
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
        buffer_printf(out, "its head reached the goal at %s",
                      space_name(&game_rules(game)->board,
                                 position_head(&game->position, game->result.winner))
                          .text);
    } else if (ending == ENDING_AGREED) {
        buffer_add(out, "both players agreed");
    } else {
        buffer_add(out, game->result.winner == NOBODY               ? ""
                        : settings->end.tiebreak == TIEBREAK_LONGER ? "the longer snake when "
                                                                    : "it lasted until ");
        if (ending == ENDING_REPETITION) {
            buffer_printf(out, "the same position stood %d times", settings->end.repetition);
        } else {
            buffer_printf(out, "the limit of %d turn%s was reached", settings->end.turn_limit,
                          plural(settings->end.turn_limit));
        }
    }
}

void narrate_result(Buffer *out, const Game *game, const char *winner_name) {
    const Player winner = game->result.winner;
    if (!game_over(game)) {
        buffer_printf(out, "Unfinished: %s is to move.", player_name(game->position.turn));
        return;
    }
    if (winner != NOBODY && winner_name[0]) {
        buffer_printf(out, "%s (%s) wins: ", player_name(winner), winner_name);
    } else if (winner != NOBODY) {
        buffer_printf(out, "%s wins: ", player_name(winner));
    } else if (rules_solo(game_rules(game))) {
        buffer_printf(out, "Game over at length %d: ", game->position.snakes[ORANGE].length);
    } else {
        buffer_add(out, "A draw: ");
    }
    narrate_cause(out, game,
                  rules_solo(game_rules(game)) ? "the snake" : player_name(opponent(winner)));
    buffer_add(out, ".");
}
