#include "view/snake_svg.h"

#include "view/markup.h"

#include <math.h>

enum { BODY_WIDTH = 21, OUTLINE = 2 };

static Point along(Point from, Point step, double share) {
    return (Point){from.x + step.x * share, from.y + step.y * share};
}

static double degrees(Point facing) {
    return atan2(facing.y, facing.x) * 180 / M_PI;
}

void svg_spot(FILE *out, Player player, Point at) {
    fprintf(out, "<rect x='%.1f' y='%.1f' width='9' height='9' rx='%s' fill='%s'/>\n", at.x - 4.5,
            at.y - 4.5, player == ORANGE ? "4.5" : "1", player == ORANGE ? "#ffe3b3" : "#d5e9ff");
}

void svg_head(FILE *out, Player player, Point at, Point facing) {
    fprintf(out, "<g transform='translate(%.1f,%.1f) rotate(%.0f)'>", at.x, at.y, degrees(facing));
    fputs("<path d='M17,0h7l4,-3m-4,3l4,3' fill='none' stroke='#d2261b' stroke-width='2' "
          "stroke-linecap='round'/>",
          out);
    fprintf(out,
            "<path d='M-15,-7C-11,-21 10,-15 18,-4Q20,0 18,4C10,15 -11,21 -15,7Q-17,0 -15,-7z' "
            "fill='%s' stroke='%s' stroke-width='%d'/>",
            player_fill(player), player_outline(player), OUTLINE);
    for (int side = -1; side <= 1; side += 2) {
        fprintf(
            out,
            "<circle cx='3' cy='%.1f' r='4.6' fill='#fff'/><circle cx='4.4' cy='%.1f' r='2.4'/>",
            6.5 * side, 6.2 * side);
    }
    fputs("</g>\n", out);
}

/*
 * The part of a body within one space, from side to side. Each has its own outline, so a later
 * part visibly passes over an earlier one, and a wrapped edge needs no special case.
 */
static void draw_bend(FILE *out, Player player, Point centre, Point to_tail, Point to_head) {
    for (int inner = 0; inner <= 1; inner++) {
        const double reach = inner ? 0.515 : 0.5; /* overlaps the next part, to hide the seam */
        const Point from = along(centre, to_tail, reach);
        const Point to = along(centre, to_head, reach);
        fprintf(
            out,
            "<path d='M%.1f,%.1fQ%.1f,%.1f %.1f,%.1f' fill='none' stroke='%s' stroke-width='%d'/>",
            from.x, from.y, centre.x, centre.y, to.x, to.y,
            inner ? player_fill(player) : player_outline(player),
            BODY_WIDTH + (inner ? -OUTLINE : OUTLINE));
    }
}

static void draw_tail(FILE *out, Player player, Point at, Point to_head) {
    fprintf(
        out,
        "<path transform='translate(%.1f,%.1f) rotate(%.0f)' d='M25,-10.5C8,-10.5 -4,-9 -20,3"
        "C-8,1 4,10.5 25,10.5' fill='%s' stroke='%s' stroke-width='%d' stroke-linejoin='round'/>\n",
        at.x, at.y, degrees(to_head), player_fill(player), player_outline(player), OUTLINE);
}

static void draw_stack(FILE *out, Player player, Point at, int segments) {
    fprintf(out,
            "<circle cx='%.1f' cy='%.1f' r='11' fill='#fff' stroke='%s' stroke-width='2'/>"
            "<text x='%.1f' y='%.1f' font-size='11' font-weight='bold' "
            "text-anchor='middle'>×%d</text>\n",
            at.x, at.y, player_outline(player), at.x, at.y + 4, segments);
}

static Point step_to(const Position *position, Player player, int segment, int other) {
    const Board *board = &position->rules->board;
    return svg_step(board, board_direction(board, position_segment(position, player, segment),
                                           position_segment(position, player, other)));
}

void svg_snake(FILE *out, const Position *position, Player player) {
    const Board *board = &position->rules->board;
    const Snake *snake = &position->snakes[player];
    const int tail = snake->span - 1;
    if (snake->span == 0) {
        return;
    }
    for (int segment = tail; segment > 0; segment--) {
        const Point centre = svg_centre(board, position_segment(position, player, segment));
        const Point to_head = step_to(position, player, segment, segment - 1);
        if (segment == tail) {
            draw_tail(out, player, centre, to_head);
            svg_spot(out, player, along(centre, to_head, 0.12));
        } else {
            const Point to_tail = step_to(position, player, segment, segment + 1);
            draw_bend(out, player, centre, to_tail, to_head);
            svg_spot(out, player, along(along(centre, to_tail, 0.125), to_head, 0.125));
        }
    }
    const Point head = svg_centre(board, position_head(position, player));
    const Point to_neck =
        tail > 0 ? step_to(position, player, 0, 1) : (Point){0, player == ORANGE ? 1 : -1};
    if (tail > 0) {
        draw_bend(out, player, head, to_neck, (Point){0, 0});
    }
    svg_head(out, player, head, (Point){-to_neck.x, -to_neck.y});
    if (snake->length > snake->span) {
        draw_stack(out, player, svg_centre(board, position_segment(position, player, tail)),
                   snake->length - tail);
    }
}
