#include "terminal/typed_path.h"

#include "config/ini.h"

#include <stdlib.h>
#include <string.h>

void path_from_typed(Buffer *path, Slice typed) {
    const char *home = getenv("HOME");
    Slice name = ini_whole_value(typed);
    if (home && slice_starts(name, "~/")) {
        buffer_add(path, home);
        name = slice_skip(name, 1);
    }
    buffer_add(path, slice_is(name, "-") ? "./" : "");
    for (; name.length > 0; name = slice_skip(name, 1)) {
        buffer_add_bytes(path, name.at, !slice_starts(name, "\\ "));
    }
}

void path_write_quoted(Buffer *out, const char *path) {
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    buffer_printf(out, "%s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path; path++) {
        buffer_printf(out, *path == '\'' ? "'\\%c'" : "%c", *path);
    }
    buffer_add(out, quote);
}
