#include "system/keeper.h"

#include "core/array.h"
#include "system/files.h"
#include "system/say.h"
#include "text/log.h"
#include "text/replacement.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>

#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void hold_lock(Keeper *keeper, int file) {
    if (keeper->locked) {
        close(keeper->lock);
    }
    keeper->lock = file;
    keeper->locked = file >= 0;
}

void keeper_release(Keeper *keeper) {
    hold_lock(keeper, -1);
    free(keeper->path);
    keeper->path = NULL;
}

/* Every save makes a new file, so a lock counts only if it is on the one that has the name now. */
static bool is_named(int file, const char *path) {
    struct stat held;
    struct stat named;
    return fstat(file, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

static bool is_taken(int file, const char *path) {
    return flock(file, LOCK_EX | LOCK_NB) == 0 ? !is_named(file, path) : errno == EWOULDBLOCK;
}

int keeper_claim(Keeper *keeper, const char *path) {
    keeper_release(keeper);
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    hold_lock(keeper, file);
    if (file >= 0 && is_taken(file, path)) {
        keeper_release(keeper);
        return EBUSY;
    }
    keeper->path = strdup(path);
    return keeper->path ? 0 : ENOMEM;
}

/* A file that did not exist could not be locked, and a lock stops no other program. */
static bool is_someone_elses(const Keeper *keeper) {
    return file_has_content(keeper->path) &&
           !(keeper->locked && is_named(keeper->lock, keeper->path));
}

int keeper_save(Keeper *keeper, const Record *record) {
    if (!keeper->path) {
        keeper->path = state_new_path("games", ".slither");
        if (!keeper->path) {
            return errno;
        }
    }
    if (is_someone_elses(keeper)) {
        return EEXIST;
    }
    Replacement replacement;
    int error = replacement_open(&replacement, keeper->path);
    if (error != 0) {
        return error;
    }
    /* Locked before it takes the name, so that the name is never unguarded. */
    int lock = replacement.temporary ? dup(fileno(replacement.stream)) : -1;
    if (lock >= 0) {
        flock(lock, LOCK_EX | LOCK_NB);
    }
    error = replacement_commit_log(&replacement, record);
    if (error == 0) {
        hold_lock(keeper, lock);
    } else if (lock >= 0) {
        close(lock);
    }
    return error;
}

void keeper_leave_trace(const Keeper *keeper) {
    char *target = realpath(keeper->path, NULL);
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
        items[candidates->count++] = (Candidate){path, status.st_mtim};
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

static Record *read_if_unfinished(const char *path) {
    Diagnostics diagnostics = {0};
    Record *record = log_load(path, (LogRequest){0}, &diagnostics).record;
    if (diagnostics.errors > 0) {
        say_note("passing over %s: %s", path, buffer_text(&diagnostics.first_error));
    }
    if (diagnostics.errors > 0 || game_over(&record->game) || record->game.ply == 0) {
        record_free(record);
        record = NULL;
    }
    diagnostics_destroy(&diagnostics);
    return record;
}

Record *keeper_resume(Keeper *keeper) {
    Candidates candidates = {0};
    gather(&candidates, "games");
    gather(&candidates, "elsewhere");
    if (candidates.count > 0) {
        qsort(candidates.items, (size_t)candidates.count, sizeof(Candidate), latest_first);
    }
    Record *record = NULL;
    for (int i = 0; i < candidates.count; i++) {
        if (!record && keeper_claim(keeper, candidates.items[i].path) == 0) {
            record = read_if_unfinished(keeper->path);
        }
        free(candidates.items[i].path);
    }
    free(candidates.items);
    if (!record) {
        keeper_release(keeper);
    }
    return record;
}

const char *keeper_error_text(int error) {
    if (error == EEXIST) {
        return "something else has been saved there meanwhile";
    }
    return error == EBUSY ? "another game is using that file" : strerror(error);
}
