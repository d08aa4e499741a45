#include "view/markup.h"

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
