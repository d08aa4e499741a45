#include "coach/analysis_text.h"

#include "coach/moments.h"
#include "notation/move_text.h"
#include "words/ink.h"
#include "words/names.h"

#include <string.h>

static const struct {
    const char *word;
    const char *title;
} marks[] = {
    [MARK_NONE] = {"none", ""},
    [MARK_MISTAKE] = {"mistake", "A mistake"},
    [MARK_MISSED_WIN] = {"missed-win", "A missed win"},
    [MARK_BLUNDER] = {"blunder", "A blunder"},
    [MARK_LOST_THE_GAME] = {"lost-the-game", "The game turned here"},
};

const char *mark_word(Mark mark) {
    return marks[mark].word;
}

const char *verdict_sign(const PlyVerdict *verdict) {
    return verdict_is_proven(verdict) ? "??" : "?";
}

const char *verdict_title(const PlyVerdict *verdict) {
    return marks[verdict->mark].title;
}

void verdict_explain(Buffer *out, const PlyVerdict *verdict) {
    buffer_printf(out, "%s (%s). %s", verdict_title(verdict),
                  verdict_is_proven(verdict) ? "proven" : "estimate", verdict->reason);
}

void analysis_remark(Buffer *out, const Analysis *analysis, const RecordNode *node) {
    const PlyVerdict *verdict = analysis_verdict_on(analysis, node);
    if (!verdict) {
        return;
    }
    Buffer remark = {0};
    verdict_explain(&remark, verdict);
    const Note *note = node->notes;
    while (note && strcmp(note->text, buffer_text(&remark)) != 0) {
        note = note->next;
    }
    if (!note) {
        buffer_add(out, buffer_text(&remark));
    }
    buffer_destroy_into(&remark, out);
}

static void write_heading(Buffer *out, const Record *record, const RecordNode *node) {
    const Player mover = node->effect.mover;
    const Names names = record_names(record);
    buffer_printf(out, "%sTurn %d, %s %s%s", ink_switch(ink_for(INK_ORANGE, mover)),
                  turn_of_ply(record->rules, node->ply), names.of[mover],
                  move_text(&record->rules->board, node->effect.move).text, ink_switch(INK_PLAIN));
}

static void tell_other_marks(Buffer *out, const Analysis *analysis, const Record *record) {
    bool any = false;
    for (int ply = 1; ply <= analysis->plies; ply++) {
        const PlyVerdict *verdict = &analysis->verdicts[ply];
        if (verdict->mark != MARK_NONE && !analysis_is_moment(analysis, ply)) {
            buffer_add(out, any ? "; " : "Also marked: ");
            any = true;
            write_heading(out, record, verdict->node);
            buffer_add(out, verdict_sign(verdict));
        }
    }
    if (any) {
        buffer_add(out, "\n");
    }
}

void analysis_tell(Buffer *out, const Analysis *analysis, const Record *record) {
    for (int i = 0; i < analysis->moment_count; i++) {
        const PlyVerdict *verdict = &analysis->verdicts[analysis->moments[i]];
        write_heading(out, record, verdict->node);
        buffer_printf(out, " (move %d)\n   \t", verdict->node->ply);
        verdict_explain(out, verdict);
        buffer_add(out, "\n");
    }
    if (analysis->moment_count == 0) {
        buffer_add(out, "No move stands out as a mistake.\n");
    }
    tell_other_marks(out, analysis, record);
    if (rules_have_chance(record->rules)) {
        buffer_add(out, "Food falls at random here, so only what happens on the spot is proven.\n");
    }
}
