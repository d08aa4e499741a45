#include "report/playtest_report.h"

#include "base/utf8.h"
#include "lab/causes.h"
#include "lab/findings.h"
#include "lab/match.h"
#include "lab/remedy.h"
#include "variant/compare.h"
#include "words/explain.h"
#include "words/ink.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* As variant_shortfall counts. */
#define FOR_A_MISSED_GOAL 10
#define CLEAR_LEAD 0.15

static void write_method(Buffer *out, const Playtest *playtest, const Variant *variant) {
    const Match *match = main_match(variant);
    buffer_printf(out, "%" PRId64 " %sgame%s (%" PRId64 " distinct)", match->stats.games,
                  playtest->by_people ? "finished " : "", plural(match->stats.games),
                  match->distinct.count);
    if (playtest->by_people) {
        return;
    }
    buffer_printf(out, ", %s", bot_name(match->bots[FIRST_SEAT]).text);
    if (match->paired) {
        buffer_printf(out, " against %s, seats swapped", bot_name(match->bots[SECOND_SEAT]).text);
    } else if (!rules_solo(variant->rules)) {
        buffer_add(out, " against itself");
    }
    buffer_printf(out, ", seed %" PRIu64, playtest->seed);
    if (playtest->shard.count > 1) {
        buffer_printf(out, ", shard %d/%d only", playtest->shard.index + 1, playtest->shard.count);
    }
    buffer_add(out, playtest->interrupted ? ", interrupted" : "");
}

static void write_heading(Document *document, const Report *report, const char *title,
                          const Variant *variant) {
    buffer_printf(&document->text, "%s: ", title);
    write_method(&document->text, report->playtest, variant);
    document_head(document);
}

/* Its goals, and what its size did to its growth spaces. */
static void write_remarks(Buffer *out, const Report *report, int index, const char *number) {
    const Playtest *playtest = report->playtest;
    const Variant *variant = playtest->variants[index];
    const Goals *goals = &report->focus->goals;
    if (goals->count > 0) {
        buffer_printf(out, "%s%s", number,
                      goals_are_met(goals, variant) ? "Meets every goal" : "Misses a goal");
        for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
            const GoalVerdict verdict = goal_judge(*goal, figure_of(variant, goal->figure));
            if (!verdict.met || verdict.close || playtest->variant_count == 1) {
                buffer_add(out, "; ");
                goal_explain(out, *goal, figure_of(variant, goal->figure));
            }
        }
        buffer_add(out, ".\n");
    }
    Buffer shift = {0};
    if (rules_explain_growth_shift(&shift, variant->rules,
                                   playtest->variants[baseline_of(playtest)]->rules)) {
        buffer_printf(out, "%s%s\n", number, buffer_text(&shift));
    }
    buffer_destroy(&shift);
}

/* `number` goes before each, in a comparison. Returns how many findings there are. */
static int write_findings(Document *document, const Report *report, int index, const char *number) {
    Findings findings;
    findings_draw(&findings, report->playtest->variants[index]);
    for (const Finding *finding = findings.items; finding < findings.items + findings.count;
         finding++) {
        Buffer cause = {0};
        Buffer command = {0};
        remedy_for(&cause, &command, finding, report->playtest->variants[index]);
        buffer_printf(&document->text, "%s%s%s%s", number, finding->text,
                      cause.length > 0 ? " Likely cause: " : "", buffer_text(&cause));
        if (report->folder) {
            Buffer path = {0};
            write_game_path(&path, report, index, finding->id);
            buffer_add(&document->text, " See ");
            buffer_add_clean(&document->text, buffer_slice(&path));
            buffer_destroy(&path);
        }
        document_find(document, finding_is_problem(finding), buffer_text(&command));
        buffer_destroy(&cause);
        buffer_destroy(&command);
    }
    write_remarks(&document->text, report, index, number);
    document_say(document);
    return findings.count;
}

