#include "shell/navigation.h"

#include "shell/display.h"
#include "shell/window.h"

#include <stdlib.h>

enum { LONGEST_WAIT = 60 };

bool read_count(const Shell *shell, Slice argument, int *count) {
    return argument.length == 0 || slice_to_int(argument, 1, INT_MAX / 2, count) ||
           shell_fail(shell, "\"%.*s\" is not a number of moves", QUOTED_ARGS(argument));
}

static bool seek(Shell *shell, int ply) {
    cursor_seek(shell->cursor, ply);
    shell->stale = true;
    return true;
}

bool do_next(Shell *shell, Slice argument) {
    const Game *game = shell_game(shell);
    int count = 1;
    if (!record_next(shell->cursor->record, shell->cursor->node)) {
        return shell_fail(shell, shell->cursor->node == shell->cursor->record->end
                                     ? "that was the last move; try \"back\", \"start\" or \"quit\""
                                     : "this variation ends here; play a move, or try \"main\"");
    }
    return read_count(shell, argument, &count) && seek(shell, game_ply(game) + count);
}

bool do_back(Shell *shell, Slice argument) {
    int count = 1;
    if (game_ply(shell_game(shell)) == 0) {
        return shell_fail(shell, "this is the start of the game");
    }
    return read_count(shell, argument, &count) && seek(shell, game_ply(shell_game(shell)) - count);
}

bool do_goto(Shell *shell, Slice argument) {
    const int last = line_end(shell->cursor->record, shell->cursor->node)->ply;
    int ply = 0;
    return slice_to_int(argument, 0, last, &ply)
               ? seek(shell, ply)
               : shell_fail(shell, "give a move from 0 to %d", last);
}

bool do_start(Shell *shell, Slice argument) {
    (void)argument;
    return seek(shell, 0);
}

bool do_end(Shell *shell, Slice argument) {
    (void)argument;
    return seek(shell, INT_MAX);
}

bool do_auto(Shell *shell, Slice argument) {
    char *end = NULL;
    const double seconds = argument.length > 0 ? strtod(argument.at, &end) : 1;
    if ((end && end != argument.at + argument.length) ||
        !(seconds >= 0 && seconds <= LONGEST_WAIT)) {
        return shell_fail(shell, "give the seconds between moves, from 0 to %d, such as 0.5",
                          LONGEST_WAIT);
    }
    while (do_next(shell, slice_of(""))) {
        display_if_stale(shell);
        if (!record_next(shell->cursor->record, shell->cursor->node)) {
            return true;
        }
        display_while_busy(shell, shell->in_place ? "(any key stops)" : "(any key stops)\n");
        if (ferror(stdout) || terminal_wait_for_key((int)(seconds * 1000))) {
            return true;
        }
        window_clear_messages(shell);
    }
    return false;
}
