#include "shell/buttons.h"

#include "shell/guide.h"

#include <string.h>

typedef const char *const Labels[MOST_BUTTONS];

static const char *const *labels_in_replay(const Shell *shell) {
    static Labels replay = {"back",    "next", "start", "end", "auto",
                            "analyze", "play", "help",  "quit"};
    static Labels reviewing = {"back",      "next", "start", "end", "mistake",
                               "variation", "play", "help",  "quit"};
    static Labels variation = {"back", "next", "main", "promote", "delete", "play", "help", "quit"};
    if (variation_of(shell->cursor->record, shell->cursor->node)) {
        return variation;
    }
    return shell->analysis.verdicts ? reviewing : replay;
}

static const char *const *labels_in_play(const Shell *shell) {
    static Labels over = {"analyze", "rematch", "new", "undo", "replay", "help", "quit"};
    static Labels paused = {"Enter", "undo", "history", "help", "quit"};
    static Labels start = {"rules", "bot easy", "new coil", "tutor", "help", "quit"};
    static Labels start_of_coil = {"rules", "bot easy", "new classic", "tutor", "help", "quit"};
    static Labels playing = {"moves",   "hint",  "threats", "undo",
                             "history", "rules", "help",    "quit"};
    const Game *game = shell_game(shell);
    if (game_over(game)) {
        return over;
    }
    if (!shell_has_person(shell)) {
        return paused;
    }
    if (game_ply(game) > 0 || rules_solo(game_rules(game))) {
        return playing;
    }
    return guide_recommends_coil(shell) ? start : start_of_coil;
}

static const char *const *labels_for(const Shell *shell, ButtonSet set) {
    static Labels question = {"yes", "no"};
    static Labels page = {"Enter", "board"};
    static Labels analysis = {"Enter", "board", "mistake"};
    static Labels choosing = {"hint",  "choose orange", "choose blue", "undo",
                              "rules", "help",          "quit"};
    static Labels puzzle = {"threats", "solution", "skip", "rules", "help", "quit"};
    static Labels judged = {"Enter", "skip", "help", "quit"};
    if (set == BUTTONS_FOR_QUESTION) {
        return question;
    }
    if (set == BUTTONS_FOR_PAGE) {
        return shell->analysis.verdicts ? analysis : page;
    }
    if (shell_task(shell) == TASK_CHOOSE_COLOUR) {
        return choosing;
    }
    if (shell->mode == MODE_PUZZLE) {
        return shell->quiz.state == QUIZ_ASKING ? puzzle : judged;
    }
    return shell->mode == MODE_REPLAY ? labels_in_replay(shell) : labels_in_play(shell);
}

Buttons buttons_draw(Canvas *canvas, int y, const Shell *shell, ButtonSet set) {
    Buttons buttons = {labels_for(shell, set), .y = y};
    for (int i = 0, x = 0; buttons.labels[i]; i++) {
        char text[32];
        const int width = snprintf(text, sizeof text, "[%s] ", buttons.labels[i]);
        if (x + width <= shell->style.columns) {
            x = buttons.ends[i] = canvas_put(canvas, x, y, INK_FAINT, text);
        }
    }
    return buttons;
}

const char *buttons_line_at(const Buttons *buttons, int x, int y) {
    for (int i = 0; y == buttons->y && buttons->labels && buttons->labels[i]; i++) {
        if (x < buttons->ends[i]) {
            return strcmp(buttons->labels[i], "Enter") == 0 ? "" : buttons->labels[i];
        }
    }
    return NULL;
}
