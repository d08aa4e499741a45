#include "shell/open_game.h"

#include "arguments/game_number.h"
#include "arguments/load.h"
#include "coach/analysis_lines.h"
#include "game/compile.h"
#include "shell/prompt.h"
#include "shell/saving.h"
#include "shell/seats.h"
#include "shell/typed_path.h"
#include "system/clock.h"

#include <stdlib.h>
#include <string.h>

static int good_moves(const Shell *shell, Log log) {
    return shell->interactive && log.cursor ? game_ply(&log.cursor->game) : 0;
}

/* Saving over a log that was read in part, or under other rules, would lose some of it. */
static void own_if_faithful(Shell *shell, Log log, const char *path) {
    saving_name_file(shell, log.whole && !log.other_rules ? path : NULL);
}

Cursor *open_game_from_log(Shell *shell, const char *path) {
    const Log log = load_log(path, shell->rules);
    const int good = good_moves(shell, log);
    if (log.whole) {
        own_if_faithful(shell, log, path);
    } else if (good > 0) {
        print_clean_line(stdout,
                         "Going on with the %d move%s before the fault. The file stays as it is.",
                         good, plural(good));
    } else {
        cursor_free(log.cursor);
        return NULL;
    }
    return log.cursor;
}

static void leave_game(Shell *shell) {
    saving_start_new_file(shell);
    move_reader_destroy(&shell->reader);
    buffer_clear(&shell->unshown);
    shell_forget_analysis(shell);
    shell->score = (Score){0};
    shell->paused = false;
    shell->stale = true;
}

static bool load_from(Shell *shell, const char *path, bool by_number) {
    const Log log = load_log(path, shell->rules);
    const int good = good_moves(shell, log);
    const bool wanted =
        log.whole ||
        (good > 0 && prompt_confirm("Load the %d move%s before the fault?", good, plural(good)));
    if (!wanted || !saving_may_leave(shell)) {
        cursor_free(log.cursor);
        return shell_fail(shell, "nothing was loaded; the game is as it was");
    }
    leave_game(shell);
    shell_adopt(shell, log.cursor);
    own_if_faithful(shell, log, path);
    if (shell->mode == MODE_REPLAY) {
        cursor_seek(shell->cursor, 0);
    } else if (by_number && shell->interactive && shell->saving.named.path &&
               !saving_continue_in(shell, path)) {
        shell_say(shell, "This is a copy of it.");
    }
    return true;
}

bool do_load(Shell *shell, Slice argument) {
    Buffer path = {0};
    path_from_typed(&path, argument);
    const int number = game_number_of(buffer_text(&path));
    char *numbered = number > 0 ? game_number_path(number) : NULL;
    const bool ok = path.failed  ? shell_fail(shell, "out of memory")
                    : number > 0 ? numbered && load_from(shell, numbered, true)
                                 : load_from(shell, buffer_text(&path), false);
    free(numbered);
    buffer_destroy(&path);
    return ok;
}

/* It takes `rules` over; NULL keeps the present ones. */
static void restart(Shell *shell, Rules *rules) {
    Cursor *cursor = shell->cursor;
    leave_game(shell);
    if (cursor->record->chosen == ORANGE) {
        seats_swap(shell); /* back to the seats from before the choice */
    }
    cursor_restart(cursor, rng_next(&shell->rng));
    write_today(cursor->record->date, sizeof cursor->record->date);
    if (rules) {
        shell_dismiss_bots(shell);
        cursor_change_start(cursor, rules, cursor->record->seed);
    }
    if (rules && rules_solo(rules) && shell_is_bot(shell, ORANGE) && !shell_is_bot(shell, BLUE)) {
        seats_swap(shell);
    }
    shell_record_seats(shell);
}

bool do_new(Shell *shell, Slice argument) {
    Buffer name = {0};
    path_from_typed(&name, slice_find(argument, "#;") > 0 ? argument : slice_of(""));
    const bool named = name.length > 0 || name.failed;
    Rules *rules = named ? load_rules((RulesRequest){.name = buffer_text(&name)}) : NULL;
    buffer_destroy(&name);
    if (named && !rules) {
        return shell_fail(shell, "no game was started; \"help new\" lists the variants");
    }
    if (!saving_may_leave(shell)) {
        rules_free(rules);
        return false;
    }
    restart(shell, rules);
    return true;
}

bool do_rematch(Shell *shell, Slice argument) {
    (void)argument;
    if (!saving_may_leave(shell)) {
        return false;
    }
    const Score score = shell_score(shell);
    restart(shell, NULL);
    if (!rules_solo(shell_rules(shell))) {
        seats_swap(shell);
        shell->score = score;
        shell->score.kept = true;
    }
    return true;
}

bool do_play(Shell *shell, Slice argument) {
    (void)argument;
    if (!saving_may_leave(shell)) {
        return false;
    }
    leave_game(shell);
    shell->mode = MODE_PLAY;
    for (RecordNode *first; (first = variation_of(shell->cursor->record, shell->cursor->node));) {
        variation_promote(shell->cursor->record, first);
    }
    cursor_end_here(shell->cursor);
    seats_take_logged_opponent(shell);
    shell_record_seats(shell);
    shell_say(shell, "Playing on from here, as a new game. The replayed file stays as it is.");
    return true;
}

bool do_replay(Shell *shell, Slice argument) {
    (void)argument;
    if (!shell->interactive) {
        return shell_fail(shell, "a replay needs a terminal; see \"slither replay\"");
    }
    if (!saving_may_leave(shell)) {
        return false;
    }
    const SaveFile *file = &shell->saving.autosave;
    const uint64_t as_saved = file->checksum;
    char *kept = file->path ? strdup(file->path) : NULL;
    const Analysis analysis = shell->analysis;
    shell->analysis = (Analysis){0};
    leave_game(shell);
    shell->analysis = analysis;
    saving_name_file(shell, kept);
    shell->saving.named.checksum = as_saved;
    free(kept);
    shell->mode = MODE_REPLAY;
    record_drop_taken_back(shell->cursor->record);
    if (analysis.verdicts && !analysis_add_lines(&analysis, shell->cursor)) {
        shell_fail(shell, "out of memory");
    }
    shell_say(shell,
              "Step through the game with \"back\", \"goto N\" and Enter; \"play\" plays on from "
              "anywhere.");
    return true;
}

bool do_quit(Shell *shell, Slice argument) {
    (void)argument;
    shell->leaving = saving_may_leave(shell);
    return shell->leaving;
}
