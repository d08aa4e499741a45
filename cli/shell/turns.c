#include "shell/turns.h"

#include "shell/display.h"
#include "shell/navigation.h"
#include "shell/saving.h"
#include "shell/seats.h"
#include "system/clock.h"
#include "system/signals.h"
#include "view/move_lines.h"

#include <signal.h>
#include <stdlib.h>

enum { SHOW_BOTS_EVERY = 50 }; /* milliseconds */

/* Saved before it is shown, so that what has been seen is never lost. */
bool turns_play(Shell *shell, Move move) {
    MoveEffect effect;
    if (shell_task(shell) == TASK_CHOOSE_COLOUR) {
        shell->cursor->record->chosen = BLUE;
    }
    if (!cursor_play(shell->cursor, move, &effect)) {
        return shell_fail(shell, "%s", bot_failure_text(bot_failure_of(&effect)));
    }
    shell->paused = false;
    shell->stale = true;
    shell->titles = 0;
    for (SeatIndex seat = 0; seat < SEATS && game_over(shell_game(shell)); seat++) {
        bot_finish(&shell->seats[seat].bot, shell_game(shell));
    }
    shell_forget_analysis(shell);
    if (!shell->in_place) {
        write_move_line(&shell->unshown, shell_rules(shell), shell->cursor->node);
        buffer_add(&shell->unshown, "\n");
    }
    if (shell->interactive && shell_has_person(shell)) {
        saving_note_change(shell);
    } else if (saving_note_bots_move(shell)) {
        display_unshown(shell);
    }
    return true;
}

/* Between bots, the board is drawn no oftener than an eye could follow. */
static void announce_thinking(Shell *shell, int64_t *shown_at) {
    if (shell_has_person(shell) || milliseconds_now() >= *shown_at + SHOW_BOTS_EVERY) {
        char remark[64];
        snprintf(remark, sizeof remark, "%s is thinking; Ctrl-C hurries it.",
                 player_name(shell_actor(shell)));
        display_while_busy(shell, remark);
        *shown_at = shell->in_place ? milliseconds_now() : 0;
    }
}

/*
 * A forfeit is recorded against the colour to move. While the pie rule has a seat act for the other
 * colour, the seats must change for the right one to lose.
 */
static void take_colour_to_move(Shell *shell) {
    if (shell_actor(shell) != shell_game(shell)->position.turn) {
        seats_swap(shell);
    }
}

/* Against a person the game waits, since a win by forfeit is no pleasure. */
static bool take_failure(Shell *shell, const Bot *bot, BotFailure failure) {
    const char *who = player_name(shell_actor(shell));
    if (bot_failure_forfeits(failure) && !shell_has_person(shell)) {
        take_colour_to_move(shell);
        shell_warn(shell, "%s's bot %s", who, bot->detail);
        const bool ok = turns_play(shell, move_of_kind(MOVE_FORFEIT)) &&
                        (node_add_note(shell->cursor->node, NOTE_ON_MOVE, slice_of(bot->detail)) ||
                         shell_fail(shell, "out of memory"));
        saving_note_change(shell);
        return ok;
    }
    shell->paused = shell->stale = true;
    return failure == BOT_INTERRUPTED ||
           shell_fail(shell, bot->detail[0] ? "%s's bot %s" : "%s: %s", who,
                      bot_explain(bot, failure));
}

static bool play_bot_move(Shell *shell, int64_t *shown_at) {
    const Game *game = shell_game(shell);
    Seat *seat = shell_seat(shell, shell_actor(shell));
    const BotFailure failure =
        bot_is_open(&seat->bot) ? BOT_OK : bot_open(&seat->bot, seat->spec, game_rules(game));
    if (failure != BOT_OK) {
        return shell_fail(shell, "%s", bot_failure_text(failure));
    }
    const bool announce = shell->interactive && terminal_is_capable(stdout);
    if (announce) {
        announce_thinking(shell, shown_at);
    }
    const BotChoice choice = bot_choose(
        &seat->bot, &(BotTurn){game, &shell->rng, signal_flag(SIGINT), shell_task(shell)});
    fputs(announce && !shell->in_place ? "\r\033[K" : "", stdout);
    if (choice.failure != BOT_OK) {
        return take_failure(shell, &seat->bot, choice.failure);
    }
    if (choice.move == NO_MOVE) {
        seats_take_colour(shell, choice.colour);
        return true;
    }
    if (move_is_declaration(choice.move)) {
        take_colour_to_move(shell);
    }
    return turns_play(shell, choice.move);
}

bool turns_let_bots_play(Shell *shell) {
    int64_t shown_at = 0;
    while (shell_bot_to_move(shell) && !shell->paused && !ferror(stdout)) {
        if (!shell_has_person(shell) && bots_should_give_up(shell_game(shell))) {
            shell_say(shell, "Stopped after %d moves each: unfinished.", MAX_TURN_LIMIT);
            shell->paused = true;
        } else if (!play_bot_move(shell, &shown_at)) {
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
    Cursor *cursor = shell->cursor;
    const Game *game = &cursor->game;
    const int start = game_ply(game);
    int count = 1;
    if (!read_count(shell, argument, &count)) {
        return false;
    }
    Player *chosen = &cursor->record->chosen;
    *chosen =
        *chosen == NOBODY && rules_have_pie(game_rules(game)) && start > PLAYERS ? BLUE : *chosen;
    const bool seats_changed = *chosen == ORANGE;
    int reached = start;
    while (count > 0 &&
           (direction < 0 ? cursor_back(cursor)
                          : shell_task(shell) != TASK_CHOOSE_COLOUR && cursor_redo(cursor))) {
        const bool unchosen = seats_changed && game_ply(game) < PLAYERS;
        if (!shell_is_bot(shell, unchosen ? BLUE : shell_actor(shell)) ||
            !shell_has_person(shell) || !cursor->node->next ||
            shell_task(shell) == TASK_CHOOSE_COLOUR) {
            reached = game_ply(game);
            count--;
        }
    }
    cursor_seek(cursor, reached);
    cursor_end_here(cursor);
    if (seats_changed && *chosen == NOBODY) { /* ending before the choice has cleared it */
        seats_swap(shell);
    }
    shell_forget_analysis(shell);
    if (game_ply(game) == start) {
        return shell_fail(shell, "there is nothing to %s", direction < 0 ? "undo" : "redo");
    }
    shell->paused = !shell_has_person(shell);
    shell->stale = true;
    saving_note_change(shell);
    const int moved = abs(game_ply(game) - start);
    const bool kept = shell->interactive && direction < 0 &&
                      variation_after(cursor->record, cursor->node) == cursor->node->next;
    buffer_printf(&shell->unshown, "%s %d move%s.%s\n", direction < 0 ? "Took back" : "Replayed",
                  moved, plural(moved),
                  kept ? " With its notes, that line stays as a variation." : "");
    if (!shell->interactive) {
        display_unshown(shell);
    }
    return true;
}

bool do_undo(Shell *shell, Slice argument) {
    return step_through(shell, argument, -1);
}

bool do_redo(Shell *shell, Slice argument) {
    return step_through(shell, argument, 1);
}
