#include "view/marker_svg.h"

#include <math.h>

unsigned markers_on(const Tile *tile) {
    const bool present[MARKER_COUNT] = {
        [MARKER_SPENT_FOR_ORANGE] = tile->growth > 0 && !tile->closed && tile->spent[ORANGE],
        [MARKER_SPENT_FOR_BLUE] = tile->growth > 0 && !tile->closed && tile->spent[BLUE],
        [MARKER_CLOSING] = tile->closing,
        [MARKER_CLOSED] = tile->closed,
        [MARKER_PELLET] = tile->pellet,
        [MARKER_ORB] = tile->orb,
        [MARKER_CRASH] = tile->crash,
    };
    unsigned bits = 0;
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        bits |= present[marker] ? 1U << marker : 0;
    }
    return bits;
}

static void draw_spent(FILE *out, Point at, Player player) {
    fprintf(out,
            "<path d='M%.1f,%.1fl8,8m0,-8l-8,8' stroke='%s' stroke-width='3.5' "
            "stroke-linecap='round'><title>spent for %s</title></path>\n",
            at.x - 4, at.y + (player == ORANGE ? 12 : -21),
            player == ORANGE ? "#e06a00" : "#1f6fc4", player_name(player));
}

static void draw_pellet(FILE *out, Point at) {
    fprintf(
        out,
        "<circle cx='%.1f' cy='%.1f' r='9' fill='#46ad3c' stroke='#23611c' stroke-width='2'/>\n",
        at.x, at.y);
}

static void draw_orb(FILE *out, Point at, int worth) {
    fprintf(out,
            "<circle cx='%.1f' cy='%.1f' r='15' fill='#b44fd6' stroke='#e7c4f3' stroke-width='5'/>"
            "<text x='%.1f' y='%.1f' font-size='13' font-weight='bold' fill='#fff' "
            "text-anchor='middle'>+%d</text>\n",
            at.x, at.y, at.x, at.y + 4.5, worth);
}

static void draw_burst(FILE *out, Point at) {
    enum { POINTS = 20 };
    fputs("<polygon fill='#ffdf3d' stroke='#d2261b' stroke-width='2.5' points='", out);
    for (int i = 0; i < POINTS; i++) {
        const double radius = i % 2 == 0 ? 36 : 22;
        fprintf(out, "%.1f,%.1f ", at.x + radius * cos(2 * M_PI * i / POINTS),
                at.y + radius * sin(2 * M_PI * i / POINTS));
    }
    fputs("'/>\n", out);
}

void svg_marker(FILE *out, const Rules *rules, Marker marker, Point at) {
    switch (marker) {
    case MARKER_SPENT_FOR_ORANGE:
    case MARKER_SPENT_FOR_BLUE:
        draw_spent(out, at, marker == MARKER_SPENT_FOR_ORANGE ? ORANGE : BLUE);
        break;
    case MARKER_CLOSING:
    case MARKER_CLOSED:
        svg_open_space(out, &rules->board, at);
        fputs(
            marker == MARKER_CLOSED
                ? " fill='#8d8579' stroke='#6b6152'/>\n"
                : " fill='#d2261b' fill-opacity='0.22' stroke='#d2261b' stroke-dasharray='5 4'/>\n",
            out);
        break;
    case MARKER_PELLET:
        draw_pellet(out, at);
        break;
    case MARKER_ORB:
        draw_orb(out, at, rules->settings.food.runaway);
        break;
    case MARKER_CRASH:
        draw_burst(out, at);
        break;
    case MARKER_COUNT:
        break;
    }
}
