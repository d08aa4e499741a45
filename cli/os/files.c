#include "os/files.h"

#include "base/atomic_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int make_parent_folders(const char *path, mode_t mode) {
    char *partial = strdup(path);
    int error = partial ? 0 : ENOMEM;
    for (char *slash = partial; error == 0 && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        error = mkdir(partial, mode) == 0 || errno == EEXIST ? 0 : errno;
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

NameClaim path_claim(const char *path) {
    static const char *const formats[] = {"json", "jsonl", "csv", "tsv",  "html",    "htm",
                                          "svg",  "ini",   "xml", "yaml", "slither", NULL};
    static const char *const binary[] = {"png", "jpg",  "jpeg", "gif", "webp", "bmp",
                                         "pdf", "ps",   "eps",  "doc", "docx", "odt",
                                         "xls", "xlsx", "ods",  "zip", "gz",   NULL};
    return slice_among(path_extension(path), binary) >= 0    ? CLAIMS_BINARY
           : slice_among(path_extension(path), formats) >= 0 ? CLAIMS_TEXT_FORMAT
                                                             : CLAIMS_NOTHING;
}

Slice path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return slice_of(dot && !strchr(dot, '/') ? dot + 1 : "");
}

uint64_t file_checksum(const char *path) {
    FILE *file = file_has_content(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return 0;
    }
    uint64_t sum = EMPTY_CHECKSUM;
    char block[1 << 14];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        sum = checksum_add(sum, (Slice){block, (int)count});
    }
    fclose(file);
    return sum;
}
