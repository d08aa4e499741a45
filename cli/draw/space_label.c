#include "draw/space_label.h"

#include "base/utf8.h"

static LabelPart part_of(Pen pen, const char *glyph) {
    LabelPart part = {.pen = pen};
    text_format(part.glyph, sizeof part.glyph, "%s", glyph);
    return part;
}

/* The text has up to three characters. A single one goes in the middle. */
static SpaceLabel label_of(Pen pen, const char *text) {
    SpaceLabel label = {.cells = {part_of(pen, " "), part_of(pen, " "), part_of(pen, " ")}};
    Slice rest = slice_of(text);
    int side = utf8_length(rest) == 1 ? SIDE_MIDDLE : SIDE_LEFT;
    for (; side < LABEL_CELLS && rest.length > 0; side++) {
        const char *glyph = rest.at;
        utf8_take(&rest);
        text_copy(label.cells[side].glyph, sizeof label.cells[side].glyph,
                  (Slice){glyph, (int)(rest.at - glyph)});
    }
    return label;
}

PRINTF_LIKE(2) static SpaceLabel label_printf(Pen pen, const char *format, ...) {
    char text[32];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return label_of(pen, text);
}

/* Puts the glyph on that side, unless something is there. A filled cell keeps its colours. */
static void add_side(SpaceLabel *label, LabelSide side, Pen pen, const char *glyph) {
    LabelPart *cell = &label->cells[side];
    if (cell->glyph[0] == ' ') {
        *cell = part_of(pen_fills(cell->pen) ? cell->pen : pen, glyph);
    }
}

/* ---- Snakes ---- */

/* A segment that can be bitten has a small letter. */
static const char *letter_of(const Tile *tile) {
    static const char *const letters[PLAYERS][2] = {{"O", "o"}, {"B", "b"}};
    return letters[tile->owner][tile->bitable];
}

static SpaceLabel head_label(const TerminalStyle *style, const Tile *tile) {
    if (tile->crash) {
        return label_printf(PEN_CRASH, "*%s*", letter_of(tile));
    }
    if (style->colour) {
        return label_of(pen_for(PEN_ORANGE_HEAD, tile->owner), glyph_for(style, "◉ ◉", "o o"));
    }
    return label_printf(PEN_PLAIN, "(%s)", letter_of(tile));
}

/* An arrow stands on the side that the body runs to, which tells ASCII's slashes apart. */
static void add_arrow(SpaceLabel *label, const TerminalStyle *style, Grid grid, Direction onward) {
    static const char *const unicode[][DIRECTIONS] = {
        [GRID_DIAMOND] = {"↗", "↘", "↙", "↖"}, [GRID_SQUARE] = {"↑", "→", "↓", "←"}};
    static const char *const ascii[][DIRECTIONS] = {
        [GRID_DIAMOND] = {"/", "\\", "/", "\\"}, [GRID_SQUARE] = {"^", ">", "v", "<"}};
    const bool runs_left = grid == GRID_DIAMOND && onward >= DIRECTIONS / 2;
    add_side(label, runs_left ? SIDE_LEFT : SIDE_RIGHT, PEN_PLAIN,
             glyph_for(style, unicode[grid][onward], ascii[grid][onward]));
}

static SpaceLabel body_label(const TerminalStyle *style, Grid grid, const Tile *tile, bool links) {
    const Pen pen = pen_for(tile->bitable ? PEN_ORANGE_PALE_BODY : PEN_ORANGE_BODY, tile->owner);
    const char *letter = style->colour ? " " : letter_of(tile);
    const char *times = glyph_for(style, "×", "x");
    const int stack = tile->stacked + 1;
    if (stack >= 10) {
        return label_printf(pen, "%s%d", style->colour ? times : letter, min_int(stack, 99));
    }
    if (stack > 1) {
        return label_printf(pen, "%s%s%d", letter, times, stack);
    }
    if (tile->countdown > 0 && !style->colour && links) {
        return label_printf(pen, "%s:%d", letter, tile->countdown);
    }
    SpaceLabel label = label_of(pen, letter);
    if (tile->countdown > 0 && style->colour) {
        label = label_printf(pen, "%d", tile->countdown);
    }
    if (!links && tile->onward != NO_DIRECTION) {
        add_arrow(&label, style, grid, tile->onward);
    }
    return label;
}

