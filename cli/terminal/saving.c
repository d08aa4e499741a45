#include "terminal/saving.h"

#include "game/variations.h"
#include "os/clock.h"
#include "os/files.h"
#include "store/game_numbers.h"
#include "store/replacing.h"

#include <errno.h>
#include <unistd.h>

/* A game of bots waits this many milliseconds between saves, and longer as the log grows. */
enum { BOTS_SAVE_EVERY = 200, PLIES_A_MILLISECOND = 10 };

/* ---- The game's own file ---- */

void saving_name_file(Shell *shell, const char *path) {
    NamedFile named = {0};
    if (path && strcmp(path, "-") != 0) {
        named = (NamedFile){copy_text(path), file_checksum(path)};
    }
    free(shell->saving.named.path);
    shell->saving.named = named;
    shell->saving.has_changed = false;
}

/* A game writes unasked only to a file that is empty, or that is as the game read or left it. */
static bool is_own_or_empty(const Saving *saving, const char *path) {
    if (!file_has_content(path) || saving->force) {
        return true;
    }
    const uint64_t sum = file_checksum(path);
    return (same_file(path, saving->autosave.path) && sum == saving->autosave.checksum) ||
           (same_file(path, saving->named.path) && sum == saving->named.checksum);
}

static bool claim(Shell *shell, const char *path) {
    const int error = save_file_claim(&shell->saving.autosave, path, shell->saving.force);
    shell->saving.made_file = false;
    if (error == ENOLCK) {
        say_failure("cannot use %s: %s; --force uses it anyway", path, save_error_text(error));
    } else if (error != 0) {
        say_failure("cannot use %s: %s", path, save_error_text(error));
    }
    return error == 0;
}

bool saving_use_log(Shell *shell, const char *path) {
    Saving *saving = &shell->saving;
    if (!is_own_or_empty(saving, path) && !confirm_replacing(path, "exists")) {
        say_failure("%s exists, and was left as it is; give --log another name, go on with that "
                    "game by naming it as LOG too, or add --force",
                    path);
        return false;
    }
    saving->holds_game = file_has_content(path) && !saving->force;
    if (!claim(shell, path)) {
        return false;
    }
    saving_note_change(shell);
    if (shell->interactive && saving->state == AUTOSAVE_DONE) {
        numbered_games_add(path);
    }
    return true;
}

bool saving_continue_in(Shell *shell, const char *path) {
    saving_name_file(shell, NULL);
    return claim(shell, path);
}

static bool is_empty(const Record *record) {
    return record->end->ply == 0 && !record->start.notes && variations_deepest(record) == 0;
}

static int write_to_new_file(Shell *shell) {
    SaveFile *file = &shell->saving.autosave;
    const bool is_live = controller_is_live(shell->controller);
    int error = save_file_claim_new(file, is_live ? "games" : "notes");
    shell->saving.made_file = true;
    if (error == 0) {
        error = save_file_write(file, shell_record(shell));
    }
    if (error == 0 && is_live) {
        numbered_game_at(file->path); /* Games are numbered in the order in which they begin. */
    }
    return error;
}

/* Returns false if the game was not saved where it was meant to be. */
static bool autosave(Shell *shell) {
    Saving *saving = &shell->saving;
    int error = 0;
    if (saving->autosave.path) {
        error = save_file_write(&saving->autosave, shell_record(shell));
    } else if (!is_empty(shell_record(shell))) {
        error = write_to_new_file(shell);
    }
    const bool was_edited = error == EEXIST;
    if (was_edited) {
        say_failure("%s was left as it is, because %s", saving->autosave.path,
                    save_error_text(error));
        error = write_to_new_file(shell);
    }

    const char *path = saving->autosave.path ? saving->autosave.path : "the state folder";
    const bool has_begun_to_fail = error != 0 && saving->state != AUTOSAVE_FAILING;
    if (has_begun_to_fail && shell->interactive) {
        say_failure("cannot save to %s: %s. The game goes on; \"save FILE\" can keep it elsewhere",
                    path, save_error_text(error));
    } else if (has_begun_to_fail) {
        say_failure("cannot save to %s: %s", path, save_error_text(error));
    } else if (error == 0 && was_edited) {
        say_note("this game is now saved in %s", path);
    } else if (error == 0 && saving->state == AUTOSAVE_FAILING) {
        say_note("saving to %s works again", path);
    }
    saving->state = error == 0 ? AUTOSAVE_DONE : AUTOSAVE_FAILING;
    saving->saved_at = milliseconds_now();
    return error == 0 && !was_edited;
}

