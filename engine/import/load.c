#include "import/load.h"

#include "base/utf8.h"
#include "config/ini.h"
#include "game/compile.h"
#include "import/guess.h"
#include "import/importer.h"
#include "import/result_claim.h"
#include "record/grammar.h"
#include "words/result.h"

#include <string.h>

typedef struct {
    const Source *source;
    Sections sections;
    Diagnostics *diagnostics;
    uint64_t seed;
    int stated_plies;
    bool a_move_failed;
    Log log;
} Loading;

static bool is_in_sections(const Sections *sections, Spot line) {
    return line.line >= sections->first_section.line && line.line <= sections->moves.line;
}

static bool ends_heading(Slice line) {
    return looks_like_moves(line) && !heading_is_tag(line) && !mentions_a_space(line);
}

static bool scan_sections(Loading *loading) {
    const Source *source = loading->source;
    const FileKind kind = source_kind(source);
    const Spot top = {.file = source->name, .line = 1};
    if (kind == FILE_EMPTY) {
        return diagnose_error(loading->diagnostics, top, "the file is empty: it holds no moves");
    }
    if (kind != FILE_MOVE_LIST &&
        !sections_scan(&loading->sections, source, loading->diagnostics)) {
        return false;
    }
    return kind != FILE_RULES ||
           diagnose_error(
               loading->diagnostics, top,
               "there is no [moves] section; if this is a rules file, give it with --rules");
}

/* "Variant: NAME" in a heading stands for `extends`, so it is needed before the rest is read. */
static void find_variant_tag(Loading *loading) {
    bool in_note = false;
    for (Spot line = {0}; source_next_line(loading->source, &line);) {
        const Slice text = source_with_tabs(loading->source, line);
        const Token first = token_peek(text);
        if (in_note) {
            in_note = !strchr(line.text, '}');
            continue;
        }
        if (first.kind == TOKEN_NOTE || is_in_sections(&loading->sections, line)) {
            in_note = first.opener == '{' && !first.closed;
            continue;
        }
        if (ends_heading(text)) {
            return;
        }
        const Slice name = heading_read(text).values[TAG_VARIANT];
        if (name.length > 0) {
            const Slice value = {line.text + (name.at - text.at), name.length};
            loading->sections.extends = (Given){spot_at(line, value.at), value, .from_tag = true};
            return;
        }
    }
}

static void check_facts(Loading *loading) {
    const Given *facts = loading->sections.facts;
    const Given seed = facts[FACT_SEED];
    const Given plies = facts[FACT_PLIES];
    const Given result = facts[FACT_RESULT];
    Diagnostics *diagnostics = loading->diagnostics;
    if (is_given(seed) && !slice_to_u64(seed.value, &loading->seed)) {
        diagnose_error(diagnostics, seed.spot,
                       "a seed is a whole number from 0 to 18446744073709551615");
    }
    if (is_given(plies) && !slice_to_int(plies.value, 0, INT_MAX, &loading->stated_plies)) {
        diagnose_error(diagnostics, plies.spot, "plies is the number of moves in the log");
    }
    for (Fact fact = FACT_ORANGE; fact <= FACT_DATE; fact++) {
        if (facts[fact].value.length >= NAME_SIZE) {
            diagnose_error(diagnostics, facts[fact].spot, "%s is longer than the limit of %d bytes",
                           fact_names[fact], NAME_SIZE - 1);
        }
    }
    if (is_given(result) && !result_claim_parse(NULL, result.value, &(ResultClaim){0})) {
        diagnose_error(diagnostics, result.spot,
                       "a result reads like \"blue wins (contact)\", \"draw (agreed)\" or \"lost "
                       "(self)\"; leave the line out to have it worked out");
    }
}

static void take_sitters(Sitter sitters[PLAYERS], const Sections *sections) {
    for (int colour = ORANGE; colour < NOBODY; colour++) {
        text_copy(sitters[colour].name, NAME_SIZE, sections->facts[FACT_ORANGE + colour].value);
        text_copy(sitters[colour].bot, NAME_SIZE, sections->facts[FACT_ORANGE_BOT + colour].value);
    }
}

