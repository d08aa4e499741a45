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
    const int across = max_int(1, (shell->look.columns - 1) / width);
    int count = 0;
    MoveCursor cursor;
    game_open_moves(game, &cursor);
    for (Move move; (move = moves_next(&cursor)) != NO_MOVE; count++) {
        if (count < MOST_PLACINGS_SHOWN) {
            printf("%s%-*s", count > 0 && count % across == 0 ? "\n" : "", width,
                   move_text(&game_rules(game)->board, move).text + sizeof "place");
        }
    }
    printf("\n%d placing%s, head first%s.\n", count, plural(count),
           count > MOST_PLACINGS_SHOWN ? "; Tab completes the others" : "");
}

/* The legal moves, and the spaces where they end; a space's mark is its index plus one. */
typedef struct {
    int move_count;
    int end_count;
    Walk walks[MAX_MOVES];
    Space ends[MAX_MOVES];
} Survey;

static void survey_moves(Survey *survey, const Game *game) {
    bool marked[MAX_SPACES] = {false};
    survey->move_count = survey->end_count = 0;
    MoveCursor cursor;
    game_open_moves(game, &cursor);
    for (int i = 0; i < cursor.sorted.count; i++) {
        Walk *walk = &survey->walks[survey->move_count++];
        game_try(game, cursor.sorted.at[i], walk);
        if (!marked[walk->head]) {
            marked[walk->head] = true;
            survey->ends[survey->end_count++] = walk->head;
        }
    }
}

bool advice_marked_space(const Game *game, int number, SpaceName *name) {
    Survey survey;
    survey_moves(&survey, game);
    if (number <= survey.end_count) {
        *name = space_name(&game_rules(game)->board, survey.ends[number - 1]);
    }
    return number <= survey.end_count;
}

/* A mark warns only if every move that ends there loses. */
static void mark_ends(Scene *scene, const Survey *survey) {
    for (int i = 0; i < survey->end_count; i++) {
        Tile *tile = &scene->tiles[survey->ends[i]];
        snprintf(tile->mark, sizeof tile->mark, "%u", (unsigned)(i + 1) % 100);
        tile->risky = true;
    }
    for (int i = 0; i < survey->move_count; i++) {
        scene->tiles[survey->walks[i].head].risky &= walk_loses(&survey->walks[i]);
    }
}

static bool do_alike(const Walk *a, const Walk *b) {
    return a->head == b->head && a->ending == b->ending && a->obstacle == b->obstacle &&
           a->gained == b->gained && a->fed == b->fed && move_kind(a->move) == move_kind(b->move);
}

/* One line for the move and the later ones that do the same, unless an earlier one had it. */
static void list_alike(const Shell *shell, const Survey *survey, int first, int mark) {
    const Rules *rules = shell_rules(shell);
    const Walk *walk = &survey->walks[first];
    for (int i = 0; i < first; i++) {
        if (do_alike(walk, &survey->walks[i])) {
            return;
        }
    }
    Buffer text = {0};
    for (int i = first; i < survey->move_count; i++) {
        if (do_alike(walk, &survey->walks[i])) {
            buffer_printf(&text, "%s%s", i > first ? ", " : "",
                          move_text(&rules->board, survey->walks[i].move).text);
        }
    }
    printf("%3d  %-13s ", mark, buffer_text(&text));
    buffer_clear(&text);
    narrate_move(&text, rules, walk);
    buffer_add(&text, walk_loses(walk) ? ": loses" : walk_wins(walk) ? ": wins" : "");
    const Ink ink = walk_loses(walk)                      ? INK_BAD
                    : walk_wins(walk) || walk->gained > 0 ? INK_GOOD
                                                          : INK_PLAIN;
    printf("%s%s%s\n", INKED(&shell->look, ink, buffer_text(&text)));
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
    scene_init(&scene, shell->record);
    mark_ends(&scene, &survey);
    display_scene(shell, &scene, survey.end_count + 2);
    for (int end = 0; end < survey.end_count; end++) {
        for (int i = 0; i < survey.move_count; i++) {
            if (survey.walks[i].head == survey.ends[end]) {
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
    Rng rng = rng_stream(game->seed, (uint64_t)game->ply);
    Buffer reason = {0};
    progress_begin("Thinking", NULL, 0, "Ctrl-C hurries it");
    const Move move = hint_give(&reason, game, bot_spec(BOT_HARD), &rng, signal_flag(SIGINT));
    progress_end();
    signal_take(SIGINT);
    if (move != NO_MOVE) {
        printf("Try %s%s%s: %s.\n",
               INKED(&shell->look, INK_STRONG, move_text(&game_rules(game)->board, move).text),
               buffer_text(&reason));
    }
    buffer_destroy(&reason);
    return move != NO_MOVE || shell_fail(shell, "out of memory");
}

bool do_analyze(Shell *shell, Slice argument) {
    (void)argument;
    Game *game = shell_game(shell);
    Analysis analysis;
    const int plies = shell->mode == MODE_REPLAY ? game->recorded : game->ply;
    const bool analysed = analyse(&analysis, game, plies, 0, signal_flag(SIGINT),
                                  progress_begin("Analyzing", "moves", plies, "Ctrl-C stops"));
    progress_end();
    if (!analysed) {
        return shell_fail(shell, signal_take(SIGINT) ? "stopped" : "out of memory");
    }
    print_analysis(stdout, &shell->look, &analysis, game);
    free(analysis.moments);
    return true;
}
