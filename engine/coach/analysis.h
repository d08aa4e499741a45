/*
 * Reviews a game: who stood better after each move, and the few moments that decided it. The work
 * is done in short steps, so that a front end can show progress and stop at any time.
 */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/judge.h"
#include "game/record.h"

enum { MOST_MOMENTS = 3, MOST_ALTERNATIVES = 3 };

typedef enum {
    MARK_NONE,
    MARK_MISTAKE,       /* A mistake is only an estimate. */
    MARK_MISSED_WIN,    /* A missed win and a blunder are proven. */
    MARK_BLUNDER,       /* The move loses by force, and another is not known to. */
    MARK_LOST_THE_GAME, /* A decided game has one such turning point. */
} Mark;

/* A verdict covers one ply, and the position that it led to. */
typedef struct {
    const RecordNode *node;
    double
        standing; /* It runs from -1 to 1 in Orange's favour, and is an estimate unless proven. */
    ProvenResult proof;

    Standing played;
    /* This is the best of the other moves. Its move is NO_MOVE if there was no other. */
    Standing better;
    /* The better move comes first, and then others that are proven to be as good. */
    Move alternatives[MOST_ALTERNATIVES];
    int alternative_count;
    int looks; /* The move has been judged this often, each time harder. */

    Mark mark;
    char *reason;      /* It says in whole sentences why the move is marked. */
    Move *better_line; /* A marked move may have a line that shows how to do better. */
    int better_line_length;
} PlyVerdict;

/* A zeroed Analysis stands for none. */
typedef struct {
    PlyVerdict *verdicts; /* There is one for each ply from 0. */
    int plies;
    int turning_point;         /* It is the ply of the move that lost the game, or 0. */
    int moments[MOST_MOMENTS]; /* They are plies, with the turning point first. */
    int moment_count;
    bool trained;            /* With a net, standings are real chances of winning. */
    struct Analyst *analyst; /* This is NULL once the work is done. */
} Analysis;

/* These return false if memory runs out. The net may be NULL. The record must not change. */
bool analysis_begin(Analysis *analysis, const Record *record, const Net *net);
bool analysis_step(Analysis *analysis);
/* Does the whole analysis in one call. */
bool analyse(Analysis *analysis, const Record *record, const Net *net);

void analysis_destroy(Analysis *analysis);

int analysis_percent_done(const Analysis *analysis);

static inline bool analysis_is_done(const Analysis *analysis) {
    return analysis->verdicts && !analysis->analyst;
}

/* Returns NULL unless the node is a marked move of the main line. The analysis may be none. */
const PlyVerdict *analysis_verdict_on(const Analysis *analysis, const RecordNode *node);

static inline Player verdict_mover(const PlyVerdict *verdict) {
    return verdict->node->effect.mover;
}

static inline bool verdict_has_choice(const PlyVerdict *verdict) {
    return verdict->better.effect.move != NO_MOVE;
}

#endif
