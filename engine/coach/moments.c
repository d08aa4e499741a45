#include "coach/moments.h"

#include <math.h>

/* These are chances of winning. */
#define LEVEL 0.45
#define LOSING 0.35
#define MISTAKE 0.2
#define WORTH_SHOWING 0.08

/* Returns the chance of winning that the move gave away. Giving up a lost game costs nothing. */
static double cost_of(const PlyVerdict *verdict) {
    const Move move = verdict->played.effect.move;
    if (!verdict_has_choice(verdict) || move_kind(move) == MOVE_DRAW ||
        (move_is_declaration(move) && verdict->better.chance < LOSING)) {
        return 0;
    }
    return fmax(verdict->better.chance - verdict->played.chance, 0);
}

static Mark mark_of(const PlyVerdict *verdict) {
    if (!verdict_has_choice(verdict) || !move_slides(verdict->played.effect.move)) {
        return MARK_NONE;
    }
    if (verdict->played.outcome == OUTCOME_LOSS && verdict->better.outcome != OUTCOME_LOSS) {
        return MARK_BLUNDER;
    }
    if (verdict->better.outcome == OUTCOME_WIN && verdict->played.outcome != OUTCOME_WIN &&
        verdict->played.chance < 1 - WORTH_SHOWING) {
        return MARK_MISSED_WIN;
    }
    /* A glance is too rough to blame a move by itself. */
    if (verdict->looks > 1 && cost_of(verdict) > MISTAKE) {
        return MARK_MISTAKE;
    }
    return MARK_NONE;
}

/* A slip in a game that was still open decides more than a larger one in a game that was not. */
static double weight_of(const PlyVerdict *verdict) {
    return verdict->better.chance >= LOSING ? cost_of(verdict) : cost_of(verdict) / 3;
}

int find_turning_point(const Analysis *analysis) {
    const Player loser = analysis->verdicts[analysis->plies].node->result.loser;
    int found = 0;
    for (int ply = analysis->plies; ply > 0; ply--) {
        const PlyVerdict *verdict = &analysis->verdicts[ply];
        if (verdict_mover(verdict) != loser ||
            move_kind(verdict->played.effect.move) == MOVE_PLACE) {
            continue;
        }
        if (found == 0 || weight_of(verdict) >= weight_of(&analysis->verdicts[found])) {
            found = ply;
        }
        if (verdict->better.chance >= LEVEL &&
            cost_of(&analysis->verdicts[found]) >= WORTH_SHOWING) {
            break;
        }
    }
    return found;
}

bool analysis_is_moment(const Analysis *analysis, int ply) {
    for (int i = 0; i < analysis->moment_count; i++) {
        if (analysis->moments[i] == ply) {
            return true;
        }
    }
    return false;
}

/* The winner's slips did not decide the game, so they must be larger to be shown. */
static double interest_of(const Analysis *analysis, int ply) {
    const PlyVerdict *verdict = &analysis->verdicts[ply];
    const Player winner = analysis->verdicts[analysis->plies].node->result.winner;
    return verdict_mover(verdict) == winner ? cost_of(verdict) / 3 : cost_of(verdict);
}

/* A slip that is made again and again teaches only once. */
static bool repeats_a_moment(const Analysis *analysis, int ply) {
    const MoveEffect *slip = &analysis->verdicts[ply].node->effect;
    for (int i = 0; i < analysis->moment_count; i++) {
        const MoveEffect *shown = &analysis->verdicts[analysis->moments[i]].node->effect;
        if (shown->mover == slip->mover && shown->origin == slip->origin &&
            shown->move == slip->move) {
            return true;
        }
    }
    return false;
}

/* Returns the ply whose interest is furthest above `most`, or 0 if there is none. */
static int most_interesting(const Analysis *analysis, bool looked_at, double most) {
    int found = 0;
    for (int ply = 1; ply <= analysis->plies; ply++) {
        if ((analysis->verdicts[ply].looks > 1) == looked_at && !repeats_a_moment(analysis, ply) &&
            interest_of(analysis, ply) > most) {
            found = ply;
            most = interest_of(analysis, ply);
        }
    }
    return found;
}

int next_to_look_at(const Analysis *analysis) {
    return most_interesting(analysis, false, WORTH_SHOWING / 2);
}

void choose_moments(Analysis *analysis) {
    for (int ply = 1; ply <= analysis->plies; ply++) {
        analysis->verdicts[ply].mark = mark_of(&analysis->verdicts[ply]);
    }
    analysis->turning_point = find_turning_point(analysis);
    if (analysis->turning_point > 0) {
        analysis->verdicts[analysis->turning_point].mark = MARK_LOST_THE_GAME;
        analysis->moments[analysis->moment_count++] = analysis->turning_point;
    }
    while (analysis->moment_count < MOST_MOMENTS) {
        const int ply = most_interesting(analysis, true, WORTH_SHOWING);
        if (ply == 0) {
            break;
        }
        analysis->moments[analysis->moment_count++] = ply;
        if (analysis->verdicts[ply].mark == MARK_NONE) {
            analysis->verdicts[ply].mark = MARK_MISTAKE;
        }
    }
}

bool verdict_is_proven(const PlyVerdict *verdict) {
    const Mark mark = mark_of(verdict);
    return mark == MARK_BLUNDER || mark == MARK_MISSED_WIN;
}
