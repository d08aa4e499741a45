#include "draw/pen.h"

enum { OWN = OWN_COLOUR };

/* What must be told apart differs in lightness or in its sign, and never only as red from green. */
static const struct {
    Look of_256;
    Look of_16;
} looks[PEN_COUNT] = {
    [PEN_PLAIN] = {{OWN, OWN}, {OWN, OWN}},
    [PEN_STRONG] = {{OWN, OWN, .bold = true}, {OWN, OWN, .bold = true}},
    [PEN_FAINT] = {{244, OWN}, {OWN, OWN, .dim = true}},
    [PEN_GOOD] = {{35, OWN}, {2, OWN}},
    [PEN_BAD] = {{196, OWN, .bold = true}, {1, OWN, .bold = true}},
    [PEN_MARK] = {{OWN, OWN, .reverse = true}, {OWN, OWN, .reverse = true}},
    [PEN_ORANGE] = {{202, OWN, .bold = true}, {3, OWN}},
    [PEN_BLUE] = {{33, OWN, .bold = true}, {12, OWN}},
    [PEN_ORANGE_BAND] = {{208, OWN}, {3, OWN}},
    [PEN_BLUE_BAND] = {{33, OWN}, {4, OWN}},
    [PEN_ORANGE_PALE_BAND] = {{223, OWN}, {11, OWN}},
    [PEN_BLUE_PALE_BAND] = {{153, OWN}, {14, OWN}},
    [PEN_ORB] = {{165, OWN, .bold = true}, {5, OWN, .bold = true}},
    [PEN_ORANGE_BODY] = {{16, 208}, {0, 3}},
    [PEN_BLUE_BODY] = {{16, 33}, {15, 4}},
    [PEN_ORANGE_PALE_BODY] = {{16, 223}, {0, 11}},
    [PEN_BLUE_PALE_BODY] = {{16, 153}, {0, 14}},
    [PEN_ORANGE_HEAD] = {{16, 214, .bold = true}, {0, 3}},
    [PEN_BLUE_HEAD] = {{16, 39, .bold = true}, {15, 4}},
    [PEN_BADGE] = {{231, 240, .bold = true}, {OWN, OWN, .reverse = true}},
    [PEN_BETTER] = {{231, 28, .bold = true}, {0, 2}},
    [PEN_CRASH] = {{231, 160, .bold = true}, {15, 1, .bold = true}},
    [PEN_NOTED] = {{16, 226, .bold = true}, {0, 7}},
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
    if (!style->colour) {
        return;
    }
    const Look look = pen_look(pen, style->many_colours);
    fputs("\033[0", out);
    if (look.bold) {
        fputs(";1", out);
    }
    if (look.dim) {
        fputs(";2", out);
    }
    if (look.reverse) {
        fputs(";7", out);
    }
    print_colour(out, look.fore, 30);
    print_colour(out, look.back, 40);
    fputc('m', out);
}
