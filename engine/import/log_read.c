#include "import/log_read.h"

#include "config/builtin.h"
#include "config/file_kind.h"
#include "game/compile.h"
#include "import/log_comments.h"
#include "import/log_moves.h"
#include "import/result_claim.h"

/* What the [game] section says of the moves. */
typedef struct {
    uint64_t seed;
    int plies;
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
    if (is_given(result) && !result.from_tag &&
        !result_claim_parse(NULL, result.value, &(ResultClaim){0})) {
        diagnose(
            diagnostics, SEVERITY_ERROR, result.spot,
            "a result reads like \"blue wins (contact)\", \"draw (agreed)\" or \"lost (self)\"; "
            "leave the line out to have it worked out");
    }
    static const Fact texts[] = {FACT_ORANGE, FACT_BLUE, FACT_ORANGE_BOT, FACT_BLUE_BOT, FACT_DATE};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const Fact fact = texts[i];
        if (header->facts[fact].value.length >= NAME_SIZE) {
            diagnose(diagnostics, SEVERITY_ERROR, header->facts[fact].spot,
                     "%s is longer than the limit of %d bytes", fact_names[fact], NAME_SIZE - 1);
        }
    }
}

static void copy_fact(char to[NAME_SIZE], Given given) {
    if (is_given(given)) {
        snprintf(to, NAME_SIZE, "%.*s", SLICE_ARGS(given.value));
    }
}

static Cursor *open_cursor(Rules *rules, const Source *source, const Header *header,
                           uint64_t seed) {
    Cursor *cursor = cursor_new(rules, seed);
    if (!cursor || !log_keep_comments(cursor->record, source, header)) {
        cursor_free(cursor);
        rules_free(rules);
        return NULL;
    }
    cursor->record->owned_rules = rules;
    for (Player player = ORANGE; player < NOBODY; player++) {
        copy_fact(cursor->record->names[player],
                  header->facts[player == ORANGE ? FACT_ORANGE : FACT_BLUE]);
        copy_fact(cursor->record->bots[player],
                  header->facts[player == ORANGE ? FACT_ORANGE_BOT : FACT_BLUE_BOT]);
    }
    copy_fact(cursor->record->date, header->facts[FACT_DATE]);
    return cursor;
}

static void check_claims(const LogLines *lines, const Cursor *cursor, Claims claims,
                         Diagnostics *diagnostics) {
    const Game *game = &cursor->game;
    const Given result = lines->header->facts[FACT_RESULT];
    ResultClaim claim;
    Problem problem;
    if (game_ply(game) < claims.plies) {
        diagnose(diagnostics, SEVERITY_WARNING, lines->header->facts[FACT_PLIES].spot,
                 "the log should have %d moves but has %d; was the file cut short?", claims.plies,
                 game_ply(game));
    }
    if (is_given(result) && (game_ply(game) >= claims.plies || game_over(game)) &&
        result_claim_parse(cursor, result.value, &claim) && !result_claim_holds(&claim, game)) {
        result_claim_refuse(&claim, game, &problem);
        diagnose(diagnostics, wrong_result_severity(lines), result.spot, "%s", problem.message);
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

static Rules *load_rules_of_log(LogLines *lines, RulesRequest request, Diagnostics *diagnostics) {
    const Header *header = lines->header;
    const bool has_rules = header_has_rules(header);
    const Builtin *titled =
        lines->heading.names_variant ? builtin_find_titled(header->extends.value) : NULL;
    lines->other_rules = has_rules && (request.name || request.assignment_count > 0);
    if (lines->heading.names_variant && request.name) {
        /* --rules may be only the way to find the variant that the heading names. */
        lines->other_rules = titled && builtin_find(slice_of(request.name)) &&
                             titled != builtin_find(slice_of(request.name));
    }
    if (request.name || !has_rules) {
        return rules_load(request, diagnostics);
    }
    if (titled) {
        request.name = titled->name;
        return rules_load(request, diagnostics);
    }
    return rules_from_header(lines->source, header, request, diagnostics);
}

Log log_read(const Source *source, LogRequest request, Diagnostics *diagnostics) {
    Log log = {0};
    Header header;
    Claims claims = {0};
    if (!scan_log(&header, source, diagnostics)) {
        return log;
    }
    LogLines lines = {source, &header, .as_test = request.as_test};
    log_heading_scan(&lines.heading, &header, source);
    read_claims(&header, &claims, diagnostics);
    Rules *rules = load_rules_of_log(&lines, request.rules, diagnostics);
    if (!rules) {
        return log;
    }
    log.cursor = open_cursor(rules, source, &header, claims.seed);
    if (!log.cursor) {
        diagnose_no_memory(diagnostics);
        return log;
    }
    if (lines.other_rules) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(source->name),
                 "replaying its moves under other rules than its own");
    }
    log.whole = log_read_moves(&lines, log.cursor, diagnostics);
    log.other_rules = lines.other_rules;
    log.expectations = lines.expectations;
    if (log.whole) {
        check_claims(&lines, log.cursor, claims, diagnostics);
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

Cursor *log_from_text(const char *text) {
    Diagnostics diagnostics = {0};
    Source source;
    Log log = {0};
    if (source_from_bytes(&source, "log", slice_of(text), &diagnostics)) {
        log = log_read(&source, (LogRequest){0}, &diagnostics);
    }
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    if (!log.whole) {
        cursor_free(log.cursor);
    }
    return log.whole ? log.cursor : NULL;
}
