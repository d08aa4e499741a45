#include "config/unknown_key.h"

#include "game/facts.h"
#include "variant/keys.h"

#include <string.h>

/* The section's own spelling, or with `guessing` the nearest one; NULL if there is none. */
static const char *find_section(Slice name, bool guessing) {
    Guess guess = {.typed = name};
    guess_offer(&guess, "game");
    for (Key key = 0; key < KEY_COUNT; key++) {
        guess_offer(&guess, key_info(key)->section);
    }
    guess_offer(&guess, "map");
    guess_offer(&guess, "want");
    guess_offer(&guess, "moves");
    return guessing || guess.distance == 0 ? guess.best : NULL;
}

bool section_exists(Slice name) {
    return find_section(name, false) != NULL;
}

void diagnose_unknown_section(Diagnostics *diagnostics, Spot spot, Slice name) {
    Buffer remedy = {0};
    if (find_section(name, true)) {
        buffer_printf(&remedy, "did you mean [%s]?", find_section(name, true));
    } else {
        buffer_add(&remedy, "the sections are");
        for (Key key = 0; key < KEY_COUNT; key++) {
            if (key_opens_section(key)) {
                buffer_printf(&remedy, " [%s]", key_info(key)->section);
            }
        }
    }
    diagnose(diagnostics, SEVERITY_ERROR, spot_at(spot, name.at), "there is no section [%.*s]; %s",
             QUOTED_ARGS(name), buffer_text(&remedy));
    buffer_destroy(&remedy);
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
    const char *const *known = count > 0 ? names : fact_names;
    if (guess_among(name, known)) {
        buffer_printf(remedy, "did you mean \"%s\"?", guess_among(name, known));
    } else if (key_named(name) != KEY_NONE) {
        buffer_printf(remedy, "it belongs in [%s]", key_info(key_named(name))->section);
    } else {
        for (int i = 0; known[i]; i++) {
            buffer_printf(remedy, "%s%s", i > 0 ? ", " : "its keys are ", known[i]);
        }
    }
}

void diagnose_unknown_key(Diagnostics *diagnostics, Spot spot, Slice section, Slice name) {
    const char *known = find_section(section, false);
    if (!known) {
        diagnose_unknown_section(diagnostics, spot, section);
        return;
    }
    Buffer remedy = {0};
    suggest_key(&remedy, known, name);
    diagnose(diagnostics, SEVERITY_ERROR, spot_at(spot, name.at), "[%s] has no key \"%.*s\"; %s",
             known, QUOTED_ARGS(name), buffer_text(&remedy));
    buffer_destroy(&remedy);
}
