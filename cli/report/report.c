#include "report/report.h"
#include "text/rules_compare.h"

#include <inttypes.h>
#include <math.h>

enum { USUAL_COLUMNS = 5 };

bool focus_read(Focus *focus, const Options *options) {
    const char *const *given = options->value;
    Problem problem;
    Option option = OPTION_WANT;
    *focus = (Focus){0};
    bool ok = !given[option] || goals_parse(&focus->goals, slice_of(given[option]), &problem);
    if (ok && given[OPTION_SORT]) {
        option = OPTION_SORT;
        focus->sort_direction = given[option][0] == '-' ? -1 : 1;
        Slice name = slice_skip(slice_of(given[option]), focus->sort_direction < 0);
        focus->sort = figure_take(&name, "", &problem);
        ok = focus->sort != FIGURE_COUNT;
    }
    for (Slice rest = slice_of(given[OPTION_COLUMNS] ? given[OPTION_COLUMNS] : "");
         ok && rest.length > 0 && focus->column_count < FIGURE_COUNT;) {
        option = OPTION_COLUMNS;
        focus->columns[focus->column_count] = figure_take(&rest, ",", &problem);
        ok = focus->columns[focus->column_count++] != FIGURE_COUNT;
    }
    if (!ok) {
        say_misuse("--%s: %s", option_name(option), problem.message);
    }
    return ok;
}

Probes focus_needs(const Focus *focus) {
    Probes probes = goals_need(&focus->goals);
    for (int i = 0; i <= focus->column_count; i++) {
        const Probes needed =
            figure_needs(i < focus->column_count ? focus->columns[i] : focus->sort);
        probes = needed > probes ? needed : probes;
    }
    return probes;
}

void write_method(Buffer *out, const Playtest *playtest, const Variant *variant) {
    const Match *match = main_match(variant);
    if (playtest->by_people) {
        buffer_printf(out, "%" PRId64 " finished game%s (%" PRId64 " distinct)", match->stats.games,
                      plural(match->stats.games), match->distinct.count);
        return;
    }
    buffer_printf(out, "%" PRId64 " game%s (%" PRId64 " distinct), %s", match->stats.games,
                  plural(match->stats.games), match->distinct.count,
                  bot_name(match->bots[FIRST_SEAT]).text);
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

void write_game_file_name(Buffer *out, const Playtest *playtest, int variant, const char *id) {
    if (playtest->variant_count > 1) {
        buffer_printf(out, "%d-", variant + 1);
    }
    buffer_printf(out, "%s.slither", id);
}

int64_t hottest(const Board *board, const int64_t *counts) {
    int64_t most = 1;
    for (Space space = 0; space < board->spaces; space++) {
        most = counts[space] > most ? counts[space] : most;
    }
    return most;
}

static int add_column(Figure *columns, int count, Figure figure) {
    int at = 0;
    while (at < count && columns[at] != figure) {
        at++;
    }
    columns[at] = figure;
    return max_int(count, at + 1);
}

int comparison_columns(const Report *report, Figure columns[FIGURE_COUNT]) {
    static const Figure by_interest[] = {
        FIGURE_BOT_SCORE, FIGURE_ORANGE_SCORE, FIGURE_POINTS,     FIGURE_BODY,
        FIGURE_UNDECIDED, FIGURE_SURVIVAL,     FIGURE_MOVES_EACH, FIGURE_CIRCLER,
        FIGURE_THOUGHT,   FIGURE_SAFE_CHOICES, FIGURE_DASHES,
    };
    const Playtest *playtest = report->playtest;
    const Focus *focus = report->focus;
    int count = 0;
    for (int i = 0; i < focus->column_count; i++) {
        count = add_column(columns, count, focus->columns[i]);
    }
    if (count > 0) {
        return count;
    }
    count = focus->sort_direction != 0 ? add_column(columns, count, focus->sort) : count;
    for (int i = 0; i < focus->goals.count && count < USUAL_COLUMNS; i++) {
        count = add_column(columns, count, focus->goals.items[i].figure);
    }
    for (int i = 0; i < COUNT_OF(by_interest) && count < USUAL_COLUMNS; i++) {
        bool known = false;
        for (int variant = 0; variant < playtest->variant_count; variant++) {
            known |= figure_of(playtest->variants[variant], by_interest[i]).known;
        }
        count = known ? add_column(columns, count, by_interest[i]) : count;
    }
    return count;
}

void comparison_order(const Report *report, int order[MAX_VARIANTS]) {
    double keys[MAX_VARIANTS];
    for (int i = 0; i < report->playtest->variant_count; i++) {
        const Estimate estimate = figure_of(report->playtest->variants[i], report->focus->sort);
        keys[i] = report->focus->sort_direction == 0 ? 0
                  : estimate.known ? report->focus->sort_direction * estimate.value
                                   : INFINITY;
        int at = i;
        for (; at > 0 && keys[order[at - 1]] > keys[i]; at--) {
            order[at] = order[at - 1];
        }
        order[at] = i;
    }
}

void write_remarks(Buffer *out, const Report *report, int variant) {
    const Variant *own = report->playtest->variants[variant];
    const Goals *goals = &report->focus->goals;
    if (own->rules && goals->count > 0) {
        buffer_add(out, goals_are_met(goals, own) ? "Meets every goal" : "Misses a goal");
        for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
            const GoalVerdict verdict = goal_judge(*goal, figure_of(own, goal->figure));
            if (!verdict.met || verdict.close || report->playtest->variant_count == 1) {
                buffer_add(out, "; ");
                goal_explain(out, *goal, figure_of(own, goal->figure));
            }
        }
        buffer_add(out, ".\n");
    }
    if (own->rules &&
        rules_explain_growth_shift(
            out, own->rules, report->playtest->variants[baseline_of(report->playtest)]->rules)) {
        buffer_add(out, "\n");
    }
}

void write_caveat(Buffer *out, const Report *report, const Variant *variant) {
    const Match *match = main_match(variant);
    if (report->people && !rules_solo(variant->rules)) {
        const Estimate even =
            estimate_share(ratio_of_count(match->stats.games, 2 * match->stats.games), 0.5);
        buffer_printf(out,
                      "%" PRId64 " game%s can show little: an even result would fit any true score "
                      "from %.0f%% to %.0f%%, and the better player may have had one "
                      "colour. \"slither balance\" plays thousands.",
                      match->stats.games, plural(match->stats.games), 100 * even.low,
                      100 * even.high);
    } else if (!report->people && !match->paired && rules_placings(variant->rules) == PLAYERS) {
        buffer_add(out, "These games start from random placings. People choose theirs, so ask "
                        "\"slither balance\" whether the game is fair.");
    }
}

int baseline_of(const Playtest *playtest) {
    int variant = 0;
    while (variant + 1 < playtest->variant_count && !playtest->variants[variant]->rules) {
        variant++;
    }
    return variant;
}

/* It allows for every figure of every variant, since the JSON tests them all. */
int difference_of(const Playtest *playtest, int variant, Figure figure) {
    const Variant *baseline = playtest->variants[baseline_of(playtest)];
    int figures = 0;
    for (Figure other = 0; other < FIGURE_COUNT; other++) {
        figures += figure_of(baseline, other).known;
    }
    return estimate_compare(figure_of(playtest->variants[variant], figure),
                            figure_of(baseline, figure), (playtest->variant_count - 1) * figures);
}
