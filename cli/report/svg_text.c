#include "report/svg_text.h"

#include "base/utf8.h"
#include "draw/paragraph.h"
#include "picture/svg.h"
#include "record/telling.h"
#include "words/ink.h"
#include "words/markup.h"

#include <math.h>
#include <string.h>

#define BOLD_WIDENING 1.15
#define LINE_EMS 1.35
#define PARAGRAPH_GAP_EMS 0.45
#define LABEL_EMS 5.6
#define SMALLEST_HEADING 2.2

void svg_begin(Buffer *out, double width, double height, const char *unit, const char *title) {
    buffer_printf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%g%s' height='%g%s' viewBox='0 0 %g %g' "
        "font-family='DejaVu Sans, Verdana, Arial, sans-serif' fill='#2b2620'>\n",
        width, unit, height, unit, width, height);
    markup_element(out, "title", "", title);
    buffer_add(out, "<style>\n");
    svg_style(out);
    buffer_add(out, "</style>\n<rect width='100%' height='100%' fill='#fff'/>\n");
}

/* These are DejaVu Sans's widths, which exceed those of the fonts that may stand in for it. */
static double character_ems(int code) {
    enum { FIRST_WIDE = 0x1100, FIRST_BEYOND_LATIN = 0x250 };
    if (code >= FIRST_WIDE) {
        return 1.2;
    }
    if (code >= 0x80) {
        return code >= FIRST_BEYOND_LATIN ? 0.8 : 0.7;
    }
    if (strchr("MWmw@%", code)) {
        return 1.0;
    }
    if (strchr(" iljtfr.,:;'!", code)) {
        return 0.37;
    }
    return code >= 'a' ? 0.62 : 0.75;
}

static Slice take_ems(Slice *rest, double ems) {
    int fitting = 0;
    for (Slice text = *rest; text.length > 0; fitting++) {
        ems -= character_ems(utf8_take(&text));
        if (ems < 0) {
            break;
        }
    }
    return take_line(rest, max_int(fitting, 1));
}

static void draw_line(Buffer *out, TextBox box, bool bold, Slice text) {
    buffer_printf(out, "<text x='%.2f' y='%.2f' font-size='%.2f'%s>", box.x, box.y + box.size,
                  box.size, bold ? " font-weight='bold'" : "");
    markup_escape(out, text);
    buffer_add(out, "</text>\n");
}

double svg_paragraphs(Buffer *out, TextBox box, Slice text) {
    const double top = box.y;
    for (Slice line = slice_word(&text, "\n"); line.length > 0; line = slice_word(&text, "\n")) {
        const bool bold = ink_switched_to(line.at[0]) != INK_COUNT;
        const int tab = slice_find(line, "\t");
        double indent = 0;
        if (tab < line.length) {
            if (!slice_starts(line, NOTE_LABEL)) {
                draw_line(out, box, true, (Slice){line.at, tab});
                indent = LABEL_EMS * box.size;
            }
            line = slice_skip(line, tab);
        }
        line = slice_trim(line);
        while (line.length > 0) {
            const double ems = (box.width - indent) / box.size / (bold ? BOLD_WIDENING : 1);
            draw_line(out, (TextBox){box.x + indent, box.y, .size = box.size}, bold,
                      take_ems(&line, ems));
            box.y += box.size * LINE_EMS;
        }
        box.y += box.size * PARAGRAPH_GAP_EMS;
    }
    return box.y - top;
}

void svg_heading(Buffer *out, TextBox box, bool bold, const char *text) {
    Slice rest = slice_of(text);
    const double room = box.width / (bold ? BOLD_WIDENING : 1);
    const Slice line = take_ems(&rest, room / SMALLEST_HEADING);
    double ems = 1;
    for (rest = line; rest.length > 0;) {
        ems += character_ems(utf8_take(&rest));
    }
    box.size = fmin(box.size, room / ems);
    draw_line(out, box, bold, line);
}