/* A comment is kept with a setting or a fact, so that it can be written above it again. */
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

/* Finds the key on or next below that line. `plies` stands in for `result`, which may go. */
static Anchor anchor_for(const Sections *sections, int line) {
    Anchor nearest = {KEY_NONE, FACT_COUNT, NULL};
    for (Key key = 0; key < KEY_COUNT; key++) {
        consider(&nearest, (Anchor){key, FACT_COUNT, &sections->settings[key]}, line);
    }
    for (int i = 0; i < sections->clause_count; i++) {
        const GivenClause *clause = &sections->clauses[i];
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
static bool is_on_ladder(const Sections *sections) {
    enum { FIRST_WITH_LADDER = 4 };
    const Slice format = sections->facts[FACT_FORMAT].value;
    return slice_is(sections->facts[FACT_LADDER].value, "yes") ||
           !slice_to_int(format, FIRST_WITH_LADDER, LOG_FORMAT, &(int){0});
}

/* Copies the players, the date and the comments to the record. Returns false if memory ran out. */
static bool take_facts(Record *record, const Sections *sections, const Source *source) {
    const bool has_bot =
        is_given(sections->facts[FACT_ORANGE_BOT]) != is_given(sections->facts[FACT_BLUE_BOT]);
    record->on_ladder = has_bot && !source->from_code && is_on_ladder(sections);
    take_sitters(record->seats, sections);
    text_copy(record->date, NAME_SIZE, sections->facts[FACT_DATE].value);
    Spot line = sections->first_section;
    bool more = line.file != NULL;
    while (more && line.line <= sections->moves.line) {
        if (!keep_comment(record, sections, line)) {
            return false;
        }
        more = source_next_line(source, &line);
    }
    return true;
}

static Rules *load_own_rules(Loading *loading, RulesRequest request) {
    const Sections *sections = &loading->sections;
    const bool tagged = sections->extends.from_tag;
    const Builtin *titled = tagged ? builtin_find_titled(sections->extends.value) : NULL;
    loading->log.other_rules =
        !loading->log.rules_assumed && (request.name || request.assignment_count > 0);
    if (tagged && request.name) {
        /* --rules may be only the way to find the variant that the heading names. */
        const Builtin *requested = builtin_find(slice_of(request.name));
        loading->log.other_rules = titled && requested && titled != requested;
    }
    if (!request.name && titled) {
        request.name = titled->name;
    }
    if (request.name || loading->log.rules_assumed) {
        return rules_load(request, loading->diagnostics);
    }
    return rules_from_sections(loading->source, sections, request, loading->diagnostics);
}

static bool open_cursor(Loading *loading, LogRequest request) {
    const Given named = loading->sections.extends;
    const bool borrows =
        request.assumed && (loading->log.rules_assumed ||
                            (named.from_tag && rules_go_by(request.assumed, named.value)));
    Rules *own = borrows ? NULL : load_own_rules(loading, request.rules);
    if (!own && (!borrows || loading->diagnostics->errors > 0)) {
        return false;
    }
    Cursor *cursor = cursor_new(borrows ? request.assumed : own, loading->seed);
    if (!cursor || !take_facts(cursor->record, &loading->sections, loading->source)) {
        cursor_free(cursor);
        rules_free(own);
        return diagnose_no_memory(loading->diagnostics);
    }
    cursor->record->owned_rules = own;
    loading->log.cursor = cursor;
    return true;
}

static void report(void *context, LogMessage message) {
    Loading *loading = context;
    loading->a_move_failed |= message.ply > 0 && message.severity == SEVERITY_ERROR;
    if (message.ply == 0) {
        diagnose(loading->diagnostics, message.severity, message.spot, "%s", message.text);
    } else {
        diagnose(loading->diagnostics, message.severity, message.spot, "move %d%s: %s", message.ply,
                 loading->log.other_rules ? " no longer works" : "", message.text);
    }
}

/* What the sections say, a heading cannot overrule. */
static void settle_tags(Importer *importer, const Loading *loading) {
    static const Fact facts[TAG_COUNT] = {
        [TAG_ORANGE] = FACT_ORANGE, [TAG_BLUE] = FACT_BLUE,     [TAG_DATE] = FACT_DATE,
        [TAG_SEED] = FACT_SEED,     [TAG_RESULT] = FACT_RESULT,
    };
    const Sections *sections = &loading->sections;
    for (Tag tag = TAG_ORANGE; tag < TAG_COUNT; tag++) {
        text_copy(importer->tags[tag], NAME_SIZE, sections->facts[facts[tag]].value);
    }
    importer->builder.names_by_colour =
        importer->tags[TAG_ORANGE][0] || importer->tags[TAG_BLUE][0];
    if (!loading->log.rules_assumed && !sections->extends.from_tag) {
        const Slice own = slice_of(loading->log.cursor->record->rules->settings.variant.name);
        text_copy(importer->tags[TAG_VARIANT], NAME_SIZE,
                  is_given(sections->extends) ? sections->extends.value : own);
    }
}

static bool read_line(Importer *importer, const Loading *loading, Spot line) {
    const Slice text = source_with_tabs(loading->source, line);
    if (line.line < loading->sections.first_section.line && ends_heading(text)) {
        return diagnose_error(loading->diagnostics, line,
                              "this line is in no section; moves go under [moves]");
    }
    return importer_read(importer, line, text);
}

static bool read_moves(Loading *loading, bool as_test) {
    static const LogListener listener = {.report = report};
    const Sections *sections = &loading->sections;
    Cursor *cursor = loading->log.cursor;
    Importer importer = {
        {cursor, &listener, loading, as_test, loading->log.other_rules, .bots_by_colour = true},
        .is_saved = is_given(sections->facts[FACT_FORMAT]) || loading->source->from_code,
        .has_sections = sections->moves.file != NULL,
        .is_file = true,
    };
    settle_tags(&importer, loading);
    bool whole = true;
    for (Spot line = {0}; (whole || as_test) && source_next_line(loading->source, &line);) {
        if (whole && !is_in_sections(sections, line)) {
            whole = read_line(&importer, loading, line);
        } else if (!whole && line.line > sections->moves.line) {
            importer_check_spelling(&importer, line, source_with_tabs(loading->source, line));
        }
    }
    const bool cut_short = whole && cursor->record->end->ply < loading->stated_plies;
    if (cut_short) {
        diagnose(loading->diagnostics, SEVERITY_WARNING, sections->facts[FACT_PLIES].spot,
                 "the log should have %d moves but has %d; was the file cut short?",
                 loading->stated_plies, cursor->record->end->ply);
    }
    if (is_given(sections->facts[FACT_RESULT]) && (!cut_short || game_over(&cursor->game))) {
        importer.result_tag = sections->facts[FACT_RESULT].spot;
    }
    whole = whole && importer_finish(&importer);
    loading->log.expectations = importer.builder.expectations;
    builder_destroy(&importer.builder);
    return whole;
}

Log log_read(const Source *source, LogRequest request, Diagnostics *diagnostics) {
    Loading loading = {source, .diagnostics = diagnostics};
    if (!scan_sections(&loading)) {
        return loading.log;
    }
    if (!sections_have_rules(&loading.sections)) {
        find_variant_tag(&loading);
    }
    loading.log.rules_assumed = !sections_have_rules(&loading.sections);
    check_facts(&loading);
    if (!open_cursor(&loading, request)) {
        return loading.log;
    }
    if (loading.log.other_rules) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(source->name),
                 "replaying its moves under other rules than its own");
    }
    loading.log.whole = read_moves(&loading, request.as_test);
    if (loading.a_move_failed && loading.log.rules_assumed && !request.rules.name) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(source->name),
                 "it names no rules, so it was read as %s; if that is wrong, put a line such as "
                 "\"Variant: chase\" first",
                 loading.log.cursor->record->rules->settings.variant.name);
    }
    return loading.log;
}

