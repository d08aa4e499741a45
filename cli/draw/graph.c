#include "draw/graph.h"

#include "draw/pen.h"
#include "words/ink.h"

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

static void write_bars(Buffer *out, const Analysis *analysis, bool unicode, int level,
                       int per_column) {
    buffer_add(out, ink_switch(level > 0 ? INK_ORANGE : INK_BLUE));
    int blanks = 0;
    for (int column = 0; column * per_column <= analysis->plies; column++) {
        const PlyVerdict *verdict = verdict_in_column(analysis, column, per_column);
        const double height = HALF_HEIGHT * (level > 0 ? verdict->standing : -verdict->standing);
        if (height < abs(level) - 0.7) {
            blanks++;
        } else {
            buffer_printf(out, "%*s%s", blanks, "", bar_glyph(unicode, is_forced(verdict->proof)));
            blanks = 0;
        }
    }
}

static const char *axis_label(const Rules *rules, int level) {
    if (level == HALF_HEIGHT) {
        return rules_solo(rules) ? "longest" : "Orange";
    }
    if (level == -HALF_HEIGHT) {
        return rules_solo(rules) ? "lost" : "Blue";
    }
    return "";
}

void write_graph(Buffer *out, const Analysis *analysis, const Rules *rules,
                 const TerminalStyle *style) {
    const bool unicode = style->unicode;
    const int room = clamp_int(style->columns - AXIS_WIDTH - 1, LABEL_EVERY, WIDEST_GRAPH);
    const int per_column = analysis->plies / room + 1;
    for (int level = HALF_HEIGHT; level >= -HALF_HEIGHT; level--) {
        buffer_printf(out, "%*s %s", AXIS_WIDTH - 2, axis_label(rules, level),
                      glyph_for(style, "│", "|"));
        if (level != 0) {
            write_bars(out, analysis, unicode, level, per_column);
        }
        for (int ply = 0; level == 0 && ply <= analysis->plies; ply += per_column) {
            buffer_add(out, glyph_for(style, "─", "-"));
        }
        buffer_printf(out, "%s\n", ink_switch(INK_PLAIN));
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

void write_sparkline(Buffer *out, const Analysis *analysis, int ply, const TerminalStyle *style,
                     int columns) {
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const strokes[] = {"_", "_", ".", "-", "-", "'", "\"", "\""};
    const int per_column = analysis->plies / columns + 1;
    for (int column = 0; column * per_column <= analysis->plies; column++) {
        const double standing = verdict_in_column(analysis, column, per_column)->standing;
        const int height =
            min_int((int)((standing + 1) / 2 * COUNT_OF(blocks)), COUNT_OF(blocks) - 1);
        buffer_printf(out, "%s%s", ink_switch(standing >= 0 ? INK_ORANGE : INK_BLUE),
                      glyph_for(style, blocks[height], strokes[height]));
    }
    buffer_printf(out, "%s\n%*s^\n", ink_switch(INK_PLAIN),
                  min_int(ply, analysis->plies) / per_column, "");
}
