#include "controller/quiz.h"

#include "coach/outlook.h"
#include "controller/games.h"
#include "import/load.h"
#include "notation/move_text.h"
#include "words/ink.h"

static const Puzzle *present(const Controller *controller) {
    return &controller->quiz.puzzles.items[controller->quiz.current];
}

bool quiz_pose(Controller *controller) {
    Quiz *quiz = &controller->quiz;
    Cursor *cursor = log_from_text(present(controller)->log);
    if (!cursor) {
        return controller_fail(controller, "out of memory");
    }
    controller_open(controller, cursor);
    quiz->state = QUIZ_ASKING;
    quiz->start_ply = game_ply(&cursor->game);
    quiz->slipped = false;
    return true;
}

/* Adds ", Blue se se" to `told`. False once the game is over. */
static bool play(Controller *controller, Move move, Buffer *told) {
    MoveEffect effect;
    const bool played =
        !game_over(controller_game(controller)) && cursor_play(controller->cursor, move, &effect);
    if (played) {
        buffer_printf(told, "%s%s %s", told->length > 0 ? ", " : "", player_name(effect.mover),
                      move_text(&controller_rules(controller)->board, move).text);
    }
    return played && !game_over(controller_game(controller));
}

static void refute(Controller *controller, Move move, const Outlook *outlook) {
    Buffer told = {0};
    const Game *game = controller_game(controller);
    controller->quiz.retry_ply = game_ply(game);
    controller->quiz.state = QUIZ_REFUTED;
    controller->quiz.slipped = true;
    const bool goes_on = play(controller, move, &told);
    for (int i = 0; outlook->outcome == OUTCOME_LOSS && i < outlook->length; i++) {
        play(controller, outlook->line[i], &told);
    }
    if (outlook->outcome != OUTCOME_LOSS && goes_on && !rules_solo(game_rules(game))) {
        play(controller, puzzle_best_move(game), &told);
    }
    controller_say(
        controller, "%s%s%s: %s.",
        IN_INK(INK_BAD, outlook->outcome == OUTCOME_LOSS ? "That loses" : "That lets the win slip"),
        buffer_text(&told));
    buffer_destroy(&told);
}

bool quiz_try(Controller *controller, Move move) {
    Quiz *quiz = &controller->quiz;
    const Game *game = controller_game(controller);
    const Puzzle *puzzle = present(controller);
    if (quiz->state != QUIZ_ASKING) {
        return controller_fail(controller, "press Enter first");
    }
    const Outlook outlook = outlook_of(game, move, OUTLOOK_PLIES);
    if (game_ply(game) == quiz->start_ply ? move != puzzle->best : outlook.outcome != OUTCOME_WIN) {
        refute(controller, move, &outlook);
        return controller_moved(controller);
    }
    Buffer told = {0};
    const bool must_go_on =
        play(controller, move, &told) && puzzle->kind == PUZZLE_WIN &&
        (rules_solo(game_rules(game)) || play(controller, puzzle_best_move(game), &told));
    buffer_destroy(&told);
    quiz->state = must_go_on ? QUIZ_ASKING : QUIZ_SOLVED;
    quiz->clean_solves += !must_go_on && !quiz->slipped;
    controller_say(controller, "%s%s%s",
                   IN_INK(INK_GOOD, must_go_on ? "Right. Now finish it." : "Solved."));
    return controller_moved(controller);
}

bool do_skip(Controller *controller, Slice argument) {
    (void)argument;
    Quiz *quiz = &controller->quiz;
    if (quiz->current + 1 < quiz->puzzles.count) {
        quiz->current++;
        return quiz_pose(controller);
    }
    controller_say(controller, "That was the last. You solved %d of %d at the first try.",
                   quiz->clean_solves, quiz->puzzles.count);
    controller->finished = true;
    return true;
}

bool quiz_go_on(Controller *controller) {
    if (controller->quiz.state == QUIZ_SOLVED) {
        return do_skip(controller, slice_of(""));
    }
    if (controller->quiz.state == QUIZ_REFUTED) {
        cursor_seek(controller->cursor, controller->quiz.retry_ply);
        cursor_end_here(controller->cursor);
        controller->quiz.state = QUIZ_ASKING;
        controller_moved(controller);
    }
    return true;
}

bool do_solution(Controller *controller, Slice argument) {
    (void)argument;
    const Game *game = controller_game(controller);
    if (controller->quiz.state == QUIZ_SOLVED) {
        return controller_fail(controller, "this one is solved; Enter goes on");
    }
    quiz_go_on(controller);
    const Move best = game_ply(game) == controller->quiz.start_ply ? present(controller)->best
                                                                   : puzzle_best_move(game);
    controller->quiz.slipped = true;
    controller_show_move(controller, best);
    controller_say(controller, "The move is %s.", move_text(&game_rules(game)->board, best).text);
    return true;
}
