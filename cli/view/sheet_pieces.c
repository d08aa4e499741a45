#include "view/sheet_pieces.h"

#include "view/marker_svg.h"
#include "view/markup.h"
#include "view/snake_svg.h"

enum {
    PIECE_RADIUS = 21,
    PIECE_PITCH = 45,
    TRACK_BOXES = 10,
    SEGMENTS_WITHOUT_A_LIMIT = 40,
    DROPPED_PELLETS = 10,
};

/* Hands out places for pieces, row by row and page by page. */
typedef struct {
    FILE *out; /* NULL while they are only counted */
    const Rules *rules;
    int columns;
    int rows; /* on a page */
    double page_pitch;
    int used;
    int counters[NOBODY + 1]; /* that the tracks need, by owner */
} Tray;

/* The longest that the snake can get; 0 if the rules set no limit. */
static int longest(const Rules *rules, Player player) {
    const Settings *settings = &rules->settings;
    int most =
        (rules->start[player].length > 0 ? rules->start[player].length : settings->setup.length) +
        settings_bonus(settings, player);
    for (int area = 0; area < rules->areas; area++) {
        most += rules->area_amount[area];
    }
    const bool pays_again =
        settings->growth.revisit == REVISIT_ALWAYS
            ? rules->areas > 0
            : settings->growth.revisit == REVISIT_AFTER_ANOTHER && rules->areas > 1;
    most = pays_again || settings_have_pellets(settings) || settings->food.runaway > 0 ? MAX_LENGTH
                                                                                       : most;
    most = min_int(most, settings->end.target_length > 0 ? settings->end.target_length
                                                         : settings->growth.max_length);
    return most == MAX_LENGTH ? 0 : most;
}

static int spent_markers(const Rules *rules) {
    const Revisit revisit = rules->settings.growth.revisit;
    return revisit == REVISIT_NEVER ? rules->areas
                                    : revisit == REVISIT_AFTER_ANOTHER && rules->areas > 0;
}

static bool shares_markers(const Rules *rules) {
    return rules->settings.growth.shared && !rules_solo(rules);
}

static const char *ink_of(Player owner) {
    return owner == NOBODY ? "#2b2620" : owner == ORANGE ? "#e06a00" : "#1f6fc4";
}

static Point next_place(Tray *tray) {
    const int row = tray->used / tray->columns;
    const int page = row / tray->rows;
    const int column = tray->used++ % tray->columns;
    return (Point){PIECE_PITCH * (column + 0.5),
                   page * tray->page_pitch + PIECE_PITCH * (row % tray->rows + 0.5)};
}

static void end_row(Tray *tray) {
    tray->used += (tray->columns - tray->used % tray->columns) % tray->columns;
}

static void draw_word(FILE *out, Point at, Player owner, const char *word) {
    fprintf(out,
            "<text x='%.1f' y='%.1f' font-size='11' font-weight='bold' fill='%s' "
            "text-anchor='middle'>%s</text>\n",
            at.x, at.y + 4, ink_of(owner), word);
}

/* A row of boxes for each digit of the count. */
static void lay_track(Tray *tray, const char *name, Player owner, int most) {
    for (int unit = 1; unit <= most; unit *= TRACK_BOXES) {
        const Point title = next_place(tray);
        for (int box = 0; box < TRACK_BOXES && box * unit <= most; box++) {
            const Point at = next_place(tray);
            char number[16];
            snprintf(number, sizeof number, "%d", box * unit);
            if (tray->out) {
                fprintf(tray->out,
                        "<rect x='%.1f' y='%.1f' width='%d' height='%d' fill='#fbf6e9' "
                        "stroke='#a89a7e'/>",
                        at.x - PIECE_RADIUS, at.y - PIECE_RADIUS, 2 * PIECE_RADIUS,
                        2 * PIECE_RADIUS);
                draw_word(tray->out, at, owner, number);
            }
        }
        if (tray->out) {
            draw_word(tray->out, title, owner, name);
        }
        tray->counters[owner]++;
        end_row(tray);
    }
}

static void lay_tracks(Tray *tray) {
    const Settings *settings = &tray->rules->settings;
    for (Player player = ORANGE; player < rules_players(tray->rules); player++) {
        lay_track(tray, "hunger", player, settings->end.hunger - 1);
        lay_track(tray, "rest", player, settings->dash.steps > 0 ? settings->dash.rest : 0);
    }
    lay_track(tray, "ring", NOBODY, settings->board.shrink - 1);
    lay_track(tray, "turns", NOBODY, settings->end.turn_limit - 1);
}

typedef enum {
    PIECE_HEAD,
    PIECE_SEGMENT,
    PIECE_SPENT,
    PIECE_COUNTER,
    PIECE_PELLET,
    PIECE_ORB
} Piece;

