/* The report for scripts and spreadsheets. It holds no timings, so equal runs give equal bytes. */
#include "report/data.h"

#include "text/explain.h"
#include "text/narrate.h"
#include "view/json.h"

#include <inttypes.h>
#include <string.h>

static json_t *estimate_json(Estimate estimate) {
    return estimate.known ? json_pack("{s:f, s:f, s:f}", "value", estimate.value, "low",
                                      estimate.low, "high", estimate.high)
                          : json_null();
}

static int64_t draws_of(const MatchStats *stats) {
    return stats->outcomes[GAME_DRAWN_BY_RULE] + stats->outcomes[GAME_DRAWN_AT_LIMIT];
}

static void put_counts(json_t **object, const Match *match) {
    const MatchStats *stats = &match->stats;
    json_t *reasons = json_object();
    for (Ending ending = ENDING_NONE + 1; ending < ENDING_COUNT; ending++) {
        if (stats->endings[ending] > 0) {
            json_put(&reasons, ending_word(ending), json_integer(stats->endings[ending]));
        }
    }
    json_put(object, "games", json_integer(stats->games));
    json_put(object, "distinct", json_integer(match->distinct.count));
    json_put(object, "moves", json_integer((json_int_t)stats->measures[MEASURE_PLIES].x));
    json_put(object, "wins",
             json_pack("{s:I, s:I}", "orange", (json_int_t)stats->outcomes[GAME_ORANGE_WON], "blue",
                       (json_int_t)stats->outcomes[GAME_BLUE_WON]));
    json_put(object, "draws", json_integer(draws_of(stats)));
    json_put(object, "lost", json_integer(stats->outcomes[GAME_LOST_ALONE]));
    json_put(object, "unfinished", json_integer(stats->outcomes[GAME_CUT_OFF]));
    json_put(object, "reasons", reasons);
    json_put(object, "bots",
             json_pack("[s, s]", bot_name(match->bots[FIRST_SEAT]).text,
                       bot_name(match->bots[SECOND_SEAT]).text));
}

static json_t *lengths_json(const MatchStats *stats) {
    const Histogram histogram = length_histogram(stats);
    json_t *bins = json_array();
    for (int bin = 0; bin < histogram.count; bin++) {
        json_push(&bins, json_integer(histogram.games[bin]));
    }
    return json_pack(
        "{s:i, s:i, s:i, s:i, s:i, s:i, s:o}", "shortest", histogram.first, "lower_quartile",
        match_stats_percentile(stats, 25), "median", match_stats_percentile(stats, 50),
        "upper_quartile", match_stats_percentile(stats, 75), "longest",
        match_stats_percentile(stats, 100), "bin_width", histogram.width, "histogram", bins);
}

static json_t *heat_json(const Board *board, const int64_t *counts) {
    json_t *object = json_object();
    for (Space space = 0; space < board->spaces; space++) {
        if (counts[space] > 0) {
            json_put(&object, space_name(board, space).text, json_integer(counts[space]));
        }
    }
    return object;
}

static json_t *growth_json(const Variant *variant) {
    const Match *match = main_match(variant);
    json_t *object = json_object();
    for (int area = 0; area < variant->rules->areas; area++) {
        Buffer name = {0};
        explain_area(&name, variant->rules, area);
        json_put(&object, buffer_text(&name),
                 estimate_json(share_of_games(match, match->stats.area_games[area])));
        buffer_destroy(&name);
    }
    return object;
}

static json_t *findings_json(const Variant *variant) {
    Findings findings;
    findings_draw(&findings, variant);
    json_t *list = json_array();
    for (const Finding *finding = findings.items; finding < findings.items + findings.count;
         finding++) {
        json_push(&list, json_pack("{s:s, s:b, s:s}", "id", finding->id, "problem",
                                   finding->problem, "text", finding->text));
    }
    return list;
}

