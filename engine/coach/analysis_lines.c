#include "coach/analysis_lines.h"

#include "ai/solve.h"

enum { NODES_A_LINE = 5000000 };

static bool add_line(Cursor *cursor, const Move *line, int length) {
    bool ok = true;
    for (int i = 0; ok && i < length && !game_over(&cursor->game); i++) {
        ok = cursor_explore(cursor, line[i], &(MoveEffect){0});
    }
    return ok;
}

static bool add_forced_line(Cursor *cursor, Prover *prover, int most_plies) {
    if (game_over(&cursor->game)) {
        return true;
    }
    prover_begin(prover, &cursor->game.position, NODES_A_LINE, NULL);
    prover->history = &cursor->game;
    const ProvenResult end = prover_forced_end(prover, most_plies);
    Move line[MAX_PROOF_PLIES];
    prover_allow(prover, NODES_A_LINE);
    return add_line(cursor, line, is_forced(end) ? forced_line(prover, end, line) : 0);
}

static bool add_lines_of(const PlyVerdict *before, const PlyVerdict *after, Cursor *cursor,
                         Prover *prover) {
    RecordNode *parent = after->node->parent;
    const Player mover = after->node->effect.mover;
    const RecordNode *end = cursor->record->end;
    const bool game_shows_it = end->result.loser == mover &&
                               end->ply == after->node->ply + after->proof.plies &&
                               move_slides(end->effect.move);
    return cursor_goto(cursor, parent) &&
           cursor_explore(cursor, after->alternatives[0], &(MoveEffect){0}) &&
           (before->proof.winner != mover ||
            add_forced_line(cursor, prover, before->proof.plies)) &&
           (after->proof.loser != mover || game_shows_it ||
            (cursor_goto(cursor, parent->next) &&
             add_forced_line(cursor, prover, after->proof.plies)));
}

static bool add_better_line(const Analysis *analysis, Cursor *cursor) {
    const LikelyLine *line = &analysis->better_line;
    return line->length == 0 ||
           (cursor_goto(cursor, analysis->verdicts[analysis->turning_point.ply].node->parent) &&
            add_line(cursor, line->moves, line->length));
}

bool analysis_add_lines(const Analysis *analysis, Cursor *cursor) {
    RecordNode *place = cursor->node;
    Prover *prover = prover_new(NODES_A_LINE);
    bool ok = prover != NULL;
    for (int ply = 1; ok && ply <= analysis->plies; ply++) {
        const PlyVerdict *verdict = &analysis->verdicts[ply];
        ok = verdict->mark == MARK_NONE || verdict->alternative_count == 0 ||
             add_lines_of(verdict - 1, verdict, cursor, prover);
    }
    prover_free(prover);
    ok = ok && add_better_line(analysis, cursor);
    return cursor_goto(cursor, place) && ok;
}

const PlyVerdict *analysis_verdict_on(const Analysis *analysis, const RecordNode *node) {
    const PlyVerdict *verdict =
        analysis->verdicts && node->ply <= analysis->plies ? &analysis->verdicts[node->ply] : NULL;
    return verdict && verdict->node == node && verdict->mark != MARK_NONE ? verdict : NULL;
}
