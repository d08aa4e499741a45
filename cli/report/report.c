#include "report/report.h"

#include "variant/compare.h"

#include <inttypes.h>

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
