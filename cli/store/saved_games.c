#include "store/saved_games.h"

#include "import/load.h"
#include "os/files.h"
#include "os/say.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static struct timespec time_changed(const struct stat *status) {
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

static int latest_first(const void *left, const void *right) {
    const struct timespec a = ((const NumberedGame *)left)->changed;
    const struct timespec b = ((const NumberedGame *)right)->changed;
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec < b.tv_sec ? 1 : -1;
    }
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

bool saved_games_latest_first(NumberedGames *games) {
    const bool ok = numbered_games_list(games);
    for (int i = 0; i < games->count; i++) {
        struct stat status;
        if (stat(games->items[i].path, &status) == 0) {
            games->items[i].changed = time_changed(&status);
        }
    }
    if (games->count > 0) {
        qsort(games->items, (size_t)games->count, sizeof *games->items, latest_first);
    }
    return ok;
}

/* One that cannot be read counts, so that the reason is given. */
static bool may_suit(const char *path, bool unfinished) {
    Diagnostics ignored = {0};
    LogSummary summary;
    const bool sound = file_has_content(path) && log_summarise(&summary, path, &ignored);
    diagnostics_destroy(&ignored);
    return sound ? summary.plies > 0 && !(unfinished && summary.result[0]) : file_has_content(path);
}

static char *latest(bool unfinished, const char *except) {
    NumberedGames games;
    char *path = NULL;
    saved_games_latest_first(&games);
    for (int i = 0; i < games.count && !path; i++) {
        path = !same_file(games.items[i].path, except) && may_suit(games.items[i].path, unfinished)
                   ? strdup(games.items[i].path)
                   : NULL;
    }
    numbered_games_destroy(&games);
    return path;
}

char *saved_games_latest(void) {
    return latest(false, NULL);
}

char *saved_games_unfinished(const char *except) {
    return latest(true, except);
}

static Cursor *read_if_unfinished(const char *path) {
    Diagnostics diagnostics = {0};
    Cursor *cursor = log_load(path, (LogRequest){0}, &diagnostics).cursor;
    if (diagnostics.errors > 0) {
        say_note("passing over %s: %s", path, buffer_text(&diagnostics.first_error));
    }
    if (diagnostics.errors > 0 || game_over(&cursor->game) || game_ply(&cursor->game) == 0) {
        cursor_free(cursor);
        cursor = NULL;
    }
    diagnostics_destroy(&diagnostics);
    return cursor;
}

static Cursor *claim_if_unfinished(SaveFile *file, const char *path, bool force) {
    const int error = save_file_claim(file, path, force);
    Cursor *cursor = error == 0 || error == ENOLCK ? read_if_unfinished(path) : NULL;
    if (cursor && error == ENOLCK) {
        say_note("passing over %s: %s; --force takes it anyway", path, save_error_text(error));
        cursor_free(cursor);
        return NULL;
    }
    return cursor;
}

Cursor *saved_games_resume(SaveFile *file, bool force) {
    NumberedGames games;
    Cursor *cursor = NULL;
    saved_games_latest_first(&games);
    for (int i = 0; i < games.count && !cursor; i++) {
        const char *path = games.items[i].path;
        cursor = may_suit(path, true) ? claim_if_unfinished(file, path, force) : NULL;
    }
    numbered_games_destroy(&games);
    if (!cursor) {
        save_file_release(file);
    }
    return cursor;
}
