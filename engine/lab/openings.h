/* What games have shown of each pair of places for the heads. It is for picking, never for scoring.
 */
#ifndef LAB_OPENINGS_H
#define LAB_OPENINGS_H

#include "ai/deal.h"

enum { MOST_ORANGE_HEADS = 12, MOST_BLUE_HEADS = 24 };

/* Indexes into the heads. */
typedef struct {
    int orange;
    int blue;
} Pairing;

typedef struct {
    int counts[PLAYERS];
    Space heads[PLAYERS][MOST_BLUE_HEADS]; /* with fixed starts, one NOWHERE each */
    bool mirrored; /* Orange's heads on the right are left to their images */
    bool sampled;  /* there were too many heads to try them all */
    bool possible[MOST_ORANGE_HEADS][MOST_BLUE_HEADS];
    double games[MOST_ORANGE_HEADS][MOST_BLUE_HEADS];
    double points[MOST_ORANGE_HEADS][MOST_BLUE_HEADS];
    double scores[MOST_ORANGE_HEADS][MOST_BLUE_HEADS]; /* Orange's, as last estimated */
} Openings;

void openings_init(Openings *openings, const Rules *rules);
void openings_add_game(Openings *openings, Pairing pairing, int half_points);

/* Brings the scores up to date. */
void openings_estimate(Openings *openings);

/* Adds the games of other openings for the same rules. */
void openings_merge(Openings *openings, const Openings *others);

/* Each draws a pairing to play next: any; one that may be best for both; one that may be even. */
Pairing openings_draw_any(const Openings *openings, Rng *rng);
Pairing openings_draw_strong(const Openings *openings, Rng *rng);
Pairing openings_draw_even(const Openings *openings, Rng *rng);

/* Blue's best answer to that head of Orange's. */
Pairing openings_reply(const Openings *openings, int orange);

/* These fill in up to `most`, the best first, and count them. */
int openings_strongest(const Openings *openings, Pairing *picks, int most);
int openings_evenest(const Openings *openings, Pairing *picks, int most);

static inline double openings_score(const Openings *openings, Pairing pairing) {
    return openings->scores[pairing.orange][pairing.blue];
}

static inline Opening openings_heads(const Openings *openings, Pairing pairing) {
    return (Opening){
        {openings->heads[ORANGE][pairing.orange], openings->heads[BLUE][pairing.blue]}};
}

#endif
