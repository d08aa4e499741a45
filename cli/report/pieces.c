#include "report/pieces.h"

#include "base/utf8.h"
#include "picture/svg.h"
#include "variant/values.h"

enum {
    PIECE_RADIUS = 21,
    PIECE_PITCH = 45,
    TRACK_BOXES = 10,
    SEGMENTS_WITHOUT_A_LIMIT = 40,
    DROPPED_PELLETS = 10,
    RING_MARKERS = 4,
};

/* Hands out places for pieces, row by row and page by page. */
typedef struct {
    Buffer *out;
    const Rules *rules;
    int columns;
    int rows_per_page;
    double page_pitch;
    int used;
    int counters[NOBODY + 1]; /* Each owner needs this many for its tracks. */
} Tray;

/* Returns the greatest length that the snake can reach, or 0 if the rules set no limit. */
static int longest(const Rules *rules, Player player) {
    const Settings *settings = &rules->settings;
    int most =
        (rules->start[player].length > 0 ? rules->start[player].length : settings->setup.length) +
        settings_bonus(settings, player);
    for (int area = 0; area < rules->areas; area++) {
        most += max_int(rules->area_amount[area], 0);
    }
    const bool pays_again = (settings->growth.revisit == REVISIT_ALWAYS && rules->areas > 0) ||
                            (settings->growth.revisit == REVISIT_AFTER_ANOTHER && rules->areas > 1);
    if (pays_again || settings_have_pellets(settings) || settings->food.runaway > 0 ||
        setting_most(settings, KEY_CONTACT_BITE) > 0) {
        most = MAX_LENGTH;
    }
    const bool has_target = settings->end.target_length > 0 && settings->clause_count == 0;
    most = min_int(most, has_target ? settings->end.target_length
                                    : setting_most(settings, KEY_GROWTH_MAX_LENGTH));
    return most == MAX_LENGTH ? 0 : most;
}

static int spent_markers(const Rules *rules) {
    switch (rules->settings.growth.revisit) {
    case REVISIT_NEVER:
        return rules->areas;
    case REVISIT_AFTER_ANOTHER:
        return min_int(rules->areas, 1);
    default:
        return 0;
    }
}

static bool shares_markers(const Rules *rules) {
    return rules->settings.growth.shared && !rules_solo(rules);
}

static Point next_place(Tray *tray) {
    const int row = tray->used / tray->columns;
    const int page = row / tray->rows_per_page;
    const int column = tray->used++ % tray->columns;
    const int top = (int)(page * tray->page_pitch) + PIECE_PITCH * (row % tray->rows_per_page);
    return (Point){PIECE_PITCH * column + PIECE_PITCH / 2, top + PIECE_PITCH / 2};
}

static void draw_word(const Tray *tray, Point at, Player owner, const char *word) {
    buffer_printf(tray->out,
                  "<text class='%s' style='font-size:11px;stroke:none' x='%d' y='%d'>%s</text>\n",
                  owner == NOBODY ? "plain" : player_word(owner), at.x, at.y + 4, word);
}

/* Lays a row of boxes for each digit of the count. */
static void lay_track(Tray *tray, const char *name, Player owner, int most) {
    for (int unit = 1; unit <= most; unit *= TRACK_BOXES) {
        draw_word(tray, next_place(tray), owner, name);
        for (int box = 0; box < TRACK_BOXES && box * unit <= most; box++) {
            const Point at = next_place(tray);
            char number[16];
            text_format(number, sizeof number, "%d", box * unit);
            buffer_printf(tray->out, "<rect class='light' x='%d' y='%d' width='%d' height='%d'/>",
                          at.x - PIECE_RADIUS, at.y - PIECE_RADIUS, 2 * PIECE_RADIUS,
                          2 * PIECE_RADIUS);
            draw_word(tray, at, owner, number);
        }
        tray->counters[owner]++;
        tray->used += (tray->columns - tray->used % tray->columns) % tray->columns;
    }
}

