#include "report/balance_report.h"

#include "report/data.h"
#include "variant/situations.h"
#include "variant/symmetry.h"
#include "words/ink.h"

#include <inttypes.h>
#include <math.h>

static const char *const doubts[] = {
    [DOUBT_SMALL_RUN] = "the run is too small for a verdict, which needs more --effort",
    [DOUBT_WEAK_PLAYERS] = "the players are too weak for a verdict, which needs more --strength",
    [DOUBT_DRAWS] = "many games have no winner, but not clearly most of them at every strength",
    [DOUBT_SPREAD] = "the interval holds both fair and unfair scores; more --effort narrows it",
};

static int nodes_at(const Balance *balance, int strength) {
    return club_nodes(balance_club_plan(balance->plan, 0), strength);
}

static const char *start_phrase(const Rules *rules, StartKind start) {
    static const char *const phrases[START_KINDS] = {[START_RANDOM] = "from random placings",
                                                     [START_CHOSEN] = "when both place well",
                                                     [START_SWAP] = "under the pie rule"};
    return rules_placings(rules) > 0 ? phrases[start] : "from the fixed start";
}

static void write_score(Buffer *out, const Balance *balance, const Rules *rules, StartKind start) {
    buffer_printf(out, "%s scores %s %s", start == START_SWAP ? "the chooser" : "Orange",
                  estimate_text(balance_headline(balance)->from[start]).text,
                  start_phrase(rules, start));
}

void balance_write_verdict(Buffer *out, const Balance *balance, const Rules *rules) {
    static const char *const verdicts[] = {
        [VERDICT_FAIR] = "Fair",
        [VERDICT_ORANGE] = "It favours Orange",
        [VERDICT_BLUE] = "It favours Blue",
        [VERDICT_CHOOSER] = "It favours the player who chooses",
        [VERDICT_DRAWN] = "Drawn",
        [VERDICT_UNSETTLED] = "No verdict",
    };
    buffer_printf(out, "%s%s%s: ", IN_INK(INK_STRONG, verdicts[balance->verdict]));
    if (balance->proven_winner != NOBODY) {
        buffer_printf(out, "%s wins by force, as \"slither solve\" proves. Among these bots, ",
                      player_name(balance->proven_winner));
    } else if (balance->doubt != DOUBT_NONE) {
        buffer_printf(out, "%s. So far, ", doubts[balance->doubt]);
    }
    if (balance->verdict != VERDICT_DRAWN) {
        write_score(out, balance, rules, balance->start);
        buffer_add(out, ", and ");
    }
    buffer_printf(out, "%s of games have no winner.",
                  estimate_text(balance_headline(balance)->undecided).text);
    if (rules_differ_by_side(rules) && balance->verdict != VERDICT_FAIR) {
        buffer_add(out, " The two sides have different rules, so a lean may be meant.");
    }
}

static void write_trend(Buffer *out, const Balance *balance) {
    if (balance->verdict == VERDICT_DRAWN) {
        buffer_add(out, "Draws make any game look fair, so the score says little.\n");
    } else if (balance->trend == 0) {
        buffer_add(out, "These games do not show the score moving as the players get stronger.\n");
    } else {
        buffer_printf(out, "The score %s as the players get stronger.\n",
                      balance->trend > 0 ? "rises" : "falls");
    }
}

static void write_strengths(Buffer *out, const Balance *balance) {
    static const char *const labels[STRENGTHS] = {"Weaker", "The verdict's", "Stronger"};
    buffer_printf(out, "Players\tNodes a move\t%s scores\tNo winner\n",
                  balance->start == START_SWAP ? "Chooser" : "Orange");
    for (int strength = 0; strength < STRENGTHS; strength++) {
        const Scores *scores = &balance->by_strength[strength];
        buffer_printf(out, "%s\t%d-%d\t%s\t%s\n", labels[strength], nodes_at(balance, strength),
                      4 * nodes_at(balance, strength),
                      estimate_text(scores->from[balance->start]).text,
                      estimate_text(scores->undecided).text);
    }
}

static void write_pairings(Buffer *out, const Openings *openings, const Board *board, Picks picks) {
    for (int i = 0; i < picks.count; i++) {
        const Opening opening = openings_heads(openings, picks.items[i]);
        buffer_add_separator(out, i, picks.count, "and");
        buffer_printf(out, "%s v %s", space_name(board, opening.heads[ORANGE]).text,
                      space_name(board, opening.heads[BLUE]).text);
    }
}

static void write_other_starts(Buffer *out, const Balance *balance, const Rules *rules) {
    const Openings *openings = &balance->openings;
    buffer_add(out, "\nStarted otherwise, ");
    write_score(out, balance, rules, START_RANDOM);
    buffer_add(out, ", and ");
    write_score(out, balance, rules, balance->start == START_SWAP ? START_CHOSEN : START_SWAP);
    buffer_add(out, ".\nThe heads that looked best for both are ");
    write_pairings(out, openings, &rules->board, openings_strongest(openings, STRONG_PICKS));
    buffer_add(out, ". The most even are ");
    write_pairings(out, openings, &rules->board, openings_evenest(openings, EVEN_PICKS));
    buffer_printf(out, ". Only heads are chosen%s, and tails lie at random.\n",
                  openings->sampled ? ", among a sample of their places" : "");
}

