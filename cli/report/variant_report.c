#include "report/variant_report.h"

#include "base/utf8.h"
#include "lab/causes.h"
#include "lab/findings.h"
#include "lab/match.h"
#include "os/memory.h"
#include "report/remedy.h"
#include "variant/values.h"
#include "words/explain.h"
#include "words/ink.h"

#include <inttypes.h>

/* Without --full, any further problems are only named. */
enum { PROBLEMS_EXPLAINED = 2 };

void write_method_heading(Document *document, const Report *report, const char *title,
                          const Variant *variant) {
    const Playtest *playtest = report->playtest;
    const Match *match = main_match(variant);
    Buffer *out = &document->text;
    buffer_printf(out, "%s: %" PRId64 " %sgame%s", title, match->stats.games,
                  report->people ? "finished " : "", plural(match->stats.games));
    if (match->distinct.count < match->stats.games) {
        buffer_printf(out, " (%" PRId64 " distinct)", match->distinct.count);
    }
    if (!report->people) {
        buffer_printf(out, ", %s", match_bot_name(match, FIRST_SEAT).text);
        if (match->paired) {
            buffer_printf(out, " against %s, seats swapped",
                          match_bot_name(match, SECOND_SEAT).text);
        } else if (!rules_solo(variant->rules)) {
            buffer_add(out, " against itself");
        }
        buffer_printf(out, ", seed %" PRIu64, playtest->seed);
    }
    if (playtest->shard.count > 1) {
        buffer_printf(out, ", shard %d/%d only", playtest->shard.index + 1, playtest->shard.count);
    }
    if (playtest->interrupted) {
        buffer_add(out, ", interrupted");
    }
    document_put_heading(document);
}

static void write_character(Buffer *out, const Variant *variant) {
    const Rules *rules = variant->rules;
    const Match *match = main_match(variant);
    const MatchStats *stats = &match->stats;
    const Ending cause = commonest_cause(stats, ENDING_COUNT);
    const int median = turn_of_ply(rules, match_stats_percentile(stats, 50));
    const int low = turn_of_ply(rules, match_stats_percentile(stats, 25));
    const int high = turn_of_ply(rules, match_stats_percentile(stats, 75));
    buffer_printf(out, "The median game lasts %d turn%s", median, plural(median));
    if (low < high) {
        buffer_printf(out, ", and the middle half %d to %d", low, high);
    }
    buffer_printf(out, ". The commonest ending is \"%s\", in %s of games. ", cause_phrase(cause),
                  estimate_text(share_of_games(match, cause_games(stats, cause))).text);
    if (rules_solo(rules)) {
        buffer_printf(out, "The snake gains %s segments.\n",
                      estimate_text(figure_of(variant, FIGURE_POINTS)).text);
    } else if (match->paired) {
        buffer_printf(out, "The first bot scores %s.\n",
                      estimate_text(figure_of(variant, FIGURE_BOT_SCORE)).text);
    } else if (figure_of(variant, FIGURE_ORANGE_SCORE).known) {
        buffer_printf(out, "Orange scores %s.\n",
                      estimate_text(figure_of(variant, FIGURE_ORANGE_SCORE)).text);
    }
}

static void name_game(Name name, int index, const Finding *finding) {
    text_format(name, NAME_SIZE, "game-%d-%s", index + 1, finding->id);
}

void write_finding(Document *document, const Report *report, int index, const Finding *finding) {
    Buffer cause = {0};
    Buffer command = {0};
    remedy_for(&cause, &command, finding, report->playtest->variants[index]);
    buffer_add(&document->text, finding->text);
    if (whole_text(&cause)[0]) {
        buffer_printf(&document->text, " Likely cause: %s", whole_text(&cause));
    }
    if (report->folder) {
        Buffer path = {0};
        write_game_path(&path, report, index, finding->id);
        buffer_add(&document->text, " See ");
        buffer_add_clean(&document->text, whole_slice(&path));
        buffer_destroy(&path);
    }
    Name game;
    name_game(game, index, finding);
    document_put_finding(document,
                         (FindingLinks){finding_is_problem(finding), whole_text(&command), game});
    buffer_destroy(&cause);
    buffer_destroy(&command);
}

