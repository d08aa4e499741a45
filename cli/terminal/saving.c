#include "terminal/saving.h"

#include "base/utf8.h"
#include "controller/controller.h"
#include "os/clock.h"
#include "os/files.h"
#include "store/game_numbers.h"
#include "store/replacing.h"
#include "terminal/prompt.h"
#include "terminal/typed_path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Between saves of a game of bots. It grows with the log, which is written whole each time. */
enum { BOTS_SAVE_EVERY = 200, PLIES_A_MILLISECOND = 10 };

void saving_name_file(Shell *shell, const char *path) {
    char *copy = path && strcmp(path, "-") != 0 ? strdup(path) : NULL;
    free(shell->saving.named.path);
    shell->saving.named = (NamedFile){copy, copy ? file_checksum(copy) : 0, false};
}

static bool may_replace(const Shell *shell, const char *path) {
    const Saving *saving = &shell->saving;
    const uint64_t known = same_file(path, saving->autosave.path) ? saving->autosave.checksum
                           : same_file(path, saving->named.path)  ? saving->named.checksum
                                                                  : 0;
    const char *objection =
        overwrite_objection((Overwrite){path, WRITING_GAME, .known_checksum = known});
    return !objection ||
           (shell->interactive && !saving->force
                ? prompt_confirm("%s %s, and what it holds would be lost. Replace it?", path,
                                 objection)
                : saving->force);
}

bool saving_use_log(Shell *shell, const char *path) {
    if (!may_replace(shell, path)) {
        say_failure("%s exists, and was left as it is; give --log another name, go on with that "
                    "game by naming it as LOG too, or add --force",
                    path);
        return false;
    }
    const int error = save_file_claim(&shell->saving.autosave, path, shell->saving.force);
    if (error != 0) {
        say_failure("cannot use %s: %s%s", path, save_error_text(error),
                    error == ENOLCK ? "; --force uses it anyway" : "");
        return false;
    }
    saving_note_change(shell);
    if (shell->interactive && shell->saving.state == AUTOSAVE_DONE) {
        numbered_games_add(path);
    }
    return true;
}

static int write_to_new_file(Shell *shell) {
    SaveFile *file = &shell->saving.autosave;
    int error =
        save_file_claim_new(file, shell->controller.mode == MODE_REPLAY ? "notes" : "games");
    error = error != 0 ? error : save_file_write(file, shell_cursor(shell)->record);
    if (error == 0 && shell->controller.mode == MODE_PLAY) {
        numbered_game_at(file->path); /* so that games are numbered in the order of their start */
    }
    return error;
}

/* False if the game is not where it was meant to be. */
static bool autosave(Shell *shell) {
    Saving *saving = &shell->saving;
    int error = saving->autosave.path
                    ? save_file_write(&saving->autosave, shell_cursor(shell)->record)
                    : write_to_new_file(shell);
    const bool edited = error == EEXIST;
    if (edited) {
        say_failure("%s was left as it is, because %s", saving->autosave.path,
                    save_error_text(error));
        error = write_to_new_file(shell);
    }
    const char *path = saving->autosave.path ? saving->autosave.path : "the state folder";
    if (error != 0 && saving->state != AUTOSAVE_FAILING) {
        say_failure("cannot save to %s: %s%s", path, save_error_text(error),
                    shell->interactive ? ". The game goes on; \"save FILE\" can keep it elsewhere"
                                       : "");
    } else if (error == 0 && edited) {
        say_note("this game is now saved in %s", path);
    } else if (error == 0 && saving->state == AUTOSAVE_FAILING) {
        say_note("saving to %s works again", path);
    }
    saving->state = error == 0 ? AUTOSAVE_DONE : AUTOSAVE_FAILING;
    saving->saved_at = milliseconds_now();
    return error == 0 && !edited;
}

