#include "controller/quiz.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "coach/idea.h"
#include "coach/lessons.h"
#include "coach/outlook.h"
#include "coach/puzzles.h"
#include "config/builtin.h"
#include "controller/games.h"
#include "controller/seats.h"
#include "game/compile.h"
#include "import/load.h"
#include "notation/move_text.h"
#include "record/expect.h"
#include "words/ink.h"

#include <string.h>

void quiz_destroy(Quiz *quiz) {
    exercises_destroy(&quiz->exercises);
    buffer_destroy(&quiz->remark);
    rules_free(quiz->taught);
    *quiz = (Quiz){0};
}

static void ask_again(Quiz *quiz) {
    quiz->state = QUIZ_ASKING;
    buffer_clear(&quiz->remark);
}

bool quiz_pose(Controller *controller) {
    Quiz *quiz = &controller->quiz;
    Cursor *cursor = log_from_text(quiz_exercise(controller)->log);
    if (!cursor) {
        return controller_fail(controller, "out of memory");
    }
    controller_open(controller, cursor);
    ask_again(quiz);
    quiz->start_ply = game_ply(&cursor->game);
    quiz->slipped = false;
    return true;
}

static bool is_done(Controller *controller, const Exercise *exercise) {
    return controller->host->has_learned &&
           controller->host->has_learned(controller, exercise->key);
}

bool quiz_teach(Controller *controller, Rules *rules, int lesson) {
    Quiz quiz = {.taught = rules};
    const int first = rules ? lessons_first_for(rules) : 1;
    if (!(first > 0 ? lessons_of_course(&quiz.exercises) : lessons_make(&quiz.exercises, rules)) ||
        quiz.exercises.count == 0) {
        quiz_destroy(&quiz);
        return controller_fail(controller, "no lesson could be made of these rules");
    }
    const Exercise *items = quiz.exercises.items;
    const int last = items[quiz.exercises.count - 1].lesson;
    if (lesson > last) {
        quiz_destroy(&quiz);
        return controller_fail(controller, "there are %d lessons", last);
    }
    while (lesson == 0 && quiz.current < quiz.exercises.count &&
           is_done(controller, &items[quiz.current])) {
        quiz.current++;
    }
    /* Once the basics are done, the lesson on these rules goes before those on others. */
    if (lesson == 0 && first > 1 && quiz.current < quiz.exercises.count &&
        builtin_find(slice_of(items[quiz.current].key))) {
        lesson = first;
    }
    for (int i = quiz.exercises.count - 1; lesson > 0 && i >= 0 && items[i].lesson >= lesson; i--) {
        quiz.current = i;
    }
    quiz.current %= quiz.exercises.count;
    if (controller->cursor && !games_leave(controller, false)) {
        quiz_destroy(&quiz);
        return false;
    }
    quiz_destroy(&controller->quiz);
    controller->quiz = quiz;
    controller->mode = MODE_PUZZLE;
    seats_empty(controller);
    return quiz_pose(controller);
}

bool do_lessons(Controller *controller, Slice argument) {
    const Rules *present =
        controller->mode == MODE_PUZZLE ? controller->quiz.taught : controller_rules(controller);
    Rules *rules = present ? rules_copy(present) : NULL;
    int lesson = 0;
    if (controller->scripted || (present && !rules) ||
        (argument.length > 0 && !slice_to_int(argument, 1, INT_MAX, &lesson))) {
        rules_free(rules);
        return controller_fail(controller, controller->scripted  ? "lessons need a terminal"
                                           : argument.length > 0 ? "give a lesson's number, or none"
                                                                 : "out of memory");
    }
    return quiz_teach(controller, rules, lesson);
}

static void remember(Controller *controller, bool solved) {
    const Quiz *quiz = &controller->quiz;
    const Exercise *exercise = quiz_exercise(controller);
    const bool ends_lesson =
        quiz->current + 1 == quiz->exercises.count || exercise[1].lesson != exercise->lesson;
    if (controller->host->remember && exercise->key[0] &&
        (exercise->lesson > 0 ? solved && ends_lesson : !quiz->slipped)) {
        controller->host->remember(controller, exercise, solved);
    }
}

static void slip(Controller *controller) {
    remember(controller, false);
    controller->quiz.slipped = true;
}

