#include "os/xdg.h"

#include "base/buffer.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

static char *xdg_path(const char *variable, const char *under_home, const char *name) {
    const char *folder = getenv(variable);
    const char *home = getenv("HOME");
    Buffer path = {0};
    if (folder && folder[0] == '/') {
        buffer_printf(&path, "%s/slither/%s", folder, name);
    } else if (home && home[0]) {
        buffer_printf(&path, "%s/%s/slither/%s", home, under_home, name);
    } else {
        errno = ENOENT;
        return NULL;
    }
    return must_have(buffer_release(&path));
}

char *state_path(const char *name) {
    return xdg_path("XDG_STATE_HOME", ".local/state", name);
}

char *cache_path(const char *name) {
    return xdg_path("XDG_CACHE_HOME", ".cache", name);
}

char *state_path_for_writing(const char *name) {
    char *path = state_path(name);
    const int error = path ? make_parent_folders(path, S_IRWXU) : ENOENT;
    if (error != 0) {
        free(path);
        errno = error;
        return NULL;
    }
    /* A folder that was there already may be open to others. */
    char *folder = state_path("");
    struct stat status;
    if (folder && stat(folder, &status) == 0 && status.st_mode & (S_IRWXG | S_IRWXO)) {
        chmod(folder, status.st_mode & S_IRWXU);
    }
    free(folder);
    return path;
}

char *state_new_path(const char *folder, const char *extension) {
    char when[32];
    struct tm now = {0};
    localtime_r(&(time_t){time(NULL)}, &now);
    strftime(when, sizeof when, "%Y-%m-%d-%H%M%S", &now);
    Buffer name = {0};
    buffer_printf(&name, "%s/%s-%08" PRIx64 "%s", folder, when, fresh_seed() >> 32, extension);
    char *path = state_path_for_writing(whole_text(&name));
    buffer_destroy(&name);
    return path;
}
