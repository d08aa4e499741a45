#include "store/net_cache.h"

#include "base/atomic_file.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/signals.h"
#include "os/xdg.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NETS_KEPT = 64, LARGEST_NET = 4 << 20 };

static char *path_for(const Rules *rules, TrainingPlan plan) {
    char name[96];
    snprintf(name, sizeof name, "%016" PRIx64 "-%.17g-%" PRIu64 "%s.net", rules_fingerprint(rules),
             plan.effort, plan.seed, plan.afresh ? "-afresh" : "");
    return cache_path(name);
}

static Net *recall(const char *path, const Rules *rules) {
    Buffer bytes = {0};
    file_read(&bytes, path, LARGEST_NET);
    Net *net = NULL;
    if (net_from_bytes(bytes.data, (size_t)bytes.length, rules)) {
        net = memcpy(allocate((size_t)bytes.length), bytes.data, (size_t)bytes.length);
        utimensat(AT_FDCWD, path, NULL, 0); /* It has been used, so others are evicted first. */
    }
    buffer_destroy(&bytes);
    return net;
}

/* The folder may hold other people's files too, which are left alone. */
static bool is_our_name(const char *name) {
#define HEX4 "[0-9a-f][0-9a-f][0-9a-f][0-9a-f]"
    return fnmatch(HEX4 HEX4 HEX4 HEX4 "-[0-9]*-[0-9]*.net", name, 0) == 0;
}

/* Removes one net at most, since no more has been added. */
static void forget_oldest(DIR *folder) {
    char oldest[NAME_MAX + 1] = "";
    time_t earliest = 0;
    int count = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        struct stat status;
        if (!is_our_name(entry->d_name) || fstatat(dirfd(folder), entry->d_name, &status, 0) != 0) {
            continue;
        }
        count++;
        if (count == 1 || status.st_mtime < earliest) {
            earliest = status.st_mtime;
            snprintf(oldest, sizeof oldest, "%s", entry->d_name);
        }
    }
    if (count > MOST_NETS_KEPT) {
        unlinkat(dirfd(folder), oldest, 0);
    }
}

static void keep(const char *path, const Net *net) {
    AtomicFile file;
    signals_defer(true);
    if (make_parent_folders(path, S_IRWXU) == 0 && !path_is_stream(path) &&
        atomic_file_open(&file, path) == 0) {
        fwrite(net, 1, net_size(net), file.stream);
        atomic_file_commit(&file);
    }
    signals_defer(false);
    char *name = cache_path("");
    DIR *folder = name ? opendir(name) : NULL;
    if (folder) {
        forget_oldest(folder);
        closedir(folder);
    }
    free(name);
}

int train_or_recall(Net **net, const Rules *rules, TrainingPlan plan, Workers workers) {
    char *path = path_for(rules, plan);
    *net = path ? recall(path, rules) : NULL;
    int error = 0;
    if (!*net) {
        error = train(net, rules, plan, workers);
        if (error == 0 && path) {
            keep(path, *net);
        }
    } else if (workers.done) {
        *workers.done += TRAINING_STEPS;
    }
    free(path);
    return error;
}
