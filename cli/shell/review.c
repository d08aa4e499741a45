#include "shell/review.h"

#include "coach/analysis_lines.h"
#include "shell/open_game.h"
#include "shell/window.h"
#include "system/progress.h"
#include "system/signals.h"
#include "view/analysis_view.h"

#include <signal.h>

/* Its variations are no change that has to be saved, since they can be had again. */
static bool have_analysis(Shell *shell) {
    const Record *record = shell->cursor->record;
    if (shell->analysis.verdicts) {
        return true;
    }
    const bool analysed =
        analyse(&shell->analysis, record, 0, signal_flag(SIGINT),
                progress_begin("Analyzing", "moves", record->end->ply, "Ctrl-C stops")) &&
        (shell->mode != MODE_REPLAY || analysis_add_lines(&shell->analysis, shell->cursor));
    progress_end();
    return analysed || shell_fail(shell, signal_take(SIGINT) ? "stopped" : "out of memory");
}

/* The first marked move after that ply, going round from the end to the start. 0 if there is none.
 */
static int next_marked_ply(const Analysis *analysis, int after) {
    for (int i = 0; i < analysis->plies; i++) {
        const int ply = (after + i) % analysis->plies + 1;
        if (analysis->verdicts[ply].mark != MARK_NONE) {
            return ply;
        }
    }
    return 0;
}

bool do_analyze(Shell *shell, Slice argument) {
    (void)argument;
    if (!have_analysis(shell)) {
        return false;
    }
    print_analysis(shell->out, &shell->style, &shell->analysis, shell_rules(shell));
    if (shell->interactive && next_marked_ply(&shell->analysis, 0) > 0) {
        shell_say(shell, "\"mistake\" shows each on the board.");
    }
    shell->stale |= shell->in_place;
    return true;
}

bool do_mistake(Shell *shell, Slice argument) {
    if (!have_analysis(shell)) {
        return false;
    }
    if (next_marked_ply(&shell->analysis, 0) == 0) {
        shell_say(shell, "No move stands out as a mistake.");
        return true;
    }
    if (shell->mode == MODE_PLAY && !do_replay(shell, argument)) {
        return false;
    }
    window_clear_messages(shell);
    Cursor *cursor = shell->cursor;
    int from = cursor->node->ply;
    for (const RecordNode *first = NULL; (first = variation_of(cursor->record, cursor->node));) {
        from = first->ply;
        cursor_seek(cursor, from - 1);
    }
    cursor_seek(cursor, next_marked_ply(&shell->analysis, from));
    shell->stale = true;
    return true;
}