/* False once the game is over. */
static bool play(Controller *controller, Move move) {
    return !game_over(controller_game(controller)) &&
           cursor_play(controller->cursor, move, &(MoveEffect){0}) &&
           !game_over(controller_game(controller));
}

/* The remark has said why. */
static bool play_out(Controller *controller, const Move *line, int length) {
    Quiz *quiz = &controller->quiz;
    slip(controller);
    quiz->retry_ply = game_ply(controller_game(controller));
    quiz->state = QUIZ_REFUTED;
    for (int i = 0; i < length && play(controller, line[i]); i++) {
    }
    return controller_moved(controller);
}

static bool succeed(Controller *controller, const char *how) {
    Quiz *quiz = &controller->quiz;
    const Exercise *exercise = quiz_exercise(controller);
    quiz->state = QUIZ_SOLVED;
    quiz->clean_solves += !quiz->slipped;
    remember(controller, true);
    buffer_printf(&quiz->remark, "%s%s%s %s", IN_INK(INK_GOOD, how),
                  exercise->moral ? exercise->moral : "");
    return controller_moved(controller);
}

static bool show_loss(Controller *controller, Move move, const Outlook *outlook) {
    Buffer *remark = &controller->quiz.remark;
    Move line[OUTLOOK_PLIES + 1] = {move};
    memcpy(line + 1, outlook->line, (size_t)outlook->length * sizeof *line);
    buffer_printf(remark, "%s%s%s ", IN_INK(INK_BAD, "That loses."));
    idea_explain(remark, controller_game(controller), line, 1 + outlook->length);
    buffer_add(remark, ".");
    /* The trap is plainer without the crash that it forces. */
    return play_out(controller, line,
                    1 + outlook->length - (outlook->length > 0 && outlook->length % 2 == 0));
}

static bool judge_expectation(Controller *controller, Move move) {
    Game after = {0};
    Problem problem = {0};
    const bool played = game_init_copy(&after, controller_game(controller)) &&
                        game_play(&after, move, &(MoveEffect){0});
    const bool holds =
        played && expect_holds(&after, slice_of(quiz_exercise(controller)->expectation), &problem);
    game_destroy(&after);
    if (holds) {
        play(controller, move);
        return succeed(controller, "Right.");
    }
    buffer_printf(&controller->quiz.remark, "%s%s%s we %s.", IN_INK(INK_BAD, "Not quite:"),
                  problem.message);
    return played ? play_out(controller, &move, 1) : controller_fail(controller, "out of memory");
}

/* A win that is slower than the quickest is taken on its proof, and need not be played out. */
static bool judge_slow_try(Controller *controller, Move move) {
    const Game *game = controller_game(controller);
    Buffer *remark = &controller->quiz.remark;
    ForcedLine forced;
    forced_line_after(&forced, game, move, GOAL_WIN, NULL);
    const int turns = turns_in_plies(game_rules(game), forced.plies);
    if (forced.proven) {
        Phrase praise;
        text_format(praise, sizeof praise, "That wins too, within %d turns; %s is quicker.", turns,
                    move_text(&game_rules(game)->board, puzzle_best_move(game)).text);
        play(controller, move);
        return succeed(controller, praise);
    }
    Move line[] = {move, NO_MOVE};
    Game after = {0};
    if (game_init_copy(&after, game) && game_play(&after, move, &(MoveEffect){0}) &&
        !game_over(&after) && !rules_solo(game_rules(game))) {
        line[1] = puzzle_best_move(&after);
    }
    game_destroy(&after);
    buffer_printf(remark, "%s%s%s within %d turns.", IN_INK(INK_BAD, "That does not win"), turns);
    if (line[1] != NO_MOVE) {
        buffer_printf(remark, " %s answers %s.", player_name(opponent(game->position.turn)),
                      move_text(&game_rules(game)->board, line[1]).text);
    }
    return play_out(controller, line, line[1] != NO_MOVE ? 2 : 1);
}

