#include "controller/quiz.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "coach/idea.h"
#include "coach/lessons.h"
#include "controller/games.h"
#include "game/compile.h"
#include "import/load.h"
#include "record/expect.h"
#include "words/ink.h"

/* A win that is slower than the quickest is accepted if it can be proven with this much work. */
enum { NODES_FOR_A_SLOW_WIN = 4000000 };

/* ---- Setting exercises ---- */

static bool pose_current(Controller *controller) {
    Quiz *quiz = &controller->quiz;
    const Exercise *exercise = quiz_exercise(controller);
    if (!controller_begin_trial(controller, MODE_EXERCISE, log_from_text(exercise->log),
                                TRY_ASKED)) {
        return false;
    }
    quiz->noted = exercise->target;
    quiz->start_ply = game_ply(controller_position(controller));
    quiz->slipped = false;
    return true;
}

static bool begin_quiz(Controller *controller, Exercises exercises, Rules *taught, int first) {
    Quiz *quiz = &controller->quiz;
    exercises_destroy(&quiz->exercises);
    rules_free(quiz->taught);
    *quiz = (Quiz){exercises, taught, .current = first};
    return pose_current(controller);
}

bool controller_pose(Controller *controller, Exercises puzzles) {
    return begin_quiz(controller, puzzles, NULL, 0);
}

/* Returns the lesson's first step; or for lesson 0, the first that has not been done. */
static int first_step(Controller *controller, const Exercises *lessons, int lesson) {
    const Host *host = controller->host;
    for (int i = 0; i < lessons->count; i++) {
        const Exercise *step = &lessons->items[i];
        const bool is_new =
            lesson == 0 && !(host->has_done_lesson && host->has_done_lesson(controller, step->key));
        if (is_new || step->lesson == lesson) {
            return i;
        }
    }
    return 0;
}

static bool teach(Controller *controller, Rules *rules, int lesson) {
    Exercises lessons = {0};
    const bool made = lessons_for(&lessons, rules);
    const int count = exercises_next_lesson(&lessons) - 1;
    if (made && count > 0 && lesson <= count) {
        return begin_quiz(controller, lessons, rules, first_step(controller, &lessons, lesson));
    }
    exercises_destroy(&lessons);
    rules_free(rules);
    if (!made) {
        return controller_no_memory(controller);
    }
    if (count == 0) {
        return controller_fail(controller, "no lesson could be made of these rules");
    }
    return controller_fail(controller, "there are %d lessons", count);
}

bool controller_teach(Controller *controller, Rules *rules) {
    return teach(controller, rules, 0);
}

bool do_lessons(Controller *controller, Request request) {
    const Rules *present =
        controller->mode == MODE_EXERCISE ? controller->quiz.taught : controller_rules(controller);
    int lesson = 0;
    if (controller->preferences.scripted) {
        return controller_fail(controller, "lessons need a terminal");
    }
    if (request.argument.length > 0 && !slice_to_int(request.argument, 1, INT_MAX, &lesson)) {
        return controller_fail(controller, "give a lesson's number, or none");
    }
    if (!present) {
        return teach(controller, NULL, lesson);
    }
    Rules *rules = rules_copy(present);
    return rules ? teach(controller, rules, lesson) : controller_no_memory(controller);
}

/* Lessons lead into a game against the first level. */
static bool begin_to_play(Controller *controller) {
    if (!controller_leave_game(controller)) {
        return false;
    }
    const Rules *taught = controller->quiz.taught;
    Rules *rules = taught ? rules_copy(taught) : games_load_builtin(RECOMMENDED_VARIANT);
    Cursor *game = rules ? cursor_new(rules, 0) : NULL;
    if (!game) {
        rules_free(rules);
        return controller_no_memory(controller);
    }
    game->record->owned_rules = rules;
    controller_play(controller, game);
    if (!rules_solo(rules)) {
        controller_seat(controller, SECOND_SEAT, (Occupant){.bot = bot_spec(BOT_EASY)});
    }
    controller_say(controller,
                   "Now play a whole game. You can ask for a hint, and take moves back.");
    return games_begin(controller, NULL);
}

bool do_skip(Controller *controller, Request request) {
    (void)request;
    Quiz *quiz = &controller->quiz;
    if (quiz->current + 1 < quiz->exercises.count) {
        quiz->current++;
        return pose_current(controller);
    }
    if (quiz_exercise(controller)->lesson > 0) {
        return begin_to_play(controller);
    }
    controller_say(controller, "That was the last. You solved %d of %d at the first try.",
                   quiz->clean_solves, quiz->exercises.count);
    controller->finished = true;
    return true;
}

