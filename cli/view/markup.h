/* What SVG and HTML have in common. */
#ifndef VIEW_MARKUP_H
#define VIEW_MARKUP_H

#include "base/slice.h"
#include "variant/rules.h"

#include <stdio.h>

#define FONT_FAMILY "'DejaVu Sans', Verdana, Arial, sans-serif"

/* So that clean text stays text, in an element or an attribute. */
void print_escaped(FILE *out, Slice text);

/* A left-aligned <text> element. */
void print_svg_text(FILE *out, double x, double y, double size, bool bold, Slice text);

const char *player_fill(Player player);
const char *player_outline(Player player);

#endif