bool quiz_try(Controller *controller, Move move) {
    Quiz *quiz = &controller->quiz;
    const Game *game = controller_game(controller);
    const Exercise *exercise = quiz_exercise(controller);
    const Outlook outlook =
        outlook_of(game, move, exercise->aim == AIM_EXPECTED ? 1 : OUTLOOK_PLIES);
    buffer_clear(&quiz->remark);
    if (outlook.outcome == OUTCOME_LOSS) {
        return show_loss(controller, move, &outlook);
    }
    if (exercise->aim == AIM_EXPECTED) {
        return judge_expectation(controller, move);
    }
    if (exercise->aim == AIM_WIN &&
        (outlook.outcome != OUTCOME_WIN ||
         game_ply(game) + outlook.plies > quiz->start_ply + exercise->plies)) {
        return judge_slow_try(controller, move);
    }
    if (play(controller, move) && exercise->aim == AIM_WIN &&
        (rules_solo(game_rules(game)) || play(controller, puzzle_best_move(game)))) {
        buffer_printf(&quiz->remark, "%s%s%s Now finish it.", IN_INK(INK_GOOD, "Right."));
        return controller_moved(controller);
    }
    return succeed(controller, exercise->lesson > 0 ? "Right." : "Solved.");
}

/* Lessons lead into a game. */
static bool begin_to_play(Controller *controller) {
    Quiz *quiz = &controller->quiz;
    Diagnostics ignored = {0};
    Rules *rules = quiz->taught ? rules_copy(quiz->taught)
                                : rules_load((RulesRequest){.name = RECOMMENDED_VARIANT}, &ignored);
    diagnostics_destroy(&ignored);
    if (!rules) {
        return controller_fail(controller, "out of memory");
    }
    quiz_destroy(quiz);
    controller->mode = MODE_PLAY;
    seats_fill(controller, SECOND_SEAT, rules_solo(rules) ? (BotSpec){0} : bot_spec(BOT_EASY),
               NULL);
    controller_say(controller,
                   "Now a whole game%s. \"hint\" helps, and \"undo\" takes a move back.",
                   rules_solo(rules) ? "" : ", against the easy bot");
    return games_begin(controller, rules);
}

bool do_skip(Controller *controller, Slice argument) {
    (void)argument;
    Quiz *quiz = &controller->quiz;
    if (quiz->current + 1 < quiz->exercises.count) {
        quiz->current++;
        return quiz_pose(controller);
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
    if (controller->quiz.state == QUIZ_SOLVED) {
        return do_skip(controller, slice_of(""));
    }
    if (controller->quiz.state == QUIZ_REFUTED) {
        cursor_seek(controller->cursor, controller->quiz.retry_ply);
        cursor_end_here(controller->cursor);
        ask_again(&controller->quiz);
        controller_moved(controller);
    }
    return true;
}

/* NO_MOVE, having said so, if there is nothing left to find. */
static Move give_away(Controller *controller) {
    if (controller->quiz.state == QUIZ_SOLVED) {
        controller_fail(controller, "this one is solved; Enter goes on");
        return NO_MOVE;
    }
    quiz_go_on(controller);
    slip(controller);
    buffer_clear(&controller->quiz.remark);
    const Game *game = controller_game(controller);
    return game_ply(game) == controller->quiz.start_ply ? quiz_exercise(controller)->best
                                                        : puzzle_best_move(game);
}

bool quiz_hint(Controller *controller) {
    const bool second = controller->quiz.slipped;
    const Move best = give_away(controller);
    const Game *game = controller_game(controller);
    const Board *board = &game_rules(game)->board;
    Buffer *remark = &controller->quiz.remark;
    if (best == NO_MOVE) {
        return false;
    }
    const Outlook outlook = outlook_of(game, best, 0);
    if (outlook.outcome == OUTCOME_WIN && outlook.length > 0 && !rules_solo(game_rules(game))) {
        Move line[OUTLOOK_PLIES + 1] = {best};
        memcpy(line + 1, outlook.line, (size_t)outlook.length * sizeof *line);
        buffer_printf(remark, "The other head is caught on %s. ",
                      space_name(board, idea_last_space(game, line, 1 + outlook.length)).text);
    }
    MoveEffect effect;
    game_try(game, best, &effect);
    buffer_printf(remark, second ? "Your move ends on %s." : "Begin with a step to %s.",
                  space_name(board, effect_path(&effect, board, second ? effect.steps : 1)).text);
    return controller_moved(controller);
}

bool do_solution(Controller *controller, Slice argument) {
    (void)argument;
    const Move best = give_away(controller);
    if (best != NO_MOVE) {
        controller_show_move(controller, best);
        controller_say(controller, "The move is %s.",
                       move_text(&controller_rules(controller)->board, best).text);
    }
    return best != NO_MOVE;
}
