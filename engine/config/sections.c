#include "config/sections.h"

#include "config/ini.h"
#include "config/unknown_key.h"
#include "variant/space_list.h"
#include "variant/values.h"
#include "words/result.h"

#include <string.h>

enum { MOST_SECTIONS = 16 };

typedef struct {
    Sections *sections;
    const Source *source;
    Diagnostics *diagnostics;
    Spot line;
    Slice section; /* empty if there is none, or its keys are not worth reporting */
    int opened_count;
    Given opened[MOST_SECTIONS];
} Scanner;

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
        if (kind != FILE_EMPTY && line.at[0] != '[') {
            continue;
        }
        const IniLine ini = ini_scan_setting(line.text);
        if (ini_is_section(ini)) {
            if (slice_is(ini.name, "game") || slice_is(ini.name, "moves")) {
                return FILE_LOG;
            }
            kind = FILE_RULES;
        } else if (kind == FILE_EMPTY && ini.kind != INI_EMPTY) {
            kind = opens_rules(ini, line.text) ? FILE_RULES : FILE_MOVE_LIST;
        }
    }
    return kind;
}

/* Returns where the value is kept, or NULL. Sets `whole` if `#` and `;` are part of the value. */
static Given *slot_for(Sections *sections, Slice section, Slice name, bool *whole) {
    const Key key = key_find(section, name);
    if (key != KEY_NONE) {
        *whole = !key_is_rule(key);
        return &sections->settings[key];
    }
    const int fact = slice_among(name, fact_names);
    if (slice_is(section, "game") && fact >= 0) {
        *whole = fact == FACT_ORANGE || fact == FACT_BLUE;
        return &sections->facts[fact];
    }
    return slice_is(section, "variant") && slice_is(name, "extends") ? &sections->extends : NULL;
}

static bool is_list_item(Slice word) {
    slice_take_prefix(&word, "*");
    word = slice_before(word, ":+");
    return place_parse(word, &(Place){0}) || slice_is(word, "centre") || slice_is(word, "center");
}

static bool is_list(Slice text) {
    Slice word = slice_word(&text, " ,;");
    const bool is_empty = word.length == 0;
    while (is_list_item(word)) {
        word = slice_word(&text, " ,;");
    }
    return !is_empty && word.length == 0;
}

static void warn_of_hidden_values(const Scanner *scanner, bool in_list) {
    const Slice comment = ini_comment(scanner->line.text);
    const Slice text = slice_trim(slice_skip(comment, 1));
    const Slice name = slice_trim(slice_before(text, "="));
    const bool is_setting =
        slice_has(text, "=") && (key_named(name) != KEY_NONE || key_find_dotted(name) != KEY_NONE);
    if (slice_starts(comment, ";") && (is_setting || (in_list && is_list(text)))) {
        diagnose(scanner->diagnostics, SEVERITY_WARNING, spot_at(scanner->line, comment.at),
                 "\";\" begins a comment, so \"%.*s\" is left out; %s, or begin a comment with #",
                 QUOTED_ARGS(text),
                 is_setting ? "write one setting a line" : "part items with blanks or commas");
    }
}

/* Moves the scanner to the last line of a list. */
static void scan_list_lines(Scanner *scanner, Given *list) {
    Slice part = list->value;
    for (Spot line = scanner->line; part.length > 0 && part.at[part.length - 1] == ',' &&
                                    source_next_line(scanner->source, &line);) {
        const IniLine ini = ini_scan(line.text);
        const Slice value = ini_value(slice_of(line.text));
        if (ini.kind == INI_EMPTY) {
            continue;
        }
        if (ini.kind != INI_OTHER && !is_list(value)) {
            return;
        }
        part = value;
        scanner->line = line;
        list->last_line = line.line;
        warn_of_hidden_values(scanner, true);
    }
}

bool read_conditions(Condition *when, Key key, Spot line, Slice text, Diagnostics *diagnostics) {
    Problem problem;
    const bool ok = (text.length == 0 || key_takes_conditions(key, text.at, &problem)) &&
                    condition_parse(when, text, &problem);
    if (!ok) {
        diagnose_error(diagnostics, spot_at(line, problem.at), "%s", problem.message);
    }
    return ok;
}

