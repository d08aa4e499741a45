#include "coach/lessons.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "coach/outlook.h"
#include "coach/puzzles.h"
#include "config/builtin.h"
#include "game/compile.h"
#include "import/load.h"
#include "variant/compare.h"
#include "words/explain.h"

#include <string.h>

enum { MOST_GAMES = 60, MOST_PLIES = 200, TRAPS = 2 };

/* ---- The course ---- */

static char *notes_of(const RecordNode *node, NoteKind kind) {
    Buffer text = {0};
    buffer_add(&text, "");
    for (const Note *note = node->notes; note; note = note->next) {
        buffer_printf(&text, note->kind != kind ? "" : text.length > 0 ? " %s" : "%s", note->text);
    }
    return buffer_release(&text);
}

static const Note *first_note(const RecordNode *node, NoteKind kind) {
    const Note *note = node->notes;
    while (note && note->kind != kind) {
        note = note->next;
    }
    return note;
}

static bool add_step(Exercises *exercises, const Cursor *cursor, const Builtin *lesson) {
    const RecordNode *answer = cursor->node->next;
    const Note *expected = first_note(answer, NOTE_EXPECTATION);
    const Outlook outlook = outlook_of(&cursor->game, answer->effect.move, 0);
    Exercise step = {expected                         ? AIM_EXPECTED
                     : outlook.outcome == OUTCOME_WIN ? AIM_WIN
                                                      : AIM_HOLD,
                     outlook.plies,
                     .best = answer->effect.move,
                     .key = strdup(lesson->name),
                     .lesson = (int)(lesson - builtin_lessons) + 1,
                     .task = notes_of(cursor->node, NOTE_ON_ITS_OWN_LINE),
                     .moral = notes_of(answer, NOTE_ON_MOVE)};
    text_format(step.title, sizeof step.title, "%s", cursor->record->rules->settings.variant.about);
    text_format(step.expectation, sizeof step.expectation, "%s",
                expected ? expected->text + sizeof "expect" : "");
    return exercises_add(exercises, step, &cursor->game, NULL);
}

bool lessons_of_course(Exercises *exercises) {
    bool ok = true;
    for (const Builtin *lesson = builtin_lessons; ok && lesson->name; lesson++) {
        Buffer text = {0};
        builtin_write(&text, lesson);
        Cursor *cursor = log_from_text(buffer_text(&text));
        ok = cursor && cursor_goto(cursor, &cursor->record->start);
        for (; ok && cursor->node->next; cursor_forward(cursor)) {
            ok = !first_note(cursor->node, NOTE_ON_ITS_OWN_LINE) ||
                 add_step(exercises, cursor, lesson);
        }
        cursor_free(cursor);
        buffer_destroy(&text);
    }
    return ok;
}

int lessons_in_course(void) {
    int count = 0;
    while (builtin_lessons[count].name) {
        count++;
    }
    return count;
}

static bool is_built_in_as(const Rules *rules, const char *name) {
    Diagnostics ignored = {0};
    Rules *built_in = builtin_find(slice_of(name))
                          ? rules_load((RulesRequest){name, .without_tables = true}, &ignored)
                          : NULL;
    const bool same = built_in && rules_play_alike(rules, built_in);
    rules_free(built_in);
    diagnostics_destroy(&ignored);
    return same;
}

int lessons_first_for(const Rules *rules) {
    int number = lessons_in_course();
    while (number > 0 && !is_built_in_as(rules, builtin_lessons[number - 1].name)) {
        number--;
    }
    return number > 0 ? number : is_built_in_as(rules, "classic");
}

/* ---- Lessons for any variant ---- */

/* Each says whether the move would serve as the answer, and if so sets the task. */
typedef bool Serves(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task);

static bool reach(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    const SpaceName end = space_name(&game_rules(game)->board, effect->snake.head);
    text_format(step->expectation, sizeof step->expectation, "head %s %s",
                player_word(effect->mover), end.text);
    buffer_printf(task, "Take %s's head to %s.", player_name(effect->mover), end.text);
    return true;
}

static bool grow(const Game *game, const MoveEffect *effect, Exercise *step, Buffer *task) {
    const bool longer = effect->snake.length > game->position.snakes[effect->mover].length;
    text_format(step->expectation, sizeof step->expectation, "length %s %d",
                player_word(effect->mover), effect->snake.length);
    buffer_printf(task, longer ? "Grow %s to %d." : "", player_name(effect->mover),
                  effect->snake.length);
    return longer;
}

