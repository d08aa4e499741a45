#include "config/draft.h"

#include "config/ini.h"
#include "config/unknown_key.h"
#include "game/compile.h"
#include "moves/placing_list.h"
#include "notation/move_text.h"
#include "variant/keys.h"
#include "variant/symmetry.h"
#include "variant/values.h"

void draft_init(Draft *draft, Diagnostics *diagnostics) {
    *draft = (Draft){.diagnostics = diagnostics};
    settings_default(&draft->settings);
}

static void take_value(Draft *draft, Key key, Given given, bool deliberate) {
    Problem problem;
    Spot line = given.spot;
    bool ok = setting_parse(&draft->settings, key, given.value, &problem);
    while (ok && line.line < given.last_line) {
        line = spot_below(line);
        ok = ini_is_empty(ini_scan(line.text)) ||
             setting_extend(&draft->settings, key, ini_value(slice_of(line.text)), &problem);
    }
    draft->origins[key] = (Origin){given.spot, deliberate, !ok};
    if (!ok) {
        diagnose(draft->diagnostics, SEVERITY_ERROR, spot_at(line, problem.at), "%s",
                 problem.message);
    }
}

static void take_map(Draft *draft, const Sections *sections) {
    static const Key drawn[] = {KEY_BOARD_SIZE, KEY_BOARD_WALLS, KEY_GROWTH_SPACES};
    const bool ok =
        board_map_read(&sections->map, &draft->settings,
                       is_given(sections->settings[KEY_BOARD_GRID]), draft->diagnostics);
    for (int i = 0; i < COUNT_OF(drawn); i++) {
        const Given given = sections->settings[drawn[i]];
        if (is_given(given)) {
            diagnose(draft->diagnostics, SEVERITY_ERROR, given.spot,
                     "the [map] gives %s.%s too; keep one of them", key_info(drawn[i])->section,
                     key_info(drawn[i])->name);
        }
        draft->origins[drawn[i]] = (Origin){sections->map.section, true, !ok};
    }
}

void draft_take_sections(Draft *draft, const Sections *sections, bool built_in) {
    int given = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        given += is_given(sections->settings[key]);
    }
    /* A copy of classic.ini names keys that nobody chose, and a log names them all. */
    const bool copied = given > KEY_COUNT / 2;
    const bool chosen = !built_in && !is_given(sections->facts[FACT_FORMAT]);

    for (Key key = 0; key < KEY_COUNT; key++) {
        if (is_given(sections->settings[key])) {
            take_value(draft, key, sections->settings[key], chosen);
            draft->origins[key].deliberate &= !copied || !setting_is_classic(&draft->settings, key);
        }
    }
    if (sections->map.section.file) {
        take_map(draft, sections);
    }
}

void draft_take_assignment(Draft *draft, Spot line) {
    const IniLine ini = ini_scan(line.text);
    const int dot = slice_find(ini.name, ".");
    const Slice section = {ini.name.at, dot};
    const Slice name = slice_skip(ini.name, dot + 1);
    if (ini.kind != INI_PAIR || dot == ini.name.length) {
        const Key meant = key_named(ini.name) == KEY_NONE ? KEY_END_HUNGER : key_named(ini.name);
        diagnose(draft->diagnostics, SEVERITY_ERROR, line,
                 "write SECTION.KEY=VALUE, as in %s.%s=%s", key_info(meant)->section,
                 key_info(meant)->name, key_info(meant)->classic);
    } else if (slice_is(name, "extends") || slice_is(section, "game")) {
        diagnose(draft->diagnostics, SEVERITY_ERROR, line,
                 "that is not a setting of the rules; see --rules, --names and --seed");
    } else if (key_find(section, name) == KEY_NONE) {
        diagnose_unknown_key(draft->diagnostics, line, section, name);
    } else {
        const Slice value = ini_whole_value(ini.rest);
        take_value(draft, key_find(section, name),
                   (Given){.spot = spot_at(line, value.at), .value = value}, true);
    }
}

