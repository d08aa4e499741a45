#include "coach/lessons.h"
#include "ai/solve.h"
#include "coach/outlook.h"
#include "controller/quiz.h"
#include "game/compile.h"
#include "notation/move_text.h"
#include "support/games.h"
#include "support/table.h"
#include "support/test.h"

static Controller *class_for(const char *rules, int lesson) {
    Controller *table = table_of("", MODE_PLAY);
    ck_assert(quiz_teach(table, rules ? rules_copy(rules_with(rules)) : NULL, lesson));
    return table;
}

static void try_move(Controller *table, Move move) {
    ck_assert(quiz_try(table, move));
    output_clear(&table->output);
}

/* Takes what "solution" shows, until the step is done. */
static void solve_step(Controller *table) {
    for (int moves = 0; table->quiz.state != QUIZ_SOLVED; moves++) {
        ck_assert_int_lt(moves, OUTLOOK_PLIES);
        type_at(table, "solution|");
        ck_assert_int_ne(table->quiz.state, QUIZ_REFUTED);
    }
}

/* The solver must bear out the answer, and some other move must fail and be played out. */
static void prove_step(Controller *table) {
    const Exercise *step = quiz_exercise(table);
    const Game *game = &read_log(step->log).log.cursor->game;
    Game after;
    Solution solution = {0};
    ck_assert(game_init_copy(&after, game) && game_play(&after, step->best, &(MoveEffect){0}));
    ck_assert(game_over(&after) || solve(&solution, &after, OUTLOOK_PLIES, NULL, NULL));
    ck_assert(step->aim == AIM_WIN ? game_over(&after) || solution.outcome == OUTCOME_LOSS
                                   : !game_over(&after) && solution.outcome != OUTCOME_WIN);
    solution_destroy(&solution);
    game_destroy(&after);

    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; table->quiz.state != QUIZ_REFUTED;) {
        ck_assert_msg((move = move_iterator_next(&iterator)) != NO_MOVE, "%s: no move is wrong",
                      step->title);
        ck_assert(quiz_pose(table));
        try_move(table, move);
    }
    ck_assert_int_gt(game_ply(controller_game(table)), game_ply(game));
    assert_has(shown_at(table, ""), "try again");
}

enum { LESSONS = 10 };

TEST_EACH(each_lesson_of_the_course_is_proven_and_can_be_failed_and_done, LESSONS) {
    ck_assert_int_eq(lessons_in_course(), LESSONS);
    Controller *table = class_for(NULL, _i + 1);
    ck_assert_int_eq(quiz_exercise(table)->lesson, _i + 1);
    while (table->mode == MODE_PUZZLE && quiz_exercise(table)->lesson == _i + 1) {
        prove_step(table);
        solve_step(table);
        assert_has(shown_at(table, ""), quiz_exercise(table)->moral);
        type_at(table, "");
    }
    ck_assert(_i + 1 < LESSONS ? table->mode == MODE_PUZZLE : controller_has_bot(table));
}

TEST(after_a_wrong_try_a_move_is_the_next_try) {
    Controller *table = class_for(NULL, 1);
    type_at(table, "ne");
    assert_has(shown_at(table, ""), "Orange crashes: Blue's");
    type_at(table, "se se");
    ck_assert_int_eq(table->quiz.state, QUIZ_SOLVED);
    assert_has(type_at(table, "se se"), "Enter goes on");
}

static const char *const others[][2] = {
    {"duel", "Winning"},
    {"contact.bite=2; move.self=pass; board.size=9", "Biting"},
    {"snake-walls", "Food"},
};

TEST_EACH(other_rules_get_lessons_of_their_own_that_can_be_done, COUNT_OF(others)) {
    Controller *table = class_for(others[_i][0], 0);
    const char *titles = "";
    while (table->mode == MODE_PUZZLE) {
        titles = text_of("%s%s;", titles, quiz_exercise(table)->title);
        solve_step(table);
        type_at(table, "");
    }
    assert_has(titles, "Moving;");
    assert_has(titles, others[_i][1]);
}