static json_t *figures_json(const Playtest *playtest, int index) {
    json_t *figures = json_object();
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Estimate estimate = figure_of(playtest->variants[index], figure);
        if (estimate.known) {
            json_t *item = estimate_json(estimate);
            if (index != baseline_of(playtest)) {
                json_put(&item, "difference", json_integer(difference_of(playtest, index, figure)));
            }
            json_put(&figures, figure_info(figure)->key, item);
        }
    }
    return figures;
}

static json_t *variant_json(const Playtest *playtest, int index) {
    const Variant *variant = playtest->variants[index];
    const MatchStats *stats = &main_match(variant)->stats;
    json_t *object = json_pack("{s:s}", "name", variant->name);
    if (!variant->rules) {
        json_put(&object, "error", json_string(variant->fault));
        return object;
    }
    json_t *probes = json_object();
    for (MatchKind kind = MATCH_THOUGHT; kind < MATCH_KINDS; kind++) {
        if (variant->matches[kind].games > 0) {
            json_t *probe = json_object();
            put_counts(&probe, &variant->matches[kind]);
            json_put(&probes, match_names[kind], probe);
        }
    }
    put_counts(&object, main_match(variant));
    json_put(&object, "findings", findings_json(variant));
    json_put(&object, "figures", figures_json(playtest, index));
    json_put(&object, "length", lengths_json(stats));
    json_put(&object, "growth", growth_json(variant));
    json_put(&object, "heads", heat_json(&variant->rules->board, stats->heads));
    json_put(&object, "crashes", heat_json(&variant->rules->board, stats->crashes));
    json_put(&object, "probes", probes);
    return object;
}

Status report_json(const Report *report) {
    const Playtest *playtest = report->playtest;
    json_t *variants = json_array();
    for (int i = 0; i < playtest->variant_count; i++) {
        json_push(&variants, variant_json(playtest, i));
    }
    return print_json(report->out,
                      json_pack("{s:o, s:b, s:o}", "seed", seed_json(playtest->seed), "complete",
                                !playtest->interrupted && playtest->shard.count == 1, "variants",
                                variants));
}

/* Quoted, and with a ' before what a spreadsheet would run as a formula. */
static void print_text_cell(FILE *out, const char *text) {
    const char first = text[strspn(text, " ")];
    fprintf(out, "\"%s", first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++) {
        fputs(*text == '"' ? "\"" : "", out);
        fputc(*text, out);
    }
    fputc('"', out);
}

static void print_csv_row(FILE *out, const Playtest *playtest, const Variant *variant) {
    const Match *match = main_match(variant);
    const MatchStats *stats = &match->stats;
    print_text_cell(out, variant->name);
    fprintf(out,
            ",%" PRIu64 ",%s,%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64
            ",%" PRId64 ",%d",
            playtest->seed, variant->rules ? bot_name(match->bots[FIRST_SEAT]).text : "",
            variant->rules ? bot_name(match->bots[SECOND_SEAT]).text : "", stats->games,
            match->distinct.count, stats->outcomes[GAME_ORANGE_WON], stats->outcomes[GAME_BLUE_WON],
            draws_of(stats), stats->outcomes[GAME_CUT_OFF], match_stats_percentile(stats, 50));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Estimate estimate = figure_of(variant, figure);
        if (estimate.known) {
            fprintf(out, ",%.4f,%.4f,%.4f", estimate.value, estimate.low, estimate.high);
        } else {
            fputs(",,,", out);
        }
    }
    fputc(',', out);
    print_text_cell(out, variant->fault);
    fputc('\n', out);
}

void report_csv(const Report *report) {
    fputs("name,seed,first_bot,second_bot,games,distinct,orange_won,blue_won,draws,unfinished,"
          "median_moves",
          report->out);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const char *key = figure_info(figure)->key;
        fprintf(report->out, ",%s,%s_low,%s_high", key, key, key);
    }
    fputs(",error\n", report->out);
    for (int i = 0; i < report->playtest->variant_count; i++) {
        print_csv_row(report->out, report->playtest, report->playtest->variants[i]);
    }
}
