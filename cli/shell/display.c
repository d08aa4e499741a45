#include "shell/display.h"

#include "core/placing.h"
#include "text/encoding.h"
#include "text/log.h"
#include "text/narrate.h"
#include "text/notation.h"
#include "view/board_text.h"
#include "view/paragraph.h"
#include "view/story.h"

enum { SPARE_ROWS = 6, MOVES_ON_THE_STRIP = 3 };

PRINTF_LIKE(2) static void say(const Shell *shell, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    print_paragraph(stdout, &shell->look, "", 0, slice_of(buffer_text(&text)));
    buffer_destroy(&text);
}

void display_failure(const Shell *shell, const char *message) {
    Buffer text = {0};
    buffer_add_clean(&text, slice_of(message));
    if (text.length > 0 && !text.failed) {
        text.data[0] = (char)(text.data[0] >= 'a' && text.data[0] <= 'z' && !is_digit(text.data[1])
                                  ? text.data[0] - 'a' + 'A'
                                  : text.data[0]);
        buffer_add(&text, text.data[text.length - 1] == '?' ? "" : ".");
    }
    fputs(ink_code(&shell->look, INK_BAD), stdout);
    say(shell, "%s", buffer_text(&text));
    fputs(ink_code(&shell->look, INK_PLAIN), stdout);
    buffer_destroy(&text);
}

void display_welcome(Shell *shell) {
    const Settings *settings = &shell_rules(shell)->settings;
    if (shell->mode == MODE_REPLAY) {
        say(shell, "Enter steps forward. Also: back, goto N, auto, analyze, play, help, quit.");
        return;
    }
    const bool hunting = settings->contact.head_on == HEAD_ON_SHORTER;
    say(shell, "%s",
        rules_solo(shell_rules(shell)) ? "Grow as long as you can."
        : hunting ? "Touch the other snake and you lose, unless you catch a shorter one's head."
                  : "Whoever's head touches the other snake loses, so grow and hem it in.");
    say(shell, "Type \"rules\" for the rules, \"help\" for commands, \"quit\" to leave.");
}

