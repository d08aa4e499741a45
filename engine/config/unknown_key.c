#include "config/unknown_key.h"

#include "game/facts.h"
#include "variant/keys.h"

#include <string.h>

enum { REMEDY_SIZE = 256 };

/* The guess's distance is 0 if there is a section of just that name. */
static Guess nearest_section(Slice name) {
    Guess guess = {.typed = name};
    guess_offer(&guess, "game");
    for (Key key = 0; key < KEY_COUNT; key++) {
        guess_offer(&guess, key_info(key)->section);
    }
    guess_offer(&guess, "map");
    guess_offer(&guess, "want");
    guess_offer(&guess, "moves");
    return guess;
}

bool section_exists(Slice name) {
    const Guess guess = nearest_section(name);
    return guess.best && guess.distance == 0;
}

void diagnose_unknown_section(Diagnostics *diagnostics, Spot spot, Slice name) {
    const char *meant = nearest_section(name).best;
    char room[REMEDY_SIZE];
    Buffer remedy = buffer_in(room, sizeof room);
    if (meant) {
        buffer_printf(&remedy, "did you mean [%s]?", meant);
    } else {
        buffer_add(&remedy, "the sections are");
        for (Key key = 0; key < KEY_COUNT; key++) {
            if (key == 0 || strcmp(key_info(key)->section, key_info(key - 1)->section) != 0) {
                buffer_printf(&remedy, " [%s]", key_info(key)->section);
            }
        }
    }
    diagnose_error(diagnostics, spot_at(spot, name.at), "there is no section [%.*s]; %s",
                   QUOTED_ARGS(name), room);
}

static void suggest_key(Buffer *remedy, const char *section, Slice name) {
    const char *names[KEY_COUNT + 2] = {0};
    int count = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (strcmp(key_info(key)->section, section) == 0) {
            names[count++] = key_info(key)->name;
        }
    }
    if (strcmp(section, "variant") == 0) {
        names[count++] = "extends";
    }
    const char *const *known = strcmp(section, "game") == 0 ? fact_names : names;
    if (guess_among(name, known)) {
        buffer_printf(remedy, "did you mean \"%s\"?", guess_among(name, known));
    } else if (key_named(name) != KEY_NONE) {
        buffer_printf(remedy, "it belongs in [%s]", key_info(key_named(name))->section);
    } else if (!known[0]) {
        buffer_add(remedy, "it holds no settings");
    } else {
        buffer_printf(remedy, "its keys are %s", known[0]);
        for (int i = 1; known[i]; i++) {
            buffer_printf(remedy, ", %s", known[i]);
        }
    }
}

void diagnose_unknown_key(Diagnostics *diagnostics, Spot spot, Slice section, Slice name) {
    if (!section_exists(section)) {
        diagnose_unknown_section(diagnostics, spot, section);
        return;
    }
    const char *known = nearest_section(section).best;
    char room[REMEDY_SIZE];
    Buffer remedy = buffer_in(room, sizeof room);
    suggest_key(&remedy, known, name);
    diagnose_error(diagnostics, spot_at(spot, name.at), "[%s] has no key \"%.*s\"; %s", known,
                   QUOTED_ARGS(name), room);
}
