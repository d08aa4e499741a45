/* Learns from games where the two heads are best placed. Its scores pick openings, not verdicts. */
#ifndef LAB_OPENINGS_H
#define LAB_OPENINGS_H

#include "ai/deal.h"

enum { MOST_ORANGE_HEADS = 12, MOST_BLUE_HEADS = 24 };

/* These are indexes into each player's heads. */
typedef struct {
    int orange;
    int blue;
} Pairing;

/* The pairings are in order of cost, so the best comes first. */
typedef struct {
    int count;
    Pairing items[MOST_BLUE_HEADS];
    double costs[MOST_BLUE_HEADS];
} Picks;

typedef struct {
    int counts[PLAYERS];
    Space heads[PLAYERS][MOST_BLUE_HEADS]; /* A fixed start has only NOWHERE. */
    bool mirrored; /* Of each two mirror images among Orange's heads, only one is listed. */
    bool sampled;  /* There were too many heads to try them all. */
    bool possible[MOST_ORANGE_HEADS][MOST_BLUE_HEADS];
    double games[MOST_ORANGE_HEADS][MOST_BLUE_HEADS];
    double points[MOST_ORANGE_HEADS][MOST_BLUE_HEADS];
    double scores[MOST_ORANGE_HEADS][MOST_BLUE_HEADS]; /* Orange's, set by openings_estimate. */
} Openings;

void openings_init(Openings *openings, const Rules *rules);
void openings_add_game(Openings *openings, Pairing pairing, int half_points);

void openings_estimate(Openings *openings);

/* Adds the games of other openings for the same rules. */
void openings_merge(Openings *openings, const Openings *others);

/* These draw a pairing to play next: any, one that may be best for both, or one that may be even.
 */
Pairing openings_draw_any(const Openings *openings, Rng *rng);
Pairing openings_draw_strong(const Openings *openings, Rng *rng);
Pairing openings_draw_even(const Openings *openings, Rng *rng);

/* Returns Blue's best answer to that head of Orange's. */
Pairing openings_reply(const Openings *openings, int orange);

Picks openings_strongest(const Openings *openings, int most);
Picks openings_evenest(const Openings *openings, int most);

static inline double openings_score(const Openings *openings, Pairing pairing) {
    return openings->scores[pairing.orange][pairing.blue];
}

static inline Opening openings_heads(const Openings *openings, Pairing pairing) {
    return (Opening){
        {openings->heads[ORANGE][pairing.orange], openings->heads[BLUE][pairing.blue]}};
}

#endif
