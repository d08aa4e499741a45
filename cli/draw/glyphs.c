#include "draw/glyphs.h"

#include "base/utf8.h"

static const char *arrow_glyph(const TerminalStyle *style, Grid grid, Direction direction,
                               bool bold) {
    static const char *const arrows[2][2][2][DIRECTIONS] = {
        [false][GRID_DIAMOND] = {{"ne", "se", "sw", "nw"}, {"NE", "SE", "SW", "NW"}},
        [false][GRID_SQUARE] = {{"^", ">", "v", "<"}, {"N", "E", "S", "W"}},
        [true][GRID_DIAMOND] = {{"↗", "↘", "↙", "↖"}, {"⇗", "⇘", "⇙", "⇖"}},
        [true][GRID_SQUARE] = {{"↑", "→", "↓", "←"}, {"⇑", "⇒", "⇓", "⇐"}},
    };
    return arrows[style->unicode][grid][bold][direction];
}

const char *link_glyph(const TerminalStyle *style, Grid grid, Direction direction, bool bold) {
    if (style->unicode || grid == GRID_SQUARE) {
        return arrow_glyph(style, grid, direction, bold);
    }
    static const char *const up_or_down[2][DIRECTIONS] = {{"^", "v", "v", "^"},
                                                          {"N", "S", "S", "N"}};
    return up_or_down[bold][direction];
}

static Glyph glyph_of(Ink ink, const char *left, const char *middle, const char *right) {
    Glyph glyph = {.ink = ink, .right_ink = ink};
    snprintf(glyph.left, sizeof glyph.left, "%s", left);
    snprintf(glyph.middle, sizeof glyph.middle, "%s", middle);
    snprintf(glyph.right, sizeof glyph.right, "%s", right);
    return glyph;
}

static Glyph segment_glyph(const TerminalStyle *style, Grid grid, const Tile *tile, bool lattice) {
    const bool orange = tile->owner == ORANGE;
    const char countdown[] = {(char)('0' + tile->countdown), '\0'};
    const char *middle = orange ? "O" : "B";
    if (!tile->head && lattice) {
        static const char *const beads[2][PLAYERS] = {{"o", "b"}, {"●", "■"}};
        middle = tile->countdown > 0 ? countdown : beads[style->unicode][tile->owner];
    } else if (!tile->head) {
        middle = arrow_glyph(style, grid, tile->onward, tile->passed != NOBODY);
    }
    /* Without colour, the brackets say whose it is. */
    static const char *const sides[2][PLAYERS][2] = {{{"(", ")"}, {"[", "]"}},
                                                     {{" ", " "}, {" ", " "}}};
    const char *const *side = sides[style->colour][tile->owner];
    Glyph glyph = glyph_of(ink_for(tile->head ? INK_ORANGE_HEAD : INK_ORANGE_BODY, tile->owner),
                           side[0], middle, side[1]);
    if (tile->bitable) {
        glyph.left[0] = '~';
    }
    if (tile->passes > 1) {
        glyph.right[0] = '%';
    } else if (tile->countdown > 0 && !lattice) {
        glyph.right[0] = countdown[0];
    } else if (tile->stacked > 0 && tile->countdown == 0) {
        glyph.right[0] = "23456789+"[min_int(tile->stacked, 9) - 1];
    }
    return glyph;
}

static Glyph growth_glyph(const Tile *tile) {
    const bool orange = tile->spent[ORANGE];
    const bool blue = tile->spent[BLUE];
    const char amount[] = {(char)('0' + tile->growth), '\0'};
    if (orange && blue) {
        return glyph_of(INK_FAINT, "+", amount, "-");
    }
    Glyph glyph = glyph_of(INK_GOOD, "+", amount, orange ? "o" : blue ? "b" : "");
    glyph.right_ink = ink_for(INK_ORANGE, orange ? ORANGE : BLUE);
    return glyph;
}

static Glyph goal_glyph(const TerminalStyle *style, const Tile *tile) {
    const bool shared = tile->goal[ORANGE] && tile->goal[BLUE];
    const Player owner = tile->goal[BLUE] ? BLUE : ORANGE;
    const char *letter = owner == BLUE ? "b" : "o";
    return glyph_of(shared ? INK_ORB : ink_for(INK_ORANGE, owner), tile->growth > 0 ? "+" : "",
                    style->unicode ? "★" : "$", shared ? "" : letter);
}

static Glyph food_glyph(const TerminalStyle *style, const Tile *tile) {
    return tile->orb > 0  ? glyph_of(INK_ORB, "", "@", "")
           : tile->pellet ? glyph_of(INK_GOOD, "", style->unicode ? "◉" : "*", "")
                          : growth_glyph(tile);
}