static void write_figures(Document *document, const Variant *variant) {
    Bar bars[FIGURE_COUNT];
    int count = 0;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Estimate estimate = figure_of(variant, figure);
        const bool is_draw = figure == FIGURE_DRAWN_BY_RULE || figure == FIGURE_DRAWN_AT_LIMIT;
        const bool said_elsewhere = is_draw || figure == FIGURE_MOVES ||
                                    figure == FIGURE_MOVES_EACH || figure == FIGURE_LOST ||
                                    figure_info(figure)->source == FROM_ENDING;
        bars[count] = (Bar){figure_label(variant, figure), estimate};
        count += estimate.known && !said_elsewhere;
    }
    document_chart(document, "Figures", bars, count, false);
}

static void write_endings(Document *document, const Match *match) {
    Bar bars[ENDING_COUNT];
    int count = 0;
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        bars[count] =
            (Bar){cause_phrase(cause), share_of_games(match, cause_games(&match->stats, cause))};
        count += cause_games(&match->stats, cause) > 0;
    }
    document_chart(document, "Endings", bars, count, true);
}

static void write_growth(Document *document, const Variant *variant) {
    const Match *match = main_match(variant);
    Buffer names[MAX_GROWTH_AREAS] = {{0}};
    Bar bars[MAX_GROWTH_AREAS];
    for (int area = 0; area < variant->rules->areas; area++) {
        explain_area(&names[area], variant->rules, area);
        bars[area] =
            (Bar){buffer_text(&names[area]), share_of_games(match, match->stats.area_games[area])};
    }
    if (variant->rules->areas > 0) {
        document_chart(document, "Growth", bars, variant->rules->areas, true);
    }
    for (int area = 0; area < variant->rules->areas; area++) {
        buffer_destroy(&names[area]);
    }
}

static void write_charts(Document *document, const Variant *variant) {
    const Rules *rules = variant->rules;
    const MatchStats *stats = &main_match(variant)->stats;
    const Histogram histogram = length_histogram(stats, rules);
    buffer_printf(&document->text, "median %d turns, middle half %d-%d",
                  turn_of_ply(rules, match_stats_percentile(stats, 50)),
                  turn_of_ply(rules, match_stats_percentile(stats, 25)),
                  turn_of_ply(rules, match_stats_percentile(stats, 75)));
    document->format->lengths(document, &histogram, buffer_text(&document->text));
    buffer_clear(&document->text);
    Map maps[] = {{"Heads", "", rules, .paint = PAINT_PELLET},
                  {"Crashes", "", rules, .paint = PAINT_WARNING}};
    memcpy(maps[0].values, stats->heads, sizeof stats->heads);
    memcpy(maps[1].values, stats->crashes, sizeof stats->crashes);
    document->format->maps(document, maps, COUNT_OF(maps));
}

static void write_games(Document *document, Variant *variant) {
    Findings findings;
    findings_with_extremes(&findings, variant);
    variant_hold(variant);
    for (int i = 0; i < findings.count && !document->out.failed; i++) {
        Cursor *cursor = example_game(variant, findings.items[i].match, findings.items[i].example);
        document->out.failed |= !cursor;
        if (cursor) {
            buffer_printf(&document->text, "A game to watch. %s", findings.items[i].text);
            document->format->game(document, buffer_text(&document->text), cursor, i == 0);
            buffer_clear(&document->text);
        }
        cursor_free(cursor);
    }
    variant_release(variant);
}

