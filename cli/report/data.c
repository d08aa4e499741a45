#include "report/data.h"

#include "lab/causes.h"
#include "lab/findings.h"
#include "os/memory.h"
#include "report/remedy.h"
#include "store/replacing.h"
#include "variant/values.h"
#include "words/explain.h"
#include "words/result.h"
#include "json/analysis_json.h"
#include "json/json.h"

#include <inttypes.h>
#include <string.h>

json_t *estimate_json(Estimate estimate) {
    if (!estimate.known) {
        return json_null();
    }
    return json_pack("{sf sf sf}", "value", estimate.value, "low", estimate.low, "high",
                     estimate.high);
}

static void put_count(json_t *object, const char *key, int64_t count) {
    json_object_set_new(object, key, json_integer(count));
}

static json_t *forfeits_json(const MatchStats *stats, SeatIndex seat) {
    json_t *counts = json_object();
    for (BotFailure failure = BOT_EXITED; failure < BOT_FAILURES; failure++) {
        put_count(counts, bot_failure_word(failure), stats->forfeits[seat][failure]);
    }
    return counts;
}

static json_t *endings_by_winner_json(const MatchStats *stats) {
    json_t *object = json_object();
    for (Player winner = ORANGE; winner <= NOBODY; winner++) {
        json_t *counts = json_object();
        for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
            if (stats->wins_by[winner][cause] > 0) {
                put_count(counts, cause_word(cause), stats->wins_by[winner][cause]);
            }
        }
        json_object_set_new(object, winner == NOBODY ? "nobody" : player_word(winner), counts);
    }
    return object;
}

static json_t *conditions_json(const Variant *variant) {
    const Settings *settings = &variant->rules->settings;
    json_t *object = json_object();
    for (int i = 0; i < settings->clause_count; i++) {
        Buffer name = {0};
        line_write_name(&name, settings->clauses[i].key, settings->clauses[i].when);
        json_object_set_new(object, whole_text(&name),
                            estimate_json(share_under_clause(main_match(variant), i)));
        buffer_destroy(&name);
    }
    return object;
}

/* Adds the match's results to the object, and returns it. */
static json_t *with_results(json_t *object, const Match *match) {
    const MatchStats *stats = &match->stats;
    json_t *reasons = json_object();
    for (Ending ending = ENDING_NONE + 1; ending < ENDING_COUNT; ending++) {
        if (stats->endings[ending] > 0) {
            put_count(reasons, ending_word(ending), stats->endings[ending]);
        }
    }
    json_t *endings = json_object();
    for (Ending cause = 0; cause < ENDING_COUNT; cause++) {
        if (cause_games(stats, cause) > 0 || cause == CAUSE_BODY || cause == CAUSE_HEADS ||
            cause == CAUSE_STUCK) {
            put_count(endings, cause_word(cause), cause_games(stats, cause));
        }
    }
    json_t *wins = json_object();
    put_count(wins, "orange", stats->outcomes[GAME_ORANGE_WON]);
    put_count(wins, "blue", stats->outcomes[GAME_BLUE_WON]);
    put_count(object, "games", stats->games);
    put_count(object, "distinct", match->distinct.count);
    put_count(object, "moves", (int64_t)stats->measures[MEASURE_PLIES].x);
    json_object_set_new(object, "wins", wins);
    put_count(object, "draws", stats->outcomes[GAME_DRAWN]);
    put_count(object, "lost", stats->outcomes[GAME_LOST_ALONE]);
    put_count(object, "unfinished", stats->outcomes[GAME_CUT_OFF]);
    json_object_set_new(object, "reasons", reasons);
    json_object_set_new(object, "endings", endings);
    json_object_set_new(object, "endings_by_winner", endings_by_winner_json(stats));
    if (stats->endings[ENDING_FORFEIT] > 0 || match->bots[FIRST_SEAT].command ||
        match->bots[SECOND_SEAT].command) {
        json_object_set_new(object, "forfeits",
                            json_pack("[o, o]", forfeits_json(stats, FIRST_SEAT),
                                      forfeits_json(stats, SECOND_SEAT)));
    }
    json_object_set_new(object, "bots",
                        json_pack("[s, s]", bot_name_in_full(match->bots[FIRST_SEAT]).text,
                                  bot_name_in_full(match->bots[SECOND_SEAT]).text));
    return object;
}