/* ---- The ground ---- */

static SpaceLabel growth_label(const Tile *tile) {
    if (tile->spent[ORANGE] && tile->spent[BLUE]) {
        return label_of(PEN_FAINT, "+0");
    }
    if (tile->spent[ORANGE]) {
        return label_printf(PEN_BLUE, "%+db", tile->growth);
    }
    if (tile->spent[BLUE]) {
        return label_printf(PEN_ORANGE, "%+do", tile->growth);
    }
    return label_printf(tile->growth > 0 ? PEN_GOOD : PEN_BAD, "%+d", tile->growth);
}

static const char *zone_sign(const TerminalStyle *style) {
    return glyph_for(style, "≈", "%");
}

static SpaceLabel goal_label(const TerminalStyle *style, const Tile *tile) {
    const char *star = glyph_for(style, "★", "$");
    if (tile->goal[ORANGE] && tile->goal[BLUE]) {
        return label_of(PEN_ORB, star);
    }
    if (tile->goal[ORANGE]) {
        return label_printf(PEN_ORANGE, " %so", star);
    }
    return label_printf(PEN_BLUE, " %sb", star);
}

static SpaceLabel ground_label(const TerminalStyle *style, const Tile *tile) {
    if (tile->closed && style->colour) {
        return label_of(PEN_PLAIN, " ");
    }
    if (tile->wall) {
        return label_of(PEN_FAINT, glyph_for(style, "▒▒▒", "###"));
    }
    if (tile->orb > 0) {
        return label_of(PEN_ORB, "@");
    }
    if (tile->pellet) {
        return label_of(PEN_GOOD, glyph_for(style, "●", "*"));
    }
    if (tile->goal[ORANGE] || tile->goal[BLUE]) {
        return goal_label(style, tile);
    }
    if (tile->growth != 0) {
        return growth_label(tile);
    }
    if (tile->zone == 1) {
        return label_of(PEN_ORB, zone_sign(style));
    }
    if (tile->zone > 1) {
        return label_printf(PEN_ORB, "%s%d", zone_sign(style), tile->zone);
    }
    if (tile->closing) {
        return label_of(PEN_BAD, "x");
    }
    return label_of(tile->home == NOBODY ? PEN_FAINT : pen_for(PEN_ORANGE, tile->home),
                    glyph_for(style, "·", "."));
}

static bool is_bare(const Tile *tile) {
    return tile->owner == NOBODY && !tile->wall && tile->orb == 0 && !tile->pellet &&
           !tile->goal[ORANGE] && !tile->goal[BLUE] && tile->growth == 0 && tile->zone == 0;
}

/* ---- What is drawn over them ---- */

/* Returns up to two characters that show what a badge hides. */
static LabelPart aside_of(const TerminalStyle *style, const Tile *tile) {
    LabelPart aside = {.pen = PEN_FAINT};
    if (tile->owner != NOBODY && tile->stacked > 0 && tile->stacked < 9) {
        aside.pen = pen_for(PEN_ORANGE, tile->owner);
        text_format(aside.glyph, sizeof aside.glyph, "%s%d", glyph_for(style, "×", "x"),
                    tile->stacked + 1);
    } else if (tile->owner == NOBODY && !is_bare(tile)) {
        const SpaceLabel ground = ground_label(style, tile);
        const char *left = ground.cells[SIDE_LEFT].glyph;
        aside.pen = ground.cells[SIDE_MIDDLE].pen;
        text_format(aside.glyph, sizeof aside.glyph, "%s%s", left[0] == ' ' ? "" : left,
                    ground.cells[SIDE_MIDDLE].glyph);
    }
    return aside;
}

