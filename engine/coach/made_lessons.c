#include "coach/made_lessons.h"

#include "ai/bot_game.h"
#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "coach/puzzles.h"
#include "variant/values.h"
#include "words/explain.h"

#include <string.h>

enum { MOST_GAMES = 60, MOST_PLIES = 200, PUZZLES_A_LESSON = 2 };

/* Each says whether the move would serve as a lesson's answer, and if so writes the task. */
typedef bool Serves(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task);

static bool reach(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    const SpaceName end = space_name(&game_rules(game)->board, effect->snake.head);
    step->target = effect->snake.head;
    text_format(step->expectation, sizeof step->expectation, "head %s %s",
                player_word(effect->mover), end.text);
    buffer_printf(task, "Take %s's head to %s.", player_name(effect->mover), end.text);
    return true;
}

static bool grow(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    if (effect->snake.length <= game->position.snakes[effect->mover].length) {
        return false;
    }
    text_format(step->expectation, sizeof step->expectation, "length %s %d",
                player_word(effect->mover), effect->snake.length);
    buffer_printf(task, "Grow %s to %d.", player_name(effect->mover), effect->snake.length);
    return true;
}

static bool shows_the_goal(const Game *game, const MoveEffect *effect, Exercise *step,
                           Buffer *task) {
    if (game->legal.losing.count < 2) {
        return false;
    }
    Standings standings;
    Scrutiny scrutiny = EXERCISE_SCRUTINY;
    scrutiny.only = effect->move;
    task->failed |= !judge_once(NULL, game, scrutiny, &standings);
    if (standings.moves[0].outcome != OUTCOME_UNKNOWN) {
        return false;
    }
    step->aim = AIM_HOLD;
    buffer_printf(task, "Find %s a move that does not lose.", player_name(effect->mover));
    return true;
}

static bool shows_moving(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    return move_kind(effect->move) == MOVE_STEPS && !effect->fed && game->legal.safe.count > 2 &&
           reach(game, effect, step, task);
}

static bool shows_growth(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    return effect->paid != 0 && grow(game, effect, step, task);
}

static bool shows_food(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    return effect->paid == 0 && effect->bitten == 0 && grow(game, effect, step, task);
}

static bool shows_the_dash(const Game *game, const MoveEffect *effect, Exercise *step,
                           Buffer *task) {
    return move_kind(effect->move) == MOVE_DASH && reach(game, effect, step, task);
}

static bool shows_a_bite(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    return effect->bitten > 0 && grow(game, effect, step, task);
}

typedef struct {
    const char *title;
    Topic topic;     /* The task begins by explaining this topic. */
    Topic morals[2]; /* These are explained afterwards. TOPICS stands for none. */
    Serves *serves;
} Plan;

static const Plan plans[] = {
    {"The goal", TOPIC_WINNING, {TOPIC_GOAL, TOPIC_RINGS}, shows_the_goal},
    {"Moving", TOPIC_MOVE, {TOPIC_BODY, TOPIC_EXCEPTIONS}, shows_moving},
    {"Growth", TOPIC_GROWTH, {TOPIC_LENGTH, TOPICS}, shows_growth},
    {"Food", TOPIC_FOOD, {TOPICS, TOPICS}, shows_food},
    {"The dash", TOPIC_DASH, {TOPICS, TOPICS}, shows_the_dash},
    {"Biting", TOPIC_BITE, {TOPICS, TOPICS}, shows_a_bite},
};

/* A lesson is remembered by its rules and its title, whatever the variant is called. */
static void name_lesson(Exercise *step, const Rules *rules, const char *title) {
    Buffer key = {0};
    settings_write_changes(&key, &rules->settings);
    buffer_printf(&key, ": %s", title);
    step->key = buffer_release(&key);
    text_format(step->title, sizeof step->title, "%s", title);
}

