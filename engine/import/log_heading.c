#include "import/log_heading.h"

#include "config/builtin.h"
#include "import/heading.h"
#include "import/move_line.h"
#include "import/move_table.h"
#include "notation/tokens.h"

static Fact fact_for(Tag tag) {
    static const Fact facts[TAG_COUNT] = {
        [TAG_VARIANT] = FACT_COUNT, [TAG_ORANGE] = FACT_ORANGE, [TAG_BLUE] = FACT_BLUE,
        [TAG_DATE] = FACT_DATE,     [TAG_SEED] = FACT_SEED,     [TAG_RESULT] = FACT_RESULT,
    };
    return facts[tag];
}

static void take_tags(LogHeading *heading, Header *header, Spot line, Slice text) {
    const HeadingLine read = heading_read(text);
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        Given *slot = tag == TAG_VARIANT ? &header->extends : &header->facts[fact_for(tag)];
        const bool settled = tag == TAG_VARIANT ? header_has_rules(header) : is_given(*slot);
        if (read.values[tag].length > 0 && !settled) {
            const Slice value = {line.text + (read.values[tag].at - text.at),
                                 read.values[tag].length};
            *slot = (Given){.spot = spot_at(line, value.at), .value = value, .from_tag = true};
            heading->names_variant |= tag == TAG_VARIANT;
        }
    }
}

static bool starts_the_moves(Slice line) {
    return !heading_is_tag(line) &&
           (move_line_likely(line) || move_line_from_solve(line, &(Slice){0}) ||
            move_table_read_header(&(MoveTable){0}, line));
}

/* Whether a brace is open after the line. */
static bool skip_notes(Slice *line, bool open) {
    Token token = open ? token_take_open_note(line) : (Token){.closed = true};
    while (token_peek(*line).kind == TOKEN_NOTE) {
        token = token_take(line);
    }
    return token.opener == '{' && !token.closed;
}

void log_heading_scan(LogHeading *heading, Header *header, const Source *source) {
    bool in_note = false;
    *heading = (LogHeading){.end = INT_MAX};
    for (Spot line = {0}; source_next_line(source, &line);) {
        const Slice text = source_with_tabs(source, line);
        Slice after_notes = text;
        if (line.line >= header->first_section.line && line.line <= header->moves.line) {
            continue;
        }
        const bool was_in_note = in_note;
        in_note = skip_notes(&after_notes, in_note);
        if (line.line > header->moves.line && starts_the_moves(was_in_note ? after_notes : text)) {
            heading->end = line.line;
            return;
        }
        if (after_notes.at == text.at) {
            take_tags(heading, header, line, text);
        }
    }
}

/* A tag that an earlier line or a section has overruled. */
static bool is_overruled(const HeadingLine *read, const Header *header, int line) {
    bool overruled = false;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        const Given *slot = tag == TAG_VARIANT ? &header->extends : &header->facts[fact_for(tag)];
        overruled |= read->values[tag].length > 0 && slot->spot.line != line &&
                     !slice_alike(slot->value, read->values[tag]);
    }
    return overruled;
}

void log_heading_check_mention(const Record *record, const Header *header, Spot line,
                               Diagnostics *diagnostics) {
    const Slice mention = heading_read(slice_of(line.text)).mention;
    const char *variant = record->rules->settings.variant.name;
    if (mention.length > 0 && !header_has_rules(header) &&
        builtin_find_titled(mention) != builtin_find_titled(slice_of(variant))) {
        diagnose(diagnostics, SEVERITY_WARNING, line,
                 "the game is read as %s; if it is not, write \"Variant: %.*s\"", variant,
                 SLICE_ARGS(mention));
    }
}

bool log_heading_keep(LogHeading *heading, Record *record, const Header *header,
                      const Source *source, Spot line, Diagnostics *diagnostics) {
    const HeadingLine read = heading_read(source_with_tabs(source, line));
    const Slice text = slice_trim(slice_of(line.text));
    const char *variant = record->rules->settings.variant.name;
    if (read.kind == HEADING_SETTING) {
        diagnose(diagnostics, SEVERITY_ERROR, line,
                 "a setting goes in its section, above a line [moves]; put # before this if it is "
                 "a title");
        return false;
    }
    const bool overruled = is_overruled(&read, header, line.line);
    if (overruled) {
        diagnose(diagnostics, SEVERITY_WARNING, line,
                 "the log says this elsewhere, so the line is only kept as a note");
    } else if (read.kind == HEADING_TITLE && !slice_starts(text, variant) &&
               heading->titles++ == 0) {
        diagnose(diagnostics, SEVERITY_WARNING, line,
                 header_has_rules(header)
                     ? "not a move, so taken as a title; put # before it to say so"
                     : "not a move, so taken as a title; put # before it to say so, or write "
                       "\"Variant: NAME\" to name the rules");
    }
    if ((read.kind != HEADING_TAGS || overruled) &&
        !node_add_note(&record->start, NOTE_ON_ITS_OWN_LINE, text)) {
        diagnose_no_memory(diagnostics);
        return false;
    }
    return true;
}
