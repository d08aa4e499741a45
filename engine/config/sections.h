/* Sorts the lines of a rules file, or of a log down to its moves, by key. Values are read later. */
#ifndef CONFIG_SECTIONS_H
#define CONFIG_SECTIONS_H

#include "base/source.h"
#include "config/board_map.h"
#include "game/facts.h"

/* Logs are written in the latest format, and every earlier one is read. */
enum { FIRST_LOG_FORMAT = 1, LOG_FORMAT = 4 };

enum { MOST_WANTS = 48 };

/* A value as a file gives it, borrowed from the source. */
typedef struct {
    Spot spot; /* at the value; spot.file is NULL where the key was not given */
    Slice value;
    bool whole;    /* it may hold `#` and `;`, so its line has no comment */
    bool from_tag; /* in a log's heading, as "Variant: duel" is, and not in a section */
    int last_line; /* a list goes on below a line that ends with a comma */
} Given;

typedef struct {
    Key key;
    Condition when;
    Given given;
} GivenClause;

typedef struct {
    Given settings[KEY_COUNT];
    GivenClause clauses[2 * MAX_CLAUSES]; /* some may be there to remove inherited ones */
    int clause_count;
    Given facts[FACT_COUNT];
    Given extends;
    Spot wants[MOST_WANTS];
    int want_count;
    MapLines map;
    Spot first_section; /* or the first "section.key" line, if that comes before */
    Spot game;          /* the [game] line */
    Spot moves;         /* the [moves] line */
} Sections;

typedef enum { FILE_EMPTY, FILE_RULES, FILE_LOG, FILE_MOVE_LIST } FileKind;

/* Judges a file by what it holds, not by its name. */
FileKind source_kind(const Source *source);

/* Reports every line that it cannot place. Returns false if the rest is not worth reading. */
bool sections_scan(Sections *sections, const Source *source, Diagnostics *diagnostics);

/* Reads the conditions of a line that names that key, or reports why they are bad. */
bool read_conditions(Condition *when, Key key, Spot line, Slice text, Diagnostics *diagnostics);

/* Whether the file says anything about the rules. */
bool sections_have_rules(const Sections *sections);

static inline bool is_given(Given given) {
    return given.spot.file != NULL;
}

#endif
