#include "config/builtin.h"

#include "config/ini.h"

const Builtin *builtin_find(Slice name) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        if (slice_is(name, builtin->name)) {
            return builtin;
        }
    }
    return NULL;
}

const Builtin *builtin_find_titled(Slice title) {
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        for (const char *const *line = builtin->lines; *line; line++) {
            const IniLine ini = ini_scan(*line);
            if (slice_is(ini.name, "name") && slice_alike(ini_whole_value(ini.rest), title)) {
                return builtin;
            }
        }
    }
    return builtin_find(title);
}

bool rules_go_by(const Rules *rules, Slice name) {
    const Slice own = slice_of(rules->settings.variant.name);
    return slice_alike(name, own) ||
           (builtin_find_titled(name) && builtin_find_titled(name) == builtin_find_titled(own));
}

void builtin_write(Buffer *out, const Builtin *builtin) {
    for (const char *const *line = builtin->lines; *line; line++) {
        buffer_printf(out, "%s\n", *line);
    }
}
