#include "shell/advice.h"

#include "ai/builtin_bots.h"
#include "coach/hint.h"
#include "notation/move_text.h"
#include "shell/display.h"
#include "shell/preview.h"
#include "system/progress.h"
#include "system/signals.h"
#include "view/ink.h"
#include "view/paragraph.h"

#include <signal.h>

enum { MOST_PLACINGS_SHOWN = 60 };

static bool is_in_progress(const Shell *shell) {
    return !game_over(shell_game(shell)) ||
           shell_fail(shell, "the game is over, so there is no move to make");
}

static void list_placings(const Shell *shell) {
    const Game *game = shell_game(shell);
    const int width = 4 * game_rules(game)->settings.setup.length + 2;
    const int across = max_int(1, (shell->style.columns - 1) / width);
    int count = 0;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE; count++) {
        if (count < MOST_PLACINGS_SHOWN) {
            fprintf(shell->out, "%s%-*s", count > 0 && count % across == 0 ? "\n" : "", width,
                    move_text(&game_rules(game)->board, move).text + sizeof "place");
        }
    }
    fprintf(shell->out, "\n%d placing%s, head first%s.\n", count, plural(count),
            count > MOST_PLACINGS_SHOWN ? "; Tab completes the others" : "");
}

static bool effects_alike(const Survey *survey, const Outlook *outlooks, int one, int other) {
    const MoveEffect *a = &survey->effects[one];
    const MoveEffect *b = &survey->effects[other];
    return a->snake.head == b->snake.head && a->ending == b->ending && a->obstacle == b->obstacle &&
           a->gained == b->gained && a->fed == b->fed && move_kind(a->move) == move_kind(b->move) &&
           outlooks[one].outcome == outlooks[other].outcome &&
           outlooks[one].plies == outlooks[other].plies &&
           (outlooks[one].outcome != OUTCOME_LOSS ||
            outlooks[one].line[0] == outlooks[other].line[0]);
}

/* One line for the move and the later ones that do the same, unless an earlier one had it. */
static void list_alike(const Shell *shell, const Survey *survey, const Outlook *outlooks, int first,
                       int mark) {
    for (int i = 0; i < first; i++) {
        if (effects_alike(survey, outlooks, first, i)) {
            return;
        }
    }
    Buffer moves = {0};
    Buffer effect = {0};
    for (int i = first; i < survey->move_count; i++) {
        if (effects_alike(survey, outlooks, first, i)) {
            buffer_printf(&moves, "%s%s", i > first ? ", " : "",
                          move_text(&shell_rules(shell)->board, survey->effects[i].move).text);
        }
    }
    preview_describe(&effect, shell, &survey->effects[first], &outlooks[first]);
    const bool narrow = shell->in_place && shell->style.columns < NARROW_COLUMNS;
    fprintf(shell->out, narrow ? "%2d %s: %s\n" : "%3d  %-13s %s\n", mark, buffer_text(&moves),
            buffer_text(&effect));
    buffer_destroy(&moves);
    buffer_destroy(&effect);
}

bool do_moves(Shell *shell, Slice argument) {
    (void)argument;
    const Game *game = shell_game(shell);
    if (!is_in_progress(shell)) {
        return false;
    }
    if (position_placing(&game->position)) {
        list_placings(shell);
        return true;
    }
    Survey survey;
    survey_moves(&survey, game);
    shell->listing_moves = true;
    if (!shell->in_place) {
        Scene scene;
        scene_init(&scene, shell->cursor);
        scene_add_marks(&scene, &survey);
        display_scene(shell, &scene, survey.end_count + 2);
    }
    Outlook outlooks[MAX_MOVES];
    for (int i = 0; i < survey.move_count; i++) {
        outlooks[i] = preview_outlook(shell, survey.effects[i].move);
    }
    for (int end = 0; end < survey.end_count; end++) {
        for (int i = 0; i < survey.move_count; i++) {
            if (survey.effects[i].snake.head == survey.ends[end]) {
                list_alike(shell, &survey, outlooks, i, end + 1);
            }
        }
    }
    return true;
}

bool do_hint(Shell *shell, Slice argument) {
    (void)argument;
    const Game *game = shell_game(shell);
    if (!is_in_progress(shell)) {
        return false;
    }
    /* Its own generator, so that asking does not change what a seeded bot plays. */
    Rng rng = rng_stream(game->seed, (uint64_t)game_ply(game));
    Buffer reason = {0};
    progress_begin("Thinking", NULL, 0, "Ctrl-C hurries it");
    const BotChoice choice =
        hint_give(&reason, bot_spec(BOT_HARD),
                  &(BotTurn){game, &rng, signal_flag(SIGINT), shell_task(shell)});
    progress_end();
    signal_take(SIGINT);
    if (choice.failure == BOT_OK && shell_task(shell) == TASK_CHOOSE_COLOUR) {
        shell_say(shell, "Try choose %s: %s.", player_word(choice.colour), buffer_text(&reason));
    } else if (choice.failure == BOT_OK) {
        display_move(shell, choice.move);
        fprintf(
            shell->out, "Try %s%s%s: %s.\n",
            INKED(&shell->style, INK_STRONG, move_text(&game_rules(game)->board, choice.move).text),
            buffer_text(&reason));
    }
    buffer_destroy(&reason);
    return choice.failure == BOT_OK || shell_fail(shell, "%s", bot_failure_text(choice.failure));
}

/* Without a word, it goes to the other state. */
static bool set_switch(const Shell *shell, Slice argument, bool *on) {
    const int state = slice_among(argument, (const char *const[]){"off", "on", NULL});
    if (argument.length > 0 && state < 0) {
        return shell_fail(shell, "say \"on\" or \"off\", not \"%.*s\"", QUOTED_ARGS(argument));
    }
    *on = state < 0 ? !*on : state == 1;
    return true;
}

bool do_threats(Shell *shell, Slice argument) {
    if (!set_switch(shell, argument, &shell->threats)) {
        return false;
    }
    shell->stale = true;
    shell_say(shell, shell->threats
                         ? "Shaded: where the other head can go next. \"threats\" again hides it."
                         : "Threats are hidden.");
    return true;
}

bool do_tutor(Shell *shell, Slice argument) {
    if (!set_switch(shell, argument, &shell->tutor)) {
        return false;
    }
    shell_say(shell, shell->tutor ? "The tutor is on: it asks before a move that loses by force."
                                  : "The tutor is off.");
    return true;
}