void display_how_to_move(const Shell *shell) {
    const Rules *rules = shell_rules(shell);
    const Settings *settings = &rules->settings;
    Move example = move_of_kind(MOVE_STEPS);
    for (int step = 0; step < settings->move.steps; step++) {
        example = move_then(example, step % 2 == 0 ? 0 : DIRECTIONS - 1);
    }
    if (rules_placings(rules) > 0) {
        print_paragraph(stdout, &shell->look, "  To place", 18,
                        slice_of("name the snake's spaces, head first"));
    }
    Buffer text = {0};
    buffer_printf(&text, "%d direction%s, as in \"%s\", or the space to end on",
                  settings->move.steps, plural(settings->move.steps),
                  move_text(&rules->board, example).text);
    print_paragraph(stdout, &shell->look, "  To move", 18, slice_of(buffer_text(&text)));
    if (settings->dash.steps > 0) {
        buffer_clear(&text);
        buffer_printf(&text, "\"%s\": %d straight steps, from length %d, at a cost of %d",
                      move_text(&rules->board, move_dash(0)).text, settings->dash.steps,
                      settings->dash.min_length, settings->dash.cost);
        print_paragraph(stdout, &shell->look, "  To dash", 18, slice_of(buffer_text(&text)));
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
    say(shell, "%s, place your snake: %d %s, %s.", player_name(position->turn), length,
        length == 1 ? "space" : "joined spaces, head first", buffer_text(&home));
    say(shell, "Type them like %s, or press Enter to take that one.",
        move_text(&position->rules->board, shell->suggestion).text + sizeof "place");
    buffer_destroy(&home);
}

static void guide_move(const Shell *shell) {
    const Game *game = shell_game(shell);
    const Settings *settings = &game_rules(game)->settings;
    const char *mover = player_name(game->position.turn);
    const Choices *choices = &game->choices;
    if (choices_sound(choices) == 0) {
        say(shell, "%s has no safe move: every one loses. Play one, such as \"%s\", or \"undo\".",
            mover,
            move_text(&game_rules(game)->board, moves_at(&game->position, &choices->losing, 0))
                .text);
    } else if (game_moves_made(game) < settings->setup.players && choices->safe.count > 0) {
        say(shell, "%s, type %d direction%s, such as \"%s\". \"moves\" shows your choices.", mover,
            settings->move.steps, plural(settings->move.steps),
            move_text(&game_rules(game)->board, moves_at(&game->position, &choices->safe, 0)).text);
    } else if (game->plies[game->ply].seen > 1) {
        say(shell, "This position has stood %d times; at %d the game stops.",
            game->plies[game->ply].seen, settings->end.repetition);
    }
}

static void guide(Shell *shell) {
    const Game *game = shell_game(shell);
    if (game_over(game)) {
        say(shell, "\"new\" starts another game, \"analyze\" shows where this one turned, \"quit\" "
                   "leaves.");
    } else if (shell_bot_to_move(shell)) {
        say(shell, "Paused. Press Enter to go on.");
    } else if (position_placing(&game->position)) {
        guide_placing(shell);
    } else {
        guide_move(shell);
    }
}

/* The part of the move list round the cursor, which is between brackets. */
static void display_strip(const Shell *shell) {
    const Game *game = shell_game(shell);
    const int first = max_int(0, game->ply - 1);
    for (int ply = first; ply <= min_int(game->recorded, first + MOVES_ON_THE_STRIP - 1); ply++) {
        const bool here = ply == game->ply;
        printf("%s%s", ply > first ? "  " : "",
               ink_code(&shell->look, here ? INK_STRONG : INK_FAINT));
        if (ply == 0) {
            printf(here ? "[start]" : "start");
        } else {
            printf(here ? "[%d. %s]" : "%d. %s", ply,
                   move_text(&game_rules(game)->board, game->plies[ply].move).text);
        }
    }
    printf("%s\n", ink_code(&shell->look, INK_PLAIN));
}

void display_scene(Shell *shell, const Scene *scene, int spare_rows) {
    terminal_measure(&shell->look, stdout);
    putchar('\n');
    print_board(stdout, &shell->look, scene, spare_rows);
}

void display_news(Shell *shell) {
    fputs(buffer_text(&shell->news), stdout);
    buffer_destroy(&shell->news);
}

void display_if_stale(Shell *shell) {
    if (!shell->stale) {
        return;
    }
    shell->stale = false;
    Scene scene;
    scene_of_last_move(&scene, shell->record);
    display_scene(shell, &scene, SPARE_ROWS);
    if (shell->mode == MODE_REPLAY) {
        display_strip(shell);
    }
    if (shell->news.length > 0 || !shell->interactive) {
        display_news(shell);
        print_result(stdout, &shell->look, shell->record);
    } else {
        print_latest(stdout, &shell->look, shell->record);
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
    terminal_measure(&shell->look, stdout);
    print_rules(stdout, &shell->look, shell_rules(shell));
    return true;
}

bool do_history(Shell *shell, Slice argument) {
    (void)argument;
    const Record *record = shell->record;
    const Game *game = &record->game;
    const int last = shell->mode == MODE_REPLAY ? game->recorded : game->ply;
    const int across = game_rules(game)->settings.setup.players;
    Buffer line = {0};
    for (int ply = 1; ply <= last; ply++) {
        buffer_printf(&line, "%*s%s", max_int(0, (ply - 1) % across * 36 - line.length), "",
                      shell->mode == MODE_REPLAY && ply == game->ply ? "> " : "  ");
        log_write_move(&line, game, ply);
        buffer_add(&line,
                   record_first_note(record, ply) < record_first_note(record, ply + 1) ? " #" : "");
        if (ply % across == 0 || ply == last) {
            puts(buffer_text(&line));
            buffer_clear(&line);
        }
    }
    if (last == 0) {
        puts("No moves yet.");
    }
    buffer_destroy(&line);
    return true;
}
