#include "shell/display.h"

#include "notation/move_text.h"
#include "shell/guide.h"
#include "shell/preview.h"
#include "shell/record_view.h"
#include "shell/window.h"
#include "system/say.h"
#include "view/board_view.h"
#include "view/move_lines.h"
#include "view/paragraph.h"

enum { SPARE_ROWS = 6, MOVES_ON_THE_STRIP = 3, HISTORY_COLUMN = 36 };

void display_welcome(const Shell *shell) {
    if (shell->in_place || shell->mode == MODE_PUZZLE) {
        return;
    }
    Buffer text = {0};
    if (shell->mode == MODE_REPLAY) {
        buffer_add(&text,
                   "Enter steps forward. Also: back, goto N, auto, analyze, play, help, quit.");
    } else {
        buffer_add(&text, "Slither. ");
        guide_welcome(&text, shell);
        buffer_add(&text,
                   "Type \"rules\" for the rules, \"help\" for commands, \"quit\" to leave.");
    }
    print_paragraphs(stdout, &shell->style, 0, &text);
}

void display_how_to_move(const Shell *shell) {
    const Rules *rules = shell_rules(shell);
    const Settings *settings = &rules->settings;
    Move example = move_of_kind(MOVE_STEPS);
    for (int step = 0; step < settings->move.steps; step++) {
        example = move_then(example, step % 2 == 0 ? 0 : DIRECTIONS - 1);
    }
    if (rules_placings(rules) > 0) {
        print_paragraph(shell->out, &shell->style, "  To place", 18,
                        slice_of("name the snake's spaces, head first"));
    }
    Buffer text = {0};
    buffer_printf(&text, "%d direction%s, as in \"%s\", or the space to end on",
                  settings->move.steps, plural(settings->move.steps),
                  move_text(&rules->board, example).text);
    print_paragraph(shell->out, &shell->style, "  To move", 18, buffer_slice(&text));
    if (settings->dash.steps > 0) {
        buffer_clear(&text);
        buffer_printf(&text, "\"%s\": %d straight steps, from length %d, at a cost of %d",
                      move_text(&rules->board, move_dash(0)).text, settings->dash.steps,
                      settings->dash.min_length, settings->dash.cost);
        print_paragraph(shell->out, &shell->style, "  To dash", 18, buffer_slice(&text));
    }
    buffer_destroy(&text);
}

/* The part of the move list round the cursor, which is between brackets. */
static void display_strip(const Shell *shell) {
    const Cursor *cursor = shell->cursor;
    const RecordNode *node = cursor->node->parent ? cursor->node->parent : cursor->node;
    for (int i = 0; node && i < MOVES_ON_THE_STRIP; i++, node = record_view_next(shell, node)) {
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

void display_scene(const Shell *shell, Scene *scene, int spare_rows) {
    if (shell->threats) {
        scene_add_threats(scene);
    }
    putchar('\n');
    print_board(stdout, &shell->style, scene, spare_rows);
}

void display_unshown(Shell *shell) {
    print_buffer(shell->out, &shell->unshown);
}

static void print_position(Shell *shell) {
    Scene scene;
    scene_init(&scene, shell->cursor);
    scene_add_last_move(&scene);
    if (record_view_better_move(shell)) {
        scene_add_ghost(&scene, &record_view_better_move(shell)->effect);
    }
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
    Buffer text = {0};
    if (shell->interactive) {
        guide_score(&text, shell);
    }
    if (shell->interactive && !shell->leaving) {
        guide_turn(&text, shell);
    }
    print_paragraphs(stdout, &shell->style, 0, &text);
}

void display_if_stale(Shell *shell) {
    window_fit(shell);
    if (!shell->stale) {
        return;
    }
    shell->stale = false;
    choice_reset(&shell->choice, shell_game(shell));
    if (shell->in_place) {
        display_unshown(shell);
        print_notes(shell->out, &shell->style, shell->cursor);
    } else {
        print_position(shell);
    }
}

void display_while_busy(Shell *shell, const char *remark) {
    if (shell->in_place) {
        display_if_stale(shell);
        window_draw(shell, slice_of(""), false);
        window_start_line(shell);
    }
    fputs(remark, stdout);
    fflush(stdout);
}

void display_move(Shell *shell, Move move) {
    if (shell->in_place) {
        display_if_stale(shell);
        choice_reset(&shell->choice, shell_game(shell));
        shell->choice.picked = move;
    } else if (shell->interactive) {
        Scene scene;
        Buffer unused = {0};
        scene_init(&scene, shell->cursor);
        preview_move(&scene, &unused, shell, move);
        display_scene(shell, &scene, SPARE_ROWS);
        buffer_destroy(&unused);
    }
}

void display_farewell(Shell *shell) {
    const bool was_in_place = shell->in_place;
    shell->leaving = true;
    window_close(shell);
    if (was_in_place) {
        display_if_stale(shell);
    }
    display_unshown(shell);
}

bool do_board(Shell *shell, Slice argument) {
    (void)argument;
    shell->stale = true;
    display_if_stale(shell);
    return true;
}

bool do_rules(Shell *shell, Slice argument) {
    (void)argument;
    print_rules(shell->out, &shell->style, shell_rules(shell));
    return true;
}

bool do_history(Shell *shell, Slice argument) {
    (void)argument;
    const Record *record = shell->cursor->record;
    const int across = shell->in_place ? 1 : record->rules->settings.setup.players;
    Buffer line = {0};
    for (const RecordNode *node = &record->start; (node = record_view_next(shell, node));) {
        buffer_printf(&line, "%*s",
                      max_int(0, (node->ply - 1) % across * HISTORY_COLUMN - line.length), "");
        record_view_write_move(&line, shell, node);
        if (node->ply % across == 0 || !record_view_next(shell, node)) {
            fprintf(shell->out, "%s\n", buffer_text(&line));
            buffer_clear(&line);
        }
        for (const Note *note = node->notes; note && across == 1 && shell->in_place;
             note = note->next) {
            fprintf(shell->out, "     %s\n", note->text);
        }
    }
    if (record->end->ply == 0) {
        shell_say(shell, "No moves yet.");
    }
    buffer_destroy(&line);
    return true;
}
