#include "draw/pen.h"

enum { OWN = OWN_COLOUR };

/* What must be told apart differs in lightness or in its sign, and never only as red from green. */
static const struct {
    Look of_256;
    Look of_16;
} looks[PEN_COUNT] = {
    [PEN_PLAIN] = {{OWN, OWN, REGULAR}, {OWN, OWN, REGULAR}},
    [PEN_STRONG] = {{OWN, OWN, BOLD}, {OWN, OWN, BOLD}},
    [PEN_FAINT] = {{244, OWN, REGULAR}, {OWN, OWN, DIM}},
    [PEN_GOOD] = {{35, OWN, REGULAR}, {2, OWN, REGULAR}},
    [PEN_BAD] = {{196, OWN, BOLD}, {1, OWN, BOLD}},
    [PEN_MARK] = {{OWN, OWN, REVERSE}, {OWN, OWN, REVERSE}},
    [PEN_ORANGE] = {{202, OWN, BOLD}, {3, OWN, REGULAR}},
    [PEN_BLUE] = {{33, OWN, BOLD}, {12, OWN, REGULAR}},
    [PEN_ORANGE_BAND] = {{208, OWN, REGULAR}, {3, OWN, REGULAR}},
    [PEN_BLUE_BAND] = {{33, OWN, REGULAR}, {4, OWN, REGULAR}},
    [PEN_ORANGE_PALE_BAND] = {{223, OWN, REGULAR}, {11, OWN, REGULAR}},
    [PEN_BLUE_PALE_BAND] = {{153, OWN, REGULAR}, {14, OWN, REGULAR}},
    [PEN_ORB] = {{165, OWN, BOLD}, {5, OWN, BOLD}},
    [PEN_ORANGE_BODY] = {{16, 208, REGULAR}, {0, 3, REGULAR}},
    [PEN_BLUE_BODY] = {{16, 33, REGULAR}, {15, 4, REGULAR}},
    [PEN_ORANGE_PALE_BODY] = {{16, 223, REGULAR}, {0, 11, REGULAR}},
    [PEN_BLUE_PALE_BODY] = {{16, 153, REGULAR}, {0, 14, REGULAR}},
    [PEN_ORANGE_HEAD] = {{16, 214, BOLD}, {0, 3, REGULAR}},
    [PEN_BLUE_HEAD] = {{16, 39, BOLD}, {15, 4, REGULAR}},
    [PEN_BADGE] = {{231, 240, BOLD}, {OWN, OWN, REVERSE}},
    [PEN_BETTER] = {{231, 28, BOLD}, {0, 2, REGULAR}},
    [PEN_CRASH] = {{231, 160, BOLD}, {15, 1, BOLD}},
    [PEN_NOTED] = {{16, 226, BOLD}, {0, 7, REGULAR}},
};

Look pen_look(Pen pen, bool many_colours) {
    return many_colours ? looks[pen].of_256 : looks[pen].of_16;
}

/* `base` is 30 for the foreground and 40 for the background. */
static void print_colour(FILE *out, int colour, int base) {
    enum { BASIC = 8, BRIGHT = 16, TO_BRIGHT = 60, TO_NUMBERED = 8 };
    if (colour >= BRIGHT) {
        fprintf(out, ";%d;5;%d", base + TO_NUMBERED, colour);
    } else if (colour >= BASIC) {
        fprintf(out, ";%d", base + TO_BRIGHT + colour - BASIC);
    } else if (colour != OWN_COLOUR) {
        fprintf(out, ";%d", base + colour);
    }
}

void print_pen(FILE *out, const TerminalStyle *style, Pen pen) {
    static const char *const renditions[] = {
        [REGULAR] = "", [BOLD] = ";1", [DIM] = ";2", [REVERSE] = ";7"};
    if (!style->colour) {
        return;
    }
    const Look look = pen_look(pen, style->many_colours);
    fputs("\033[0", out);
    fputs(renditions[look.emphasis], out);
    print_colour(out, look.fore, 30);
    print_colour(out, look.back, 40);
    fputc('m', out);
}
