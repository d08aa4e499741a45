#include "shell/keeping.h"

#include "shell/prompt.h"
#include "system/files.h"
#include "text/ini.h"

#include <stdlib.h>
#include <string.h>

void keeping_own(Shell *shell, const char *path) {
    char *copy = path && strcmp(path, "-") != 0 ? strdup(path) : NULL;
    free(shell->own_file);
    shell->own_file = copy;
    shell->own_stamp = copy ? file_stamp(copy) : 0;
    shell->own_file_behind = false;
}

static bool may_replace(const Shell *shell, const char *path) {
    const bool own = same_file(path, shell->own_file) && file_stamp(path) == shell->own_stamp;
    if (!file_has_content(path) || own || same_file(path, shell->keeper.path)) {
        return true;
    }
    return shell->interactive &&
           prompt_confirm("%s exists, and what it holds would be lost. Replace it?", path);
}

bool keeping_use_log(Shell *shell, const char *path) {
    if (!may_replace(shell, path)) {
        say_failure("%s exists, and was left as it is; give --log another name, or go on with that "
                    "game by naming it as LOG too",
                    path);
        return false;
    }
    const int error = keeper_claim(&shell->keeper, path);
    if (error != 0) {
        say_failure("cannot use %s: %s", path, keeper_error_text(error));
        return false;
    }
    shell->keeper_chosen = true;
    keeping_note_change(shell);
    if (shell->interactive && !shell->unsaved) {
        keeper_leave_trace(&shell->keeper);
    }
    return true;
}

static bool save_to_keeper(Shell *shell) {
    const int error = keeper_save(&shell->keeper, shell->record);
    const char *path = shell->keeper.path ? shell->keeper.path : "the state folder";
    if (error != 0 && !shell->save_failing) {
        say_failure("cannot save to %s: %s%s", path, keeper_error_text(error),
                    shell->interactive ? ". The game goes on; \"save FILE\" can keep it elsewhere"
                                       : "");
    } else if (error == 0 && shell->save_failing) {
        say_note("saving to %s works again", path);
    }
    shell->save_failing = shell->unsaved = error != 0;
    return error == 0;
}

void keeping_note_change(Shell *shell) {
    shell->stale = shell->unsaved = shell->own_file_behind = true;
    if (shell->interactive && shell->mode == MODE_PLAY) {
        save_to_keeper(shell);
    }
}

static void write_quoted(Buffer *out, const char *path) {
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    buffer_printf(out, "%s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path; path++) {
        buffer_printf(out, *path == '\'' ? "'\\%c'" : "%c", *path);
    }
    buffer_add(out, quote);
}

static void print_way_back(const Shell *shell) {
    const Game *game = shell_game(shell);
    if (!shell->keeper.path || shell->save_failing || game->ply == 0) {
        return;
    }
    Buffer path = {0};
    write_quoted(&path, shell->keeper.path);
    const char *file = buffer_text(&path);
    if (shell->own_file && shell->own_file_behind &&
        !same_file(shell->own_file, shell->keeper.path)) {
        print_clean_line(stdout, "%s does not have the latest moves.", shell->own_file);
    }
    if (game_over(game)) {
        print_clean_line(stdout, "The game is saved. To watch it:");
        print_clean_line(stdout, "  slither replay %s", file);
    } else {
        print_clean_line(stdout, "The game is saved in %s", file);
        print_clean_line(stdout, "To go on with it: slither --resume");
    }
    buffer_destroy(&path);
}

bool keeping_finish(Shell *shell) {
    if (shell->mode != MODE_PLAY || (!shell->interactive && !shell->keeper_chosen)) {
        return true;
    }
    if (shell->unsaved) {
        shell->save_failing = false; /* so that a last failure is said too */
        if (!save_to_keeper(shell)) {
            return false;
        }
    }
    if (shell->interactive) {
        print_way_back(shell);
    }
    return true;
}

static int save_elsewhere(const Record *record, const char *path) {
    Keeper keeper = {0};
    int error = keeper_claim(&keeper, path);
    error = error != 0 ? error : keeper_save(&keeper, record);
    keeper_release(&keeper);
    return error;
}

static bool save_as(Shell *shell, const char *path) {
    if (!may_replace(shell, path)) {
        return shell_fail(shell, "not saved: %s exists, and was left as it is", path);
    }
    /* A replay is saved whole, wherever its cursor is. */
    Game *game = shell_game(shell);
    const int cursor = game->ply;
    game_seek(game, shell->mode == MODE_REPLAY ? game->recorded : cursor);
    const int error = same_file(path, shell->keeper.path)
                          ? keeper_save(&shell->keeper, shell->record)
                          : save_elsewhere(shell->record, path);
    game_seek(game, cursor);
    if (error != 0) {
        return shell_fail(shell, "cannot save to %s: %s", path, keeper_error_text(error));
    }
    print_clean_line(stdout, "Saved to %s.", path);
    shell->unsaved &= !shell->interactive;
    keeping_own(shell, path);
    return true;
}

bool keeping_with_path(Shell *shell, Slice argument, bool (*use)(Shell *shell, const char *path)) {
    const char *home = getenv("HOME");
    const Slice name = ini_whole_value(argument);
    const bool from_home = home && name.length > 1 && name.at[0] == '~' && name.at[1] == '/';
    Buffer path = {0};
    buffer_printf(&path, "%s%.*s",
                  from_home             ? home
                  : slice_is(name, "-") ? "./"
                                        : "",
                  SLICE_ARGS(slice_skip(name, from_home)));
    const bool ok =
        path.failed ? shell_fail(shell, "out of memory") : use(shell, buffer_text(&path));
    buffer_destroy(&path);
    return ok;
}

bool do_save(Shell *shell, Slice argument) {
    if (argument.length == 0 && !shell->own_file) {
        return shell_fail(shell, "give the file a name, as in \"save game.slither\"");
    }
    return keeping_with_path(shell, argument.length > 0 ? argument : slice_of(shell->own_file),
                             save_as);
}

bool keeping_offer_to_save_notes(Shell *shell) {
    if (shell->mode != MODE_REPLAY || !shell->unsaved) {
        return true;
    }
    if (!shell->own_file) {
        return prompt_confirm(
            "Your notes are not saved; \"save FILE\" would keep them. Drop them?");
    }
    return !prompt_confirm("Save your notes to %s?", shell->own_file) ||
           do_save(shell, slice_of(""));
}

bool keeping_may_leave(Shell *shell) {
    if (shell->mode == MODE_REPLAY) {
        return keeping_offer_to_save_notes(shell);
    }
    return !shell->interactive || !shell->unsaved || save_to_keeper(shell) ||
           prompt_confirm("This game is not saved. Leave it anyway?");
}

void keeping_turn_page(Shell *shell) {
    if (shell->interactive) {
        print_way_back(shell);
        keeper_release(&shell->keeper);
        shell->keeper_chosen = shell->save_failing = false;
    }
    shell->unsaved = !shell->interactive;
    shell->paused = false;
    shell->stale = true;
    buffer_clear(&shell->news);
    keeping_own(shell, NULL);
}

bool do_note(Shell *shell, Slice argument) {
    const int ply = shell_game(shell)->ply;
    if (!record_add_note(shell->record, ply, NOTE_ON_MOVE, argument)) {
        return shell_fail(shell, "out of memory");
    }
    const bool stale = shell->stale;
    keeping_note_change(shell);
    shell->stale = stale;
    printf("Noted at move %d.%s\n", ply,
           shell->mode == MODE_REPLAY ? " \"save\" writes it to the file." : "");
    return true;
}
