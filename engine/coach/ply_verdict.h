/* Holds what the review of a game finds: a verdict on each ply, and the moments to show. */
#ifndef COACH_PLY_VERDICT_H
#define COACH_PLY_VERDICT_H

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
    /* This runs from -1 to 1 in Orange's favour, and is an estimate unless it is proven. */
    double standing;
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

static inline Player verdict_mover(const PlyVerdict *verdict) {
    return verdict->node->effect.mover;
}

static inline bool verdict_has_choice(const PlyVerdict *verdict) {
    return verdict->better.effect.move != NO_MOVE;
}

#endif
