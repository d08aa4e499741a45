#include "text/log.h"

#include "text/ini.h"
#include "text/log_moves.h"
#include "text/narrate.h"

#include <limits.h>
#include <stdio.h>

/* What the [game] section says of the moves. */
typedef struct {
    uint64_t seed;
    int plies;
    Result result;
} Claims;

static void read_claims(const Header *header, Claims *claims, Diagnostics *diagnostics) {
    const Given seed = header->facts[FACT_SEED];
    const Given plies = header->facts[FACT_PLIES];
    const Given result = header->facts[FACT_RESULT];
    if (is_given(seed) && !slice_to_u64(seed.value, &claims->seed)) {
        diagnose(diagnostics, SEVERITY_ERROR, seed.spot,
                 "a seed is a whole number from 0 to 18446744073709551615");
    }
    if (is_given(plies) && !slice_to_int(plies.value, 0, INT_MAX, &claims->plies)) {
        diagnose(diagnostics, SEVERITY_ERROR, plies.spot,
                 "plies is the number of moves in the log");
    }
    if (is_given(result) && !result_parse(result.value, &claims->result)) {
        diagnose(
            diagnostics, SEVERITY_ERROR, result.spot,
            "a result reads like \"blue wins (contact)\", \"draw (agreed)\" or \"lost (self)\"; "
            "leave the line out to have it worked out");
    }
    for (Fact fact = FACT_ORANGE; fact <= FACT_DATE; fact++) {
        if (header->facts[fact].value.length >= NAME_SIZE) {
            diagnose(diagnostics, SEVERITY_ERROR, header->facts[fact].spot,
                     "%s is longer than the limit of %d bytes", fact_name(fact), NAME_SIZE - 1);
        }
    }
}

static void copy_fact(char to[NAME_SIZE], Given given) {
    if (is_given(given)) {
        snprintf(to, NAME_SIZE, "%.*s", SLICE_ARGS(given.value));
    }
}

/* Comments and a title above the first section would otherwise be lost on saving. */
static bool keep_heading(Record *record, const Source *source, const Header *header) {
    for (Spot line = {0};
         source_next_line(source, &line) && line.line < header->first_section.line;) {
        const IniLine ini = ini_scan(line.text);
        const Slice text = ini.kind == INI_COMMENT ? ini.name : slice_of(line.text);
        if (!record_add_note(record, 0, NOTE_ON_ITS_OWN_LINE, text)) {
            return false;
        }
    }
    return true;
}

static Record *open_record(Rules *rules, const Source *source, const Header *header,
                           uint64_t seed) {
    Record *record = record_new(rules, seed);
    if (!record || !keep_heading(record, source, header)) {
        record_free(record);
        rules_free(rules);
        return NULL;
    }
    record->owned_rules = rules;
    for (Player player = ORANGE; player < NOBODY; player++) {
        copy_fact(record->names[player], header->facts[FACT_ORANGE + player]);
        copy_fact(record->bots[player], header->facts[FACT_ORANGE_BOT + player]);
    }
    copy_fact(record->date, header->facts[FACT_DATE]);
    return record;
}

static void check_claims(const Log *log, const Header *header, Claims claims, bool as_test,
                         Diagnostics *diagnostics) {
    const Game *game = &log->record->game;
    const Given result = header->facts[FACT_RESULT];
    if (game->ply < claims.plies) {
        diagnose(diagnostics, SEVERITY_WARNING, header->facts[FACT_PLIES].spot,
                 "the log should have %d moves but has %d; was the file cut short?", claims.plies,
                 game->ply);
    }
    if (is_given(result) && (game->ply >= claims.plies || game_over(game)) &&
        (claims.result.ending != game->result.ending ||
         claims.result.winner != game->result.winner)) {
        diagnose(diagnostics, log->other_rules && !as_test ? SEVERITY_WARNING : SEVERITY_ERROR,
                 result.spot, "%s the game is %s%s, not as the log says%s",
                 log->other_rules ? "under these rules" : "by its moves",
                 game_over(game) ? "decided as " : "",
                 result_text(game_rules(game), game->result).text,
                 log->other_rules ? "" : "; is a line missing?");
    }
}

static bool scan_log(Header *header, const Source *source, Diagnostics *diagnostics) {
    const FileKind kind = source_kind(source);
    *header = (Header){0};
    if (kind == FILE_EMPTY) {
        diagnose(diagnostics, SEVERITY_ERROR, (Spot){.file = source->name, .line = 1},
                 "the file is empty: it holds no moves");
        return false;
    }
    if (kind != FILE_MOVE_LIST && !header_scan(header, source, diagnostics)) {
        return false;
    }
    if (kind == FILE_RULES) {
        diagnose(diagnostics, SEVERITY_ERROR, (Spot){.file = source->name, .line = 1},
                 "there is no [moves] section; if this is a rules file, give it with --rules");
    }
    return kind != FILE_RULES;
}

Log log_read(const Source *source, LogRequest request, Diagnostics *diagnostics) {
    Log log = {0};
    Header header;
    Claims claims = {0};
    if (!scan_log(&header, source, diagnostics)) {
        return log;
    }
    read_claims(&header, &claims, diagnostics);
    log.other_rules =
        header_has_rules(&header) && (request.rules.name || request.rules.assignment_count > 0);
    Rules *rules = request.rules.name || !header_has_rules(&header)
                       ? rules_load(request.rules, diagnostics)
                       : rules_from_header(source, &header, request.rules, diagnostics);
    if (!rules) {
        return log;
    }
    log.record = open_record(rules, source, &header, claims.seed);
    if (!log.record) {
        diagnose_no_memory(diagnostics);
        return log;
    }
    if (log.other_rules) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(source->name),
                 "replaying its moves under other rules than its own");
    }
    log_read_moves(&log, source, header.moves, request.as_test, diagnostics);
    if (log.whole) {
        check_claims(&log, &header, claims, request.as_test, diagnostics);
    }
    return log;
}

Log log_load(const char *path, LogRequest request, Diagnostics *diagnostics) {
    Source source;
    Log log = {0};
    if (source_read(&source, path, spot_in_file(NULL), diagnostics)) {
        log = log_read(&source, request, diagnostics);
    }
    source_destroy(&source);
    return log;
}
