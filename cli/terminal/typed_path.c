#include "terminal/typed_path.h"

#include "config/ini.h"

#include <stdlib.h>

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