/* What the figures do not cover. */
static void write_caveat(Buffer *out, const Report *report, const Variant *variant) {
    const Match *match = main_match(variant);
    if (report->people && !rules_solo(variant->rules)) {
        const Estimate even =
            estimate_share(ratio_of_count(match->stats.games, 2 * match->stats.games), 0.5);
        buffer_printf(out,
                      "%" PRId64 " game%s can show little: an even result would fit any true score "
                      "from %.0f%% to %.0f%%, and the better player may have had one "
                      "colour. \"slither balance\" plays thousands.\n",
                      match->stats.games, plural(match->stats.games), 100 * even.low,
                      100 * even.high);
    }
    if (report->people || match->paired || rules_solo(variant->rules)) {
        return;
    }
    if (!bot_is_trained(match->bots[FIRST_SEAT]) && !variant->rules->learned_is_usual) {
        buffer_add(out, "These bots have not learned the variant, and practised players may "
                        "differ: --trained asks some.\n");
    }
    if (rules_placings(variant->rules) == PLAYERS) {
        buffer_add(out, "These games start from random placings. People choose theirs, so ask "
                        "\"slither balance\" whether the game is fair.\n");
    }
}

/* After a comparison, its findings have been given. */
static void write_variant(Document *document, const Report *report, int index, bool compared) {
    Variant *variant = report->playtest->variants[index];
    const bool played = main_match(variant)->stats.games > 0;
    write_heading(document, report, variant->name, variant);
    if (played && !compared && write_findings(document, report, index, "") == 0) {
        buffer_add(&document->text,
                   "Nothing stands out beyond chance; more games would see finer effects.\n");
        document_say(document);
    }
    if (played) {
        write_figures(document, variant);
        write_endings(document, main_match(variant));
        write_growth(document, variant);
        write_charts(document, variant);
    }
    if (report->people) {
        people_write(&document->text, report->people, index, variant->rules);
    }
    if (played && !compared) {
        write_caveat(&document->text, report, variant);
    }
    document_say(document);
    if (document->format->game) {
        document->format->rules(document, variant->rules, !compared);
        write_games(document, variant);
    }
}

static void write_row(Document *document, const Report *report, int index, const Figure *columns,
                      int count) {
    static const char *const marks[2][3] = {{"v", "", "^"}, {"▼", "", "▲"}};
    const Variant *variant = report->playtest->variants[index];
    const Match *match = main_match(variant);
    Buffer *out = &document->text;
    buffer_printf(out, "%d. %s%s%s", index + 1, IN_INK(INK_STRONG, variant->name));
    if (!variant->rules) {
        buffer_printf(out, "\tinvalid: %s\n", variant->fault);
        return;
    }
    if (match->distinct.count < match->stats.games) {
        buffer_printf(out, " (%" PRId64 " of %" PRId64 " games distinct)", match->distinct.count,
                      match->stats.games);
    }
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "\t%s%s%s%s", estimate_text(figure_of(variant, columns[i])).text,
                      IN_INK(INK_STRONG,
                             marks[document->style->unicode]
                                  [difference_of(report->playtest, index, columns[i]) + 1]));
    }
    buffer_add(out, "\n");
}

/* Adds the problems of `variant` that `other` does not have, if there is one. Returns how many. */
static int write_problems(Buffer *out, const Variant *variant, const Variant *other,
                          const char *opening) {
    Findings own;
    Findings others = {0};
    findings_draw(&own, variant);
    if (other) {
        findings_draw(&others, other);
    }
    int count = 0;
    for (const Finding *finding = own.items; finding < own.items + own.count; finding++) {
        bool shared = false;
        for (int i = 0; i < others.count; i++) {
            shared |= others.items[i].kind == finding->kind;
        }
        if (finding_is_problem(finding) && !shared &&
            (finding == own.items || finding[-1].kind != finding->kind)) {
            buffer_printf(out, "%s%s", count++ > 0 ? ", " : opening, finding_summary(finding));
        }
    }
    return count;
}

