/* Who stood better through a game, and where it turned. */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "ai/proof.h"
#include "coach/turning_point.h"
#include "game/record.h"

enum { MOST_ALTERNATIVES = 3, IDEA_SIZE = 512, LIKELY_PLIES = 6 };

typedef enum {
    MARK_NONE,
    MARK_MISTAKE,       /* by estimate only */
    MARK_MISSED_WIN,    /* proven, as is the next */
    MARK_BLUNDER,       /* allowed a forced loss */
    MARK_LOST_THE_GAME, /* the turning point */
} Mark;

/* The position after a ply, and a verdict on the move that led to it. */
typedef struct {
    const RecordNode *node;
    int orange_length;
    ProvenResult proof; /* unless forced, `plies` is how far the proof looked */
    double standing;    /* for Orange, from -1 to 1; an estimate unless there is a proof */
    Move favourite;     /* the search's choice from here */
    Mark mark;
    int alternative_count;
    Move alternatives[MOST_ALTERNATIVES];
    int horizon; /* no loss within so many plies follows a blunder's alternatives; 0 if that is not
                    proven */
} PlyVerdict;

/* A move, and how the search would go on from it for both players. */
typedef struct {
    int length; /* less than LIKELY_PLIES if the game ends */
    Move moves[LIKELY_PLIES];
    int lead; /* at its end, in segments, of whoever began it */
} LikelyLine;

typedef struct {
    PlyVerdict *verdicts; /* one for each ply from 0; release with free */
    int plies;
    TurningPoint turning_point;
    LikelyLine better_line; /* from its better move, where nothing is proven */
    char idea[IDEA_SIZE];   /* why that move lost, in sentences */
    bool trained; /* so a standing is a chance of winning, stretched to run from -1 to 1 */
} Analysis;

/* `done`, unless NULL, counts the moves as it goes. False if stopped or out of memory. */
bool analyse(Analysis *analysis, const Record *record, uint64_t seed, const atomic_bool *stop,
             atomic_llong *done);

#endif
