#include "words/names.h"

#include "base/utf8.h"

#include <string.h>

void sitter_write_name(Name name, const Sitter *sitter, const char *otherwise) {
    const char *known = sitter_name(sitter);
    text_format(name, NAME_SIZE, "%s", known[0] ? known : otherwise);
    if (sitter->name[0] || !sitter->bot[0]) {
        return;
    }
    if (slice_starts(slice_of(name), "level:")) {
        name[strlen("level")] = ' ';
    }
    name[0] = upper(name[0]);
}

Names names_of(const Sitter *orange, const Sitter *blue) {
    Names names;
    sitter_write_name(names.of[ORANGE], orange, player_name(ORANGE));
    sitter_write_name(names.of[BLUE], blue, player_name(BLUE));
    return strcmp(names.of[ORANGE], names.of[BLUE]) == 0 ? COLOUR_NAMES : names;
}
