#include "draw/analysis_view.h"

#include "coach/analysis_text.h"
#include "words/ink.h"
#include "json/json.h"

#include <math.h>
#include <stdlib.h>

enum { LABEL_EVERY = 10, HALF_HEIGHT = 4, AXIS_WIDTH = 9, WIDEST_GRAPH = 89 };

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

static const char *bar_glyph(bool unicode, bool proven) {
    static const char *const glyphs[2][2] = {{":", "#"}, {"░", "█"}};
    return glyphs[unicode][proven];
}

static void write_graph_row(Buffer *out, const Analysis *analysis, bool unicode, int level,
                            int per_column) {
    const Player side = level > 0 ? ORANGE : BLUE;
    buffer_add(out, ink_switch(level == 0 ? INK_FAINT : ink_for(INK_ORANGE, side)));
    int blanks = 0;
    for (int column = 0; column * per_column <= analysis->plies; column++) {
        const PlyVerdict *verdict = verdict_in_column(analysis, column, per_column);
        const double height = verdict->standing * HALF_HEIGHT * (level > 0 ? 1 : -1);
        if (level != 0 && height < abs(level) - 0.7) {
            blanks++;
            continue;
        }
        buffer_printf(out, "%*s%s", blanks, "",
                      level != 0 ? bar_glyph(unicode, is_forced(verdict->proof))
                      : unicode  ? "─"
                                 : "-");
        blanks = 0;
    }
    buffer_printf(out, "%s\n", ink_switch(INK_PLAIN));
}

void write_graph(Buffer *out, const Analysis *analysis, const Rules *rules, bool unicode,
                 int columns) {
    const bool solo = rules_solo(rules);
    const int room = clamp_int(columns - AXIS_WIDTH - 1, LABEL_EVERY, WIDEST_GRAPH);
    const int per_column = analysis->plies / room + 1;
    for (int level = HALF_HEIGHT; level >= -HALF_HEIGHT; level--) {
        const char *label = level == HALF_HEIGHT    ? (solo ? "longest" : "Orange")
                            : level == -HALF_HEIGHT ? (solo ? "lost" : "Blue")
                                                    : "";
        buffer_printf(out, "%*s%s", AXIS_WIDTH - 2, label, unicode ? " │" : " |");
        write_graph_row(out, analysis, unicode, level, per_column);
    }
    const int start = out->length + AXIS_WIDTH;
    buffer_printf(out, "%*s  0", AXIS_WIDTH - 2, "turn");
    for (int column = LABEL_EVERY; column * per_column <= analysis->plies && column + 3 < room;
         column += LABEL_EVERY) {
        buffer_printf(out, "%*s%d", start + column - out->length, "",
                      turn_of_ply(rules, column * per_column));
    }
    buffer_printf(out, "\n%*s%s %s  %s proven\n\n", AXIS_WIDTH, "", bar_glyph(unicode, false),
                  analysis->trained ? "estimated chance of winning" : "estimate",
                  bar_glyph(unicode, true));
}

static json_t *verdict_json(const Analysis *analysis, const Rules *rules, int ply) {
    const PlyVerdict *verdict = &analysis->verdicts[ply];
    json_t *object = json_pack("{s:i, s:s, s:o, s:f, s:b}", "ply", ply, "player",
                               player_word(verdict->node->effect.mover), "move",
                               move_json(rules, verdict->node->effect.move), "standing",
                               verdict->standing, "proven", is_forced(verdict->proof));
    if (analysis->trained) {
        json_put(&object, "chance", json_real((1 + verdict->standing) / 2));
    }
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

json_t *turning_point_json(const TurningPoint *point, const Rules *rules) {
    return point->ply > 0
               ? json_pack("{si so}", "ply", point->ply, "move", move_json(rules, point->move))
               : json_null();
}

json_t *analysis_json(const Analysis *analysis, const Rules *rules) {
    json_t *moves = json_array();
    for (int ply = 1; ply <= analysis->plies; ply++) {
        json_push(&moves, verdict_json(analysis, rules, ply));
    }
    return json_pack("{s:o, s:o, s:o}", "turning_point",
                     turning_point_json(&analysis->turning_point, rules), "result",
                     result_json(analysis->verdicts[analysis->plies].node->result), "moves", moves);
}

bool add_analysis_notes(Record *record, const Analysis *analysis) {
    Buffer comment = {0};
    bool ok = true;
    for (RecordNode *node = &record->start; ok && node; node = record_next(record, node)) {
        if (analysis->verdicts[node->ply].mark != MARK_NONE && !node_has_verdict(node)) {
            buffer_clear(&comment);
            analysis_explain(&comment, analysis, record->rules, node->ply);
            ok = !comment.failed && node_add_note(node, NOTE_ON_MOVE, buffer_slice(&comment));
        }
    }
    buffer_destroy(&comment);
    return ok;
}
