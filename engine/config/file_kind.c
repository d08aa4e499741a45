#include "config/file_kind.h"

#include "config/ini.h"
#include "variant/keys.h"
#include "words/result.h"

#include <string.h>

/* "orange = Ada" and "Name: Club night" head a list of moves, though settings have those names. */
static bool opens_rules(IniLine ini, const char *line) {
    const bool assigns = line[strcspn(line, "=:")] == '=';
    const bool bare = slice_is(ini.name, "extends") || key_named(ini.name) != KEY_NONE;
    return ini.kind == INI_PAIR &&
           (key_find_dotted(ini.name) != KEY_NONE || slice_is(ini.name, "variant.extends") ||
            (assigns && bare && player_parse(ini.name) == NOBODY));
}

FileKind source_kind(const Source *source) {
    FileKind kind = FILE_EMPTY;
    for (Spot line = {0}; source_next_line(source, &line);) {
        const IniLine ini = ini_scan(line.text);
        if (ini_is_section(ini)) {
            if (slice_is(ini.name, "game") || slice_is(ini.name, "moves")) {
                return FILE_LOG;
            }
            kind = FILE_RULES;
        } else if (kind == FILE_EMPTY && !ini_is_empty(ini)) {
            kind = opens_rules(ini, line.text) ? FILE_RULES : FILE_MOVE_LIST;
        }
    }
    return kind;
}
