#include "import/load.h"

#include "base/utf8.h"
#include "config/builtin.h"
#include "game/compile.h"
#include "import/guess.h"
#include "import/importer.h"
#include "import/result_claim.h"
#include "record/game_section.h"
#include "record/grammar.h"
#include "words/result.h"

#include <string.h>

typedef struct {
    const Source *source;
    Sections sections;
    Diagnostics *diagnostics;
    Log log;
} Loading;

static bool is_in_sections(const Sections *sections, Spot line) {
    return line.line >= sections->first_section.line && line.line <= sections->moves.line;
}

static bool scan_sections(Loading *loading) {
    const Source *source = loading->source;
    const FileKind kind = source_kind(source);
    const Spot top = {.file = source->name, .line = 1};
    if (kind == FILE_EMPTY) {
        diagnose(loading->diagnostics, SEVERITY_ERROR, top, "the file is empty: it holds no moves");
        return false;
    }
    if (kind != FILE_MOVE_LIST &&
        !sections_scan(&loading->sections, source, loading->diagnostics)) {
        return false;
    }
    if (kind == FILE_RULES) {
        diagnose(loading->diagnostics, SEVERITY_ERROR, top,
                 "there is no [moves] section; if this is a rules file, give it with --rules");
    }
    return kind != FILE_RULES;
}

/* A heading's "Variant: NAME" stands for `extends`. The rules are needed before the rest is read.
 */
static void find_variant_tag(Loading *loading) {
    bool in_note = false;
    for (Spot line = {0}; source_next_line(loading->source, &line);) {
        const Slice text = source_with_tabs(loading->source, line);
        const Token first = token_peek(text);
        if (in_note || first.kind == TOKEN_NOTE || is_in_sections(&loading->sections, line)) {
            in_note = in_note ? !strchr(line.text, '}') : first.opener == '{' && !first.closed;
            continue;
        }
        if (!heading_is_tag(text) && looks_like_moves(text) && !mentions_a_space(text)) {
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
    request.name = !request.name && titled ? titled->name : request.name;
    return request.name || loading->log.rules_assumed
               ? rules_load(request, loading->diagnostics)
               : rules_from_sections(loading->source, sections, request, loading->diagnostics);
}

static bool open_cursor(Loading *loading, LogRequest request, uint64_t seed) {
    const Given named = loading->sections.extends;
    const bool borrows =
        request.assumed && (loading->log.rules_assumed ||
                            (named.from_tag && rules_go_by(request.assumed, named.value)));
    Rules *own = borrows ? NULL : load_own_rules(loading, request.rules);
    if (borrows ? loading->diagnostics->errors > 0 : !own) {
        return false;
    }
    Cursor *cursor = cursor_new(borrows ? request.assumed : own, seed);
    if (!cursor || !log_take_facts(cursor->record, &loading->sections, loading->source)) {
        cursor_free(cursor);
        rules_free(own);
        diagnose_no_memory(loading->diagnostics);
        return false;
    }
    cursor->record->owned_rules = own;
    loading->log.cursor = cursor;
    return true;
}

static void report(void *context, LogMessage message) {
    const Loading *loading = context;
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
        text_copy(importer->tags[TAG_VARIANT], NAME_SIZE,
                  is_given(sections->extends)
                      ? sections->extends.value
                      : slice_of(loading->log.cursor->record->rules->settings.variant.name));
    }
}

static bool read_line(Importer *importer, const Loading *loading, Spot line) {
    const Slice text = source_with_tabs(loading->source, line);
    if (line.line < loading->sections.first_section.line && looks_like_moves(text) &&
        !heading_is_tag(text) && !mentions_a_space(text)) {
        diagnose(loading->diagnostics, SEVERITY_ERROR, line,
                 "this line is in no section; moves go under [moves]");
        return false;
    }
    return importer_read(importer, line, text);
}

static bool read_moves(Loading *loading, bool as_test, int stated_plies) {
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
    const bool cut_short = whole && cursor->record->end->ply < stated_plies;
    if (cut_short) {
        diagnose(loading->diagnostics, SEVERITY_WARNING, sections->facts[FACT_PLIES].spot,
                 "the log should have %d moves but has %d; was the file cut short?", stated_plies,
                 cursor->record->end->ply);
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
    const LogNumbers stated = log_check_facts(&loading.sections, diagnostics);
    const Given result = loading.sections.facts[FACT_RESULT];
    if (is_given(result) && !result_claim_parse(NULL, result.value, &(ResultClaim){0})) {
        diagnose(
            diagnostics, SEVERITY_ERROR, result.spot,
            "a result reads like \"blue wins (contact)\", \"draw (agreed)\" or \"lost (self)\"; "
            "leave the line out to have it worked out");
    }
    if (!open_cursor(&loading, request, stated.seed)) {
        return loading.log;
    }
    if (loading.log.other_rules) {
        diagnose(diagnostics, SEVERITY_NOTE, spot_in_file(source->name),
                 "replaying its moves under other rules than its own");
    }
    loading.log.whole = read_moves(&loading, request.as_test, stated.plies);
    return loading.log;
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

/* False unless the lines are all of the log's own grammar, with as many moves as [game] says. */
static bool summarise_from_sections(LogSummary *summary, const Source *source) {
    Diagnostics ignored = {0};
    Sections sections;
    bool sound = source_kind(source) == FILE_LOG && sections_scan(&sections, source, &ignored) &&
                 ignored.errors == 0 && is_given(sections.facts[FACT_FORMAT]);
    diagnostics_destroy(&ignored);
    int depth = 0;
    int placings = 0;
    for (Spot line = sound ? sections.moves : (Spot){0};
         sound && source_next_line(source, &line);) {
        const LogItem item = log_parse_line(slice_of(line.text));
        depth += (item.kind == ITEM_OPEN) - (item.kind == ITEM_CLOSE);
        if (item.kind == ITEM_MOVE && depth == 0) {
            summary->plies++;
            placings += slice_starts(item.text, "place");
            summary->turns += item.player == ORANGE && placings < summary->plies;
        }
        sound = item.kind != ITEM_NONE;
    }
    if (!sound || !slice_to_int(sections.facts[FACT_PLIES].value, summary->plies, summary->plies,
                                &(int){0})) {
        return false;
    }
    for (int colour = ORANGE; colour < NOBODY; colour++) {
        text_copy(summary->players[colour].name, NAME_SIZE,
                  sections.facts[FACT_ORANGE + colour].value);
        text_copy(summary->players[colour].bot, NAME_SIZE,
                  sections.facts[FACT_ORANGE_BOT + colour].value);
    }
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
        text_format(summary->result, NAME_SIZE, "%s",
                    game_over(&cursor->game) ? result_text(record->rules, cursor->game.result).text
                                             : "");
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
    rest = slice_skip(rest, slice_find(rest, "(") + 1);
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
