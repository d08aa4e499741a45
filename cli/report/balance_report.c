#include "report/balance_report.h"

#include "report/data.h"
#include "variant/symmetry.h"
#include "words/ink.h"
#include "json/json.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

/* NULL for a row that would say nothing. */
static const char *start_label(const Rules *rules, StartKind start) {
    static const char *const labels[2][START_KINDS] = {
        {[START_CHOSEN] = "Orange, fixed start"},
        {
            [START_RANDOM] = "Orange, random placings",
            [START_CHOSEN] = "Orange, both place well",
            [START_SWAP] = "Chooser, pie rule",
        },
    };
    return labels[rules_placings(rules) > 0][start];
}

#define MAP_CAPTION                                                                                \
    "Orange's score in per cent: below, with its head there against Blue's best answer; above, "   \
    "with Blue's head there against Orange's best. These are from the games that picked the "      \
    "openings, so they exaggerate."

void balance_write_verdict(Buffer *out, const Balance *balance, const Rules *rules) {
    static const char *const verdicts[] = {
        [VERDICT_FAIR] = "Fair",
        [VERDICT_ORANGE] = "It favours Orange",
        [VERDICT_BLUE] = "It favours Blue",
        [VERDICT_CHOOSER] = "It favours the player who chooses",
        [VERDICT_DRAWN] = "Drawn",
        [VERDICT_UNSETTLED] = "Unsettled",
    };
    const Scores *trained = &balance->trained;
    buffer_printf(out, "%s: between trained players, ", verdicts[balance->verdict]);
    if (balance->verdict == VERDICT_DRAWN) {
        buffer_printf(out, "%s of games have no winner.", estimate_text(trained->undecided).text);
        return;
    }
    buffer_printf(out, "%s scores %s %s, and %s of games have no winner.",
                  balance->real_start == START_SWAP ? "the chooser" : "Orange",
                  estimate_text(trained->from[balance->real_start]).text,
                  balance->real_start == START_SWAP ? "under the pie rule"
                  : rules_placings(rules) > 0       ? "when both place well"
                                                    : "from the fixed start",
                  estimate_text(trained->undecided).text);
    if (balance->reason) {
        buffer_printf(out, " %c%s.", toupper(balance->reason[0]), balance->reason + 1);
    }
}

static void write_summary(Buffer *out, const Balance *balance, const Rules *rules) {
    const bool drawn = balance->verdict == VERDICT_DRAWN;
    balance_write_verdict(out, balance, rules);
    buffer_add(out, drawn                 ? " Draws make any game look fair.\n"
                    : balance->trend == 0 ? " Strength makes no clear difference.\n"
                    : balance->trend > 0  ? " The score rises with strength.\n"
                                          : " The score falls with strength.\n");
    buffer_printf(out, "%d nets learned the game apart from each other, and give ", NETS);
    for (int net = 0; net < NETS; net++) {
        const Scores *own = &balance->by_net[net];
        buffer_add_separator(out, net, NETS, "and");
        buffer_printf(out, "%.0f%%",
                      100 * (drawn ? own->undecided : own->from[balance->real_start]).value);
    }
    buffer_printf(out,
                  balance->nets_used < NETS
                      ? "; but %d did not beat the ordinary evaluation, which played instead.\n"
                      : ".\n",
                  NETS - balance->nets_used);
}

static void write_pairings(Buffer *out, const Balance *balance, const Board *board,
                           const Pairing *pairings, int count) {
    for (int i = 0; i < count; i++) {
        const Opening opening = openings_heads(&balance->openings, pairings[i]);
        buffer_add_separator(out, i, count, "and");
        buffer_printf(out, "%s against %s", space_name(board, opening.heads[ORANGE]).text,
                      space_name(board, opening.heads[BLUE]).text);
    }
}

static void write_openings(Buffer *out, const Balance *balance, const Rules *rules) {
    buffer_add(out, "Best for both, by Orange's head and Blue's: ");
    write_pairings(out, balance, &rules->board, balance->strong, balance->strong_count);
    buffer_add(out, ".\nMost even: ");
    write_pairings(out, balance, &rules->board, balance->even, balance->even_count);
    buffer_printf(out, ".\nOnly the heads are chosen%s; the tails lie at random.\n",
                  balance->openings.sampled ? ", and among a sample of their places" : "");
}

static void map_scores(const Balance *balance, const Board *board, int64_t scores[MAX_SPACES]) {
    const Openings *openings = &balance->openings;
    for (Space space = 0; space < board->spaces; space++) {
        scores[space] = NO_SCORE;
    }
    for (int blue = 0; blue < openings->counts[BLUE]; blue++) {
        scores[openings->heads[BLUE][blue]] =
            (int)lround(100 * openings_score(openings, (Pairing){balance->strong[0].orange, blue}));
    }
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        const Space head = openings->heads[ORANGE][orange];
        scores[head] =
            (int)lround(100 * openings_score(openings, openings_reply(openings, orange)));
        scores[openings->mirrored ? space_mirrored(board, head) : head] = scores[head];
    }
}