static int longest_rest(const Settings *settings) {
    return setting_most(settings, KEY_DASH_STEPS) > 0 ? setting_most(settings, KEY_DASH_REST) : 0;
}

/* Turns must be counted for the turn limit, and for any condition that names a move. */
static int turns_counted(const Rules *rules) {
    int last = rules_turn_limit(rules);
    if (rules->moves.count > 0) {
        last = max_int(last, rules->moves.starts[rules->moves.count - 1]);
    }
    return last - 1;
}

static void lay_tracks(Tray *tray) {
    const Settings *settings = &tray->rules->settings;
    for (Player player = ORANGE; player < rules_players(tray->rules); player++) {
        lay_track(tray, "hunger", player, setting_most(settings, KEY_END_HUNGER) - 1);
        lay_track(tray, "rest", player, longest_rest(settings));
    }
    lay_track(tray, "ring", NOBODY, settings->board.shrink - 1);
    lay_track(tray, "turns", NOBODY, turns_counted(tray->rules));
}

static Point lay_blank(Tray *tray, const char *paint) {
    const Point at = next_place(tray);
    buffer_printf(tray->out, "<circle class='%s' cx='%d' cy='%d' r='%d' stroke-dasharray='3 2'/>",
                  paint, at.x, at.y, PIECE_RADIUS);
    return at;
}

static void lay_words(Tray *tray, int count, Player owner, const char *word) {
    for (int i = 0; i < count; i++) {
        draw_word(tray, lay_blank(tray, "white"), owner, word);
    }
}

static void lay_shapes(Tray *tray, int count, Shape shape) {
    for (int i = 0; i < count; i++) {
        const Point at =
            lay_blank(tray, shape.kind == SHAPE_BEAD ? player_word(shape.player) : "white");
        buffer_printf(tray->out, "<g transform='translate(%d,%d)scale(.68)'>", at.x, at.y);
        svg_shape(tray->out, &tray->rules->board, &shape, (Point){0, 0});
        if (shape.kind == SHAPE_BEAD) {
            buffer_printf(tray->out,
                          "<path class='line plain' style='stroke:%s' d='M-12,-12l12,-11l12,11'/>",
                          shape.player == ORANGE ? "#000" : "#fff");
        }
        buffer_add(tray->out, "</g>\n");
    }
}

static void lay_snake(Tray *tray, Player player) {
    const Rules *rules = tray->rules;
    int segments = longest(rules, player);
    if (segments == 0) {
        segments = max_int(SEGMENTS_WITHOUT_A_LIMIT, rules->start[player].length);
    }
    lay_shapes(tray, 1, (Shape){SHAPE_HEAD, .paint = paint_for(PAINT_ORANGE_HEAD, player)});
    lay_shapes(tray, segments - 1,
               (Shape){SHAPE_BEAD, .back = NO_DIRECTION, .onward = NO_DIRECTION, .player = player});
}

/* A letter and a number, drawn blind, name a random space. */
static void lay_lots(Tray *tray) {
    const Board *board = &tray->rules->board;
    for (int column = 0; column < board->columns; column++) {
        lay_words(tray, 1, NOBODY, (char[]){(char)('a' + column), '\0'});
    }
    for (int row = 0; row < board->rows; row++) {
        lay_words(tray, 1, NOBODY, place_name((Place){0, row}).text + 1);
    }
}

