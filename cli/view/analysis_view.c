#include "view/analysis_view.h"

#include "coach/analysis_text.h"
#include "log/write.h"
#include "view/ink.h"
#include "view/json.h"
#include "view/paragraph.h"

#include <math.h>
#include <stdlib.h>

enum { WIDE_KEY = 72, HALF_HEIGHT = 4, AXIS_WIDTH = 9, WIDEST_GRAPH = 100 };

/* Where several plies share a column, the most lopsided stands for them. */
static const PlyVerdict *verdict_in_column(const Analysis *analysis, int column, int per_column) {
    const PlyVerdict *shown = &analysis->verdicts[(size_t)column * (size_t)per_column];
    for (int ply = column * per_column; ply < (column + 1) * per_column && ply <= analysis->plies;
         ply++) {
        if (fabs(analysis->verdicts[ply].standing) > fabs(shown->standing)) {
            shown = &analysis->verdicts[ply];
        }
    }
    return shown;
}

static const char *bar_glyph(const TerminalStyle *style, bool proven) {
    static const char *const glyphs[2][2] = {{":", "#"}, {"░", "█"}};
    return glyphs[style->unicode][proven];
}

static void print_graph_row(FILE *out, const TerminalStyle *style, const Analysis *analysis,
                            int level, int per_column) {
    const Player side = level > 0 ? ORANGE : BLUE;
    fputs(ink_code(style, level == 0 ? INK_FAINT : ink_for(INK_ORANGE, side)), out);
    int blanks = 0;
    for (int column = 0; column * per_column <= analysis->plies; column++) {
        const PlyVerdict *verdict = verdict_in_column(analysis, column, per_column);
        const double height = verdict->standing * HALF_HEIGHT * (level > 0 ? 1 : -1);
        if (level != 0 && height < abs(level) - 0.7) {
            blanks++;
            continue;
        }
        fprintf(out, "%*s%s", blanks, "",
                level != 0       ? bar_glyph(style, is_forced(verdict->proof))
                : style->unicode ? "─"
                                 : "-");
        blanks = 0;
    }
    fprintf(out, "%s\n", ink_code(style, INK_PLAIN));
}

static void print_graph(FILE *out, const TerminalStyle *style, const Analysis *analysis,
                        bool solo) {
    const int room = clamp_int(style->columns - AXIS_WIDTH - 1, 10, WIDEST_GRAPH);
    const int per_column = analysis->plies / room + 1;
    for (int level = HALF_HEIGHT; level >= -HALF_HEIGHT; level--) {
        const char *label = level == HALF_HEIGHT    ? (solo ? "longest" : "Orange")
                            : level == -HALF_HEIGHT ? (solo ? "lost" : "Blue")
                                                    : "";
        fprintf(out, "%*s%s", AXIS_WIDTH - 2, label, style->unicode ? " │" : " |");
        print_graph_row(out, style, analysis, level, per_column);
    }
    fprintf(out, "%*s  0", AXIS_WIDTH - 2, "move");
    for (int column = 10, width = 1; column * per_column <= analysis->plies; column += 10) {
        fprintf(out, "%*s", 10 - width, "");
        width = fprintf(out, "%d", column * per_column);
    }
    fprintf(out, "\n%*s%s estimate   %s forced, by proof%s\n\n", AXIS_WIDTH, "",
            bar_glyph(style, false), bar_glyph(style, true),
            style->columns < WIDE_KEY ? "" : "   (a ply is one player's move)");
}

void print_analysis(FILE *out, const TerminalStyle *style, const Analysis *analysis,
                    const Rules *rules) {
    print_graph(out, style, analysis, rules_solo(rules));
    Buffer text = {0};
    int marks = 0;
    for (int ply = 1; ply <= analysis->plies; ply++) {
        if (analysis->verdicts[ply].mark != MARK_NONE) {
            buffer_clear(&text);
            log_write_move(&text, rules, analysis->verdicts[ply].node);
            fprintf(out, "%s%s%s\n",
                    INKED(style, ink_for(INK_ORANGE, analysis->verdicts[ply].node->effect.mover),
                          buffer_text(&text)));
            buffer_clear(&text);
            analysis_explain(&text, analysis, rules, ply);
            print_paragraph(out, style, "", 4, buffer_slice(&text));
            marks++;
        }
    }
    if (marks == 0) {
        fputs("No move stands out as a mistake.\n", out);
    }
    if (rules_have_chance(rules)) {
        fputs("Food falls at random here, so only what happens on the spot is proven.\n", out);
    }
    buffer_destroy(&text);
}

static json_t *verdict_json(const Analysis *analysis, const Rules *rules, int ply) {
    const PlyVerdict *verdict = &analysis->verdicts[ply];
    json_t *object = json_pack("{s:i, s:s, s:o, s:f, s:b}", "ply", ply, "player",
                               player_word(verdict->node->effect.mover), "move",
                               move_json(rules, verdict->node->effect.move), "standing",
                               verdict->standing, "proven", is_forced(verdict->proof));
    if (is_forced(verdict->proof)) {
        json_put(&object, "forced",
                 json_pack("{s:o, s:i}", "winner", player_json(verdict->proof.winner), "plies",
                           verdict->proof.plies));
    }
    if (verdict->mark != MARK_NONE) {
        Buffer comment = {0};
        analysis_explain(&comment, analysis, rules, ply);
        json_put(&object, "mark", json_string(mark_word(verdict->mark)));
        json_put(&object, "better",
                 moves_json(rules, verdict->alternatives, verdict->alternative_count));
        json_put(&object, "comment", json_string(buffer_text(&comment)));
        buffer_destroy(&comment);
    }
    return object;
}

json_t *analysis_json(const Analysis *analysis, const Rules *rules) {
    json_t *moves = json_array();
    for (int ply = 1; ply <= analysis->plies; ply++) {
        json_push(&moves, verdict_json(analysis, rules, ply));
    }
    return json_pack("{s:o, s:o}", "result",
                     result_json(analysis->verdicts[analysis->plies].node->result), "moves", moves);
}

static bool has_note(const RecordNode *node, Slice text) {
    bool found = false;
    for (const Note *note = node->notes; note; note = note->next) {
        found |= slice_is(text, note->text);
    }
    return found;
}

bool add_analysis_notes(Record *record, const Analysis *analysis) {
    Buffer comment = {0};
    bool ok = true;
    for (RecordNode *node = &record->start; ok && node; node = record_next(record, node)) {
        if (analysis->verdicts[node->ply].mark != MARK_NONE) {
            buffer_clear(&comment);
            analysis_explain(&comment, analysis, record->rules, node->ply);
            const Slice text = buffer_slice(&comment);
            ok = !comment.failed &&
                 (has_note(node, text) || node_add_note(node, NOTE_ON_MOVE, text));
        }
    }
    buffer_destroy(&comment);
    return ok;
}