/* START_KINDS stands for the games without a winner. */
static void write_row(Buffer *out, const Balance *balance, const char *label, StartKind start) {
    buffer_add(out, label);
    for (int column = 0; column <= STRENGTHS; column++) {
        const Scores *scores =
            column < STRENGTHS ? &balance->by_strength[column] : &balance->trained;
        buffer_printf(
            out, "\t%s%s%s",
            IN_INK(start == balance->real_start && column == STRENGTHS ? INK_STRONG : INK_PLAIN,
                   estimate_text(start == START_KINDS ? scores->undecided : scores->from[start])
                       .text));
    }
    buffer_add(out, "\n");
}

static void write_scores(Buffer *out, const Balance *balance, const Rules *rules) {
    buffer_add(out, "Score (95% interval)");
    for (int strength = 0; strength < STRENGTHS; strength++) {
        buffer_printf(out, "\tcrowd:%d", balance->nodes[strength]);
    }
    buffer_add(out, "\ttrained\n");
    for (StartKind start = 0; start < START_KINDS; start++) {
        if (start_label(rules, start)) {
            write_row(out, balance, start_label(rules, start), start);
        }
    }
    write_row(out, balance, "No winner, real start", START_KINDS);
}

void write_balance_report(Document *document, const Balance *balance, const Rules *rules) {
    Buffer *text = &document->text;
    document_begin(document, "Slither balance");
    buffer_printf(text, "%s: %" PRId64 " games among bots, ordinary and trained",
                  rules->settings.variant.name, balance->games);
    document_head(document);
    write_summary(text, balance, rules);
    document_say(document);
    write_scores(text, balance, rules);
    document_tabulate(document);
    if (rules_placings(rules) > 0) {
        Map map = {"Openings", MAP_CAPTION, rules, .scores = true};
        map_scores(balance, &rules->board, map.values);
        document->format->maps(document, &map, 1);
        write_openings(text, balance, rules);
        document_say(document);
    }
    if (document->format->rules) {
        document->format->rules(document, rules, true);
    }
}

/* Takes the object over, and returns it. */
static json_t *with_scores(json_t *object, const Scores *scores) {
    json_put(&object, "undecided", estimate_json(scores->undecided));
    for (StartKind start = 0; start < START_KINDS; start++) {
        json_put(&object, start_words[start], estimate_json(scores->from[start]));
    }
    return object;
}

static bool is_among(Pairing pairing, const Pairing *picks, int count) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= picks[i].orange == pairing.orange && picks[i].blue == pairing.blue;
    }
    return found;
}

static json_t *openings_json(const Balance *balance, const Rules *rules) {
    const Openings *openings = &balance->openings;
    json_t *list = json_array();
    for (Pairing at = {0, 0}; rules_placings(rules) > 0 && at.orange < openings->counts[ORANGE];
         at.orange++) {
        for (at.blue = 0; at.blue < openings->counts[BLUE]; at.blue++) {
            const Opening opening = openings_heads(openings, at);
            if (openings->possible[at.orange][at.blue]) {
                json_push(&list,
                          json_pack("{ss ss sf sb sb}", "orange",
                                    space_name(&rules->board, opening.heads[ORANGE]).text, "blue",
                                    space_name(&rules->board, opening.heads[BLUE]).text, "score",
                                    openings_score(openings, at), "strong",
                                    is_among(at, balance->strong, balance->strong_count), "even",
                                    is_among(at, balance->even, balance->even_count)));
            }
        }
    }
    return list;
}

json_t *balance_json(const Balance *balance, const Rules *rules) {
    json_t *strengths = json_array();
    for (int strength = 0; strength < STRENGTHS; strength++) {
        json_push(&strengths, with_scores(json_pack("{si}", "nodes", balance->nodes[strength]),
                                          &balance->by_strength[strength]));
    }
    json_t *nets = json_array();
    for (int net = 0; net < NETS; net++) {
        json_push(&nets, with_scores(json_object(), &balance->by_net[net]));
    }
    json_t *object =
        with_scores(json_pack("{ss sI ss ss ss? si}", "name", rules->settings.variant.name, "games",
                              (json_int_t)balance->games, "start", start_words[balance->real_start],
                              "verdict", verdict_words[balance->verdict], "reason", balance->reason,
                              "trend", balance->trend),
                    &balance->overall);
    json_put(&object, "trained", with_scores(json_object(), &balance->trained));
    json_put(&object, "nets", nets);
    json_put(&object, "strengths", strengths);
    json_put(&object, "openings", openings_json(balance, rules));
    return object;
}
