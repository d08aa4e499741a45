#include "system/saved_games.h"

#include "base/array.h"
#include "system/say.h"
#include "system/state_folder.h"
#include "text/log_read.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void saved_games_remember(const char *path) {
    char *target = realpath(path, NULL);
    char *link = target ? state_new_path("elsewhere", "") : NULL;
    if (link && symlink(target, link) != 0) {
        say_note("--resume will not find this game: %s", strerror(errno));
    }
    free(link);
    free(target);
}

typedef struct {
    char *path;
    struct timespec changed;
} Candidate;

typedef struct {
    Candidate *items;
    int count;
    int capacity;
} Candidates;

static struct timespec time_changed(const struct stat *status) {
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

static void consider(Candidates *candidates, const char *folder, const char *name) {
    Buffer entry = {0};
    buffer_printf(&entry, "%s/%s", folder, name);
    char *path = realpath(buffer_text(&entry), NULL);
    buffer_destroy(&entry);
    struct stat status;
    Candidate *items = path && stat(path, &status) == 0 && S_ISREG(status.st_mode)
                           ? array_reserve(candidates->items, &candidates->capacity,
                                           candidates->count + 1, sizeof *items)
                           : NULL;
    if (items) {
        candidates->items = items;
        items[candidates->count++] = (Candidate){path, time_changed(&status)};
    } else {
        free(path);
    }
}

static void gather(Candidates *candidates, const char *subfolder) {
    char *folder = state_path(subfolder);
    DIR *listing = folder ? opendir(folder) : NULL;
    if (listing) {
        for (const struct dirent *entry; (entry = readdir(listing));) {
            if (entry->d_name[0] != '.') {
                consider(candidates, folder, entry->d_name);
            }
        }
        closedir(listing);
    }
    free(folder);
}

static int latest_first(const void *left, const void *right) {
    const struct timespec a = ((const Candidate *)left)->changed;
    const struct timespec b = ((const Candidate *)right)->changed;
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec < b.tv_sec ? 1 : -1;
    }
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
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
    Candidates candidates = {0};
    gather(&candidates, "games");
    gather(&candidates, "elsewhere");
    if (candidates.count > 0) {
        qsort(candidates.items, (size_t)candidates.count, sizeof(Candidate), latest_first);
    }
    Cursor *cursor = NULL;
    for (int i = 0; i < candidates.count; i++) {
        cursor = cursor ? cursor : claim_if_unfinished(file, candidates.items[i].path, force);
        free(candidates.items[i].path);
    }
    free(candidates.items);
    if (!cursor) {
        save_file_release(file);
    }
    return cursor;
}