/* By the goals, if there are any, and then by the findings. */
static void write_best(Buffer *out, const Report *report) {
    const Playtest *playtest = report->playtest;
    const Goals *goals = &report->focus->goals;
    int ranks[2] = {-1, -1};
    double shortfalls[2] = {INFINITY, INFINITY};
    for (int i = 0; i < playtest->variant_count; i++) {
        Buffer ignored = {0};
        const Variant *variant = playtest->variants[i];
        const double shortfall = variant_shortfall(variant, goals, playtest->probes,
                                                   write_problems(&ignored, variant, NULL, "")) +
                                 (goals_are_met(goals, variant) ? 0 : FOR_A_MISSED_GOAL);
        const int rank = shortfall < shortfalls[0] ? 0 : 1;
        if (shortfall < shortfalls[1]) {
            ranks[1] = ranks[0];
            shortfalls[1] = shortfalls[0];
            ranks[rank] = i;
            shortfalls[rank] = shortfall;
        }
        buffer_destroy(&ignored);
    }
    if (ranks[1] < 0) {
        return;
    }
    const Variant *best = playtest->variants[ranks[0]];
    const Variant *next = playtest->variants[ranks[1]];
    buffer_printf(out, "%sVariant %d, %s, does best%s%s", ink_switch(INK_STRONG), ranks[0] + 1,
                  best->name, shortfalls[1] - shortfalls[0] < CLEAR_LEAD ? ", but by little" : "",
                  ink_switch(INK_PLAIN));
    buffer_add(out, goals->count == 0            ? ""
                    : goals_are_met(goals, best) ? ": it meets every goal"
                                                 : ": it comes nearest to the goals");
    if (write_problems(out, best, NULL, ", though it shows ") == 0) {
        buffer_add(out, goals->count == 0 ? ": it shows no problem" : ", and shows no problem");
    }
    buffer_printf(out, ". Next is variant %d", ranks[1] + 1);
    if (write_problems(out, next, best, ", which unlike it shows ") == 0 &&
        estimate_compare(figure_of(next, FIGURE_BUNCHED), figure_of(best, FIGURE_BUNCHED), 1) > 0) {
        buffer_add(out, ", whose endings are more bunched");
    }
    buffer_add(out, goals_are_met(goals, best) && !goals_are_met(goals, next)
                        ? "; it misses a goal.\n"
                        : ".\n");
}

static void write_comparison(Document *document, const Report *report) {
    const Playtest *playtest = report->playtest;
    const Variant *baseline = playtest->variants[baseline_of(playtest)];
    Figure columns[FIGURE_COUNT];
    int order[MAX_VARIANTS];
    const int count = comparison_columns(report, columns);
    comparison_order(report, order);
    write_heading(document, report, "Each variant", baseline);
    write_best(&document->text, report);
    document_say(document);
    for (int i = 0; i < playtest->variant_count; i++) {
        char number[16];
        text_format(number, sizeof number, "%d. ", order[i] + 1);
        if (playtest->variants[order[i]]->rules) {
            write_findings(document, report, order[i], number);
        }
    }
    for (int i = 0; i < count; i++) {
        buffer_printf(&document->text, "\t%s%s", figure_info(columns[i])->heading,
                      i + 1 == count ? "\n" : "");
    }
    for (int i = 0; i < playtest->variant_count; i++) {
        write_row(document, report, order[i], columns, count);
    }
    document_tabulate(document);
    buffer_printf(&document->text,
                  "In brackets: 95%% intervals. %s: above or below variant %d beyond chance.\n\n",
                  document->style->unicode ? "▲ ▼" : "^ v", baseline_of(playtest) + 1);
    write_caveat(&document->text, report, baseline);
    document_say(document);
}

void write_playtest_report(Document *document, const Report *report) {
    const Playtest *playtest = report->playtest;
    const bool compared =
        (playtest->variant_count > 1 && !report->people) || report->focus->column_count > 0;
    document_begin(document, "Slither playtest");
    if (compared) {
        write_comparison(document, report);
    }
    /* On a terminal, a comparison is enough to read. */
    for (int i = 0; i < playtest->variant_count && (!compared || document->format->game); i++) {
        if (playtest->variants[i]->rules) {
            write_variant(document, report, i, compared);
        }
    }
    if (report->people) {
        people_write_unread(&document->text, report->people);
        document_say(document);
    }
}
