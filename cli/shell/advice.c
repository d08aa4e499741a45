#include "shell/advice.h"

#include "lab/hint.h"
#include "shell/display.h"
#include "system/signals.h"
#include "text/narrate.h"
#include "view/analysis_view.h"
#include "view/paragraph.h"

#include <signal.h>
#include <stdlib.h>

enum { MOST_PLACINGS_SHOWN = 60, MOST_MARKS = 99 };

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

/* Moves that end on one space share its mark, which warns only if all of them lose. */
static void mark_ends(Scene *scene, const MoveList *moves) {
    int marks = 0;
    for (int i = 0; i < moves->count; i++) {
        Walk walk;
        game_try(scene->game, moves->at[i], &walk);
        Tile *tile = &scene->tiles[walk.head];
        if (!tile->mark[0] && marks < MOST_MARKS) {
            snprintf(tile->mark, sizeof tile->mark, "%d", ++marks % 100);
            tile->risky = true;
        }
        tile->risky &= walk_loses(&walk);
    }
}

static void list_moves(const Shell *shell, const Scene *scene, const MoveList *moves) {
    const Rules *rules = shell_rules(shell);
    Buffer fate = {0};
    for (int i = 0; i < moves->count; i++) {
        Walk walk;
        game_try(scene->game, moves->at[i], &walk);
        buffer_clear(&fate);
        narrate_move(&fate, rules, &walk);
        buffer_add(&fate, walk_loses(&walk) ? ": loses" : walk_wins(&walk) ? ": wins" : "");
        const Ink ink = walk_loses(&walk)                     ? INK_BAD
                        : walk_wins(&walk) || walk.gained > 0 ? INK_GOOD
                                                              : INK_PLAIN;
        printf("%3s  %-*s %s%s%s\n", scene->tiles[walk.head].mark,
               max_int(8, 3 * rules->settings.move.steps), move_text(&rules->board, walk.move).text,
               INKED(&shell->look, ink, buffer_text(&fate)));
    }
    buffer_destroy(&fate);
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
    MoveCursor cursor;
    game_open_moves(game, &cursor);
    Scene scene;
    scene_init(&scene, shell->record);
    mark_ends(&scene, &cursor.sorted);
    display_scene(shell, &scene, cursor.sorted.count + 1);
    list_moves(shell, &scene, &cursor.sorted);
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
    const Move move = hint_give(&reason, game, bot_spec(BOT_HARD), &rng, signal_flag(SIGINT));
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
    if (shell->interactive) {
        puts("Analyzing; Ctrl-C stops.");
        fflush(stdout);
    }
    if (!analyse(&analysis, game, shell->mode == MODE_REPLAY ? game->recorded : game->ply, 0,
                 signal_flag(SIGINT))) {
        return shell_fail(shell, signal_take(SIGINT) ? "stopped" : "out of memory");
    }
    print_analysis(stdout, &shell->look, &analysis, game);
    free(analysis.moments);
    return true;
}