/* Adds the plan's lesson if a move in this position serves as its answer. */
static bool try_plan(Exercises *exercises, const Game *game, const Plan *plan) {
    const Rules *rules = game_rules(game);
    Exercise step = {.aim = AIM_EXPECTED, .target = NOWHERE};
    Buffer request = {0};
    for (int i = 0; step.best == NO_MOVE && i < game->legal.safe.count; i++) {
        MoveEffect effect;
        game_try(game, moves_at(&game->position, &game->legal, &game->legal.safe, i), &effect);
        if (plan->serves(game, &effect, &step, &request)) {
            step.best = effect.move;
        }
    }
    if (step.best == NO_MOVE) {
        return !request.failed;
    }
    Buffer task = {0};
    Buffer moral = {0};
    explain_topic(&task, rules, plan->topic, game->position.turn);
    buffer_add(&task, buffer_text(&request));
    buffer_destroy_into(&request, &task);
    for (int i = 0; i < COUNT_OF(plan->morals) && plan->morals[i] != TOPICS; i++) {
        explain_topic(&moral, rules, plan->morals[i], game->position.turn);
    }
    name_lesson(&step, rules, plan->title);
    step.lesson = exercises_next_lesson(exercises);
    step.task = buffer_release(&task);
    step.moral = buffer_release(&moral);
    return exercises_add(exercises, step, game, NULL);
}

/* Goes through games a ply at a time, until a position suits the plan. */
static bool follow_plan(Exercises *exercises, Game *game, Bot *bot, const Plan *plan) {
    const int before = exercises->count;
    Rng rng = rng_stream(1, (uint64_t)(plan - plans));
    BotGame players = {{bot, bot}, .rng = &rng};
    bool ok = true;
    for (int games = 0; ok && games < MOST_GAMES && exercises->count == before; games++) {
        game_restart(game, game_rules(game), rng_next(&rng));
        while (ok && !game_over(game) && game_ply(game) < MOST_PLIES &&
               exercises->count == before) {
            players.last_ply = game_ply(game) + 1;
            ok = try_plan(exercises, game, plan) && bot_game_play(&players, game) == BOT_OK;
        }
    }
    return ok;
}

/* Adds the easiest puzzles with that aim, each of a different length. */
static bool add_puzzles(Exercises *exercises, const Rules *rules, const Exercises *puzzles, Aim aim,
                        const char *title, const char *advice) {
    const int lesson = exercises_next_lesson(exercises);
    bool ok = true;
    int added = 0;
    int moves = -1;
    for (int i = 0; ok && i < puzzles->count && added < PUZZLES_A_LESSON; i++) {
        const Exercise *puzzle = &puzzles->items[i];
        if (puzzle->aim != aim || puzzle->moves <= moves) {
            continue;
        }
        Buffer task = {0};
        exercise_state_task(&task, puzzle);
        buffer_add(&task, advice);
        Exercise step = {.aim = aim,
                         .plies = puzzle->plies,
                         .player = puzzle->player,
                         .best = puzzle->best,
                         .log = strdup(puzzle->log),
                         .lesson = lesson,
                         .target = NOWHERE,
                         .task = buffer_release(&task),
                         .moral = strdup("")};
        name_lesson(&step, rules, title);
        ok = exercises_add(exercises, step, NULL, NULL);
        moves = puzzle->moves;
        added++;
    }
    return ok;
}

bool lessons_make(Exercises *exercises, const Rules *rules) {
    Exercises puzzles = {0};
    Game game = {0};
    Bot bot = {0};
    bool ok = game_init(&game, rules, 0) && bot_open(&bot, bot_spec(BOT_GREEDY), rules) == BOT_OK;
    for (int i = 0; ok && i < COUNT_OF(plans); i++) {
        ok = follow_plan(exercises, &game, &bot, &plans[i]);
    }
    ok = ok && puzzles_find_in_self_play((PuzzleBox){.puzzles = &puzzles}, rules, NULL, 1) &&
         add_puzzles(exercises, rules, &puzzles, AIM_WIN, "Winning",
                     " A digit on a body counts the turns until that space is free.") &&
         add_puzzles(exercises, rules, &puzzles, AIM_HOLD, "Escaping",
                     " Keep a way out for the turn after.");
    exercises_destroy(&puzzles);
    bot_close(&bot);
    game_destroy(&game);
    return ok;
}
