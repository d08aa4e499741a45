#include "shell/advice.h"

#include "lab/hint.h"
#include "shell/display.h"
#include "system/progress.h"
#include "system/signals.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "view/analysis_view.h"
#include "view/paragraph.h"

#include <signal.h>
#include <stdlib.h>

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
            printf("%s%-*s", count > 0 && count % across == 0 ? "\n" : "", width,
                   move_text(&game_rules(game)->board, move).text + sizeof "place");
        }
    }
    printf("\n%d placing%s, head first%s.\n", count, plural(count),
           count > MOST_PLACINGS_SHOWN ? "; Tab completes the others" : "");
}

bool advice_marked_space(const Game *game, int number, SpaceName *name) {
    Survey survey;
    survey_moves(&survey, game);
    if (number <= survey.end_count) {
        *name = space_name(&game_rules(game)->board, survey.ends[number - 1]);
    }
    return number <= survey.end_count;
}

static bool do_alike(const MoveEffect *a, const MoveEffect *b) {
    return a->snake.head == b->snake.head && a->ending == b->ending && a->obstacle == b->obstacle &&
           a->gained == b->gained && a->fed == b->fed && move_kind(a->move) == move_kind(b->move);
}

/* One line for the move and the later ones that do the same, unless an earlier one had it. */
static void list_alike(const Shell *shell, const Survey *survey, int first, int mark) {
    const Rules *rules = shell_rules(shell);
    const MoveEffect *effect = &survey->effects[first];
    for (int i = 0; i < first; i++) {
        if (do_alike(effect, &survey->effects[i])) {
            return;
        }
    }
    Buffer text = {0};
    for (int i = first; i < survey->move_count; i++) {
        if (do_alike(effect, &survey->effects[i])) {
            buffer_printf(&text, "%s%s", i > first ? ", " : "",
                          move_text(&rules->board, survey->effects[i].move).text);
        }
    }
    printf("%3d  %-13s ", mark, buffer_text(&text));
    buffer_clear(&text);
    narrate_move(&text, rules, effect);
    buffer_add(&text, effect_loses(effect) ? ": loses" : effect_wins(effect) ? ": wins" : "");
    const Ink ink = effect_loses(effect)                        ? INK_BAD
                    : effect_wins(effect) || effect->gained > 0 ? INK_GOOD
                                                                : INK_PLAIN;
    printf("%s%s%s\n", INKED(&shell->style, ink, buffer_text(&text)));
    buffer_destroy(&text);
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
    Scene scene;
    scene_init(&scene, shell->cursor);
    scene_add_marks(&scene, &survey);
    display_scene(shell, &scene, survey.end_count + 2);
    for (int end = 0; end < survey.end_count; end++) {
        for (int i = 0; i < survey.move_count; i++) {
            if (survey.effects[i].snake.head == survey.ends[end]) {
                list_alike(shell, &survey, i, end + 1);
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
        hint_give(&reason, bot_spec(BOT_HARD), &(BotTurn){game, &rng, signal_flag(SIGINT)});
    progress_end();
    signal_take(SIGINT);
    if (choice.failure == BOT_OK) {
        printf(
            "Try %s%s%s: %s.\n",
            INKED(&shell->style, INK_STRONG, move_text(&game_rules(game)->board, choice.move).text),
            buffer_text(&reason));
    }
    buffer_destroy(&reason);
    return choice.failure == BOT_OK || shell_fail(shell, "%s", bot_failure_text(choice.failure));
}

bool do_analyze(Shell *shell, Slice argument) {
    (void)argument;
    const Record *record = shell->cursor->record;
    Analysis analysis;
    const int plies = record->end->ply;
    const bool analysed = analyse(&analysis, record, 0, signal_flag(SIGINT),
                                  progress_begin("Analyzing", "moves", plies, "Ctrl-C stops"));
    progress_end();
    if (!analysed) {
        return shell_fail(shell, signal_take(SIGINT) ? "stopped" : "out of memory");
    }
    print_analysis(stdout, &shell->style, &analysis, record->rules);
    free(analysis.verdicts);
    return true;
}
