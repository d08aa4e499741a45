#include "lab/openings.h"

#include "moves/placing_list.h"
#include "variant/symmetry.h"

#include <math.h>

/* What a pairing's two heads score elsewhere counts for this many games of its own. */
#define PRIOR_GAMES 8.0

static void list_heads(Openings *openings, const Rules *rules, Player player, int most) {
    const Placings *placings = &rules->placings->of[player];
    Space all[MAX_SPACES] = {NOWHERE};
    int count = 0;
    for (int i = 0; i < placings->count; i++) {
        const Space head = move_head(placings->moves[i]);
        const bool is_image =
            player == ORANGE && openings->mirrored && space_mirrored(&rules->board, head) < head;
        if (!is_image && (count == 0 || all[count - 1] != head)) {
            all[count++] = head;
        }
    }
    openings->counts[player] = clamp_int(count, 1, most);
    openings->sampled |= count > most;
    for (int i = 0; i < openings->counts[player]; i++) {
        openings->heads[player][i] = all[(2 * i + 1) * count / (2 * openings->counts[player])];
    }
}

void openings_init(Openings *openings, const Rules *rules) {
    *openings = (Openings){.mirrored = rules_mirror_sideways(rules)};
    list_heads(openings, rules, ORANGE, MOST_ORANGE_HEADS);
    list_heads(openings, rules, BLUE, MOST_BLUE_HEADS);
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        for (int blue = 0; blue < openings->counts[BLUE]; blue++) {
            openings->possible[orange][blue] =
                openings->counts[BLUE] == 1 ||
                openings->heads[ORANGE][orange] != openings->heads[BLUE][blue];
        }
    }
    openings_estimate(openings);
}

void openings_add_game(Openings *openings, Pairing pairing, int half_points) {
    openings->games[pairing.orange][pairing.blue]++;
    openings->points[pairing.orange][pairing.blue] += half_points / 2.0;
}

static double blend(const Openings *openings, int orange, int blue, double prior) {
    return (openings->points[orange][blue] + PRIOR_GAMES * prior) /
           (openings->games[orange][blue] + PRIOR_GAMES);
}

/* Every pairing counts alike in a head's mean, however many games it has had. */
void openings_estimate(Openings *openings) {
    const int rows = openings->counts[ORANGE];
    const int columns = openings->counts[BLUE];
    double of_orange[MOST_ORANGE_HEADS] = {0};
    double of_blue[MOST_BLUE_HEADS] = {0};
    double overall = 0;
    for (int orange = 0; orange < rows; orange++) {
        for (int blue = 0; blue < columns; blue++) {
            const double score = blend(openings, orange, blue, 0.5);
            of_orange[orange] += score / columns;
            of_blue[blue] += score / rows;
            overall += score / (rows * columns);
        }
    }
    for (int orange = 0; orange < rows; orange++) {
        for (int blue = 0; blue < columns; blue++) {
            openings->scores[orange][blue] =
                blend(openings, orange, blue,
                      fmin(fmax(of_orange[orange] + of_blue[blue] - overall, 0), 1));
        }
    }
}

void openings_merge(Openings *openings, const Openings *others) {
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        for (int blue = 0; blue < openings->counts[BLUE]; blue++) {
            openings->games[orange][blue] += others->games[orange][blue];
            openings->points[orange][blue] += others->points[orange][blue];
        }
    }
}

static double uncertainty(const Openings *openings, Pairing pairing) {
    return 0.5 / sqrt(openings->games[pairing.orange][pairing.blue] + PRIOR_GAMES);
}

/* Draws a score that the pairing could well have (Thompson sampling), or without `rng` its mean. */
static double plausible_score(const Openings *openings, Pairing pairing, Rng *rng) {
    enum { DICE = 3, SIDES = 1000 };
    if (!rng) {
        return openings_score(openings, pairing);
    }
    double deviation = -DICE;
    for (int die = 0; die < DICE; die++) {
        deviation += 2.0 * rng_below(rng, SIDES) / SIDES;
    }
    return openings_score(openings, pairing) + deviation * uncertainty(openings, pairing);
}

static Pairing plausible_reply(const Openings *openings, int orange, Rng *rng) {
    Pairing best = {orange, 0};
    double lowest = INFINITY;
    for (Pairing pairing = best; pairing.blue < openings->counts[BLUE]; pairing.blue++) {
        const double score = plausible_score(openings, pairing, rng);
        if (openings->possible[orange][pairing.blue] && score < lowest) {
            lowest = score;
            best = pairing;
        }
    }
    return best;
}

Pairing openings_reply(const Openings *openings, int orange) {
    return plausible_reply(openings, orange, NULL);
}

Pairing openings_draw_any(const Openings *openings, Rng *rng) {
    Pairing pairing;
    do {
        pairing.orange = rng_below(rng, openings->counts[ORANGE]);
        pairing.blue = rng_below(rng, openings->counts[BLUE]);
    } while (!openings->possible[pairing.orange][pairing.blue]);
    return pairing;
}

Pairing openings_draw_strong(const Openings *openings, Rng *rng) {
    int best = 0;
    double highest = -INFINITY;
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        const double score = plausible_score(openings, openings_reply(openings, orange), rng);
        if (score > highest) {
            highest = score;
            best = orange;
        }
    }
    return plausible_reply(openings, best, rng);
}

Pairing openings_draw_even(const Openings *openings, Rng *rng) {
    enum { CONTENDERS = 12 };
    const Picks contenders = openings_evenest(openings, CONTENDERS);
    return contenders.items[rng_below(rng, contenders.count)];
}

/* Keeps the pairing if it is among the `most` cheapest so far. */
static void offer(Picks *picks, int most, Pairing pairing, double cost) {
    most = min_int(most, COUNT_OF(picks->items));
    int at = picks->count;
    for (; at > 0 && picks->costs[at - 1] > cost; at--) {
        if (at < most) {
            picks->items[at] = picks->items[at - 1];
            picks->costs[at] = picks->costs[at - 1];
        }
    }
    if (at < most) {
        picks->items[at] = pairing;
        picks->costs[at] = cost;
    }
    picks->count = min_int(picks->count + 1, most);
}

Picks openings_strongest(const Openings *openings, int most) {
    Picks picks = {0};
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        const Pairing pairing = openings_reply(openings, orange);
        offer(&picks, most, pairing, -openings_score(openings, pairing));
    }
    return picks;
}

/* Uncertainty counts against a pairing, so that a little-played one does not pass for even. */
Picks openings_evenest(const Openings *openings, int most) {
    Picks picks = {0};
    for (Pairing pairing = {0, 0}; pairing.orange < openings->counts[ORANGE]; pairing.orange++) {
        for (pairing.blue = 0; pairing.blue < openings->counts[BLUE]; pairing.blue++) {
            if (openings->possible[pairing.orange][pairing.blue]) {
                const double lean = fabs(openings_score(openings, pairing) - 0.5);
                offer(&picks, most, pairing, lean + uncertainty(openings, pairing));
            }
        }
    }
    return picks;
}