static json_t *lengths_json(const MatchStats *stats, const Rules *rules) {
    const Histogram histogram = length_histogram(stats, rules);
    json_t *bins = json_array();
    for (int bin = 0; bin < histogram.count; bin++) {
        json_array_append_new(bins, json_integer(histogram.games[bin]));
    }
    return json_pack("{si si si si si si so}", "shortest", histogram.first, "lower_quartile",
                     match_stats_percentile(stats, 25), "median", match_stats_percentile(stats, 50),
                     "upper_quartile", match_stats_percentile(stats, 75), "longest",
                     match_stats_percentile(stats, 100), "bin_width", histogram.width, "histogram",
                     bins);
}

static json_t *heat_json(const Board *board, const int64_t *counts) {
    json_t *object = json_object();
    for (Space space = 0; space < board->spaces; space++) {
        if (counts[space] > 0) {
            put_count(object, space_name(board, space).text, counts[space]);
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
        json_object_set_new(object, whole_text(&name),
                            estimate_json(share_of_games(match, match->stats.area_games[area])));
        buffer_destroy(&name);
    }
    return object;
}

static json_t *findings_json(const Variant *variant) {
    Findings findings;
    findings_draw(&findings, variant);
    json_t *list = json_array();
    for (int i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        Buffer cause = {0};
        Buffer command = {0};
        remedy_for(&cause, &command, finding, variant);
        json_array_append_new(list, json_pack("{ss sb sb ss ss* ss*}", "id", finding->id, "problem",
                                              finding_is_problem(finding), "doubtful",
                                              finding->doubtful, "text", finding->text, "cause",
                                              cause.data, "next", command.data));
        buffer_destroy(&cause);
        buffer_destroy(&command);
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
                put_count(item, "difference", difference_of(playtest, index, figure));
            }
            json_object_set_new(figures, figure_info(figure)->key, item);
        }
    }
    return figures;
}

/* Jansson has no infinite real, so an open end comes out as null. */
static json_t *goals_json(const Goals *goals, const Variant *variant) {
    json_t *list = json_array();
    for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
        const GoalVerdict verdict = goal_judge(*goal, figure_of(variant, goal->figure));
        json_array_append_new(list, json_pack("{ss so? so? sb sb}", "figure",
                                              figure_info(goal->figure)->key, "low",
                                              json_real(goal->low), "high", json_real(goal->high),
                                              "met", verdict.met, "close", verdict.close));
    }
    return list;
}

static json_t *unread_json(const PeoplesGames *people) {
    json_t *paths = json_array();
    for (int i = 0; i < people->game_count; i++) {
        if (people->games[i].variant == UNREAD) {
            json_array_append_new(paths, clean_json(people->games[i].path));
        }
    }
    return paths;
}

static void put_people(json_t *object, const PeoplesGames *people, int variant,
                       const Rules *rules) {
    json_t *players = json_array();
    json_t *logs = json_array();
    json_t *comments = json_array();
    for (int i = 0; i < people->player_count; i++) {
        const PlayerResults *player = &people->players[i];
        if (player->variant == variant) {
            json_array_append_new(players,
                                  json_pack("{ss si si si si}", "name", player->name, "won",
                                            player->won, "lost", player->lost, "drawn",
                                            player->drawn, "unfinished", player->unfinished));
        }
    }
    for (int index = 0; index < people->game_count; index++) {
        const PlayedGame *game = &people->games[index];

        if (game->variant == variant && game->cursor) {
            json_array_append_new(
                logs,
                json_pack("{so so so}", "path", clean_json(game->path), "result",
                          result_json(game->cursor->game.result), "losing_move",
                          turning_point_json(rules, game->turning_point, turning_move(game))));
        }
        for (size_t i = 0; game->variant == variant && i < json_array_size(game->comments); i++) {
            json_t *comment = json_copy(json_array_get(game->comments, i));
            json_object_set_new(comment, "path", clean_json(game->path));
            json_array_append_new(comments, comment);
        }
    }
    json_object_set_new(object, "players", players);
    json_object_set_new(object, "logs", logs);
    json_object_set_new(object, "comments", comments);
}