/* On a snake, a badge takes only the middle, so that the body still shows on both sides of it. */
static SpaceLabel with_badge(const TerminalStyle *style, const Tile *tile, SpaceLabel under,
                             Pen pen, const char *text, const char *brackets) {
    SpaceLabel label = style->colour ? label_printf(pen, " %s", text)
                                     : label_printf(pen, "%c%s%c", brackets[0], text, brackets[1]);
    label.aside = aside_of(style, tile);
    if (tile->owner != NOBODY) {
        const char *side = style->colour ? " " : letter_of(tile);
        if (!tile->head) {
            under.cells[SIDE_LEFT] = part_of(under.cells[SIDE_LEFT].pen, side);
            under.cells[SIDE_RIGHT] = under.cells[SIDE_LEFT];
        }
        label.cells[SIDE_LEFT] = under.cells[SIDE_LEFT];
        if (utf8_length(slice_of(text)) == 1) {
            label.cells[SIDE_RIGHT] = under.cells[SIDE_RIGHT];
        }
    }
    return label;
}

Pen ghost_pen(GhostKind kind, Player player) {
    if (kind == GHOST_PREVIEW) {
        return pen_for(PEN_ORANGE, player);
    }
    return kind == GHOST_PLAYED ? PEN_BAD : PEN_GOOD;
}

static SpaceLabel with_marks(const TerminalStyle *style, const Tile *tile, SpaceLabel under) {
    char number[12];
    text_format(number, sizeof number, "%d", tile->mark);
    if (tile->ends_ghost && tile->ghost == GHOST_PLAYED) {
        return with_badge(style, tile, under, PEN_CRASH, "?", "<>");
    }
    if (tile->ends_ghost && tile->ghost == GHOST_BETTER) {
        return with_badge(style, tile, under, PEN_BETTER, "!", "<>");
    }
    if (tile->ends_ghost) {
        const Pen pen =
            tile->owner == NOBODY ? pen_for(PEN_ORANGE_HEAD, tile->ghost_player) : PEN_NOTED;
        return with_badge(style, tile, under, pen,
                          tile->mark > 0 ? number : glyph_for(style, "○", "="), "><");
    }
    if (tile->noted) {
        return with_badge(style, tile, under, PEN_NOTED,
                          tile->mark > 0 ? number : glyph_for(style, "·", "."), "{}");
    }
    if (tile->mark > 0) {
        return with_badge(style, tile, under, PEN_BADGE, number, "[]");
    }
    if (tile->ghost != GHOST_NONE && is_bare(tile)) {
        return label_of(ghost_pen(tile->ghost, tile->ghost_player), glyph_for(style, "•", ":"));
    }
    return under;
}

SpaceLabel tile_label(const TerminalStyle *style, Grid grid, const Tile *tile, bool links) {
    SpaceLabel label = ground_label(style, tile);
    if (tile->owner != NOBODY) {
        label = tile->head ? head_label(style, tile) : body_label(style, grid, tile, links);
    }
    if (tile->owner == NOBODY && tile->zone > 0 && tile->growth != 0) {
        add_side(&label, SIDE_RIGHT, PEN_ORB, zone_sign(style));
    }
    label = with_marks(style, tile, label);
    if (tile->clickable) {
        add_side(&label, SIDE_LEFT, PEN_STRONG, "?");
        add_side(&label, SIDE_RIGHT, PEN_STRONG, "?");
    }
    if (tile->threatened) {
        add_side(&label, SIDE_LEFT, PEN_BAD, "~");
        add_side(&label, SIDE_RIGHT, PEN_BAD, "~");
    }
    if (tile->closing && (!is_bare(tile) || tile->mark > 0)) {
        add_side(&label, SIDE_RIGHT, PEN_BAD, "x");
    }
    return label;
}

void label_draw(Canvas *canvas, int x, int y, const SpaceLabel *label) {
    for (LabelSide side = SIDE_LEFT; side < LABEL_CELLS; side++) {
        canvas_put(canvas, x - 1 + (int)side, y, label->cells[side].pen, label->cells[side].glyph);
    }
}
