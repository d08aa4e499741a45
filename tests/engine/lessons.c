#include "ai/solve.h"
#include "controller/quiz.h"
#include "game/compile.h"
#include "support/games.h"
#include "support/table.h"
#include "support/test.h"

/* Lesson 0 is the first. */
static Controller *class_for(const char *rules, int lesson) {
    Controller *table = table_of("", MODE_PLAY);
    ck_assert(controller_teach(table, rules ? rules_copy(rules_with(rules)) : NULL));
    if (lesson > 0) {
        type_at(table, text_of("lessons %d", lesson));
    }
    return table;
}

/* Takes what "solution" shows, until the step is done. */
static void solve_step(Controller *table) {
    for (int moves = 0; stage_at(table) != STAGE_RIGHT; moves++) {
        ck_assert_int_lt(moves, PLIES_OF_A_TRAP);
        type_at(table, "solution|");
        ck_assert_int_ne(stage_at(table), STAGE_WRONG);
    }
}

/* The solver must bear out the answer, and some other move must fail and be played out. */
static void prove_step(Controller *table) {
    const Exercise *step = quiz_exercise(table);
    const Game *game = &read_log(step->log).log.cursor->game;
    Game after;
    Solution solution = {0};
    ck_assert(game_init_copy(&after, game) && game_play(&after, step->best, &(MoveEffect){0}));
    ck_assert(game_over(&after) ||
              solve(&solution, &after, (SolveLimits){.plies = PLIES_OF_A_TRAP}));
    ck_assert(step->aim == AIM_WIN ? game_over(&after) || solution.outcome == OUTCOME_LOSS
                                   : !game_over(&after) && solution.outcome != OUTCOME_WIN);
    solution_destroy(&solution);
    game_destroy(&after);

    MoveIterator iterator;
    game_open_moves(game, &iterator);
    while (stage_at(table) != STAGE_WRONG) {
        const Move move = move_iterator_next(&iterator);
        ck_assert_msg(move != NO_MOVE, "%s: no move is wrong", step->title);
        table->quiz.current--;
        type_at(table, text_of("skip|%s", move_text(&game_rules(game)->board, move).text));
    }
    ck_assert_int_gt(game_ply(controller_position(table)), game_ply(game));
}

static void do_lesson(Controller *table, int lesson) {
    ck_assert_int_eq(quiz_exercise(table)->lesson, lesson);
    while (table->mode == MODE_EXERCISE && quiz_exercise(table)->lesson == lesson) {
        prove_step(table);
        solve_step(table);
        assert_has(shown_at(table, ""), quiz_exercise(table)->moral);
        type_at(table, "");
    }
}

enum { LESSONS = 12 };

TEST_EACH(each_lesson_of_the_course_is_proven_and_can_be_failed_and_done, LESSONS) {
    Controller *table = class_for(NULL, _i + 1);
    do_lesson(table, _i + 1);
    ck_assert(_i + 1 < LESSONS ? table->mode == MODE_EXERCISE : controller_has_bot(table));
}

TEST(coils_course_ends_with_its_own_lesson) {
    Controller *table = class_for("coil", 9);
    assert_has(quiz_exercise(table)->title, "rings");
    do_lesson(table, 9);
    ck_assert_str_eq(controller_rules(table)->settings.variant.name, "Coil");
}

static const char *const answers[] = {"f7", "nw ne", "e6 f7", "F7"};

TEST_EACH(a_lesson_takes_its_answer_however_it_is_typed, COUNT_OF(answers)) {
    Controller *table = class_for(NULL, 2);
    type_at(table, "f5|");
    type_at(table, answers[_i]);
    ck_assert_int_eq(stage_at(table), STAGE_RIGHT);
}

TEST(after_a_wrong_try_a_move_is_the_next_try) {
    Controller *table = class_for(NULL, 1);
    type_at(table, "ne");
    assert_has(shown_at(table, ""), "Orange crashes: Blue's");
    type_at(table, "se se");
    ck_assert_int_eq(stage_at(table), STAGE_RIGHT);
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
    while (table->mode == MODE_EXERCISE) {
        titles = text_of("%s%s;", titles, quiz_exercise(table)->title);
        solve_step(table);
        type_at(table, "");
    }
    assert_has(titles, "Moving;");
    assert_has(titles, others[_i][1]);
}