static bool shows_the_goal(const Game *game, const MoveEffect *effect, Exercise *step,
                           Buffer *task) {
    const bool serves = game->legal.losing.count > 1 &&
                        outlook_of(game, effect->move, OUTLOOK_PLIES).outcome == OUTCOME_UNKNOWN;
    step->aim = AIM_HOLD;
    buffer_printf(task, serves ? "Find %s a move that does not lose." : "",
                  player_name(effect->mover));
    return serves;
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

static const struct {
    const char *title;
    const char
        *topics[3]; /* of the rules in words: what the task begins with, and then the moral's */
    Serves *serves;
} plans[] = {
    {"The goal", {"Winning", "Goal", "Rings"}, shows_the_goal},
    {"Moving", {"Move", "Body", "But"}, shows_moving},
    {"Growth", {"Growth", "Length", ""}, shows_growth},
    {"Food", {"Food", "", ""}, shows_food},
    {"The dash", {"Dash", "", ""}, shows_the_dash},
    {"Biting", {"Bite", "", ""}, shows_a_bite},
};

/* Adds the paragraph with that label, if there is one. */
static void add_topic(Buffer *out, Slice rules_in_words, const char *label) {
    for (Slice line; (line = slice_word(&rules_in_words, "\n")).length > 0;) {
        if (slice_is(slice_trim(slice_word(&line, "\t")), label)) {
            buffer_printf(out, "%.*s ", SLICE_ARGS(slice_skip(line, 1)));
        }
    }
}

static int next_lesson(const Exercises *exercises) {
    return exercises->count > 0 ? exercises->items[exercises->count - 1].lesson + 1 : 1;
}

/* Adds nothing if no move serves. */
static bool try_plan(Exercises *exercises, const Game *game, int plan, Slice rules_in_words) {
    Exercise step = {.aim = AIM_EXPECTED};
    Buffer task = {0};
    add_topic(&task, rules_in_words, plans[plan].topics[0]);
    add_topic(&task, rules_in_words, task.length > 0 ? "" : player_name(game->position.turn));
    for (int i = 0; step.best == NO_MOVE && i < game->legal.safe.count; i++) {
        MoveEffect effect;
        game_try(game, moves_at(&game->position, &game->legal, &game->legal.safe, i), &effect);
        step.best = plans[plan].serves(game, &effect, &step, &task) ? effect.move : NO_MOVE;
    }
    if (step.best == NO_MOVE) {
        buffer_destroy(&task);
        return true;
    }
    Buffer moral = {0};
    buffer_add(&moral, "");
    add_topic(&moral, rules_in_words, plans[plan].topics[1]);
    add_topic(&moral, rules_in_words, plans[plan].topics[2]);
    text_format(step.title, sizeof step.title, "%s", plans[plan].title);
    step.lesson = next_lesson(exercises);
    step.key = strdup("");
    step.task = buffer_release(&task);
    step.moral = buffer_release(&moral);
    return exercises_add(exercises, step, game, NULL);
}

static bool follow_plan(Exercises *exercises, Game *game, Bot *bot, int plan,
                        Slice rules_in_words) {
    const int before = exercises->count;
    Rng rng = rng_stream(1, (uint64_t)plan);
    bool ok = true;
    for (int games = 0; ok && games < MOST_GAMES && exercises->count == before; games++) {
        game_restart(game, game_rules(game), rng_next(&rng));
        while (ok && !game_over(game) && game_ply(game) < MOST_PLIES &&
               exercises->count == before) {
            ok = (position_placing(&game->position) ||
                  try_plan(exercises, game, plan, rules_in_words)) &&
                 game_play(game, bot_choose(bot, &(BotTurn){game, &rng, NULL, TASK_MOVE}).move,
                           &(MoveEffect){0});
        }
    }
    return ok;
}

/* The easiest of its puzzles with that aim, of a different length each. */
static bool add_puzzles(Exercises *exercises, const Exercises *puzzles, Aim aim, const char *title,
                        const char *advice) {
    const int lesson = next_lesson(exercises);
    bool ok = true;
    for (int i = 0, added = 0, moves = -1; ok && i < puzzles->count && added < TRAPS; i++) {
        const Exercise *puzzle = &puzzles->items[i];
        if (puzzle->aim == aim && puzzle->moves > moves) {
            Buffer task = {0};
            exercise_state_task(&task, puzzle);
            buffer_printf(&task, " %s", advice);
            Exercise step = {aim,
                             puzzle->plies,
                             .player = puzzle->player,
                             .best = puzzle->best,
                             .log = strdup(puzzle->log),
                             .key = strdup(""),
                             .lesson = lesson,
                             .task = buffer_release(&task),
                             .moral = strdup("")};
            text_format(step.title, sizeof step.title, "%s", title);
            ok = exercises_add(exercises, step, NULL, NULL);
            moves = puzzle->moves;
            added++;
        }
    }
    return ok;
}

bool lessons_make(Exercises *exercises, const Rules *rules) {
    Buffer words = {0};
    Exercises puzzles = {0};
    Game game = {0};
    Bot bot = {0};
    explain_rules(&words, rules);
    bool ok = !words.failed && game_init(&game, rules, 0) &&
              bot_open(&bot, bot_spec(BOT_GREEDY), rules) == BOT_OK;
    for (int plan = 0; ok && plan < COUNT_OF(plans); plan++) {
        ok = follow_plan(exercises, &game, &bot, plan, buffer_slice(&words));
    }
    ok = ok && puzzles_find_in_self_play((PuzzleBox){.puzzles = &puzzles}, rules, 1) &&
         add_puzzles(exercises, &puzzles, AIM_WIN, "Winning",
                     "A digit on a body counts the turns until that space is free.") &&
         add_puzzles(exercises, &puzzles, AIM_HOLD, "Escaping",
                     "Keep a way out for the turn after.");
    exercises_destroy(&puzzles);
    bot_close(&bot);
    game_destroy(&game);
    buffer_destroy(&words);
    return ok;
}
