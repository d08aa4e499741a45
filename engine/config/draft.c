#include "config/draft.h"

#include "config/ini.h"
#include "config/unknown_key.h"
#include "game/compile.h"
#include "moves/placing_list.h"
#include "notation/move_text.h"
#include "variant/keys.h"
#include "variant/situations.h"
#include "variant/symmetry.h"
#include "variant/values.h"

#include <string.h>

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

/* A list that goes on below is read whole first, since a clause keeps only its text. */
static void take_clause(Draft *draft, GivenClause clause, bool deliberate) {
    Settings *settings = &draft->settings;
    const int index = clause_find(settings, clause.key, clause.when);
    const int count = settings->clause_count;
    Buffer joined = {0};
    buffer_add_bytes(&joined, clause.given.value.at, clause.given.value.length);
    for (Spot line = clause.given.spot; line.line < clause.given.last_line;) {
        line = spot_below(line);
        buffer_printf(&joined, ini_is_empty(ini_scan(line.text)) ? "" : " %.*s",
                      SLICE_ARGS(ini_value(slice_of(line.text))));
    }
    const bool one_line = joined.length <= clause.given.value.length;
    Problem problem;
    if (!setting_parse_when(settings, clause.key, clause.when,
                            one_line ? clause.given.value : buffer_slice(&joined), &problem)) {
        diagnose(draft->diagnostics, SEVERITY_ERROR,
                 one_line ? spot_at(clause.given.spot, problem.at) : clause.given.spot, "%s",
                 problem.message);
    } else if (settings->clause_count < count) {
        memmove(&draft->clause_origins[index], &draft->clause_origins[index + 1],
                (size_t)(settings->clause_count - index) * sizeof(Origin));
    } else if (index < settings->clause_count) {
        draft->clause_origins[index] = (Origin){clause.given.spot, deliberate, false};
    } else if (deliberate) {
        diagnose(
            draft->diagnostics, SEVERITY_WARNING, clause.given.spot,
            "an empty value removes a line, but there is none with this key and these conditions");
    }
    if (joined.failed) {
        diagnose_no_memory(draft->diagnostics);
    }
    buffer_destroy(&joined);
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
    for (int removing = 1; removing >= 0; removing--) { /* first, to make room */
        for (int i = 0; i < sections->clause_count; i++) {
            if ((sections->clauses[i].given.value.length == 0) == removing) {
                take_clause(draft, sections->clauses[i], chosen);
            }
        }
    }
    if (sections->map.section.file) {
        take_map(draft, sections);
    }
}

void draft_take_assignment(Draft *draft, Spot line) {
    const IniLine ini = ini_scan_setting(line.text);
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
    } else if (slice_is(section, "want")) {
        diagnose(draft->diagnostics, SEVERITY_ERROR, line,
                 "a goal is not a setting of the rules; give it with --want");
    } else if (key_find(section, name) == KEY_NONE) {
        diagnose_unknown_key(draft->diagnostics, line, section, name);
    } else {
        const Slice value = ini_whole_value(ini.rest);
        GivenClause given = {key_find(section, name),
                             .given = {spot_at(line, value.at), .value = value}};
        if (ini.when.length == 0) {
            take_value(draft, given.key, given.given, true);
        } else if (read_conditions(&given.when, given.key, line, ini.when, draft->diagnostics)) {
            take_clause(draft, given, true);
        }
    }
}

/* Of the key's line that is in force where the conflict is. */
static Origin origin_in(const Draft *draft, const Conflict *conflict, Key key) {
    const int clause = clause_among(&draft->settings, conflict->clauses, key);
    return key == KEY_NONE ? (Origin){0}
           : clause < 0    ? draft->origins[key]
                           : draft->clause_origins[clause];
}

static void note_other_key(const Draft *draft, const Conflict *conflict, Key key,
                           const char *file) {
    const Spot spot = origin_in(draft, conflict, key).spot;
    const int clause = clause_among(&draft->settings, conflict->clauses, key);
    Buffer value = {0};
    setting_write(&value, &draft->settings, key);
    diagnose(draft->diagnostics, SEVERITY_NOTE, spot.file ? spot : spot_in_file(file),
             "%s is %.*s%s", key_name(key).text,
             QUOTED_ARGS(clause < 0 ? buffer_slice(&value)
                                    : slice_of(draft->settings.clauses[clause].value)),
             spot.file ? " here" : ", as in classic");
    buffer_destroy(&value);
}

static int blame(Origin origin) {
    return (origin.spot.file != NULL) + origin.deliberate;
}

static void report_conflict(const Draft *draft, const Conflict *conflict, bool noted[KEY_COUNT],
                            const char *file) {
    Key key = conflict->key;
    Key other = conflict->other;
    if (origin_in(draft, conflict, key).refused || origin_in(draft, conflict, other).refused) {
        return;
    }
    if (blame(origin_in(draft, conflict, other)) > blame(origin_in(draft, conflict, key))) {
        key = conflict->other;
        other = conflict->key;
    }
    const Spot spot = origin_in(draft, conflict, key).spot;
    diagnose(draft->diagnostics, SEVERITY_ERROR, spot.file ? spot : spot_in_file(file), "%s",
             conflict->message);
    if (other != KEY_NONE && !noted[other]) {
        noted[other] = true;
        note_other_key(draft, conflict, other, file);
    }
}

static void warn_of_clauses(const Draft *draft, const Rules *rules) {
    for (int i = 0; i < draft->settings.clause_count; i++) {
        const Clause *clause = &draft->settings.clauses[i];
        const char *idle_key = key_idle_reason(&draft->settings, clause->key);
        const char *idle = clause_idle_reason(rules, i);
        if (draft->clause_origins[i].deliberate && (idle || idle_key)) {
            Buffer name = {0};
            line_write_name(&name, clause->key, clause->when);
            diagnose(draft->diagnostics, SEVERITY_WARNING, draft->clause_origins[i].spot,
                     "\"%s\" %s%s", buffer_text(&name), idle ? idle : "has no effect, because ",
                     idle ? "" : idle_key);
            buffer_destroy(&name);
        }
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
    warn_of_clauses(draft, rules);
    const Move shutting_out = any_deliberate ? placing_that_shuts_blue_out(rules) : NO_MOVE;
    if (shutting_out != NO_MOVE) {
        diagnose(draft->diagnostics, SEVERITY_WARNING, spot_in_file(file),
                 "Blue has no room to place after \"%s\", and so loses at once; remove walls, or "
                 "change setup.length, setup.edge or board.size",
                 move_text(&rules->board, shutting_out).text);
    }
    const Key asymmetric = rules_asymmetric_by(rules);
    if (any_deliberate && asymmetric != KEY_NONE && !rules_differ_by_side(rules)) {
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
