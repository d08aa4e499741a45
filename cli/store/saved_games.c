#include "store/saved_games.h"

#include "import/load.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/say.h"
#include "record/kinship.h"

#include <errno.h>
#include <stdlib.h>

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

bool saved_game_summarise(LogSummary *summary, const char *path) {
    Diagnostics diagnostics = {0};
    *summary = (LogSummary){0};
    const bool sound = file_has_content(path) && log_summarise(summary, path, &diagnostics);
    must_succeed(!diagnostics.out_of_memory);
    diagnostics_destroy(&diagnostics);
    return sound;
}

Cursor *saved_game_read(const char *path) {
    Diagnostics diagnostics = {0};
    Log log = log_load(path, (LogRequest){.rules.without_tables = true}, &diagnostics);
    must_succeed(!diagnostics.out_of_memory);
    diagnostics_destroy(&diagnostics);
    if (!log.whole) {
        cursor_free(log.cursor);
        return NULL;
    }
    return log.cursor;
}

NumberedGames saved_games_latest_first(void) {
    NumberedGames games = numbered_games_list();
    for (int i = 0; i < games.count; i++) {
        struct stat status;
        if (stat(games.items[i].path, &status) == 0) {
            games.items[i].changed = time_changed(&status);
        }
    }
    if (games.count > 0) {
        qsort(games.items, (size_t)games.count, sizeof *games.items, latest_first);
    }
    return games;
}

static bool holds_same_game(const char *path, const Record *record) {
    LogSummary summary;
    if (!saved_game_summarise(&summary, path) || summary.seed != record->seed) {
        return false;
    }
    Cursor *saved = saved_game_read(path);
    const bool same = saved && is_same_game(record_kinship(record, saved->record));
    cursor_free(saved);
    return same;
}

char *saved_games_find(const Record *record) {
    NumberedGames games = saved_games_latest_first();
    char *path = NULL;
    for (int i = 0; i < games.count && !path; i++) {
        if (holds_same_game(games.items[i].path, record)) {
            path = copy_text(games.items[i].path);
        }
    }
    numbered_games_destroy(&games);
    return path;
}

/* A file that cannot be read suits, so that the user is told why it cannot. */
static bool may_suit(const char *path, bool unfinished) {
    LogSummary summary;
    if (!saved_game_summarise(&summary, path)) {
        return file_has_content(path);
    }
    return summary.plies > 0 && !(unfinished && summary.result[0]);
}

static char *latest(bool unfinished, const char *except) {
    NumberedGames games = saved_games_latest_first();
    char *path = NULL;
    for (int i = 0; i < games.count && !path; i++) {
        if (!same_file(games.items[i].path, except) && may_suit(games.items[i].path, unfinished)) {
            path = copy_text(games.items[i].path);
        }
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
        say_note("passing over %s: %s", path, whole_text(&diagnostics.first_error));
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
    NumberedGames games = saved_games_latest_first();
    Cursor *cursor = NULL;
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
