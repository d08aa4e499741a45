#include "shell/turns.h"

#include "shell/display.h"
#include "shell/saving.h"
#include "shell/stepping.h"
#include "system/signals.h"
#include "view/story.h"

#include <signal.h>
#include <stdlib.h>

/* Saved before it is shown, so that what has been seen is never lost. */
bool turns_play(Shell *shell, Move move) {
    Walk walk;
    if (!record_play(shell->record, move, &walk)) {
        return shell_fail(shell, "out of memory");
    }
    shell->paused = false;
    shell->stale = true;
    shell->suggestion = NO_MOVE;
    shell->titles = 0;
    write_move_line(&shell->news, shell_game(shell), &walk);
    buffer_add(&shell->news, "\n");
    if (shell->interactive && shell_has_person(shell)) {
        saving_note_change(shell);
    } else if (saving_note_bots_move(shell)) {
        display_news(shell);
    }
    return true;
}

bool turns_take_enter(Shell *shell) {
    const Game *game = shell_game(shell);
    const bool was_paused = shell->paused;
    shell->paused = false;
    if (!shell->interactive || was_paused || game_over(game) ||
        !position_placing(&game->position)) {
        return true;
    }
    return turns_play(shell, shell->suggestion);
}

static bool play_bot_move(Shell *shell) {
    const Game *game = shell_game(shell);
    Seat *seat = &shell->seats[game->position.turn];
    if (!seat->bot && !(seat->bot = bot_new(seat->spec, game_rules(game)))) {
        return shell_fail(shell, "out of memory");
    }
    const bool announce = shell->interactive && terminal_is_capable(stdout);
    if (announce) {
        printf("%s is thinking; Ctrl-C hurries it.", player_name(game->position.turn));
        fflush(stdout);
    }
    const Move move = bot_choose(seat->bot, game, &shell->rng, signal_flag(SIGINT));
    fputs(announce ? "\r\033[K" : "", stdout);
    return turns_play(shell, move);
}

bool turns_let_bots_play(Shell *shell) {
    while (shell_bot_to_move(shell) && !shell->paused && !ferror(stdout)) {
        if (!shell_has_person(shell) && bots_should_give_up(shell_game(shell))) {
            printf("Stopped after %d moves each: unfinished.\n", MAX_TURN_LIMIT);
            shell->paused = true;
        } else if (!play_bot_move(shell)) {
            return false;
        }
        const bool interrupted = shell->interactive ? signal_take(SIGINT) : *signal_flag(SIGINT);
        shell->paused |= (interrupted || signal_ending() != 0) && shell_bot_to_move(shell);
    }
    saving_catch_up(shell);
    return true;
}

/* Against a bot, one step is back or on to the person's next turn. */
static bool step_through(Shell *shell, Slice argument, int direction) {
    Game *game = shell_game(shell);
    const int start = game->ply;
    int count = 1;
    if (!read_count(shell, argument, &count)) {
        return false;
    }
    for (int ply = start + direction; count > 0 && ply >= 0 && ply <= game->recorded;
         ply += direction) {
        const bool persons = !shell->seats[rules_mover(game_rules(game), ply + 1)].taken;
        if (persons || !shell_has_person(shell) || ply == game->recorded) {
            game_seek(game, ply);
            count--;
        }
    }
    if (game->ply == start) {
        return shell_fail(shell, "there is nothing to %s", direction < 0 ? "undo" : "redo");
    }
    shell->paused = !shell_has_person(shell);
    shell->stale = true;
    saving_note_change(shell);
    const int moved = abs(game->ply - start);
    buffer_printf(&shell->news, "%s %d move%s.\n", direction < 0 ? "Took back" : "Replayed", moved,
                  plural(moved));
    if (!shell->interactive) {
        display_news(shell);
    }
    return true;
}

bool do_undo(Shell *shell, Slice argument) {
    return step_through(shell, argument, -1);
}

bool do_redo(Shell *shell, Slice argument) {
    return step_through(shell, argument, 1);
}