/* Reports an error and returns NULL if the conditions are bad or there is no room. */
static Given *slot_for_clause(Scanner *scanner, Key key, Slice conditions) {
    Sections *sections = scanner->sections;
    Condition when;
    if (!read_conditions(&when, key, scanner->line, conditions, scanner->diagnostics)) {
        return NULL;
    }
    for (int i = 0; i < sections->clause_count; i++) {
        GivenClause *clause = &sections->clauses[i];
        if (clause->key == key && conditions_equal(clause->when, when)) {
            return &clause->given;
        }
    }
    if (sections->clause_count == COUNT_OF(sections->clauses)) {
        diagnose_error(scanner->diagnostics, scanner->line,
                       "only %d lines may have conditions; remove some", MAX_CLAUSES);
        return NULL;
    }
    sections->clauses[sections->clause_count] = (GivenClause){key, .when = when};
    return &sections->clauses[sections->clause_count++].given;
}

/* A name such as "end.hunger" says its own section. */
static void scan_pair(Scanner *scanner, IniLine ini) {
    const Spot line = scanner->line;
    Slice section = scanner->section;
    Slice name = ini.name;
    if (slice_has(name, ".")) {
        section = slice_before(name, ".");
        name = slice_after(name, ".");
    }
    if (slice_is(section, "want")) {
        Sections *sections = scanner->sections;
        if (sections->want_count < MOST_WANTS) {
            sections->wants[sections->want_count++] = line;
        } else {
            diagnose_error(scanner->diagnostics, line,
                           "[want] has more lines than there are figures");
        }
        return;
    }
    bool whole = false;
    Given *slot = slot_for(scanner->sections, section, name, &whole);
    if (!slot) {
        diagnose_unknown_key(scanner->diagnostics, line, section, name);
        return;
    }
    const Key key = key_find(section, name);
    if (ini.when.length > 0) {
        slot = slot_for_clause(scanner, key, ini.when);
    }
    if (!slot) {
        return;
    }
    if (is_given(*slot)) {
        diagnose_error(scanner->diagnostics, line,
                       "%.*s%s%.*s is given twice, here and on line %d; keep one",
                       SLICE_ARGS(ini.name), ini.when.length > 0 ? " " : "", SLICE_ARGS(ini.when),
                       slot->spot.line);
        return;
    }
    const bool list = key != KEY_NONE && key_is_list(key);
    slot->value = whole ? ini_whole_value(ini.rest) : ini_value(ini.rest);
    slot->spot = spot_at(line, slot->value.at);
    slot->whole = whole;
    if (!whole) {
        warn_of_hidden_values(scanner, list);
    }
    if (list) {
        scan_list_lines(scanner, slot);
    }
}

/* A log's other lines here are its heading, which is read with its moves. */
static void scan_before_sections(Scanner *scanner, IniLine ini, bool is_log) {
    const Key key = key_named(ini.name);
    if (ini.kind == INI_PAIR && slice_is(ini.name, "extends")) {
        scanner->section = slice_of("variant");
        scan_pair(scanner, ini);
        scanner->section = slice_of("");
    } else if (is_log && !scanner->sections->first_section.file) {
        return;
    } else if (ini.kind == INI_PAIR && key != KEY_NONE) {
        diagnose_error(
            scanner->diagnostics, scanner->line,
            "this setting is in no section; write it as \"%s = ...\", or under a line such as [%s]",
            key_name(key).text, key_info(key)->section);
    } else {
        diagnose_error(scanner->diagnostics, scanner->line,
                       "this line is in no section; put # before it if it is a title or a comment");
    }
}

static void warn_of_reopening(Scanner *scanner, Slice name) {
    for (int i = 0; i < scanner->opened_count; i++) {
        if (slice_alike(scanner->opened[i].value, name)) {
            diagnose(scanner->diagnostics, SEVERITY_WARNING, scanner->line,
                     "[%.*s] is opened again, after line %d, and the two are merged; a second "
                     "variant needs a file of its own",
                     SLICE_ARGS(name), scanner->opened[i].spot.line);
            return;
        }
    }
    if (scanner->opened_count < MOST_SECTIONS) {
        scanner->opened[scanner->opened_count++] = (Given){.spot = scanner->line, .value = name};
    }
}

static void scan_section(Scanner *scanner, IniLine ini) {
    if (ini.kind == INI_BAD_SECTION) {
        diagnose_error(scanner->diagnostics, scanner->line,
                       "a section's name stands alone between [ and ], as in [board]");
    } else if (!section_exists(ini.name)) {
        diagnose_unknown_section(scanner->diagnostics, scanner->line, ini.name);
    } else {
        warn_of_reopening(scanner, ini.name);
    }
    if (slice_is(ini.name, "game")) {
        scanner->sections->game = scanner->line;
    } else if (slice_is(ini.name, "map")) {
        scanner->sections->map.section = scanner->line;
    } else if (slice_is(ini.name, "moves")) {
        scanner->sections->moves = scanner->line;
    }
    scanner->section = section_exists(ini.name) ? ini.name : slice_of("");
}

