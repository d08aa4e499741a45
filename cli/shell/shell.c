#include "shell/shell.h"

#include "base/utf8.h"
#include "system/say.h"
#include "view/ink.h"
#include "view/paragraph.h"

#include <stdlib.h>

void shell_say(const Shell *shell, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (shell->in_place) {
        fprintf(shell->out, "%s\n", buffer_text(&text)); /* the frame folds it */
    } else {
        print_paragraph(shell->out, &shell->style, "", 0, buffer_slice(&text));
    }
    buffer_destroy(&text);
}

static void say_in_red(const Shell *shell, const char *message) {
    Buffer text = {0};
    buffer_add_clean(&text, slice_of(message));
    if (text.length > 0 && !text.failed) {
        text.data[0] = (char)(text.data[0] >= 'a' && text.data[0] <= 'z' && !is_digit(text.data[1])
                                  ? text.data[0] - 'a' + 'A'
                                  : text.data[0]);
        buffer_add(&text, text.data[text.length - 1] == '?' ? "" : ".");
    }
    fputs(ink_code(&shell->style, INK_BAD), shell->out);
    shell_say(shell, "%s", buffer_text(&text));
    fputs(ink_code(&shell->style, INK_PLAIN), shell->out);
    buffer_destroy(&text);
}

bool shell_fail(const Shell *shell, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    if (shell->interactive) {
        say_in_red(shell, buffer_text(&message));
    } else {
        fflush(stdout);
        print_clean_line(stderr, "slither: line %d: error: %s", shell->line_number,
                         buffer_text(&message));
    }
    buffer_destroy(&message);
    return false;
}

void shell_warn(const Shell *shell, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    if (shell->interactive) {
        say_in_red(shell, buffer_text(&message));
    } else if (shell->line_number == 0) {
        say_note("warning: %s", buffer_text(&message));
    } else {
        say_note("line %d: warning: %s", shell->line_number, buffer_text(&message));
    }
    buffer_destroy(&message);
}

void shell_dismiss_bots(Shell *shell) {
    bot_close(&shell->seats[FIRST_SEAT].bot);
    bot_close(&shell->seats[SECOND_SEAT].bot);
}

void shell_record_seats(Shell *shell) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        const bool seated =
            player < rules_players(shell_rules(shell)) && shell_is_bot(shell, player);
        snprintf(shell->cursor->record->bots[player], NAME_SIZE, "%s",
                 seated ? bot_name(shell_seat(shell, player)->spec).text : "");
    }
}

Score shell_score(const Shell *shell) {
    const Game *game = shell_game(shell);
    Score score = shell->score;
    if (game_over(game) && game->result.winner == NOBODY) {
        score.draws++;
    } else if (game_over(game)) {
        score.wins[seat_of(shell->seating, game->result.winner)]++;
    }
    return score;
}

void shell_adopt(Shell *shell, Cursor *cursor) {
    shell_dismiss_bots(shell);
    cursor_free(shell->cursor);
    shell->cursor = cursor;
    shell->stale = true;
    if (shell->mode == MODE_PLAY) {
        shell_record_seats(shell);
    }
}

void shell_forget_analysis(Shell *shell) {
    free(shell->analysis.verdicts);
    shell->analysis = (Analysis){0};
}

void shell_destroy(Shell *shell) {
    shell_forget_analysis(shell);
    puzzles_destroy(&shell->quiz.puzzles);
    shell_dismiss_bots(shell);
    cursor_free(shell->cursor);
    save_file_release(&shell->saving.autosave);
    move_reader_destroy(&shell->reader);
    buffer_destroy(&shell->unshown);
    buffer_destroy(&shell->stated_result);
    free(shell->saving.named.path);
    free(shell->seats[FIRST_SEAT].typed);
    free(shell->seats[SECOND_SEAT].typed);
}
