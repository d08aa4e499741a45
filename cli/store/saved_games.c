#include "store/saved_games.h"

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
    return (int)(b.tv_nsec - a.tv_nsec);
}

bool saved_game_summarise(LogSummary *summary, const char *path) {
    Diagnostics diagnostics = {0};
    *summary = (LogSummary){0};
    const bool sound = file_has_content(path) && log_summarise(summary, path, &diagnostics);
    must_succeed(!diagnostics.out_of_memory);
    diagnostics_destroy(&diagnostics);
    return sound;
}

Log log_load_quietly(const char *path, LogRequest request) {
    Diagnostics diagnostics = {0};
    const Log log = log_load(path, request, &diagnostics);
    must_succeed(!diagnostics.out_of_memory);
    diagnostics_destroy(&diagnostics);
    return log;
}

Cursor *saved_game_read(const char *path) {
    const Log log = log_load_quietly(path, (LogRequest){.rules.without_tables = true});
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
    Cursor *saved = saved_game_read(path);
    const bool same = saved && is_same_game(record_kinship(record, saved->record));
    cursor_free(saved);
    return same;
}

typedef struct {
    const Record *same_as;
    bool unfinished;
    const char *except;
} Wanted;

/* A damaged file may be the latest or the unfinished game, so that the user hears of its fault. */
static bool may_suit(const char *path, Wanted wanted) {
    LogSummary summary;
    if (!saved_game_summarise(&summary, path)) {
        return !wanted.same_as && file_has_content(path);
    }
    if (wanted.same_as) {
        return summary.seed == wanted.same_as->seed && holds_same_game(path, wanted.same_as);
    }
    return summary.plies > 0 && !(wanted.unfinished && summary.result[0]);
}

static char *find_latest(Wanted wanted) {
    NumberedGames games = saved_games_latest_first();
    char *found = NULL;
    for (int i = 0; i < games.count && !found; i++) {
        const char *path = games.items[i].path;
        if (!same_file(path, wanted.except) && may_suit(path, wanted)) {
            found = copy_text(path);
        }
    }
    numbered_games_destroy(&games);
    return found;
}

char *saved_games_latest(void) {
    return find_latest((Wanted){0});
}

char *saved_games_unfinished(const char *except) {
    return find_latest((Wanted){.unfinished = true, .except = except});
}

char *saved_games_find(const Record *record) {
    return find_latest((Wanted){.same_as = record});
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
        if (may_suit(games.items[i].path, (Wanted){.unfinished = true})) {
            cursor = claim_if_unfinished(file, games.items[i].path, force);
        }
    }
    numbered_games_destroy(&games);
    if (!cursor) {
        save_file_release(file);
    }
    return cursor;
}
