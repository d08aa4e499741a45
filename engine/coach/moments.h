/* Marks the moves of an analysis, and picks the few that are worth showing. */
#ifndef COACH_MOMENTS_H
#define COACH_MOMENTS_H

#include "coach/ply_verdict.h"

/* Returns the costliest of the loser's plies since the game was last level, or 0 if none lost. */
int find_turning_point(const Analysis *analysis);

/* Returns the ply that most deserves a long look and has not had one, or 0. */
int next_to_look_at(const Analysis *analysis);

void choose_moments(Analysis *analysis);

/* Says whether the mark rests on a proof, and not on an estimate. */
bool verdict_is_proven(const PlyVerdict *verdict);

bool analysis_is_moment(const Analysis *analysis, int ply);

#endif
