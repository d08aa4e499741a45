#include "os/files.h"

#include "base/atomic_file.h"
#include "base/source.h"
#include "config/ini.h"
#include "os/memory.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

int make_parent_folders(const char *path, mode_t mode) {
    char *partial = copy_text(path);
    int error = 0;
    for (char *slash = strchr(partial, '/'); slash && error == 0; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (slash > partial && mkdir(partial, mode) != 0 && errno != EEXIST) {
            error = errno;
        }
        *slash = '/';
    }
    free(partial);
    return error;
}

bool same_file(const char *a, const char *b) {
    struct stat one;
    struct stat other;
    return a && b && stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool file_has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0 && !path_is_stream(path);
}

bool path_is_piped(const char *path) {
    return strcmp(path, "-") == 0 || path_is_stream(path);
}

NameClaim path_claim(const char *path) {
    static const char *const formats[] = {"json", "jsonl", "csv", "tsv",  "html",    "htm",
                                          "svg",  "ini",   "xml", "yaml", "slither", NULL};
    static const char *const binary[] = {"png", "jpg",  "jpeg", "gif", "webp", "bmp",
                                         "pdf", "ps",   "eps",  "doc", "docx", "odt",
                                         "xls", "xlsx", "ods",  "zip", "gz",   NULL};
    if (slice_among(path_extension(path), binary) >= 0) {
        return CLAIMS_BINARY;
    }
    return slice_among(path_extension(path), formats) >= 0 ? CLAIMS_TEXT_FORMAT : CLAIMS_NOTHING;
}

Slice path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return slice_of(dot && !strchr(dot, '/') ? dot + 1 : "");
}

void file_read(Buffer *bytes, const char *path, int most) {
    FILE *file = file_has_content(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return;
    }
    char block[1 << 14];
    for (int count = 1; count > 0; most -= count) {
        count = (int)fread(block, 1, (size_t)min_int(most, sizeof block), file);
        buffer_add_bytes(bytes, block, count);
    }
    fclose(file);
    must_succeed(!bytes->failed);
}

uint64_t file_checksum(const char *path) {
    Buffer bytes = {0};
    file_read(&bytes, path, MAX_FILE_BYTES + 1);
    const uint64_t sum = bytes.length > 0 ? checksum((Slice){bytes.data, bytes.length}) : 0;
    buffer_destroy(&bytes);
    return sum;
}

void path_from_typed(Buffer *path, Slice typed) {
    const char *home = getenv("HOME");
    Slice name = ini_whole_value(typed);
    if (home && slice_starts(name, "~/")) {
        buffer_add(path, home);
        name = slice_skip(name, 1);
    }
    if (slice_is(name, "-")) {
        buffer_add(path, "./");
    }
    for (; name.length > 0; name = slice_skip(name, 1)) {
        if (!slice_starts(name, "\\ ")) {
            buffer_add_bytes(path, name.at, 1);
        }
    }
}

void write_shell_word(Buffer *out, Slice word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./=:,+-";
    const char *quote = (int)strspn(word.at, plain) >= word.length ? "" : "'";
    buffer_add(out, quote);
    for (int i = 0; i < word.length; i++) {
        if (word.at[i] == '\'') {
            buffer_add(out, "'\\'");
        }
        buffer_add_bytes(out, &word.at[i], 1);
    }
    buffer_add(out, quote);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

int folder_visit(const char *folder, void (*visit)(const char *path, void *context),
                 void *context) {
    static const char *const extensions[] = {"slither", "ini", NULL};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    int visited = 0;
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        struct stat status;
        buffer_printf(&path, "%s%s%s", folder, slash, entries[i]->d_name);
        if (lstat(whole_text(&path), &status) == 0 && S_ISDIR(status.st_mode)) {
            visited += folder_visit(whole_text(&path), visit, context);
        } else if (slice_among(path_extension(whole_text(&path)), extensions) >= 0) {
            visit(whole_text(&path), context);
            visited++;
        }
        buffer_destroy(&path);
        free(entries[i]);
    }
    free(entries);
    return visited;
}
