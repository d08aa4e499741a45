#include "shell/display.h"

#include "base/encoding.h"
#include "moves/placing_list.h"
#include "text/log_write.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "text/refusal_text.h"
#include "view/board_view.h"
#include "view/move_lines.h"
#include "view/paragraph.h"

enum { SPARE_ROWS = 6, MOVES_ON_THE_STRIP = 3 };

void display_welcome(Shell *shell) {
    const Settings *settings = &shell_rules(shell)->settings;
    if (shell->mode == MODE_REPLAY) {
        shell_say(shell,
                  "Enter steps forward. Also: back, goto N, auto, analyze, play, help, quit.");
        return;
    }
    const bool hunting = settings->contact.head_on == HEAD_ON_SHORTER;
    shell_say(shell, "%s",
              rules_solo(shell_rules(shell)) ? "Grow as long as you can."
              : hunting
                  ? "Touch the other snake and you lose, unless you catch a shorter one's head."
                  : "Whoever's head touches the other snake loses, so grow and hem it in.");
    shell_say(shell, "Type \"rules\" for the rules, \"help\" for commands, \"quit\" to leave.");
}

void display_how_to_move(const Shell *shell) {
    const Rules *rules = shell_rules(shell);
    const Settings *settings = &rules->settings;
    Move example = move_of_kind(MOVE_STEPS);
    for (int step = 0; step < settings->move.steps; step++) {
        example = move_then(example, step % 2 == 0 ? 0 : DIRECTIONS - 1);
    }
    if (rules_placings(rules) > 0) {
        print_paragraph(stdout, &shell->style, "  To place", 18,
                        slice_of("name the snake's spaces, head first"));
    }
    Buffer text = {0};
    buffer_printf(&text, "%d direction%s, as in \"%s\", or the space to end on",
                  settings->move.steps, plural(settings->move.steps),
                  move_text(&rules->board, example).text);
    print_paragraph(stdout, &shell->style, "  To move", 18, slice_of(buffer_text(&text)));
    if (settings->dash.steps > 0) {
        buffer_clear(&text);
        buffer_printf(&text, "\"%s\": %d straight steps, from length %d, at a cost of %d",
                      move_text(&rules->board, move_dash(0)).text, settings->dash.steps,
                      settings->dash.min_length, settings->dash.cost);
        print_paragraph(stdout, &shell->style, "  To dash", 18, slice_of(buffer_text(&text)));
    }
    buffer_destroy(&text);
}

/* Of a few at random, the one whose head is farthest from home. */
static Move suggest_placing(const Position *position, Rng *rng) {
    const Board *board = &position->rules->board;
    const int forward = position->turn == ORANGE ? 1 : -1;
    Move best = placings_random(position, rng);
    for (int draw = 0; draw < 8; draw++) {
        const Move other = placings_random(position, rng);
        if (forward * (board->places[move_head(other)].row - board->places[move_head(best)].row) >
            0) {
            best = other;
        }
    }
    return best;
}

static void guide_placing(Shell *shell) {
    const Position *position = &shell_game(shell)->position;
    const int length = position->rules->settings.setup.length;
    Rng rng = rng_stream(shell_game(shell)->seed, position->turn);
    shell->suggestion = suggest_placing(position, &rng);
    Buffer home = {0};
    narrate_home(&home, position->rules, position->turn);
    shell_say(shell, "%s, place your snake: %d %s, %s.", player_name(position->turn), length,
              length == 1 ? "space" : "joined spaces, head first", buffer_text(&home));
    shell_say(shell, "Type them like %s, or press Enter to take that one.",
              move_text(&position->rules->board, shell->suggestion).text + sizeof "place");
    buffer_destroy(&home);
}

