#include "view/markup.h"

#include "base/utf8.h"
#include "view/paragraph.h"

#include <string.h>

void print_escaped(FILE *out, Slice text) {
    for (int i = 0; i < text.length; i++) {
        if (strchr("<>&\"'", text.at[i])) {
            fprintf(out, "&#%d;", text.at[i]);
        } else {
            fputc(text.at[i], out);
        }
    }
}

void print_svg_text(FILE *out, double x, double y, double size, bool bold, Slice text) {
    fprintf(out, "<text x='%.2f' y='%.2f' font-size='%.2f' fill='#2b2620'%s>", x, y, size,
            bold ? " font-weight='bold'" : "");
    print_escaped(out, text);
    fputs("</text>\n", out);
}

const char *player_fill(Player player) {
    return player == ORANGE ? "#f7931e" : "#3b8fe6";
}

const char *player_outline(Player player) {
    return player == ORANGE ? "#8a4100" : "#123f75";
}

/* By DejaVu Sans, which is wider than the other fonts that may stand in. */
static double character_ems(int code) {
    enum { FIRST_WIDE = 0x1100, FIRST_BEYOND_LATIN = 0x250 };
    return code >= FIRST_WIDE              ? 1.2
           : code >= FIRST_BEYOND_LATIN    ? 0.8
           : code >= 0x80                  ? 0.7
           : strchr("MWmw@%", code)        ? 1.0
           : strchr(" iljtfr.,:;'!", code) ? 0.37
           : code >= 'a'                   ? 0.62
                                           : 0.75;
}

double svg_text_ems(Slice text) {
    double ems = 0;
    while (text.length > 0) {
        ems += character_ems(utf8_take(&text));
    }
    return ems;
}

Slice svg_take_line(Slice *rest, double ems) {
    int fitting = 0;
    for (Slice text = *rest; text.length > 0 && (ems -= character_ems(utf8_take(&text))) >= 0;) {
        fitting++;
    }
    return take_line(rest, max_int(fitting, 1));
}
