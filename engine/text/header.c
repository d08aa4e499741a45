#include "text/header.h"

#include "text/ini.h"
#include "text/keys.h"
#include "text/notation.h"

#include <string.h>

static const char *const fact_names[FACT_COUNT + 1] = {
    "format", "orange", "blue", "orange_bot", "blue_bot", "date", "seed", "plies", "result", NULL,
};

const char *fact_name(Fact fact) {
    return fact_names[fact];
}

static bool is_setting_line(IniLine ini) {
    const int dot = slice_find(ini.name, ".");
    return ini.kind == INI_PAIR &&
           (slice_is(ini.name, "extends") || key_named(ini.name) != KEY_NONE ||
            key_find((Slice){ini.name.at, dot}, slice_skip(ini.name, dot + 1)) != KEY_NONE);
}

FileKind source_kind(const Source *source) {
    FileKind kind = FILE_EMPTY;
    for (Spot line = {0}; source_next_line(source, &line);) {
        const IniLine ini = ini_scan(line.text);
        if (ini.kind == INI_SECTION || ini.kind == INI_BAD_SECTION) {
            if (slice_is(ini.name, "game") || slice_is(ini.name, "moves")) {
                return FILE_LOG;
            }
            kind = FILE_RULES;
        } else if (kind == FILE_EMPTY && ini.kind > INI_COMMENT) {
            /* "Orange: ne nw" is a move, although it also looks like the setting setup.orange. */
            const bool coloured = slice_is(ini.name, "orange") || slice_is(ini.name, "blue");
            kind = is_setting_line(ini) && !coloured ? FILE_RULES : FILE_MOVE_LIST;
        }
    }
    return kind;
}

/* The section's own spelling, or with `guessing` the nearest one; NULL if there is none. */
static const char *find_section(Slice name, bool guessing) {
    Guess guess = {.typed = name};
    guess_offer(&guess, "game");
    for (Key key = 0; key < KEY_COUNT; key++) {
        guess_offer(&guess, key_info(key)->section);
    }
    guess_offer(&guess, "moves");
    return guessing || guess.distance == 0 ? guess.best : NULL;
}