static void guide_move(const Shell *shell) {
    const Game *game = shell_game(shell);
    const Settings *settings = &game_rules(game)->settings;
    const char *mover = player_name(game->position.turn);
    const LegalMoves *legal = &game->legal;
    if (legal_moves_sound(legal) == 0) {
        shell_say(
            shell, "%s has no safe move: every one loses. Play one, such as \"%s\", or \"undo\".",
            mover,
            move_text(&game_rules(game)->board, moves_at(&game->position, legal, &legal->losing, 0))
                .text);
    } else if (game_moves_made(game) < settings->setup.players && legal->safe.count > 0) {
        shell_say(
            shell, "%s, type %d direction%s, such as \"%s\". \"moves\" shows your choices.", mover,
            settings->move.steps, plural(settings->move.steps),
            move_text(&game_rules(game)->board, moves_at(&game->position, legal, &legal->safe, 0))
                .text);
    } else if (game->plies[game_ply(game)].seen > 1) {
        shell_say(shell, "This position has stood %d times; at %d the game stops.",
                  game->plies[game_ply(game)].seen, settings->end.repetition);
    }
}

static void guide(Shell *shell) {
    const Game *game = shell_game(shell);
    if (game_over(game)) {
        shell_say(shell,
                  "\"new\" starts another game, \"analyze\" shows where this one turned, \"quit\" "
                  "leaves.");
    } else if (shell_bot_to_move(shell)) {
        shell_say(shell, "Paused. Press Enter to go on.");
    } else if (position_placing(&game->position)) {
        guide_placing(shell);
    } else {
        guide_move(shell);
    }
}

/* The part of the move list round the cursor, which is between brackets. */
static void display_strip(const Shell *shell) {
    const Cursor *cursor = shell->cursor;
    const RecordNode *node = cursor->node->parent ? cursor->node->parent : cursor->node;
    for (int i = 0; node && i < MOVES_ON_THE_STRIP; i++, node = record_next(cursor->record, node)) {
        const bool here = node == cursor->node;
        printf("%s%s", i > 0 ? "  " : "", ink_code(&shell->style, here ? INK_STRONG : INK_FAINT));
        if (node->parent) {
            printf(here ? "[%d. %s]" : "%d. %s", node->ply,
                   move_text(&shell_rules(shell)->board, node->effect.move).text);
        } else {
            printf(here ? "[start]" : "start");
        }
    }
    printf("%s\n", ink_code(&shell->style, INK_PLAIN));
}

void display_scene(Shell *shell, const Scene *scene, int spare_rows) {
    terminal_measure(&shell->style, stdout);
    putchar('\n');
    print_board(stdout, &shell->style, scene, spare_rows);
}

void display_unshown(Shell *shell) {
    print_buffer(stdout, &shell->unshown);
}

void display_if_stale(Shell *shell) {
    if (!shell->stale) {
        return;
    }
    shell->stale = false;
    Scene scene;
    scene_init(&scene, shell->cursor);
    scene_add_last_move(&scene);
    display_scene(shell, &scene, SPARE_ROWS);
    if (shell->mode == MODE_REPLAY) {
        display_strip(shell);
    }
    if (shell->unshown.length > 0 || !shell->interactive) {
        display_unshown(shell);
        print_result(stdout, &shell->style, shell->cursor);
    } else {
        print_latest(stdout, &shell->style, shell->cursor);
    }
    if (shell->interactive && shell->mode == MODE_PLAY) {
        guide(shell);
    }
}

bool do_board(Shell *shell, Slice argument) {
    (void)argument;
    shell->stale = true;
    display_if_stale(shell);
    return true;
}

bool do_rules(Shell *shell, Slice argument) {
    (void)argument;
    terminal_measure(&shell->style, stdout);
    print_rules(stdout, &shell->style, shell_rules(shell));
    return true;
}

bool do_history(Shell *shell, Slice argument) {
    (void)argument;
    const Record *record = shell->cursor->record;
    const int across = record->rules->settings.setup.players;
    Buffer line = {0};
    for (const RecordNode *node = &record->start; (node = record_next(record, node));) {
        buffer_printf(&line, "%*s%s", max_int(0, (node->ply - 1) % across * 36 - line.length), "",
                      shell->mode == MODE_REPLAY && node == shell->cursor->node ? "> " : "  ");
        log_write_move(&line, record->rules, node);
        buffer_add(&line, node->notes ? " #" : "");
        if (node->ply % across == 0 || node == record->end) {
            puts(buffer_text(&line));
            buffer_clear(&line);
        }
    }
    if (record->end->ply == 0) {
        puts("No moves yet.");
    }
    buffer_destroy(&line);
    return true;
}