Log log_load(const char *path, LogRequest request, Diagnostics *diagnostics) {
    Source source;
    if (!source_read(&source, path, spot_in_file(NULL), diagnostics)) {
        return (Log){0};
    }
    const Log log = log_read(&source, request, diagnostics);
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
        return NULL;
    }
    return log.cursor;
}

/* Counts the main line's plies and turns. Returns false at a line that someone has typed. */
static bool count_moves(LogSummary *summary, const Source *source, Spot line) {
    int depth = 0;
    bool placing = true;
    while (source_next_line(source, &line)) {
        const LogItem item = log_parse_line(slice_of(line.text));
        if (item.kind == ITEM_NONE) {
            return false;
        }
        if (item.kind == ITEM_OPEN) {
            depth++;
        } else if (item.kind == ITEM_CLOSE) {
            depth--;
        } else if (item.kind == ITEM_MOVE && depth == 0) {
            summary->plies++;
            placing &= slice_starts(item.text, "place");
            if (item.player == ORANGE && !placing) {
                summary->turns++;
            }
        }
    }
    return true;
}

/* Succeeds only for a log as the program wrote it, with as many moves as [game] says. */
static bool summarise_from_sections(LogSummary *summary, const Source *source) {
    Diagnostics ignored = {0};
    Sections sections;
    const bool sound = source_kind(source) == FILE_LOG &&
                       sections_scan(&sections, source, &ignored) && ignored.errors == 0 &&
                       is_given(sections.facts[FACT_FORMAT]);
    diagnostics_destroy(&ignored);
    if (!sound || !count_moves(summary, source, sections.moves) ||
        !slice_to_int(sections.facts[FACT_PLIES].value, summary->plies, summary->plies,
                      &(int){0})) {
        return false;
    }
    take_sitters(summary->players, &sections);
    slice_to_u64(sections.facts[FACT_SEED].value, &summary->seed);
    summary->alone = slice_is(sections.settings[KEY_SETUP_PLAYERS].value, "1");
    text_copy(summary->date, NAME_SIZE, sections.facts[FACT_DATE].value);
    text_copy(summary->variant, NAME_SIZE, sections.settings[KEY_VARIANT_NAME].value);
    text_copy(summary->result, NAME_SIZE, sections.facts[FACT_RESULT].value);
    return true;
}