static void mark_changed(Saving *saving) {
    saving->state = saving->state == AUTOSAVE_FAILING ? AUTOSAVE_FAILING : AUTOSAVE_DUE;
    saving->named.behind = true;
}

void saving_catch_up(Shell *shell) {
    if (shell->interactive && shell->saving.state == AUTOSAVE_DUE) {
        autosave(shell);
    }
}

void saving_note_change(Shell *shell) {
    const Controller *controller = &shell->controller;
    const int wait = BOTS_SAVE_EVERY + controller->cursor->node->ply / PLIES_A_MILLISECOND;
    mark_changed(&shell->saving);
    if (shell->interactive &&
        (controller_has_person(controller) || controller_job(controller) != JOB_BOT ||
         milliseconds_now() >= shell->saving.saved_at + wait)) {
        autosave(shell);
    }
}

static void print_way_back(const Shell *shell) {
    const Saving *saving = &shell->saving;
    if (!saving->autosave.path || saving->state != AUTOSAVE_DONE ||
        (shell->controller.mode == MODE_PLAY &&
         game_ply(controller_game(&shell->controller)) == 0)) {
        return;
    }
    Buffer path = {0};
    path_write_quoted(&path, saving->autosave.path);
    const char *file = buffer_text(&path);
    if (saving->named.path && saving->named.behind &&
        !same_file(saving->named.path, saving->autosave.path)) {
        print_clean_line(stdout, "%s does not have the latest %s.", saving->named.path,
                         shell->controller.mode == MODE_PLAY ? "moves" : "notes");
    }
    const int number =
        shell->controller.mode == MODE_PLAY ? numbered_game_at(saving->autosave.path) : 0;
    const bool over = game_over(controller_game(&shell->controller));
    if (shell->controller.mode == MODE_REPLAY) {
        print_clean_line(stdout, "A copy with your notes is in %s", file);
    } else if (number > 0 && shell->in_place) {
        print_clean_line(stdout, "The last game is saved, as number %d.", number);
    } else if (number > 0) {
        print_clean_line(stdout, "Game %d is saved in %s", number, file);
        print_clean_line(stdout,
                         over ? "To watch it: slither replay %d"
                              : "To go on with it: slither --resume, or slither play %d",
                         number);
    } else {
        print_clean_line(stdout, "The game is saved. To %s: slither %s %s",
                         over ? "watch it" : "go on with it", over ? "replay" : "play", file);
    }
    buffer_destroy(&path);
}

bool saving_finish(Shell *shell) {
    Saving *saving = &shell->saving;
    const bool wanted = shell->interactive ? saving->named.behind : saving->autosave.path != NULL;
    if (wanted && saving->state != AUTOSAVE_DONE) {
        saving->state = AUTOSAVE_DUE; /* so that a last failure is said too */
        if (!autosave(shell)) {
            return false;
        }
    }
    if (shell->interactive) {
        print_way_back(shell);
    }
    return true;
}

static void drop_copy_of_notes(Shell *shell) {
    if (shell->saving.autosave.path) {
        unlink(shell->saving.autosave.path);
    }
    save_file_release(&shell->saving.autosave);
    shell->saving.state = AUTOSAVE_DONE;
    shell->saving.named.behind = false;
}

static bool is_misnamed(const Saving *saving, const char *path) {
    const Slice extension = path_extension(path);
    return path_claim(path) != CLAIMS_NOTHING && !slice_is(extension, "slither") &&
           !slice_is(extension, "ini") && !same_file(path, saving->named.path);
}

/* A path need not be clean text. */
PRINTF_LIKE(2) static bool fail(Shell *shell, const char *format, ...) {
    Buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);
    buffer_add_clean(&shell->controller.output.errors, buffer_slice(&raw));
    buffer_destroy(&raw);
    return controller_fail(&shell->controller, "%s", "");
}

