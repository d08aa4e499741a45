#include "coach/analysis_text.h"

#include "notation/move_text.h"
#include "notation/telling.h"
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

static void write_alternatives(Buffer *out, const Rules *rules, const PlyVerdict *verdict) {
    for (int i = 0; i < verdict->alternative_count; i++) {
        buffer_add_separator(out, i, verdict->alternative_count, "or");
        buffer_printf(out, "\"%s\"", move_text(&rules->board, verdict->alternatives[i]).text);
    }
}

void analysis_explain(Buffer *out, const Analysis *analysis, const Rules *rules, int ply) {
    const PlyVerdict *after = &analysis->verdicts[ply];
    const ProvenResult before = analysis->verdicts[ply - 1].proof;
    if (after->mark == MARK_MISTAKE) {
        buffer_add(out, "A mistake (estimate): ");
        write_alternatives(out, rules, after);
        buffer_add(out, " looks better.");
        return;
    }
    if (after->mark == MARK_MISSED_WIN) {
        buffer_printf(out, "Missed a forced win in %d %s (proven), by ", before.plies,
                      plies_word(before.plies));
        write_alternatives(out, rules, after);
        buffer_add(out, ".");
        return;
    }
    buffer_add(out,
               after->mark == MARK_BLUNDER ? "A blunder (proven): " : "Lost the game (proven): ");
    if (after->proof.plies == 0) {
        buffer_add(out, "it loses on the spot. ");
    } else {
        buffer_printf(out, "it loses by force within %d %s. ", after->proof.plies,
                      plies_word(after->proof.plies));
    }
    write_alternatives(out, rules, after);
    if (before.winner != NOBODY) {
        buffer_printf(out, " would have won within %d %s.", before.plies, plies_word(before.plies));
    } else {
        buffer_printf(out, " would have saved it for at least %d %s%s.", after->horizon,
                      plies_word(after->horizon),
                      rules->settings.end.tiebreak == TIEBREAK_LONGER ? ", the tiebreak aside"
                                                                      : "");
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
    if (rules_have_chance(rules)) {
        buffer_add(out, "Food falls at random here, so only what happens on the spot is proven.\n");
    }
}
