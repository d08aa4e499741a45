#include "shell/turns.h"

#include "shell/advice.h"
#include "shell/display.h"
#include "shell/keeping.h"
#include "shell/prompt.h"
#include "shell/stepping.h"
#include "system/signals.h"
#include "text/log_moves.h"
#include "text/narrate.h"
#include "view/story.h"

#include <signal.h>
#include <stdlib.h>

enum { DRAW_OFFER_NODES = 100000, TURNS_BEFORE_A_DRAW = 10 };

/* Saved before it is shown, so that what has been seen is never lost. */
static bool play(Shell *shell, Move move, Slice note) {
    Walk walk;
    if (!record_play(shell->record, move, &walk) ||
        !record_add_note(shell->record, shell_game(shell)->ply, NOTE_ON_MOVE, note)) {
        return shell_fail(shell, "out of memory");
    }
    shell->paused = false;
    shell->suggestion = NO_MOVE;
    keeping_note_change(shell);
    write_move_line(&shell->news, shell_game(shell), &walk);
    buffer_add(&shell->news, "\n");
    if (!shell->interactive || !shell_has_person(shell)) {
        display_news(shell);
    }
    return true;
}

static bool is_meant(const Shell *shell, const Walk *walk) {
    if (!shell->interactive || !walk_loses(walk) || move_kind(walk->move) > MOVE_DASH) {
        return true;
    }
    if (choices_sound(&shell_game(shell)->choices) == 0) {
        return true;
    }
    Buffer fate = {0};
    narrate_move(&fate, shell_rules(shell), walk);
    printf("%s %s and loses, though there is a safe move.\n", player_name(walk->mover),
           buffer_text(&fate));
    buffer_destroy(&fate);
    return prompt_confirm("Play it anyway?") || shell_fail(shell, "not played");
}

/* False if the game would not take it, having said why. */
static bool read_move(const Shell *shell, Slice text, Walk *walk) {
    Problem problem;
    return (move_take_label(shell_game(shell), &text, &problem) &&
            move_read(shell_game(shell), text, NOTATION_PROMPT, walk, &problem) == PARSED_MOVE) ||
           shell_fail(shell, "%s", problem.message);
}

/* The list that `moves` gave may be copied from: a line with its number, or the number alone. */
static bool read_typed_move(const Shell *shell, Slice text, Walk *walk) {
    Slice rest = text;
    int number = 0;
    if (!shell->interactive || !slice_to_int(slice_word(&rest, " "), 1, MAX_MOVES, &number)) {
        return read_move(shell, text, walk);
    }
    if (slice_trim(rest).length > 0) {
        return read_move(shell, slice_trim(rest), walk);
    }
    SpaceName end;
    if (!advice_marked_space(shell_game(shell), number, &end)) {
        shell_fail(shell, "no move has that mark; \"moves\" lists them");
        return false;
    }
    return read_move(shell, slice_of(end.text), walk);
}

bool turns_play_typed(Shell *shell, Slice line) {
    const int mark = slice_find(line, "#;");
    const Slice text = {line.at, mark};
    Walk walk = {0};
    if (!read_typed_move(shell, text, &walk)) {
        return false;
    }
    if (move_kind(walk.move) == MOVE_DRAW) {
        return do_draw(shell, text);
    }
    return is_meant(shell, &walk) && play(shell, walk.move, slice_skip(line, mark + 1));
}

bool turns_take_enter(Shell *shell) {
    const Game *game = shell_game(shell);
    const bool was_paused = shell->paused;
    shell->paused = false;
    if (!shell->interactive || was_paused || game_over(game) ||
        !position_placing(&game->position)) {
        return true;
    }
    return play(shell, shell->suggestion, slice_of(""));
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
    return play(shell, move, slice_of(""));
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
        shell->paused |= interrupted && shell_bot_to_move(shell);
    }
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
    keeping_note_change(shell);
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

bool do_resign(Shell *shell, Slice argument) {
    Walk walk = {0};
    return read_move(shell, slice_of("resign"), &walk) &&
           play(shell, walk.move, slice_skip(argument, 1));
}

/* A bot wants a game first, and then agrees unless it thinks that it is ahead. */
static bool bot_accepts_draw(Shell *shell) {
    const Game *game = shell_game(shell);
    if (game_moves_made(game) < PLAYERS * TURNS_BEFORE_A_DRAW) {
        return false;
    }
    Search *search = search_new(DRAW_OFFER_NODES);
    Evaluator *evaluator = evaluator_new(game_rules(game));
    const SearchLimits limits = {.nodes = DRAW_OFFER_NODES};
    const bool accepts =
        search && evaluator && search_run(search, evaluator, game, limits, &shell->rng).score >= 0;
    search_free(search);
    free(evaluator);
    return accepts;
}

bool do_draw(Shell *shell, Slice argument) {
    (void)argument;
    Walk walk = {0};
    if (!read_move(shell, slice_of("draw"), &walk)) {
        return false;
    }
    const Player other = opponent(walk.mover);
    const bool accepted =
        shell->seats[other].taken
            ? bot_accepts_draw(shell)
            : !shell->interactive || prompt_confirm("%s offers a draw. %s, do you accept?",
                                                    player_name(walk.mover), player_name(other));
    if (!accepted) {
        printf("%s declines, and the game goes on.\n", player_name(other));
        return true;
    }
    return play(shell, walk.move, slice_of(""));
}