static void write_method(Buffer *out, const Balance *balance) {
    double lowest = 1;
    double highest = 0;
    for (int i = 0; i < balance->club_count; i++) {
        const Scores own = clubs_scores(&balance->clubs[i], 1, HEADLINE_STRENGTH, balance->start);
        lowest = fmin(lowest, own.from[balance->start].value);
        highest = fmax(highest, own.from[balance->start].value);
    }
    buffer_printf(out,
                  "\n%d pairs of bots each learned the game and found their own openings. Their "
                  "scores run from %.0f%% to %.0f%%, and the 95%% intervals in brackets allow for "
                  "that.",
                  balance->club_count, 100 * lowest, 100 * highest);
    if (balance->plan.nodes == USUAL_STRENGTH) {
        buffer_add(out, " The verdict's players are about as strong as level 6.");
    }
    if (balance->weak_nets > 0) {
        buffer_printf(out,
                      " %d of their %d nets did not beat the ordinary evaluation, which played "
                      "instead.",
                      balance->weak_nets, CLUB_NETS * balance->club_count);
    }
    buffer_add(out, "\n");
}

static void draw_openings(Document *document, const Balance *balance, const Rules *rules) {
    const Openings *openings = &balance->openings;
    Map map = {
        "Openings",
        "Orange's score in per cent: below, with its head there against Blue's best answer; "
        "above, with Blue's head there against Orange's best. These are from the quick games "
        "that picked the openings.",
        rules, .scores = true};
    const Pairing best = openings_strongest(openings, 1).items[0];
    for (Space space = 0; space < rules->board.spaces; space++) {
        map.values[space] = NO_SCORE;
    }
    for (int blue = 0; blue < openings->counts[BLUE]; blue++) {
        map.values[openings->heads[BLUE][blue]] =
            lround(100 * openings_score(openings, (Pairing){best.orange, blue}));
    }
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        const Space head = openings->heads[ORANGE][orange];
        map.values[head] = lround(100 * openings_score(openings, openings_reply(openings, orange)));
        if (openings->mirrored) {
            map.values[space_mirrored(&rules->board, head)] = map.values[head];
        }
    }
    document->format->maps(document, &map, 1);
}

void write_balance_report(Document *document, const Balance *balance, const Rules *rules,
                          bool full) {
    Buffer *text = &document->text;
    document_begin(document, "The balance of", rules->settings.variant.name);
    buffer_printf(text, "%s: %" PRId64 " games between trained bots, seed %" PRIu64,
                  rules->settings.variant.name, balance->games, balance->plan.seed);
    document_put_heading(document);
    balance_write_verdict(text, balance, rules);
    buffer_add(text, " ");
    write_trend(text, balance);
    document_put_text(document);

    write_strengths(text, balance);
    document_put_table(document);
    if (rules_placings(rules) > 0) {
        write_other_starts(text, balance, rules);
    }
    write_method(text, balance);
    document_put_text(document);
    if (rules_placings(rules) > 0 && (full || document_is_page(document))) {
        draw_openings(document, balance, rules);
    }
    if (document_is_page(document)) {
        document->format->rules(document, rules);
    }
}

/* Takes the object over, and returns it. */
static json_t *with_scores(json_t *object, const Scores *scores) {
    json_object_set_new(object, "undecided", estimate_json(scores->undecided));
    for (StartKind start = 0; start < START_KINDS; start++) {
        json_object_set_new(object, start_words[start], estimate_json(scores->from[start]));
    }
    return object;
}

static bool is_among(Pairing pairing, const Picks *picks) {
    for (int i = 0; i < picks->count; i++) {
        if (picks->items[i].orange == pairing.orange && picks->items[i].blue == pairing.blue) {
            return true;
        }
    }
    return false;
}

static json_t *openings_json(const Openings *openings, const Rules *rules) {
    if (rules_placings(rules) == 0) {
        return json_array();
    }
    const Board *board = &rules->board;
    const Picks strong = openings_strongest(openings, STRONG_PICKS);
    const Picks even = openings_evenest(openings, EVEN_PICKS);
    json_t *list = json_array();
    for (Pairing at = {0, 0}; at.orange < openings->counts[ORANGE]; at.orange++) {
        for (at.blue = 0; at.blue < openings->counts[BLUE]; at.blue++) {
            const Opening opening = openings_heads(openings, at);
            if (openings->possible[at.orange][at.blue]) {
                json_t *item = json_pack("{ss ss sf sb sb}", "orange",
                                         space_name(board, opening.heads[ORANGE]).text, "blue",
                                         space_name(board, opening.heads[BLUE]).text, "score",
                                         openings_score(openings, at), "strong",
                                         is_among(at, &strong), "even", is_among(at, &even));
                json_array_append_new(list, item);
            }
        }
    }
    return list;
}

json_t *balance_json(const Balance *balance, const Rules *rules) {
    json_t *strengths = json_array();
    json_t *clubs = json_array();
    for (int strength = 0; strength < STRENGTHS; strength++) {
        json_array_append_new(strengths,
                              with_scores(json_pack("{si}", "nodes", nodes_at(balance, strength)),
                                          &balance->by_strength[strength]));
    }
    for (int i = 0; i < balance->club_count; i++) {
        const Scores own = clubs_scores(&balance->clubs[i], 1, HEADLINE_STRENGTH, balance->start);
        json_array_append_new(clubs, with_scores(json_object(), &own));
    }
    json_t *object =
        json_pack("{ss sI ss ss ss? sb si so so so so}", "name", rules->settings.variant.name,
                  "games", (json_int_t)balance->games, "start", start_words[balance->start],
                  "verdict", verdict_words[balance->verdict], "reason", doubts[balance->doubt],
                  "proven", balance->proven_winner != NOBODY, "trend", balance->trend, "trained",
                  with_scores(json_object(), balance_headline(balance)), "nets", clubs, "strengths",
                  strengths, "openings", openings_json(&balance->openings, rules));
    return with_scores(object, balance_headline(balance));
}