static bool names_its_section(IniLine ini) {
    return ini.kind == INI_PAIR && slice_has(ini.name, ".") &&
           section_exists(slice_before(ini.name, "."));
}

static void scan_map_line(Scanner *scanner) {
    MapLines *map = &scanner->sections->map;
    if (map->count < MOST_MAP_LINES) {
        map->lines[map->count++] = scanner->line;
    } else {
        diagnose_error(scanner->diagnostics, scanner->line,
                       "the map has more lines than any board needs");
        scanner->section = slice_of("");
    }
}

/* Walls may be drawn with "#". */
static bool may_be_drawing(Spot line, IniLine ini) {
    return ini.kind != INI_EMPTY ||
           (line.at[0] == '#' && (strchr(ini.name.at, '#') || strchr(ini.name.at, '.')));
}

static void scan_lines(Scanner *scanner) {
    Sections *sections = scanner->sections;
    const bool is_log = source_kind(scanner->source) == FILE_LOG;
    bool in_sections = false;
    while (!sections->moves.file && source_next_line(scanner->source, &scanner->line)) {
        const IniLine ini = ini_scan_setting(scanner->line.text);
        const bool opens = ini_is_section(ini) || names_its_section(ini) ||
                           (ini.kind == INI_PAIR && slice_is(ini.name, "extends"));
        if (opens && !sections->first_section.file) {
            sections->first_section = scanner->line;
        }
        if (ini_is_section(ini)) {
            in_sections = true;
            scan_section(scanner, ini);
        } else if (slice_is(scanner->section, "map") && may_be_drawing(scanner->line, ini) &&
                   !names_its_section(ini)) {
            scan_map_line(scanner);
        } else if (names_its_section(ini) ||
                   (ini.kind == INI_PAIR && scanner->section.length > 0)) {
            scan_pair(scanner, ini);
        } else if (ini.kind != INI_EMPTY && !in_sections) {
            scan_before_sections(scanner, ini, is_log);
        } else if (ini.kind != INI_EMPTY && scanner->section.length > 0) {
            diagnose_error(
                scanner->diagnostics, scanner->line,
                "expected \"key = value\"; a comment begins with #, and moves go under [moves]");
        }
    }
}

/* The format is checked first, since errors about a newer format's keys would only be noise. */
static bool format_is_known(const Source *source, Diagnostics *diagnostics) {
    bool in_game = false;
    for (Spot line = {0}; source_next_line(source, &line);) {
        const IniLine ini = ini_scan(line.text);
        uint64_t format = 0;
        if (ini.kind == INI_SECTION) {
            in_game = slice_is(ini.name, "game");
        } else if (in_game && ini.kind == INI_PAIR && slice_is(ini.name, "format")) {
            const Slice value = ini_value(ini.rest);
            const bool known =
                slice_to_u64(value, &format) && format >= FIRST_LOG_FORMAT && format <= LOG_FORMAT;
            if (!known) {
                diagnose_error(
                    diagnostics, spot_at(line, value.at),
                    "this log is in format %.*s, and this slither reads up to format %d; %s",
                    QUOTED_ARGS(value), LOG_FORMAT,
                    format > LOG_FORMAT ? "open it with a newer slither" : "write format = 1");
            }
            return known;
        }
    }
    return true;
}

bool sections_scan(Sections *sections, const Source *source, Diagnostics *diagnostics) {
    *sections = (Sections){0};
    if (!format_is_known(source, diagnostics)) {
        return false;
    }
    Scanner scanner = {sections, source, diagnostics, .section = slice_of("")};
    scan_lines(&scanner);
    const Spot line = scanner.line;
    if (sections->game.file && !sections->moves.file) {
        return diagnose_error(diagnostics, spot_at(line, strchr(line.text, '\0')),
                              "the log ends without a [moves] section; was the file cut short?");
    }
    if (is_given(sections->facts[FACT_FORMAT]) && is_given(sections->extends)) {
        return diagnose_error(
            diagnostics, sections->extends.spot,
            "a log with a format carries its own rules, so it cannot extend others; "
            "remove one of the two lines");
    }
    return true;
}

bool sections_have_rules(const Sections *sections) {
    bool any = is_given(sections->facts[FACT_FORMAT]) || is_given(sections->extends) ||
               sections->map.section.file || sections->clause_count > 0;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        any |= is_given(sections->settings[key]);
    }
    return any;
}
