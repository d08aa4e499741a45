#include "coach/puzzles.h"
#include "support/games.h"
#include "support/test.h"

static const char *const variants[] = {"", "duel", "mini",
                                       "board.grid=square; board.size=7; growth.spaces=centre"};

TEST_EACH(each_puzzle_has_one_solution_that_the_solver_confirms_and_the_easiest_come_first,
          COUNT_OF(variants)) {
    Exercises puzzles = {0};
    ck_assert(puzzles_find_in_self_play((PuzzleBox){.puzzles = &puzzles}, rules_with(variants[_i]),
                                        NULL, 1));
    ck_assert_int_ge(puzzles.count, 5);
    for (const Exercise *puzzle = puzzles.items; puzzle < puzzles.items + puzzles.count; puzzle++) {
        Game *game = &read_log(puzzle->log).log.cursor->game;
        ck_assert(puzzle == puzzles.items || puzzle[-1].moves <= puzzle->moves);
        Judge judge = {0};
        Standings standings;
        ck_assert(judge_moves(&judge, game, EXERCISE_SCRUTINY, &standings));
        judge_destroy(&judge);
        for (int i = 0; i < standings.count; i++) {
            const Outcome outcome = standings.moves[i].outcome;
            ck_assert((puzzle->aim == AIM_WIN ? outcome == OUTCOME_WIN : outcome != OUTCOME_LOSS) ==
                      (standings.moves[i].effect.move == puzzle->best));
        }
        Solution solution = {0};
        ck_assert(puzzle->aim != AIM_WIN ||
                  (solve(&solution, game, (SolveLimits){.plies = puzzle->plies}) &&
                   solution.outcome == OUTCOME_WIN && solution.plies == puzzle->plies &&
                   solution.best_count == 1 && solution.best[0] == puzzle->best));
        solution_destroy(&solution);
    }
    exercises_destroy(&puzzles);
}