static Glyph ground_glyph(const TerminalStyle *style, Grid grid, const Tile *tile, bool lattice) {
    if (tile->wall) {
        const char *brick = tile->closed && style->live ? "" : style->unicode ? "▒" : "#";
        return glyph_of(INK_FAINT, brick, brick, brick);
    }
    if ((tile->goal[ORANGE] || tile->goal[BLUE]) && tile->orb == 0 && !tile->pellet) {
        return goal_glyph(style, tile);
    }
    if (tile->orb > 0 || tile->pellet || tile->growth > 0) {
        const Glyph glyph = food_glyph(style, tile);
        return tile->closing ? glyph_of(INK_BAD, "x", glyph.middle, glyph.right) : glyph;
    }
    if (tile->passed != NOBODY) {
        return glyph_of(ink_for(INK_ORANGE, tile->passed), "",
                        arrow_glyph(style, grid, tile->onward, true), "");
    }
    if (tile->closing) {
        return glyph_of(INK_BAD, "", "x", "");
    }
    static const char *const empty[2][2] = {{"<>", "."}, {"◇", "·"}};
    return glyph_of(INK_FAINT, "", lattice ? "" : empty[style->unicode][grid], "");
}

/* The mark's number then gives way to the left, and the space's worth stays. */
static bool mark_shows_worth(const TerminalStyle *style, const Tile *tile) {
    return style->live && tile->growth > 0 && tile->owner == NOBODY && tile->mark > 0;
}

/* The sides say what it covers. On a screen they are no letter, lest "b3" be read as a space. */
static Glyph mark_glyph(const TerminalStyle *style, const Tile *tile) {
    static const char *const letters[PLAYERS][2] = {{"o", "O"}, {"b", "B"}};
    static const char *const brackets[NOBODY + 1][2] = {{"(", ")"}, {"[", "]"}, {"{", "}"}};
    const bool bare = style->colour && !style->live;
    const char *const *sides = brackets[style->live ? tile->owner : NOBODY];
    const char *left = tile->risky && tile->owner == NOBODY ? "!" : bare ? " " : sides[0];
    const char *right = tile->risky ? "!" : bare ? " " : sides[1];
    const bool lettered = tile->owner != NOBODY && (tile->head || !style->live);
    const Ink ink = tile->risky ? INK_CRASH : INK_MARK;
    char number[12];
    text_format(number, sizeof number, "%d", tile->mark);
    if (mark_shows_worth(style, tile)) {
        const Glyph worth = growth_glyph(tile);
        char rest[12];
        text_format(rest, sizeof rest, "%s%s", number + 1, tile->risky ? "!" : "+");
        Glyph glyph = glyph_of(ink, (char[]){number[0], '\0'}, rest, worth.middle);
        glyph.right_ink = worth.ink;
        return glyph;
    }
    return glyph_of(ink, lettered ? letters[tile->owner][tile->head] : left, number, right);
}

/* Ghosts and threats take only the sides, so that what is beneath still shows. */
static Glyph overlaid(const TerminalStyle *style, Glyph glyph, const Tile *tile) {
    const char *side = tile->clickable ? "?" : tile->on_ghost ? "=" : tile->noted ? "|" : ":";
    const bool sides_are_free = tile->mark == 0 || !(tile->head || mark_shows_worth(style, tile));
    if ((tile->clickable || tile->on_ghost || tile->noted || tile->threatened) && sides_are_free) {
        glyph =
            glyph_of(tile->owner != NOBODY || tile->mark > 0 ? glyph.ink
                     : tile->on_ghost                        ? INK_MARK
                                                             : INK_ORB,
                     side, glyph.middle[0] ? glyph.middle : side, tile->risky ? glyph.right : side);
    }
    return glyph;
}

Glyph tile_glyph(const TerminalStyle *style, Grid grid, const Tile *tile, bool lattice) {
    if (tile->mark > 0) {
        return overlaid(style, mark_glyph(style, tile), tile);
    }
    if (tile->crash) {
        return glyph_of(INK_CRASH, "*", tile->owner == ORANGE ? "O" : "B", "*");
    }
    return overlaid(style,
                    tile->owner == NOBODY ? ground_glyph(style, grid, tile, lattice)
                                          : segment_glyph(style, grid, tile, lattice),
                    tile);
}

void glyph_draw(Canvas *canvas, int x, int y, Glyph glyph) {
    x = canvas_put(canvas, x, y, glyph.ink, glyph.left[0] ? glyph.left : " ");
    x = canvas_put(canvas, x, y, glyph.ink, glyph.middle);
    canvas_put(canvas, x, y, glyph.right_ink, glyph.right);
}