static void write_findings(Document *document, const Report *report, int index, bool full) {
    Findings findings;
    findings_draw(&findings, report->playtest->variants[index]);
    const int problems = findings.problem_count;
    /* Good news is shown where there is room for it. */
    const int room = problems > 0 ? PROBLEMS_EXPLAINED : PROBLEMS_EXPLAINED + 1;
    const int shown = full ? findings.count : min_int(findings.count, room);
    for (int i = 0; i < shown; i++) {
        write_finding(document, report, index, &findings.items[i]);
    }
    if (shown < problems) {
        buffer_add(&document->text, "It also shows ");
        for (int i = shown; i < problems; i++) {
            buffer_add_separator(&document->text, i - shown, problems - shown, "and");
            buffer_add(&document->text, finding_summary(&findings.items[i]));
        }
        buffer_add(&document->text, ".");
        document_put_finding(document, (FindingLinks){true, "", ""});
    } else if (findings.count == 0) {
        buffer_add(&document->text, "No problem stands out beyond chance.\n");
    }
}

void write_goals(Buffer *out, const Variant *variant, const char *opening) {
    const Goals goals = variant_goals(variant);
    if (goals.count == 0) {
        return;
    }
    buffer_printf(
        out, "%s%s%s%s", opening,
        IN_INK(INK_STRONG, goals_are_met(&goals, variant) ? "Meets every goal" : "Misses a goal"));
    for (int i = 0; i < goals.count; i++) {
        const Estimate estimate = figure_of(variant, goals.items[i].figure);
        const GoalVerdict verdict = goal_judge(goals.items[i], estimate);
        if (!verdict.met || verdict.close || !opening[0]) {
            buffer_add(out, "; ");
            goal_explain(out, goals.items[i], estimate);
        }
    }
    buffer_add(out, ".\n");
}

static void write_endings(Document *document, const Variant *variant) {
    const MatchStats *stats = &main_match(variant)->stats;
    const bool is_solo = rules_solo(variant->rules);
    Buffer *out = &document->text;
    buffer_add(out, is_solo ? "Ending\tGames\n" : "Ending\tOrange won\tBlue won\tNo winner\n");
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        const int64_t games = cause_games(stats, cause);
        if (games > 0 && is_solo) {
            buffer_printf(out, "%s\t%" PRId64 "\n", cause_phrase(cause), games);
        } else if (games > 0) {
            buffer_printf(out, "%s\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\n", cause_phrase(cause),
                          stats->wins_by[ORANGE][cause], stats->wins_by[BLUE][cause],
                          stats->wins_by[NOBODY][cause]);
        }
    }
    document_put_table(document);
}

/* These say whether a rule matters: how often it came into play, or its condition held. */
static void write_uses(Buffer *out, const Variant *variant) {
    const Settings *settings = &variant->rules->settings;
    const char *separator = "\n";
    for (Figure figure = FIRST_FIGURE_OF_USE; figure <= LAST_FIGURE_OF_USE; figure++) {
        const Estimate estimate = figure_of(variant, figure);
        if (estimate.known) {
            buffer_printf(out, "%s%s: %s.", separator, figure_label(variant, figure),
                          estimate_text(estimate).text);
            separator = " ";
        }
    }
    for (int i = 0; i < settings->clause_count; i++) {
        buffer_add(out, "\n\"");
        line_write_name(out, settings->clauses[i].key, settings->clauses[i].when);
        buffer_printf(out, "\" held on %s of moves.",
                      estimate_text(share_under_clause(main_match(variant), i)).text);
    }
    buffer_add(out, "\n");
}

void write_caveat(Buffer *out, const Report *report, const Variant *variant) {
    const Match *match = main_match(variant);
    const int64_t games = match->stats.games;
    if (match->paired || rules_solo(variant->rules)) {
        return;
    }
    if (report->people) {
        const Estimate even = estimate_share(ratio_of_count(games, 2 * games), 0.5);
        buffer_printf(out,
                      "%" PRId64 " game%s can show little: an even result would fit any true score "
                      "from %.0f%% to %.0f%%, and the better player may have had one colour.\n",
                      games, plural(games), 100 * even.low, 100 * even.high);
        return;
    }
    const bool is_trained = bot_is_trained(match->bots[FIRST_SEAT]) || variant->net;
    buffer_printf(out, "%sThese are %s bots%s; \"slither balance\" says whether it is fair.%s\n",
                  ink_switch(INK_FAINT), is_trained ? "quick" : "untrained",
                  rules_placings(variant->rules) > 0 ? ", placed at random" : "",
                  ink_switch(INK_PLAIN));
}