bool quiz_go_on(Controller *controller) {
    Trial *trial = &controller->trial;
    if (trial->state == TRY_RIGHT) {
        return do_skip(controller, (Request){0});
    }
    if (trial->state != TRY_WRONG) {
        return true;
    }
    cursor_seek(trial->board, controller->quiz.retry_ply);
    cursor_end_here(trial->board);
    trial->state = TRY_ASKED;
    buffer_clear(&trial->remark);
    return controller_moved(controller);
}

/* ---- Judging a try ---- */

static void remember(Controller *controller, bool solved) {
    const Quiz *quiz = &controller->quiz;
    const Exercise *exercise = quiz_exercise(controller);
    const bool ends_lesson =
        quiz->current + 1 == quiz->exercises.count || exercise[1].lesson != exercise->lesson;
    const bool counts = exercise->lesson > 0 ? solved && ends_lesson : !quiz->slipped;
    if (counts && controller->host->remember) {
        controller->host->remember(controller, exercise, solved);
    }
}

static void slip(Controller *controller) {
    remember(controller, false);
    controller->quiz.slipped = true;
}

/* Plays the move unless the game is over, and returns whether it then goes on. */
static bool play(Controller *controller, Move move) {
    Cursor *board = controller->trial.board;
    return !game_over(&board->game) && cursor_play(board, move, &(MoveEffect){0}) &&
           !game_over(&board->game);
}

/* Plays a wrong try out, as far as NO_MOVE. The remark has said what is wrong with it. */
static bool refute(Controller *controller, const Move *line, int length) {
    slip(controller);
    controller->quiz.retry_ply = game_ply(controller_position(controller));
    controller->trial.state = TRY_WRONG;
    for (int i = 0; i < length && line[i] != NO_MOVE && play(controller, line[i]); i++) {
    }
    return controller_moved(controller);
}

static bool succeed(Controller *controller, const char *how) {
    Quiz *quiz = &controller->quiz;
    const Exercise *exercise = quiz_exercise(controller);
    controller->trial.state = TRY_RIGHT;
    quiz->noted = NOWHERE;
    if (!quiz->slipped) {
        quiz->clean_solves++;
    }
    remember(controller, true);
    buffer_printf(&controller->trial.remark, "%s%s%s %s", IN_INK(INK_GOOD, how),
                  exercise->moral ? exercise->moral : "");
    return controller_moved(controller);
}

/* Judges one move, or with NO_MOVE finds the best. `line` may be NULL, or gets what is forced. */
static Standing judge(Controller *controller, Move move, Scrutiny scrutiny, Line *line) {
    const Game *game = controller_position(controller);
    Judge judge = {0};
    Standings standings;
    Standing found = {0};
    scrutiny.only = move;
    if (!judge_moves(&judge, game, scrutiny, &standings)) {
        controller_no_memory(controller);
    } else if (standings.count > 0) {
        found = *standings_best(&standings, NO_MOVE);
    }
    if (line && !judge_forced_line(&judge, game, &found, line)) {
        controller_no_memory(controller);
    }
    judge_destroy(&judge);
    return found;
}

static Move best_move(Controller *controller) {
    return judge(controller, NO_MOVE, EXERCISE_SCRUTINY, NULL).effect.move;
}

static bool show_loss(Controller *controller, Line *line) {
    Buffer *remark = &controller->trial.remark;
    buffer_printf(remark, "%s%s%s ", IN_INK(INK_BAD, "That loses."));
    idea_explain(remark, controller_position(controller), line, &COLOUR_NAMES);
    buffer_add(remark, ".");
    /* A trap is plainer without the crash that it forces. */
    if (line->length > 1 && line->length % 2 == 1) {
        line->length--;
    }
    return refute(controller, line->moves, line->length);
}

static bool judge_expectation(Controller *controller, Move move) {
    Trial *trial = &controller->trial;
    Problem problem = {0};
    play(controller, move);
    if (expect_holds(&trial->board->game, slice_of(quiz_exercise(controller)->expectation),
                     &problem)) {
        return succeed(controller, "Right.");
    }
    cursor_back(trial->board);
    buffer_printf(&trial->remark, "%s%s%s the task %s.", IN_INK(INK_BAD, "Not quite:"),
                  problem.message);
    return refute(controller, &move, 1);
}

