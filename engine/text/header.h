/* The sections of one rules file, or of a log down to its moves, sorted by key but not yet read. */
#ifndef TEXT_HEADER_H
#define TEXT_HEADER_H

#include "core/settings.h"
#include "text/source.h"

enum { LOG_FORMAT = 1 };

/* The keys of a log's [game] section. */
typedef enum {
    FACT_FORMAT,
    FACT_ORANGE,
    FACT_BLUE,
    FACT_ORANGE_BOT,
    FACT_BLUE_BOT,
    FACT_DATE,
    FACT_SEED,
    FACT_PLIES,
    FACT_RESULT,
    FACT_COUNT,
} Fact;

/* It borrows from its source. */
typedef struct {
    Spot spot; /* at the value; spot.file is NULL where the key was not given */
    Slice value;
} Given;

typedef struct {
    Given settings[KEY_COUNT];
    Given facts[FACT_COUNT];
    Given extends;
    Spot first_section;
    Spot game;  /* the [game] line */
    Spot moves; /* the [moves] line */
} Header;

typedef enum { FILE_EMPTY, FILE_RULES, FILE_LOG, FILE_MOVE_LIST } FileKind;

FileKind source_kind(const Source *source);

/* Reports every line that it cannot place. False if the rest of the file is not worth reading. */
bool header_scan(Header *header, const Source *source, Diagnostics *diagnostics);

/* Whether the file says anything about the rules. */
bool header_has_rules(const Header *header);

/* Says that there is no such setting, and which was probably meant. */
void diagnose_unknown_key(Diagnostics *diagnostics, Spot spot, Slice section, Slice name);

const char *fact_name(Fact fact);

static inline bool is_given(Given given) {
    return given.spot.file != NULL;
}

#endif
