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
        const IniLine ini =
            kind == FILE_EMPTY || line.at[0] == '[' ? ini_scan_setting(line.text) : (IniLine){0};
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

/* Where the key's value is kept, or NULL. `whole` says whether `#` and `;` are part of it. */
static Given *slot_for(Sections *sections, Slice section, Slice name, bool *whole) {
    const Key key = key_find(section, name);
    const int fact = slice_is(section, "game") ? slice_among(name, fact_names) : -1;
    *whole = fact == FACT_ORANGE || fact == FACT_BLUE || (key != KEY_NONE && !key_is_rule(key));
    if (key != KEY_NONE) {
        return &sections->settings[key];
    }
    if (fact >= 0) {
        return &sections->facts[fact];
    }
    return slice_is(section, "variant") && slice_is(name, "extends") ? &sections->extends : NULL;
}

static bool is_list_item(Slice word) {
    word = slice_skip(word, slice_starts(word, "*"));
    word.length = slice_find(word, ":+");
    return place_parse(word, &(Place){0}) || slice_is(word, "centre") || slice_is(word, "center");
}

static bool is_list(Slice text) {
    int items = 0;
    for (Slice word; (word = slice_word(&text, " ,;")).length > 0; items++) {
        if (!is_list_item(word)) {
            return false;
        }
    }
    return items > 0;
}

static void warn_of_hidden_values(const Scanner *scanner, bool in_list) {
    const Slice comment = ini_comment(scanner->line.text);
    const Slice text = slice_trim(slice_skip(comment, 1));
    const Slice name = slice_trim((Slice){text.at, slice_find(text, "=")});
    const bool is_setting = slice_find(text, "=") < text.length &&
                            (key_named(name) != KEY_NONE || key_find_dotted(name) != KEY_NONE);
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
        if (ini_is_empty(ini)) {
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
        diagnose(diagnostics, SEVERITY_ERROR, spot_at(line, problem.at), "%s", problem.message);
    }
    return ok;
}

/* NULL, having said why, if there is none for it. */
static Given *slot_for_clause(Scanner *scanner, Key key, Slice conditions) {
    Sections *sections = scanner->sections;
    Condition when;
    if (!read_conditions(&when, key, scanner->line, conditions, scanner->diagnostics)) {
        return NULL;
    }
    for (GivenClause *clause = sections->clauses;
         clause < sections->clauses + sections->clause_count; clause++) {
        if (clause->key == key && conditions_equal(clause->when, when)) {
            return &clause->given;
        }
    }
    if (sections->clause_count == COUNT_OF(sections->clauses)) {
        diagnose(scanner->diagnostics, SEVERITY_ERROR, scanner->line,
                 "only %d lines may have conditions; remove some", MAX_CLAUSES);
        return NULL;
    }
    sections->clauses[sections->clause_count] = (GivenClause){key, .when = when};
    return &sections->clauses[sections->clause_count++].given;
}

/* The figures' names are checked later. */
static void scan_want(Scanner *scanner) {
    Sections *sections = scanner->sections;
    if (sections->want_count < MOST_WANTS) {
        sections->wants[sections->want_count++] = scanner->line;
    } else {
        diagnose(scanner->diagnostics, SEVERITY_ERROR, scanner->line,
                 "[want] has more lines than there are figures");
    }
}

/* A name such as "end.hunger" says its own section. */
static void scan_pair(Scanner *scanner, IniLine ini) {
    const Spot line = scanner->line;
    const int dot = slice_find(ini.name, ".");
    const Slice section = dot < ini.name.length ? (Slice){ini.name.at, dot} : scanner->section;
    const Slice name = dot < ini.name.length ? slice_skip(ini.name, dot + 1) : ini.name;
    if (slice_is(section, "want")) {
        scan_want(scanner);
        return;
    }
    bool whole = false;
    Given *slot = slot_for(scanner->sections, section, name, &whole);
    if (!slot) {
        diagnose_unknown_key(scanner->diagnostics, line, section, name);
        return;
    }
    const Key key = key_find(section, name);
    if (ini.when.length > 0 && !(slot = slot_for_clause(scanner, key, ini.when))) {
        return;
    }
    if (is_given(*slot)) {
        diagnose(scanner->diagnostics, SEVERITY_ERROR, line,
                 "%.*s%s%.*s is given twice, here and on line %d; keep one", SLICE_ARGS(ini.name),
                 ini.when.length > 0 ? " " : "", SLICE_ARGS(ini.when), slot->spot.line);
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
static void scan_before_sections(Scanner *scanner, IniLine ini, FileKind kind) {
    const Key key = ini.kind == INI_PAIR ? key_named(ini.name) : KEY_NONE;
    if (ini.kind == INI_PAIR && slice_is(ini.name, "extends")) {
        scanner->section = slice_of("variant");
        scan_pair(scanner, ini);
        scanner->section = slice_of("");
    } else if (kind == FILE_LOG) {
        return;
    } else if (key != KEY_NONE) {
        diagnose(scanner->diagnostics, SEVERITY_ERROR, scanner->line,
                 "this setting is in no section; write it as \"%s.%s = ...\", or under a line such "
                 "as [%s]",
                 key_info(key)->section, key_info(key)->name, key_info(key)->section);
    } else {
        diagnose(scanner->diagnostics, SEVERITY_ERROR, scanner->line,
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
        diagnose(scanner->diagnostics, SEVERITY_ERROR, scanner->line,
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
    const int dot = slice_find(ini.name, ".");
    return ini.kind == INI_PAIR && dot < ini.name.length &&
           section_exists((Slice){ini.name.at, dot});
}

static void scan_map_line(Scanner *scanner) {
    MapLines *map = &scanner->sections->map;
    if (map->count < MOST_MAP_LINES) {
        map->lines[map->count++] = scanner->line;
    } else {
        diagnose(scanner->diagnostics, SEVERITY_ERROR, scanner->line,
                 "the map has more lines than any board needs");
        scanner->section = slice_of("");
    }
}

/* Walls may be drawn with "#". */
static bool may_be_drawing(Spot line, IniLine ini) {
    return !ini_is_empty(ini) ||
           (line.at[0] == '#' && (strchr(ini.name.at, '#') || strchr(ini.name.at, '.')));
}

static void scan_lines(Scanner *scanner) {
    Sections *sections = scanner->sections;
    const FileKind kind = source_kind(scanner->source);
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
        } else if (!ini_is_empty(ini) && !in_sections) {
            scan_before_sections(scanner, ini, sections->first_section.file ? FILE_RULES : kind);
        } else if (!ini_is_empty(ini) && scanner->section.length > 0) {
            diagnose(
                scanner->diagnostics, SEVERITY_ERROR, scanner->line,
                "expected \"key = value\"; a comment begins with #, and moves go under [moves]");
        }
    }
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
            const bool known =
                slice_to_u64(value, &format) && format >= FIRST_LOG_FORMAT && format <= LOG_FORMAT;
            if (!known) {
                diagnose(diagnostics, SEVERITY_ERROR, spot_at(line, value.at),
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
        diagnose(diagnostics, SEVERITY_ERROR, spot_at(line, strchr(line.text, '\0')),
                 "the log ends without a [moves] section; was the file cut short?");
        return false;
    }
    if (is_given(sections->facts[FACT_FORMAT]) && is_given(sections->extends)) {
        diagnose(diagnostics, SEVERITY_ERROR, sections->extends.spot,
                 "a log with a format carries its own rules, so it cannot extend others; "
                 "remove one of the two lines");
        return false;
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
