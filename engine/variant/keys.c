#include "variant/keys.h"

#include <stddef.h>
#include <stdio.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses */
#define AS_ROW(key, section, Type, name, ...)                                                      \
    {#section, #name, offsetof(Settings, section.name), sizeof(Type), .type = __VA_ARGS__},
#define AS_ROWS(ROWS, section) ROWS(AS_ROW, section)
/* NOLINTEND(bugprone-macro-parentheses) */

static const KeyInfo table[KEY_COUNT] = {SECTIONS(AS_ROWS)};

const KeyInfo *key_info(Key key) {
    return &table[key];
}

Key key_find(Slice section, Slice name) {
    Key key = 0;
    while (key < KEY_COUNT &&
           !(slice_is(section, table[key].section) && slice_is(name, table[key].name))) {
        key++;
    }
    return key;
}

Key key_find_dotted(Slice name) {
    return key_find(slice_before(name, "."), slice_after(name, "."));
}

Key key_named(Slice name) {
    Key key = 0;
    while (key < KEY_COUNT && !slice_is(name, table[key].name)) {
        key++;
    }
    return key;
}

bool key_is_list(Key key) {
    const KeyType type = table[key].type;
    return type == TYPE_BODY || type == TYPE_SPACES || type == TYPE_GROWTH;
}

KeyName key_name(Key key) {
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s.%s", table[key].section, table[key].name);
    return name;
}