static bool summarise_by_playing(LogSummary *summary, const Source *source,
                                 Diagnostics *diagnostics) {
    Cursor *cursor = log_read(source, (LogRequest){0}, diagnostics).cursor;
    *summary = (LogSummary){0};
    if (cursor) {
        const Record *record = cursor->record;
        summary->players[ORANGE] = *record_sitter(record, ORANGE);
        summary->players[BLUE] = *record_sitter(record, BLUE);
        text_copy(summary->date, NAME_SIZE, slice_of(record->date));
        text_copy(summary->variant, NAME_SIZE, slice_of(record->rules->settings.variant.name));
        if (game_over(&cursor->game)) {
            text_format(summary->result, NAME_SIZE, "%s",
                        result_text(record->rules, cursor->game.result).text);
        }
        summary->seed = record->seed;
        summary->alone = rules_solo(record->rules);
        summary->plies = record->end->ply;
        summary->turns = turn_of_ply(record->rules, record->end->ply);
    }
    cursor_free(cursor);
    return cursor && diagnostics->errors == 0;
}

Result summary_result(const LogSummary *summary) {
    Slice rest = slice_of(summary->result);
    const Player winner = player_parse(slice_word(&rest, " "));
    rest = slice_after(rest, "(");
    return (Result){
        .winner = winner, .loser = NOBODY, .ending = ending_parse(slice_word(&rest, ")"))};
}

bool log_summarise(LogSummary *summary, const char *path, Diagnostics *diagnostics) {
    Source source;
    *summary = (LogSummary){0};
    const bool ok = source_read(&source, path, spot_in_file(NULL), diagnostics) &&
                    (summarise_from_sections(summary, &source) ||
                     summarise_by_playing(summary, &source, diagnostics));
    source_destroy(&source);
    return ok;
}