void saving_catch_up(Shell *shell) {
    if (shell->interactive && shell->saving.state == AUTOSAVE_DUE) {
        autosave(shell);
    }
}

void saving_note_change(Shell *shell) {
    Saving *saving = &shell->saving;
    const int wait = BOTS_SAVE_EVERY + shell_record(shell)->end->ply / PLIES_A_MILLISECOND;
    const bool may_wait = !controller_has_person(shell->controller) &&
                          controller_job(shell->controller) == JOB_BOT &&
                          milliseconds_now() < saving->saved_at + wait;
    saving->has_changed = true;
    if (saving->state == AUTOSAVE_DONE) {
        saving->state = AUTOSAVE_DUE;
    }
    if (shell->interactive && !may_wait) {
        autosave(shell);
    }
}

static void remove_own_file(Saving *saving) {
    if (saving->autosave.path && saving->made_file) {
        unlink(saving->autosave.path);
    }
    save_file_release(&saving->autosave);
    saving->state = AUTOSAVE_DONE;
    saving->has_changed = false;
}

/* ---- Saving by name ---- */

static bool is_misnamed(const Saving *saving, const char *path) {
    const Slice extension = path_extension(path);
    return path_claim(path) != CLAIMS_NOTHING && !slice_is(extension, "slither") &&
           !slice_is(extension, "ini") && !same_file(path, saving->named.path);
}

static bool may_save_as(Shell *shell, const char *path) {
    Controller *controller = shell->controller;
    if (shell->interactive && is_misnamed(&shell->saving, path)) {
        return controller_fail(controller,
                               "a game is saved as a log, such as game.slither; \"slither replay "
                               "game.slither -o game.html\" makes a page of that");
    }
    if (is_own_or_empty(&shell->saving, path)) {
        return true;
    }
    const Answer answer = controller_ask(controller, ANSWER_NO, "%s exists. Replace it?", path);
    if (answer == ANSWER_NO) {
        controller_fail(controller, "not saved: %s exists, and was left as it is", path);
    }
    return answer == ANSWER_YES;
}

static bool save_as(Shell *shell, const char *path) {
    Saving *saving = &shell->saving;
    if (!may_save_as(shell, path)) {
        return false;
    }
    const bool is_autosave = same_file(path, saving->autosave.path);
    int error = 0;
    if (is_autosave) {
        saving->autosave.checksum = file_checksum(path);
        error = save_file_write(&saving->autosave, shell_record(shell));
    } else {
        error = save_file_once(path, shell_record(shell), saving->force);
    }
    if (error == ENOLCK) {
        const Answer answer = controller_ask(shell->controller, ANSWER_NO, "%s: %s. Save anyway?",
                                             path, save_error_text(error));
        if (answer == ANSWER_PENDING) {
            return false;
        }
        if (answer == ANSWER_YES) {
            error = save_file_once(path, shell_record(shell), true);
        }
    }
    if (error != 0) {
        return controller_fail(shell->controller, "cannot save to %s: %s", path,
                               save_error_text(error));
    }
    print_clean_line(stdout, "Saved to %s.", path);
    saving_name_file(shell, path);
    if (!controller_is_live(shell->controller) && !is_autosave) {
        remove_own_file(saving);
    }
    return true;
}

bool saving_save(Shell *shell, Slice typed) {
    if (typed.length == 0 && !shell->saving.named.path) {
        return controller_fail(shell->controller,
                               "give the file a name, as in \"save game.slither\"");
    }
    Buffer path = {0};
    if (typed.length > 0) {
        path_from_typed(&path, typed);
    } else {
        buffer_add(&path, shell->saving.named.path);
    }
    const bool saved = save_as(shell, whole_text(&path));
    buffer_destroy(&path);
    return saved;
}

/* ---- Leaving ---- */