static void diagnose_unknown_section(Diagnostics *diagnostics, Spot spot, Slice name) {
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

/* Where the key's value is kept, or NULL. `whole` says whether `#` and `;` are part of it. */
static Given *slot_for(Header *header, Slice section, Slice name, bool *whole) {
    const Key key = key_find(section, name);
    const int fact = slice_is(section, "game") ? slice_among(name, fact_names) : -1;
    *whole = fact == FACT_ORANGE || fact == FACT_BLUE || key < KEY_FIRST_RULE;
    if (key != KEY_NONE) {
        return &header->settings[key];
    }
    if (fact >= 0) {
        return &header->facts[fact];
    }
    return slice_is(section, "variant") && slice_is(name, "extends") ? &header->extends : NULL;
}

static void scan_pair(Header *header, Slice section, IniLine ini, Spot line,
                      Diagnostics *diagnostics) {
    bool whole = false;
    Given *slot = slot_for(header, section, ini.name, &whole);
    if (!slot) {
        diagnose_unknown_key(diagnostics, line, section, ini.name);
    } else if (is_given(*slot)) {
        diagnose(diagnostics, SEVERITY_ERROR, line,
                 "%.*s is given twice, here and on line %d; keep one", SLICE_ARGS(ini.name),
                 slot->spot.line);
    } else {
        slot->value = whole ? ini_whole_value(ini.rest) : ini_value(ini.rest);
        slot->spot = spot_at(line, slot->value.at);
    }
}

static void scan_before_sections(IniLine ini, Spot line, FileKind kind, Diagnostics *diagnostics) {
    if (is_setting_line(ini)) {
        const int dot = slice_find(ini.name, ".");
        const Slice name = dot < ini.name.length ? slice_skip(ini.name, dot + 1) : ini.name;
        const Key key = key_named(name);
        diagnose(
            diagnostics, SEVERITY_ERROR, line,
            "this setting is in no section; write it as \"%.*s = ...\" under a line such as [%s]",
            SLICE_ARGS(name), key == KEY_NONE ? "variant" : key_info(key)->section);
    } else if (kind == FILE_LOG && !strchr(line.text, '=') &&
               !move_line_likely(slice_of(line.text))) {
        diagnose(diagnostics, SEVERITY_WARNING, line,
                 "taken as a title; put # before it to say so");
    } else {
        diagnose(diagnostics, SEVERITY_ERROR, line,
                 "this line is in no section; put # before it if it is a title or a comment");
    }
}

/* Returns the section's name, or an empty one whose keys are not worth reporting. */
static Slice scan_section(Header *header, IniLine ini, Spot line, Diagnostics *diagnostics) {
    if (!header->first_section.file) {
        header->first_section = line;
    }
    if (ini.kind == INI_BAD_SECTION) {
        diagnose(diagnostics, SEVERITY_ERROR, line,
                 "a section's name stands alone between [ and ], as in [board]");
    } else if (!find_section(ini.name, false)) {
        diagnose_unknown_section(diagnostics, line, ini.name);
    }
    if (slice_is(ini.name, "game")) {
        header->game = line;
    } else if (slice_is(ini.name, "moves")) {
        header->moves = line;
    }
    return find_section(ini.name, false) ? ini.name : slice_of("");
}

/* Looked for first, since a newer format's other keys would only be noise. */
static bool format_is_known(const Source *source, Diagnostics *diagnostics) {
    bool in_game = false;
    for (Spot line = {0}; source_next_line(source, &line);) {
        const IniLine ini = ini_scan(line.text);
        uint64_t format = 0;
        if (ini.kind == INI_SECTION) {
            in_game = slice_is(ini.name, "game");
        } else if (in_game && ini.kind == INI_PAIR && slice_is(ini.name, "format")) {
            const Slice value = ini_value(ini.rest);
            if (!slice_to_u64(value, &format) || format != LOG_FORMAT) {
                diagnose(diagnostics, SEVERITY_ERROR, spot_at(line, value.at),
                         "this log is in format %.*s, and this slither reads format %d; %s",
                         QUOTED_ARGS(value), LOG_FORMAT,
                         format > LOG_FORMAT ? "open it with a newer slither" : "write format = 1");
            }
            return format == LOG_FORMAT;
        }
    }
    return true;
}

bool header_scan(Header *header, const Source *source, Diagnostics *diagnostics) {
    *header = (Header){0};
    if (!format_is_known(source, diagnostics)) {
        return false;
    }
    const FileKind kind = source_kind(source);
    Slice section = slice_of("");
    Spot line = {0};
    while (!header->moves.file && source_next_line(source, &line)) {
        const IniLine ini = ini_scan(line.text);
        if (ini.kind == INI_SECTION || ini.kind == INI_BAD_SECTION) {
            section = scan_section(header, ini, line, diagnostics);
        } else if (ini.kind <= INI_COMMENT) {
            continue;
        } else if (!header->first_section.file) {
            scan_before_sections(ini, line, kind, diagnostics);
        } else if (section.length > 0 && ini.kind == INI_PAIR) {
            scan_pair(header, section, ini, line, diagnostics);
        } else if (section.length > 0) {
            diagnose(
                diagnostics, SEVERITY_ERROR, line,
                "expected \"key = value\"; a comment begins with #, and moves go under [moves]");
        }
    }
    if (header->game.file && !header->moves.file) {
        diagnose(diagnostics, SEVERITY_ERROR, spot_at(line, strchr(line.text, '\0')),
                 "the log ends without a [moves] section; was the file cut short?");
        return false;
    }
    if (is_given(header->facts[FACT_FORMAT]) && is_given(header->extends)) {
        diagnose(diagnostics, SEVERITY_ERROR, header->extends.spot,
                 "a log with a format carries its own rules, so it cannot extend others; "
                 "remove one of the two lines");
        return false;
    }
    return true;
}

bool header_has_rules(const Header *header) {
    bool any = is_given(header->facts[FACT_FORMAT]) || is_given(header->extends);
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        any |= is_given(header->settings[key]);
    }
    return any;
}