static bool show_bite(Controller *controller, const Standing *tried) {
    buffer_printf(&controller->trial.remark, "%s%s%s %s bites off %d.",
                  IN_INK(INK_BAD, "That leaves your tail in reach."),
                  player_name(opponent(tried->effect.mover)), tried->exposed);
    return refute(controller, (Move[]){tried->effect.move, tried->biting_reply}, 2);
}

/* A slower win is taken on its proof, and need not be played out. */
static bool judge_slow_try(Controller *controller, Move move) {
    Trial *trial = &controller->trial;
    const Rules *rules = controller_rules(controller);
    const Scrutiny deeply = {MAX_PROOF_PLIES, .proof_nodes = NODES_FOR_A_SLOW_WIN};
    const Standing tried = judge(controller, move, deeply, NULL);
    const int turns = turns_in_plies(rules, tried.plies);
    if (tried.outcome == OUTCOME_WIN) {
        Phrase praise;
        text_format(praise, sizeof praise, "That wins too, within %d turns; %s is quicker.", turns,
                    controller_name_move(controller, best_move(controller)).text);
        play(controller, move);
        return succeed(controller, praise);
    }
    Move line[] = {move, NO_MOVE};
    if (play(controller, move) && !rules_solo(rules)) {
        line[1] = best_move(controller);
    }
    cursor_back(trial->board);
    buffer_printf(&trial->remark, "%s%s%s within %d turns.", IN_INK(INK_BAD, "That does not win"),
                  turns);
    return refute(controller, line, COUNT_OF(line));
}

bool quiz_take_move(Controller *controller, const MoveEffect *effect) {
    Quiz *quiz = &controller->quiz;
    const Game *game = &controller->trial.board->game;
    const Exercise *exercise = quiz_exercise(controller);
    const Move move = effect->move;
    Line line;
    const Standing tried = judge(controller, move, exercise_scrutiny(exercise->aim), &line);
    buffer_clear(&controller->trial.remark);
    if (tried.outcome == OUTCOME_LOSS) {
        return show_loss(controller, &line);
    }
    if (exercise->aim == AIM_EXPECTED) {
        return judge_expectation(controller, move);
    }
    if (exercise->aim == AIM_GUARD && tried.exposed > 0) {
        return show_bite(controller, &tried);
    }
    const bool is_quickest = tried.outcome == OUTCOME_WIN &&
                             game_ply(game) + tried.plies <= quiz->start_ply + exercise->plies;
    if (exercise->aim == AIM_WIN && !is_quickest) {
        return judge_slow_try(controller, move);
    }
    if (play(controller, move) && exercise->aim == AIM_WIN &&
        (rules_solo(game_rules(game)) || play(controller, best_move(controller)))) {
        buffer_printf(&controller->trial.remark, "%s%s%s Now finish it.",
                      IN_INK(INK_GOOD, "Right."));
        return controller_moved(controller);
    }
    return succeed(controller, exercise->lesson > 0 ? "Right." : "Solved.");
}

/* ---- Help ---- */

/* Returns the answer, which counts as a slip; or NO_MOVE, having said why, if it is solved. */
static Move give_away(Controller *controller) {
    if (controller->trial.state == TRY_RIGHT) {
        controller_fail(controller, "this one is solved");
        return NO_MOVE;
    }
    quiz_go_on(controller);
    slip(controller);
    buffer_clear(&controller->trial.remark);
    if (game_ply(controller_position(controller)) == controller->quiz.start_ply) {
        return quiz_exercise(controller)->best;
    }
    return best_move(controller);
}

bool quiz_hint(Controller *controller) {
    Quiz *quiz = &controller->quiz;
    Buffer *remark = &controller->trial.remark;
    const bool is_second = quiz->slipped;
    const Move best = give_away(controller);
    const Board *board = &controller_rules(controller)->board;
    MoveEffect effect;
    if (best == NO_MOVE || !game_try(controller_position(controller), best, &effect)) {
        return false;
    }
    if (is_second) {
        quiz->noted = effect_path(&effect, board, effect.steps);
        buffer_printf(remark, "Your move ends on %s.", space_name(board, quiz->noted).text);
    } else {
        quiz->noted = effect_path(&effect, board, 1);
        buffer_printf(remark, "Begin with a step to %s.", space_name(board, quiz->noted).text);
    }
    return controller_moved(controller);
}

bool do_solution(Controller *controller, Request request) {
    (void)request;
    const Move best = give_away(controller);
    if (best == NO_MOVE) {
        return false;
    }
    controller_show_move(controller, best);
    controller_say(controller, "The move is %s.", controller_name_move(controller, best).text);
    return true;
}
