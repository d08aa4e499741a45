/* Plays a game of duel in which each side takes the move that leaves it longest. */
#include <slither.h>
#include <stdio.h>

static int choose(slither_game *game) {
    const slither_player me = slither_turn(game);
    int best = 0;
    int best_score = -1;
    for (int i = 0; i < slither_move_count(game); i++) {
        if (slither_play(game, slither_move(game, i), NULL)) {
            const bool lost = slither_winner(game) != SLITHER_NOBODY && slither_winner(game) != me;
            const int score = lost ? 0 : slither_length(game, me);
            slither_undo(game);
            if (score > best_score) {
                best = i;
                best_score = score;
            }
        }
    }
    return best;
}

int main(void) {
    slither_error *error = NULL;
    slither_rules *rules = slither_rules_load("duel", NULL, &error);
    slither_game *game = rules ? slither_game_new(rules, 1, &error) : NULL;
    bool ok = game != NULL;
    while (ok && slither_turn(game) != SLITHER_NOBODY) {
        ok = slither_play(game, slither_move(game, choose(game)), &error);
    }
    if (ok) {
        printf("%s after %d moves\n", slither_reason(game), slither_ply(game));
    } else {
        fprintf(stderr, "%s\n", slither_error_message(error));
    }
    slither_error_free(error);
    slither_game_free(game);
    slither_rules_free(rules);
    return ok ? 0 : 1;
}