int draw_pieces(Buffer *out, const Rules *rules, Pages pages) {
    const Settings *settings = &rules->settings;
    Tray tray = {out, rules, (int)(pages.width / PIECE_PITCH), (int)(pages.height / PIECE_PITCH),
                 .page_pitch = pages.pitch};
    lay_tracks(&tray);
    for (Player owner = ORANGE; owner <= NOBODY; owner++) {
        const bool plays = owner < rules_players(rules);
        if (plays) {
            lay_snake(&tray, owner);
        }
        if (plays && rules->in_force->notes_dash) {
            lay_words(&tray, 1, owner, "dash");
        }
        if (shares_markers(rules) ? owner == NOBODY : plays) {
            lay_words(&tray, spent_markers(rules), owner, "spent");
        }
        lay_words(&tray, tray.counters[owner], owner, "count");
    }
    if (settings->board.shrink > 0) {
        lay_words(&tray, RING_MARKERS, NOBODY, "closed");
    }
    const int dropped = settings_drop_pellets(settings) ? DROPPED_PELLETS : 0;
    lay_shapes(&tray, settings->food.count + dropped, (Shape){SHAPE_DISC, .paint = PAINT_PELLET});
    if (settings->food.runaway > 0) {
        lay_shapes(&tray, 1, (Shape){SHAPE_DISC, .paint = PAINT_ORB});
    }
    if (rules_have_chance(rules)) {
        lay_lots(&tray);
    }
    return (tray.used - 1) / (tray.columns * tray.rows_per_page) + 1;
}

static void explain_tracks(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    Buffer uses = {0};
    if (setting_most(settings, KEY_END_HUNGER) > 1) {
        buffer_add(
            &uses,
            " Hunger goes up with each move, and back to 0 when you grow or lose a segment by it.");
    }
    if (longest_rest(settings) > 0) {
        buffer_add(&uses, " Rest goes to the top with a dash, and down with each move.");
    }
    if (settings->board.shrink > 1) {
        buffer_add(&uses, " Ring goes up with each turn, and back to 0 as a ring closes.");
    }
    if (turns_counted(rules) > 0) {
        buffer_add(&uses, " Turns goes up once all have moved; its rows add up.");
    }
    if (uses.length > 0) {
        buffer_printf(out, "Tracks\tStart a counter on each 0.%s\n", buffer_text(&uses));
    }
    buffer_destroy_into(&uses, out);
}

void explain_pieces(Buffer *out, const Rules *rules) {
    buffer_add(out, "Pieces\tCut them out along the dashed lines, and point each segment at the "
                    "one before it. For each step, move the last segment to where the head was.");
    if (longest(rules, ORANGE) == 0) {
        buffer_add(out, " Should a snake outgrow its pieces, print them again.");
    }
    buffer_add(out, "\n");
    if (rules->areas > 0) {
        buffer_add(out, "Growing\tAt the step that pays, stack the new pieces on your tail, and "
                        "then move the top one as usual. A snake that starts on a growth space "
                        "gets nothing from it.\n");
    }
    if (setting_most(&rules->settings, KEY_CONTACT_BITE) > 0 && !rules_solo(rules)) {
        buffer_add(out, "Biting\tFinish the step, and give the bitten pieces back to their owner. "
                        "Stack as many of your own colour on your tail, before your next step.\n");
    }
    if (spent_markers(rules) > 0) {
        const bool shared = shares_markers(rules);
        const bool once = rules->settings.growth.revisit == REVISIT_NEVER;
        buffer_printf(out,
                      "Spent\tWhen a growth space pays you, %s %s \"spent\" marker %s it. It pays "
                      "%s nothing while the marker is there.\n",
                      once ? "put" : "move", shared ? "the black" : "your", once ? "on" : "to",
                      shared ? "either snake" : "you");
    }
    if (rules->settings.board.shrink > 0) {
        buffer_add(out,
                   "Closed\tSmall numbers give the order of the rings. As one closes, move a "
                   "\"closed\" marker onto each of its sides: it and all outside it are wall.\n");
    }
    if (rules->in_force->notes_dash) {
        buffer_add(out, "Dashed\tKeep your \"dash\" marker in front of you from a dash until your "
                        "next move.\n");
    }
    if (rules_have_chance(rules)) {
        buffer_add(
            out,
            "Random\tKeep the letters in one cup and the numbers in another. Draw one of each, and "
            "put them back, until they name a free space.\n");
    }
    explain_tracks(out, rules);
}
