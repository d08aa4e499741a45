/* What SVG and HTML have in common. */
#ifndef VIEW_MARKUP_H
#define VIEW_MARKUP_H

#include "base/slice.h"
#include "variant/player.h"

#include <stdio.h>

#define FONT_FAMILY "'DejaVu Sans', Verdana, Arial, sans-serif"

#define BOLD_WIDENING 1.15

/* So that clean text stays text, in an element or an attribute. */
void print_escaped(FILE *out, Slice text);

/* A left-aligned <text> element. */
void print_svg_text(FILE *out, double x, double y, double size, bool bold, Slice text);

const char *player_fill(Player player);
const char *player_outline(Player player);

/* Takes as many words off `rest` as fit in that many ems, in any script. */
Slice svg_take_line(Slice *rest, double ems);

/* At least the width of the text, in ems. */
double svg_text_ems(Slice text);

#endif