static void write_figures(Document *document, const Variant *variant) {
    Bar bars[FIGURE_COUNT];
    int count = 0;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Estimate estimate = figure_of(variant, figure);
        const bool is_said = figure_info(figure)->source == FROM_ENDING ||
                             (figure >= FIRST_FIGURE_OF_USE && figure <= LAST_FIGURE_OF_USE);
        if (estimate.known && !is_said) {
            bars[count++] = (Bar){figure_label(variant, figure), estimate};
        }
    }
    document->format->bars(document, "Figures", bars, count, false);
}

static void write_growth(Document *document, const Variant *variant) {
    const Match *match = main_match(variant);
    Buffer names[MAX_GROWTH_AREAS] = {{0}};
    Bar bars[MAX_GROWTH_AREAS];
    for (int area = 0; area < variant->rules->areas; area++) {
        explain_area(&names[area], variant->rules, area);
        bars[area] =
            (Bar){whole_text(&names[area]), share_of_games(match, match->stats.area_games[area])};
    }
    if (variant->rules->areas > 0) {
        document->format->bars(document, "Games in which each growth space paid", bars,
                               variant->rules->areas, true);
    }
    for (int area = 0; area < variant->rules->areas; area++) {
        buffer_destroy(&names[area]);
    }
}

static void write_charts(Document *document, const Variant *variant) {
    const Rules *rules = variant->rules;
    const MatchStats *stats = &main_match(variant)->stats;
    const Histogram histogram = length_histogram(stats, rules);
    document->format->lengths(document, &histogram);
    Map maps[] = {
        {"Heads", "Heads counts the moves that ended on each space.", rules, .paint = PAINT_PELLET},
        {"Crashes", "Crashes counts the games that ended with one there.", rules,
         .paint = PAINT_WARNING}};
    memcpy(maps[0].values, stats->heads, sizeof stats->heads);
    memcpy(maps[1].values, stats->crashes, sizeof stats->crashes);
    document->format->maps(document, maps, COUNT_OF(maps));
}

static void write_games(Document *document, const Variant *variant, int index) {
    Findings findings;
    findings_with_extremes(&findings, variant);
    for (int i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        Cursor *cursor = must_have(example_game(variant, finding->match, finding->example));
        Name name;
        name_game(name, index, finding);
        buffer_printf(&document->text, "A game to watch. %s", finding->text);
        document->format->game(document, name, whole_text(&document->text), cursor);
        buffer_clear(&document->text);
        cursor_free(cursor);
    }
}

static void write_results(Document *document, const Report *report, int index) {
    const Variant *variant = report->playtest->variants[index];
    const bool full = report->full || document_is_page(document);
    write_character(&document->text, variant);
    if (variant->remark) {
        buffer_printf(&document->text, "%s\n", variant->remark);
    }
    write_goals(&document->text, variant, "");
    buffer_add(&document->text, "\n");
    document_put_text(document);
    write_findings(document, report, index, full);
    document_put_text(document);

    write_endings(document, variant);
    write_uses(&document->text, variant);
    write_caveat(&document->text, report, variant);
    document_put_text(document);
    if (full) {
        write_figures(document, variant);
        write_growth(document, variant);
        write_charts(document, variant);
    }
}

void write_variant(Document *document, const Report *report, int index) {
    const Variant *variant = report->playtest->variants[index];
    write_method_heading(document, report, variant->name, variant);
    if (main_match(variant)->stats.games > 0) {
        write_results(document, report, index);
    }
    if (report->people) {
        buffer_add(&document->text, "\n");
        people_write(&document->text, report->people, index, variant->rules);
        document_put_text(document);
    }
    if (document_is_page(document)) {
        document->format->rules(document, variant->rules);
        write_games(document, variant, index);
    }
}
