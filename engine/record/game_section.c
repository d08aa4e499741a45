#include "record/game_section.h"

#include "base/utf8.h"
#include "config/ini.h"

LogNumbers log_check_facts(const Sections *sections, Diagnostics *diagnostics) {
    const Given seed = sections->facts[FACT_SEED];
    const Given plies = sections->facts[FACT_PLIES];
    LogNumbers numbers = {0};
    if (is_given(seed) && !slice_to_u64(seed.value, &numbers.seed)) {
        diagnose(diagnostics, SEVERITY_ERROR, seed.spot,
                 "a seed is a whole number from 0 to 18446744073709551615");
    }
    if (is_given(plies) && !slice_to_int(plies.value, 0, INT_MAX, &numbers.plies)) {
        diagnose(diagnostics, SEVERITY_ERROR, plies.spot,
                 "plies is the number of moves in the log");
    }
    for (Fact fact = FACT_ORANGE; fact <= FACT_DATE; fact++) {
        if (sections->facts[fact].value.length >= NAME_SIZE) {
            diagnose(diagnostics, SEVERITY_ERROR, sections->facts[fact].spot,
                     "%s is longer than the limit of %d bytes", fact_names[fact], NAME_SIZE - 1);
        }
    }
    return numbers;
}

typedef struct {
    Key key;
    Fact fact;
    const Given *given;
} Anchor;

static void consider(Anchor *nearest, Anchor other, int line) {
    const Given *given = other.given;
    if (is_given(*given) && max_int(given->spot.line, given->last_line) >= line &&
        (!nearest->given || given->spot.line < nearest->given->spot.line)) {
        *nearest = other;
    }
}

/* The key on that line, or the next. A key that a log may lack passes its comments on. */
static Anchor anchor_for(const Sections *sections, int line) {
    Anchor nearest = {KEY_NONE, FACT_COUNT, NULL};
    for (Key key = 0; key < KEY_COUNT; key++) {
        consider(&nearest, (Anchor){key, FACT_COUNT, &sections->settings[key]}, line);
    }
    for (const GivenClause *clause = sections->clauses;
         clause < sections->clauses + sections->clause_count; clause++) {
        consider(&nearest, (Anchor){clause->key, FACT_COUNT, &clause->given}, line);
    }
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        const Fact kept = fact == FACT_RESULT ? FACT_PLIES : fact;
        consider(&nearest, (Anchor){KEY_NONE, kept, &sections->facts[fact]}, line);
    }
    consider(&nearest, (Anchor){KEY_VARIANT_NAME, FACT_COUNT, &sections->extends}, line);
    return nearest;
}

static bool keep_comment(Record *record, const Sections *sections, Spot line) {
    const Slice comment = ini_comment(line.text);
    if (comment.length == 0) {
        return true;
    }
    const Anchor anchor = anchor_for(sections, line.line);
    const bool in_value =
        anchor.given && anchor.given->whole && anchor.given->spot.line == line.line;
    return in_value || record_add_comment(record, anchor.key, anchor.fact, slice_skip(comment, 1));
}

/* Logs from before format 4 cannot say how a game was played, so they all count. */
static bool log_is_on_ladder(const Sections *sections) {
    enum { FIRST_WITH_LADDER = 4 };
    const Slice format = sections->facts[FACT_FORMAT].value;
    return slice_is(sections->facts[FACT_LADDER].value, "yes") ||
           !slice_to_int(format, FIRST_WITH_LADDER, LOG_FORMAT, &(int){0});
}

bool log_take_facts(Record *record, const Sections *sections, const Source *source) {
    const bool has_bot =
        is_given(sections->facts[FACT_ORANGE_BOT]) != is_given(sections->facts[FACT_BLUE_BOT]);
    record->on_ladder = has_bot && !source->from_code && log_is_on_ladder(sections);
    for (int seat = 0; seat < SEATS; seat++) {
        text_copy(record->seats[seat].name, NAME_SIZE, sections->facts[FACT_ORANGE + seat].value);
        text_copy(record->seats[seat].bot, NAME_SIZE,
                  sections->facts[FACT_ORANGE_BOT + seat].value);
    }
    text_copy(record->date, NAME_SIZE, sections->facts[FACT_DATE].value);
    bool ok = true;
    for (Spot line = sections->first_section;
         ok && line.file && line.line <= sections->moves.line;) {
        ok = keep_comment(record, sections, line);
        if (!source_next_line(source, &line)) {
            break;
        }
    }
    return ok;
}