static bool may_leave_notes(Shell *shell) {
    Saving *saving = &shell->saving;
    if (saving->named.path) {
        const Answer answer =
            controller_ask(shell->controller, ANSWER_YES, "Save your notes and variations to %s?",
                           saving->named.path);
        if (answer != ANSWER_NO) {
            return answer == ANSWER_YES && saving_save(shell, slice_of(""));
        }
        if (saving->state == AUTOSAVE_DONE) {
            return true;
        }
    }
    if (controller_ask(shell->controller, ANSWER_NO,
                       "Your notes are not saved; \"save FILE\" would keep them. Drop them?") !=
        ANSWER_YES) {
        return false;
    }
    remove_own_file(saving);
    return true;
}

bool saving_may_leave(Shell *shell) {
    Saving *saving = &shell->saving;
    if (!shell->interactive || !saving->has_changed) {
        return true;
    }
    if (!controller_is_live(shell->controller)) {
        return may_leave_notes(shell);
    }
    if (saving->state != AUTOSAVE_DONE) {
        autosave(shell);
    }
    return saving->state == AUTOSAVE_DONE ||
           controller_ask(shell->controller, ANSWER_NO,
                          "This game is not saved. Leave it anyway?") == ANSWER_YES;
}

static void print_way_back(const Shell *shell, bool is_quitting) {
    const Saving *saving = &shell->saving;
    const bool is_live = controller_is_live(shell->controller);
    if (saving->named.path && saving->has_changed &&
        !same_file(saving->named.path, saving->autosave.path)) {
        print_clean_line(stdout, "%s does not have the latest %s.", saving->named.path,
                         is_live ? "moves" : "notes");
    }
    Buffer name = {0};
    const int number = is_live ? numbered_game_at(saving->autosave.path) : 0;
    if (number > 0) {
        buffer_printf(&name, "%d", number);
    } else {
        if (saving->autosave.path[0] == '-') {
            buffer_add(&name, "./");
        }
        write_shell_word(&name, slice_of(saving->autosave.path));
    }
    if (!is_live) {
        print_clean_line(stdout, "A copy with your notes is in %s", whole_text(&name));
    } else if (!is_quitting) {
        print_clean_line(stdout, "Game %s is saved.", whole_text(&name));
    } else if (shell_record(shell)->end->result.ending != ENDING_NONE) {
        print_clean_line(stdout, "Game %s is saved. To watch it: slither replay %s",
                         whole_text(&name), whole_text(&name));
    } else {
        print_clean_line(stdout, "Game %s is saved. To go on with it: slither play %s",
                         whole_text(&name), whole_text(&name));
    }
    buffer_destroy(&name);
}

/* A game whose moves were all taken back is not kept. */
static void close_own_file(Shell *shell, bool is_quitting) {
    Saving *saving = &shell->saving;
    if (!saving->autosave.path) {
        return;
    }
    if (is_empty(shell_record(shell))) {
        remove_own_file(saving);
    } else if (saving->state == AUTOSAVE_DONE) {
        print_way_back(shell, is_quitting);
    }
    save_file_release(&saving->autosave);
}

/* A pipe has only the one file, which ends up with its last game. */
bool saving_leave_game(Shell *shell) {
    Saving *saving = &shell->saving;
    if (!shell->interactive && saving->holds_game) {
        return controller_fail(shell->controller,
                               "another game would replace the one in %s; give --log another "
                               "name, or add --force",
                               saving->autosave.path);
    }
    if (!saving_may_leave(shell)) {
        return false;
    }
    if (shell->interactive) {
        close_own_file(shell, false);
        saving->state = AUTOSAVE_DONE;
    } else {
        saving->state = AUTOSAVE_DUE;
    }
    saving_name_file(shell, NULL);
    shell->welcome.is_shown = false;
    buffer_clear(&shell->unshown);
    return true;
}

bool saving_finish(Shell *shell) {
    Saving *saving = &shell->saving;
    const bool is_wanted = shell->interactive ? saving->has_changed : saving->autosave.path != NULL;
    if (is_wanted && saving->state != AUTOSAVE_DONE) {
        saving->state = AUTOSAVE_DUE; /* A last failure is then said too. */
        if (!autosave(shell)) {
            return false;
        }
    }
    if (shell->interactive) {
        close_own_file(shell, true);
    }
    return true;
}
