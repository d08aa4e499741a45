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

static void take_value(Draft *draft, Key key, Given given, bool deliberate) {
    Problem problem;
    Spot line = given.spot;
    bool ok = setting_parse(&draft->settings, key, given.value, &problem);
    while (ok && line.line < given.last_line) {
        line = spot_below(line);
        ok = ini_scan(line.text).kind == INI_EMPTY ||
             setting_extend(&draft->settings, key, ini_value(slice_of(line.text)), &problem);
    }
    draft->origins[key] = (Origin){given.spot, deliberate, !ok};
    if (!ok) {
        diagnose_error(draft->diagnostics, spot_at(line, problem.at), "%s", problem.message);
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
        if (ini_scan(line.text).kind != INI_EMPTY) {
            buffer_printf(&joined, " %.*s", SLICE_ARGS(ini_value(slice_of(line.text))));
        }
    }
    const bool one_line = joined.length <= clause.given.value.length;
    const Slice value = one_line ? clause.given.value : buffer_slice(&joined);
    const Spot spot = clause.given.spot;
    Problem problem;
    if (!setting_parse_when(settings, clause.key, clause.when, value, &problem)) {
        diagnose_error(draft->diagnostics, one_line ? spot_at(spot, problem.at) : spot, "%s",
                       problem.message);
    } else if (settings->clause_count < count) {
        memmove(&draft->clause_origins[index], &draft->clause_origins[index + 1],
                (size_t)(settings->clause_count - index) * sizeof(Origin));
    } else if (index < settings->clause_count) {
        draft->clause_origins[index] = (Origin){spot, deliberate, false};
    } else if (deliberate) {
        diagnose(
            draft->diagnostics, SEVERITY_WARNING, spot,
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
            diagnose_error(draft->diagnostics, given.spot,
                           "the [map] gives %s too; keep one of them", key_name(drawn[i]).text);
        }
        draft->origins[drawn[i]] = (Origin){sections->map.section, true, !ok};
    }
}

void draft_take_sections(Draft *draft, const Sections *sections, bool built_in) {
    int given = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (is_given(sections->settings[key])) {
            given++;
        }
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
    /* Removals come first, to make room for the new lines. */
    for (int i = 0; i < sections->clause_count; i++) {
        if (sections->clauses[i].given.value.length == 0) {
            take_clause(draft, sections->clauses[i], chosen);
        }
    }
    for (int i = 0; i < sections->clause_count; i++) {
        if (sections->clauses[i].given.value.length > 0) {
            take_clause(draft, sections->clauses[i], chosen);
        }
    }
    if (sections->map.section.file) {
        take_map(draft, sections);
    }
}

