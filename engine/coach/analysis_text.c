#include "coach/analysis_text.h"

#include "notation/move_text.h"
#include "record/telling.h"
#include "words/ink.h"

const char *mark_word(Mark mark) {
    static const char *const words[] = {
        [MARK_NONE] = "none",
        [MARK_MISTAKE] = "mistake",
        [MARK_MISSED_WIN] = "missed-win",
        [MARK_BLUNDER] = "blunder",
        [MARK_LOST_THE_GAME] = "lost-the-game",
    };
    return words[mark];
}

const char *verdict_sign(const PlyVerdict *verdict) {
    return verdict->mark == MARK_MISTAKE ||
                   (verdict->mark == MARK_LOST_THE_GAME && verdict->horizon == 0)
               ? "?"
               : "??";
}

static void write_alternatives(Buffer *out, const Rules *rules, const PlyVerdict *verdict) {
    for (int i = 0; i < verdict->alternative_count; i++) {
        buffer_add_separator(out, i, verdict->alternative_count, "or");
        buffer_printf(out, "\"%s\"", move_text(&rules->board, verdict->alternatives[i]).text);
    }
}

static const char *const openings[] = {
    [MARK_NONE] = "",
    [MARK_MISTAKE] = "A mistake (estimate): ",
    [MARK_MISSED_WIN] = "Missed a forced win in ",
    [MARK_BLUNDER] = "A blunder (proven): ",
    [MARK_LOST_THE_GAME] = "Lost the game (",
};

static void write_turns(Buffer *out, const Rules *rules, int plies) {
    const int turns = turns_in_plies(rules, plies);
    buffer_printf(out, "%d turn%s", turns, plural(turns));
}

static void write_forced_loss(Buffer *out, const Rules *rules, const PlyVerdict *after) {
    buffer_add(out, after->proof.plies == 0 ? "it loses on the spot" : "it loses by force within ");
    if (after->proof.plies > 0) {
        write_turns(out, rules, after->proof.plies + 1);
    }
    buffer_add(out, ". ");
}

static void explain_blunder(Buffer *out, const Rules *rules, const PlyVerdict *after) {
    const ProvenResult before = after[-1].proof;
    write_forced_loss(out, rules, after);
    write_alternatives(out, rules, after);
    buffer_add(out, before.winner != NOBODY ? " would have won within "
                                            : " would have saved it for at least ");
    write_turns(out, rules, before.winner != NOBODY ? before.plies : after->horizon);
    buffer_add(out, before.winner == NOBODY && rules->settings.end.tiebreak == TIEBREAK_LONGER
                        ? ", the tiebreak aside."
                        : ".");
}

static void explain_estimated_loss(Buffer *out, const Analysis *analysis, const Rules *rules,
                                   const PlyVerdict *after) {
    const TurningPoint *point = &analysis->turning_point;
    const char *loser = player_name(after->node->effect.mover);
    if (after->alternative_count == 0) {
        buffer_printf(out, "%s looks already lost, whatever is played.", loser);
        return;
    }
    if (is_forced(after->proof)) {
        write_forced_loss(out, rules, after);
    } else if (analysis->trained) {
        buffer_printf(out, "%s's chances fall from %.0f%% to %.0f%%. ", loser, 100 * point->before,
                      100 * point->after);
    } else {
        buffer_printf(out, "%s never recovers. ", loser);
    }
    write_alternatives(out, rules, after);
    buffer_add(out, " looks better.");
}

void analysis_explain(Buffer *out, const Analysis *analysis, const Rules *rules, int ply) {
    const PlyVerdict *after = &analysis->verdicts[ply];
    buffer_add(out, openings[after->mark]);
    if (after->mark == MARK_MISTAKE) {
        write_alternatives(out, rules, after);
        buffer_add(out, " looks better.");
    } else if (after->mark == MARK_MISSED_WIN) {
        write_turns(out, rules, after[-1].proof.plies);
        buffer_add(out, " (proven), by ");
        write_alternatives(out, rules, after);
        buffer_add(out, ".");
    } else if (after->mark == MARK_BLUNDER || after->horizon > 0) {
        buffer_add(out, after->mark == MARK_BLUNDER ? "" : "proven): ");
        explain_blunder(out, rules, after);
    } else {
        buffer_add(out, "estimate): ");
        explain_estimated_loss(out, analysis, rules, after);
    }
    buffer_printf(out, after->mark == MARK_LOST_THE_GAME && analysis->idea[0] ? " %s" : "",
                  analysis->idea);
}

bool node_has_verdict(const RecordNode *node) {
    bool found = false;
    for (const Note *note = node->notes; note; note = note->next) {
        for (Mark mark = MARK_MISTAKE; mark <= MARK_LOST_THE_GAME; mark++) {
            found |= slice_starts(slice_of(note->text), openings[mark]);
        }
    }
    return found;
}

static bool was_already_lost(const Analysis *analysis, int ply) {
    return analysis->turning_point.ply > 0 && ply > analysis->turning_point.ply &&
           analysis->verdicts[ply - 1].proof.loser == analysis->verdicts[ply].node->effect.mover;
}

void analysis_remark(Buffer *out, const Analysis *analysis, const Rules *rules,
                     const RecordNode *node) {
    if (!analysis->verdicts || node->ply > analysis->plies ||
        analysis->verdicts[node->ply].node != node || node_has_verdict(node)) {
        return;
    }
    if (analysis->verdicts[node->ply].mark != MARK_NONE) {
        analysis_explain(out, analysis, rules, node->ply);
        buffer_add(out, "\n");
    } else if (was_already_lost(analysis, node->ply)) {
        buffer_add(out, "Already lost (proven): no move could have saved it.\n");
    }
}

static void tell_already_lost(Buffer *out, const Analysis *analysis, const Rules *rules) {
    int first = 0;
    for (int ply = analysis->plies; ply > 0; ply--) {
        const bool by_loser = analysis->verdicts[ply].node->effect.mover ==
                              analysis->verdicts[analysis->plies].node->result.loser;
        if (by_loser && !was_already_lost(analysis, ply)) {
            break;
        }
        first = by_loser ? ply : first;
    }
    if (first > 0) {
        buffer_printf(out, "From turn %d on, %s was already lost (proven).\n",
                      turn_of_ply(rules, first),
                      player_name(analysis->verdicts[first].node->effect.mover));
    }
}

void analysis_tell(Buffer *out, const Analysis *analysis, const Rules *rules) {
    const int start = out->length;
    for (int ply = 1; ply <= analysis->plies; ply++) {
        const RecordNode *node = analysis->verdicts[ply].node;
        if (analysis->verdicts[ply].mark != MARK_NONE) {
            buffer_add(out, ink_switch(ink_for(INK_ORANGE, node->effect.mover)));
            write_move_name(out, rules, node, BY_TURNS);
            buffer_printf(out, "%s\n   \t", ink_switch(INK_PLAIN));
            analysis_explain(out, analysis, rules, ply);
            buffer_add(out, "\n");
        }
    }
    buffer_add(out, out->length == start ? "No move stands out as a mistake.\n" : "");
    tell_already_lost(out, analysis, rules);
    if (rules_have_chance(rules)) {
        buffer_add(out, "Food falls at random here, so only what happens on the spot is proven.\n");
    }
}