static bool save_as(Shell *shell, const char *path) {
    Saving *saving = &shell->saving;
    if (shell->interactive && is_misnamed(saving, path)) {
        return fail(shell, "a game is saved as a log, such as game.slither; "
                           "\"slither replay game.slither -o game.html\" makes a page of that");
    }
    if (!may_replace(shell, path)) {
        return fail(shell, "not saved: %s exists, and was left as it is", path);
    }
    const bool is_autosave = same_file(path, saving->autosave.path);
    SaveFile other = {0};
    int error = 0;
    if (is_autosave) {
        saving->autosave.checksum = file_checksum(path);
    } else {
        error = save_file_claim(&other, path, saving->force);
    }
    if (error == ENOLCK && shell->interactive &&
        prompt_confirm("%s: %s. Save anyway?", path, save_error_text(error))) {
        error = save_file_claim(&other, path, true);
    }
    error = error != 0 ? error
                       : save_file_write(is_autosave ? &saving->autosave : &other,
                                         shell_cursor(shell)->record);
    save_file_release(&other);
    if (error != 0) {
        return fail(shell, "cannot save to %s: %s", path, save_error_text(error));
    }
    print_clean_line(stdout, "Saved to %s.", path);
    saving_name_file(shell, path);
    if (shell->controller.mode == MODE_REPLAY && !is_autosave) {
        drop_copy_of_notes(shell);
    }
    return true;
}

bool saving_save(Shell *shell, Slice argument) {
    if (argument.length == 0 && !shell->saving.named.path) {
        return fail(shell, "give the file a name, as in \"save game.slither\"");
    }
    Buffer path = {0};
    if (argument.length > 0) {
        path_from_typed(&path, argument);
    } else {
        buffer_add(&path, shell->saving.named.path);
    }
    const bool ok = path.failed ? fail(shell, "out of memory") : save_as(shell, buffer_text(&path));
    buffer_destroy(&path);
    return ok;
}

static bool may_leave_notes(Shell *shell) {
    const Saving *saving = &shell->saving;
    if (saving->named.path) {
        const Answer answer =
            prompt_ask(ANSWER_YES, "Save your notes and variations to %s?", saving->named.path);
        if (answer != ANSWER_NO) {
            return answer == ANSWER_YES && saving_save(shell, slice_of(""));
        }
        if (saving->state == AUTOSAVE_DONE) {
            return true;
        }
    }
    if (!prompt_confirm("Your notes are not saved; \"save FILE\" would keep them. Drop them?")) {
        return false;
    }
    drop_copy_of_notes(shell);
    return true;
}

bool saving_may_leave(Shell *shell) {
    const Saving *saving = &shell->saving;
    if (!shell->interactive || !saving->named.behind) {
        return true;
    }
    if (shell->controller.mode == MODE_REPLAY) {
        return may_leave_notes(shell);
    }
    if (saving->state != AUTOSAVE_DONE) {
        autosave(shell);
    }
    return saving->state == AUTOSAVE_DONE ||
           prompt_confirm("This game is not saved. Leave it anyway?");
}

void saving_leave_file(Shell *shell, bool to_replay_it) {
    Saving *saving = &shell->saving;
    saving_catch_up(shell);
    if (shell->interactive) {
        print_way_back(shell);
    }
    saving_name_file(shell, to_replay_it ? saving->autosave.path : NULL);
    saving->named.checksum = to_replay_it ? saving->autosave.checksum : 0;
    if (shell->interactive) {
        save_file_release(&saving->autosave);
    }
    saving->state = shell->interactive ? AUTOSAVE_DONE : AUTOSAVE_DUE;
    buffer_clear(&shell->unshown);
}

bool saving_continue_in(Shell *shell, const char *path) {
    const int error = save_file_claim(&shell->saving.autosave, path, shell->saving.force);
    if (error != 0) {
        say_failure("cannot go on in %s: %s%s", path, save_error_text(error),
                    error == ENOLCK ? "; --force uses it anyway" : "");
    }
    saving_name_file(shell, NULL);
    return error == 0;
}
