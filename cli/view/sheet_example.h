/* One move on the sheet, drawn before and after. */
#ifndef VIEW_SHEET_EXAMPLE_H
#define VIEW_SHEET_EXAMPLE_H

#include "view/board_svg.h"

/*
 * Two square pictures of that side, one above the other. It plays the cursor's game a little way.
 * False if memory ran out.
 */
bool sheet_example_draw(FILE *out, Cursor *start, Point corner, double side);

#endif