void draft_take_assignment(Draft *draft, Spot line) {
    const IniLine ini = ini_scan_setting(line.text);
    const Slice section = slice_before(ini.name, ".");
    const Slice name = slice_after(ini.name, ".");
    if (ini.kind != INI_PAIR || !slice_has(ini.name, ".")) {
        const Key meant = key_named(ini.name) == KEY_NONE ? KEY_END_HUNGER : key_named(ini.name);
        diagnose_error(draft->diagnostics, line, "write SECTION.KEY=VALUE, as in %s=%s",
                       key_name(meant).text, key_info(meant)->classic);
    } else if (slice_is(name, "extends") || slice_is(section, "game")) {
        diagnose_error(draft->diagnostics, line,
                       "that is not a setting of the rules; see --rules, --names and --seed");
    } else if (slice_is(section, "want")) {
        diagnose_error(draft->diagnostics, line,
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

/* Returns the origin of whichever of the key's lines is in force in the conflict. */
static Origin origin_in(const Draft *draft, const Conflict *conflict, Key key) {
    if (key == KEY_NONE) {
        return (Origin){0};
    }
    const int clause = clause_among(&draft->settings, conflict->clauses, key);
    return clause < 0 ? draft->origins[key] : draft->clause_origins[clause];
}

static Spot spot_or_file(Origin origin, const char *file) {
    return origin.spot.file ? origin.spot : spot_in_file(file);
}

static void note_other_key(const Draft *draft, const Conflict *conflict, Key key,
                           const char *file) {
    const Origin origin = origin_in(draft, conflict, key);
    Settings in_force;
    settings_resolve(&in_force, &draft->settings, conflict->clauses);
    char room[CLAUSE_VALUE_SIZE];
    Buffer value = buffer_in(room, sizeof room);
    setting_write(&value, &in_force, key);
    diagnose(draft->diagnostics, SEVERITY_NOTE, spot_or_file(origin, file), "%s is %.*s%s",
             key_name(key).text, QUOTED_ARGS(slice_of(room)),
             origin.spot.file ? " here" : ", as in classic");
}

/* A line that someone chose is blamed before one that was copied, and that before a default. */
static bool is_more_to_blame(Origin a, Origin b) {
    return (a.deliberate && !b.deliberate) || (a.spot.file && !b.spot.file);
}

static void report_conflict(const Draft *draft, const Conflict *conflict, bool noted[KEY_COUNT],
                            const char *file) {
    Origin blamed = origin_in(draft, conflict, conflict->key);
    const Origin second = origin_in(draft, conflict, conflict->other);
    Key other = conflict->other;
    if (blamed.refused || second.refused) {
        return;
    }
    if (is_more_to_blame(second, blamed)) {
        blamed = second;
        other = conflict->key;
    }
    diagnose_error(draft->diagnostics, spot_or_file(blamed, file), "%s", conflict->message);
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
        const Origin origin = draft->clause_origins[i];
        char room[2 * CONDITION_SPACES_SIZE];
        Buffer name = buffer_in(room, sizeof room);
        line_write_name(&name, clause->key, clause->when);
        if (origin.deliberate && idle) {
            diagnose(draft->diagnostics, SEVERITY_WARNING, origin.spot, "\"%s\" %s", room, idle);
        } else if (origin.deliberate && idle_key) {
            diagnose(draft->diagnostics, SEVERITY_WARNING, origin.spot,
                     "\"%s\" has no effect, because %s", room, idle_key);
        }
    }
}

static const char *remedy_for_asymmetry(Key key, Spot spot) {
    if (key == KEY_BOARD_SIZE) {
        return "add or drop a row or a column";
    }
    if (key == KEY_SETUP_BLUE) {
        return "mirror Orange's start";
    }
    const bool is_map = spot.file && ini_scan(spot.text).kind == INI_SECTION;
    return is_map ? "draw the top half as the bottom half's image" : "* before an item mirrors it";
}

static void warn(const Draft *draft, const Rules *rules, const char *file) {
    bool any_deliberate = false;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        const Origin origin = draft->origins[key];
        const char *reason = key_idle_reason(&draft->settings, key);
        any_deliberate |= origin.deliberate;
        if (origin.deliberate && reason) {
            diagnose(draft->diagnostics, SEVERITY_WARNING, origin.spot,
                     "%s has no effect, because %s", key_name(key).text, reason);
        }
    }
    warn_of_clauses(draft, rules);
    if (!any_deliberate) {
        return;
    }
    const Move shutting_out = placing_that_shuts_blue_out(rules);
    if (shutting_out != NO_MOVE) {
        diagnose(draft->diagnostics, SEVERITY_WARNING, spot_in_file(file),
                 "Blue has no room to place after \"%s\", and so loses at once; remove walls, or "
                 "change setup.length, setup.edge or board.size",
                 move_text(&rules->board, shutting_out).text);
    }
    const Key asymmetric = rules_asymmetric_by(rules);
    if (asymmetric != KEY_NONE && !rules_differ_by_side(rules)) {
        const Origin origin = draft->origins[asymmetric];
        diagnose(draft->diagnostics, SEVERITY_WARNING,
                 origin.deliberate ? origin.spot : spot_in_file(file),
                 "the board is not the same for both players, because of %s; %s",
                 key_name(asymmetric).text, remedy_for_asymmetry(asymmetric, origin.spot));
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