static void draw_piece(FILE *out, const Rules *rules, Piece piece, Player owner, Point at) {
    fprintf(out,
            "<circle cx='%.1f' cy='%.1f' r='%d' fill='%s' stroke='#555' stroke-dasharray='3 2'/>",
            at.x, at.y, PIECE_RADIUS, piece == PIECE_SEGMENT ? player_fill(owner) : "#fff");
    if (piece == PIECE_HEAD) {
        fprintf(out, "<g transform='translate(%.1f,%.1f) scale(0.8)'>", at.x, at.y + 4);
        svg_head(out, owner, (Point){0, 0}, (Point){0, -1});
        fputs("</g>\n", out);
    } else if (piece == PIECE_SEGMENT) {
        svg_spot(out, owner, (Point){at.x, at.y + 5});
        fprintf(out, "<path d='M%.1f,%.1fl8,-8l8,8' fill='none' stroke='%s' stroke-width='3'/>\n",
                at.x - 8, at.y - 6, player_outline(owner));
    } else if (piece == PIECE_SPENT || piece == PIECE_COUNTER) {
        draw_word(out, at, owner, piece == PIECE_SPENT ? "spent" : "count");
    } else {
        svg_marker(out, rules, piece == PIECE_ORB ? MARKER_ORB : MARKER_PELLET, at);
    }
}

static void lay_pieces(Tray *tray, Piece piece, Player owner, int count) {
    for (int i = 0; i < count; i++) {
        const Point at = next_place(tray);
        if (tray->out) {
            draw_piece(tray->out, tray->rules, piece, owner, at);
        }
    }
}

int sheet_pieces_lay(FILE *out, const Rules *rules, Pages pages) {
    const Settings *settings = &rules->settings;
    Tray tray = {out, rules, (int)(pages.size.x / PIECE_PITCH), (int)(pages.size.y / PIECE_PITCH),
                 .page_pitch = pages.pitch};
    lay_tracks(&tray);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        const int segments = longest(rules, player) > 0
                                 ? longest(rules, player)
                                 : max_int(SEGMENTS_WITHOUT_A_LIMIT, rules->start[player].length);
        lay_pieces(&tray, PIECE_HEAD, player, 1);
        lay_pieces(&tray, PIECE_SEGMENT, player, segments - 1);
        lay_pieces(&tray, PIECE_SPENT, player, shares_markers(rules) ? 0 : spent_markers(rules));
        lay_pieces(&tray, PIECE_COUNTER, player, tray.counters[player]);
    }
    lay_pieces(&tray, PIECE_SPENT, NOBODY, shares_markers(rules) ? spent_markers(rules) : 0);
    lay_pieces(&tray, PIECE_COUNTER, NOBODY, tray.counters[NOBODY]);
    lay_pieces(&tray, PIECE_PELLET, NOBODY,
               settings->food.count + (settings_drop_pellets(settings) ? DROPPED_PELLETS : 0));
    lay_pieces(&tray, PIECE_ORB, NOBODY, settings->food.runaway > 0);
    return (tray.used - 1) / (tray.columns * tray.rows) + 1;
}

void sheet_pieces_explain(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    buffer_add(out, "Pieces\tCut them out along the dashed lines, and point each segment at the "
                    "one before it. For each step, move the last segment to where the head was.");
    buffer_add(out, longest(rules, ORANGE) == 0
                        ? " Should a snake outgrow its pieces, print them again.\n"
                        : "\n");
    if (spent_markers(rules) > 0) {
        buffer_printf(out,
                      "Spent\tWhen a growth space pays you, %s %s \"spent\" marker %s it. It pays "
                      "%s nothing while the marker is there.\n",
                      settings->growth.revisit == REVISIT_NEVER ? "put" : "move",
                      shares_markers(rules) ? "the black" : "your",
                      settings->growth.revisit == REVISIT_NEVER ? "on" : "to",
                      shares_markers(rules) ? "either snake" : "you");
    }
    Buffer uses = {0};
    buffer_add(
        &uses,
        settings->end.hunger > 1
            ? " Hunger goes up with each move, and back to 0 when you grow or lose a segment by it."
            : "");
    buffer_add(&uses, settings->dash.steps > 0 && settings->dash.rest > 0
                          ? " Rest goes to the top with a dash, and down with each move."
                          : "");
    buffer_add(&uses, settings->board.shrink > 1
                          ? " Ring goes up with each turn, and back to 0 as a ring closes; small "
                            "numbers on the board give their order."
                          : "");
    buffer_add(&uses, settings->end.turn_limit > 1
                          ? " Turns goes up once all have moved; its rows add up."
                          : "");
    if (uses.length > 0) {
        buffer_printf(out, "Tracks\tStart a counter on each 0.%s\n", buffer_text(&uses));
    }
    buffer_destroy(&uses);
}