static json_t *variant_json(const Report *report, int index) {
    const Playtest *playtest = report->playtest;
    const Variant *variant = playtest->variants[index];
    const MatchStats *stats = &main_match(variant)->stats;
    if (!variant->rules) {
        return json_pack("{ss ss}", "name", variant->name, "error", variant->fault);
    }
    json_t *probes = json_object();
    for (MatchKind kind = MATCH_THOUGHT; kind < MATCH_KINDS; kind++) {
        if (variant->matches[kind].games > 0) {
            json_object_set_new(probes, match_names[kind],
                                with_results(json_object(), &variant->matches[kind]));
        }
    }
    json_t *object = with_results(json_pack("{ss}", "name", variant->name), main_match(variant));
    json_object_set_new(object, "findings", findings_json(variant));
    json_object_set_new(object, "figures", figures_json(playtest, index));
    json_object_set_new(object, "length", lengths_json(stats, variant->rules));
    json_object_set_new(object, "growth", growth_json(variant));
    json_object_set_new(object, "heads", heat_json(&variant->rules->board, stats->heads));
    json_object_set_new(object, "crashes", heat_json(&variant->rules->board, stats->crashes));
    json_object_set_new(object, "conditions", conditions_json(variant));
    json_object_set_new(object, "probes", probes);
    const Goals goals = variant_goals(variant);
    if (goals.count > 0) {
        json_object_set_new(object, "goals", goals_json(&goals, variant));
        json_object_set_new(object, "meets_goals", json_boolean(goals_are_met(&goals, variant)));
    }
    if (report->people) {
        put_people(object, report->people, index, variant->rules);
    }
    return object;
}

void report_json(const Report *report) {
    const Playtest *playtest = report->playtest;
    json_t *variants = json_array();
    int order[MAX_VARIANTS];
    comparison_order(report, order);
    for (int i = 0; i < playtest->variant_count; i++) {
        json_array_append_new(variants, variant_json(report, order[i]));
    }
    json_t *object =
        json_pack("{so sb so}", "seed", seed_json(playtest->seed), "complete",
                  !playtest->interrupted && playtest->shard.count == 1, "variants", variants);
    if (report->people && report->people->unread > 0) {
        json_object_set_new(object, "unread", unread_json(report->people));
    }
    print_json(report->out, object);
}

/* Quotes the text, and puts a ' before anything that a spreadsheet would run as a formula. */
static void print_text_cell(FILE *out, const char *text) {
    const char first = text[strspn(text, " ")];
    fputc('"', out);
    if (first && strchr("=+-@", first)) {
        fputc('\'', out);
    }
    for (; *text; text++) {
        if (*text == '"') {
            fputc('"', out);
        }
        fputc(*text, out);
    }
    fputc('"', out);
}

static void print_bot_cell(FILE *out, const Variant *variant, SeatIndex seat) {
    const BotSpec spec = main_match(variant)->bots[seat];
    fputc(',', out);
    if (spec.command) {
        print_text_cell(out, bot_name_in_full(spec).text);
    } else if (variant->rules) {
        fputs(bot_name_in_full(spec).text, out);
    }
}

static void print_csv_row(FILE *out, const Playtest *playtest, const Variant *variant) {
    const Match *match = main_match(variant);
    const MatchStats *stats = &match->stats;
    const Goals goals = variant_goals(variant);
    print_text_cell(out, variant->name);
    fprintf(out, ",%" PRIu64, playtest->seed);
    print_bot_cell(out, variant, FIRST_SEAT);
    print_bot_cell(out, variant, SECOND_SEAT);
    fprintf(out, ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",",
            stats->games, match->distinct.count, stats->outcomes[GAME_ORANGE_WON],
            stats->outcomes[GAME_BLUE_WON], stats->outcomes[GAME_DRAWN],
            stats->outcomes[GAME_CUT_OFF]);
    if (goals.count > 0) {
        fputs(goals_are_met(&goals, variant) ? "yes" : "no", out);
    }
    fputc(',', out);
    print_text_cell(out, variant->fault);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Estimate estimate = figure_of(variant, figure);
        if (estimate.known) {
            fprintf(out, ",%.4f,%.4f,%.4f", estimate.value, estimate.low, estimate.high);
        } else {
            fputs(",,,", out);
        }
    }
    fputc('\n', out);
}

void report_csv(const Report *report) {
    fputs(CSV_HEADER_START "distinct,orange_won,blue_won,draws,unfinished,meets_goals,error",
          report->out);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const char *key = figure_info(figure)->key;
        fprintf(report->out, ",%s,%s_low,%s_high", key, key, key);
    }
    fputc('\n', report->out);
    int order[MAX_VARIANTS];
    comparison_order(report, order);
    for (int i = 0; i < report->playtest->variant_count; i++) {
        print_csv_row(report->out, report->playtest, report->playtest->variants[order[i]]);
    }
}
