#include "shell/quiz.h"

#include "coach/outlook.h"
#include "import/log_read.h"
#include "notation/move_text.h"
#include "shell/display.h"
#include "view/ink.h"

static const Puzzle *present(const Shell *shell) {
    return &shell->quiz.puzzles.items[shell->quiz.current];
}

bool quiz_pose(Shell *shell) {
    Quiz *quiz = &shell->quiz;
    Cursor *cursor = log_from_text(present(shell)->log);
    if (!cursor) {
        return shell_fail(shell, "out of memory");
    }
    shell_adopt(shell, cursor);
    quiz->state = QUIZ_ASKING;
    quiz->start_ply = game_ply(&cursor->game);
    quiz->slipped = false;
    return true;
}

/* Adds ", Blue se se" to `told`. False once the game is over. */
static bool play(Shell *shell, Move move, Buffer *told) {
    MoveEffect effect;
    const bool played = !game_over(shell_game(shell)) && cursor_play(shell->cursor, move, &effect);
    if (played) {
        buffer_printf(told, "%s%s %s", told->length > 0 ? ", " : "", player_name(effect.mover),
                      move_text(&shell_rules(shell)->board, move).text);
    }
    return played && !game_over(shell_game(shell));
}

static void refute(Shell *shell, Move move, const Outlook *outlook) {
    Buffer told = {0};
    const Game *game = shell_game(shell);
    shell->quiz.retry_ply = game_ply(game);
    shell->quiz.state = QUIZ_REFUTED;
    shell->quiz.slipped = true;
    const bool goes_on = play(shell, move, &told);
    for (int i = 0; outlook->outcome == OUTCOME_LOSS && i < outlook->length; i++) {
        play(shell, outlook->line[i], &told);
    }
    if (outlook->outcome != OUTCOME_LOSS && goes_on && !rules_solo(game_rules(game))) {
        play(shell, puzzle_best_move(game), &told);
    }
    shell_say(shell, "%s%s%s: %s.",
              INKED(&shell->style, INK_BAD,
                    outlook->outcome == OUTCOME_LOSS ? "That loses" : "That lets the win slip"),
              buffer_text(&told));
    buffer_destroy(&told);
}

bool quiz_try(Shell *shell, Move move) {
    Quiz *quiz = &shell->quiz;
    const Game *game = shell_game(shell);
    const Puzzle *puzzle = present(shell);
    if (quiz->state != QUIZ_ASKING) {
        return shell_fail(shell, "press Enter first");
    }
    const Outlook outlook = outlook_of(game, move, OUTLOOK_PLIES);
    shell->stale = true;
    if (game_ply(game) == quiz->start_ply ? move != puzzle->best : outlook.outcome != OUTCOME_WIN) {
        refute(shell, move, &outlook);
        return true;
    }
    Buffer told = {0};
    const bool must_go_on =
        play(shell, move, &told) && puzzle->kind == PUZZLE_WIN &&
        (rules_solo(game_rules(game)) || play(shell, puzzle_best_move(game), &told));
    buffer_destroy(&told);
    quiz->state = must_go_on ? QUIZ_ASKING : QUIZ_SOLVED;
    quiz->clean_solves += !must_go_on && !quiz->slipped;
    shell_say(shell, "%s%s%s",
              INKED(&shell->style, INK_GOOD, must_go_on ? "Right. Now finish it." : "Solved."));
    return true;
}

bool do_skip(Shell *shell, Slice argument) {
    (void)argument;
    Quiz *quiz = &shell->quiz;
    if (quiz->current + 1 < quiz->puzzles.count) {
        quiz->current++;
        return quiz_pose(shell);
    }
    shell_say(shell, "That was the last. You solved %d of %d at the first try.", quiz->clean_solves,
              quiz->puzzles.count);
    shell->leaving = true;
    return true;
}

bool quiz_go_on(Shell *shell) {
    if (shell->quiz.state == QUIZ_SOLVED) {
        return do_skip(shell, slice_of(""));
    }
    if (shell->quiz.state == QUIZ_REFUTED) {
        cursor_seek(shell->cursor, shell->quiz.retry_ply);
        cursor_end_here(shell->cursor);
        shell->quiz.state = QUIZ_ASKING;
        shell->stale = true;
    }
    return true;
}

bool do_solution(Shell *shell, Slice argument) {
    (void)argument;
    const Game *game = shell_game(shell);
    if (shell->quiz.state == QUIZ_SOLVED) {
        return shell_fail(shell, "this one is solved; Enter goes on");
    }
    quiz_go_on(shell);
    const Move best =
        game_ply(game) == shell->quiz.start_ply ? present(shell)->best : puzzle_best_move(game);
    shell->quiz.slipped = true;
    display_move(shell, best);
    shell_say(shell, "The move is %s.", move_text(&game_rules(game)->board, best).text);
    return true;
}