static void note_other_key(const Draft *draft, Key key, const char *file) {
    const Spot spot = draft->origins[key].spot;
    Buffer value = {0};
    setting_write(&value, &draft->settings, key);
    diagnose(draft->diagnostics, SEVERITY_NOTE, spot.file ? spot : spot_in_file(file),
             "%s.%s is %.*s%s", key_info(key)->section, key_info(key)->name,
             QUOTED_ARGS(buffer_slice(&value)), spot.file ? " here" : ", as in classic");
    buffer_destroy(&value);
}

static int blame(Origin origin) {
    return (origin.spot.file != NULL) + origin.deliberate;
}

static void report_conflict(const Draft *draft, const Conflict *conflict, bool noted[KEY_COUNT],
                            const char *file) {
    Key key = conflict->key;
    Key other = conflict->other;
    if (draft->origins[key].refused || (other != KEY_NONE && draft->origins[other].refused)) {
        return;
    }
    if (other != KEY_NONE && blame(draft->origins[other]) > blame(draft->origins[key])) {
        key = conflict->other;
        other = conflict->key;
    }
    const Spot spot = draft->origins[key].spot;
    diagnose(draft->diagnostics, SEVERITY_ERROR, spot.file ? spot : spot_in_file(file), "%s",
             conflict->message);
    if (other != KEY_NONE && !noted[other]) {
        noted[other] = true;
        note_other_key(draft, other, file);
    }
}

static void warn(const Draft *draft, const Rules *rules, const char *file) {
    bool any_deliberate = false;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        const Origin origin = draft->origins[key];
        const char *reason = key_idle_reason(&draft->settings, key);
        any_deliberate |= origin.deliberate;
        if (origin.deliberate && reason) {
            diagnose(draft->diagnostics, SEVERITY_WARNING, origin.spot,
                     "%s.%s has no effect, because %s", key_info(key)->section, key_info(key)->name,
                     reason);
        }
    }
    const Move shutting_out = any_deliberate ? placing_that_shuts_blue_out(rules) : NO_MOVE;
    if (shutting_out != NO_MOVE) {
        diagnose(draft->diagnostics, SEVERITY_WARNING, spot_in_file(file),
                 "Blue has no room to place after \"%s\", and so loses at once; remove walls, or "
                 "change setup.length, setup.edge or board.size",
                 move_text(&rules->board, shutting_out).text);
    }
    const Key asymmetric = rules_asymmetric_by(rules);
    if (any_deliberate && asymmetric != KEY_NONE) {
        const Origin origin = draft->origins[asymmetric];
        const char *remedy = asymmetric == KEY_BOARD_SIZE   ? "add or drop a row or a column"
                             : asymmetric == KEY_SETUP_BLUE ? "mirror Orange's start"
                             : origin.spot.file && ini_scan(origin.spot.text).kind == INI_SECTION
                                 ? "draw the top half as the bottom half's image"
                                 : "* before an item mirrors it";
        diagnose(draft->diagnostics, SEVERITY_WARNING,
                 origin.deliberate ? origin.spot : spot_in_file(file),
                 "the board is not the same for both players, because of %s.%s; %s",
                 key_info(asymmetric)->section, key_info(asymmetric)->name, remedy);
    }
}

Rules *draft_compile(const Draft *draft, const char *file) {
    Conflicts conflicts;
    bool noted[KEY_COUNT] = {false};
    Rules *rules = rules_compile(&draft->settings, &conflicts);
    for (int i = 0; i < conflicts.count; i++) {
        report_conflict(draft, &conflicts.items[i], noted, file);
    }
    if (rules && draft->diagnostics->errors == 0) {
        warn(draft, rules, file);
    } else if (!rules && conflicts.count == 0) {
        diagnose_no_memory(draft->diagnostics);
    }
    return rules;
}
