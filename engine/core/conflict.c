#include "core/conflict.h"

#include <stdarg.h>
#include <stdio.h>

void conflict_add(Conflicts *conflicts, Key key, Key other, const char *format, ...) {
    if (conflicts->count == MAX_CONFLICTS) {
        return;
    }
    Conflict *conflict = &conflicts->items[conflicts->count++];
    conflict->key = key;
    conflict->other = other;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(conflict->message, sizeof conflict->message, format, arguments);
    va_end(arguments);
}

static void check_starts(const Settings *settings, Conflicts *conflicts) {
    const bool orange = settings->setup.orange.count > 0;
    const bool blue = settings->setup.blue.count > 0;
    if (settings->setup.players == 1 && blue) {
        conflict_add(conflicts, KEY_SETUP_BLUE, KEY_SETUP_PLAYERS,
                     "setup.blue gives Blue a start, but setup.players is 1; make it none");
    } else if (settings->setup.players == 2 && orange != blue) {
        conflict_add(conflicts, orange ? KEY_SETUP_ORANGE : KEY_SETUP_BLUE,
                     orange ? KEY_SETUP_BLUE : KEY_SETUP_ORANGE,
                     "only %s has a fixed start; give both setup.orange and setup.blue, or neither",
                     player_name(orange ? ORANGE : BLUE));
    }
}

static void check_lengths(const Settings *settings, Conflicts *conflicts) {
    const int orange = settings->setup.orange.count;
    const int blue = settings->setup.blue.count;
    const int most = settings->growth.max_length;
    const int target = settings->end.target_length;
    int start = max_int(orange, blue);
    Key start_key = orange >= blue ? KEY_SETUP_ORANGE : KEY_SETUP_BLUE;
    if (start == 0) {
        start = settings->setup.length;
        start_key = KEY_SETUP_LENGTH;
    }
    if (most < start) {
        conflict_add(conflicts, KEY_GROWTH_MAX_LENGTH, start_key,
                     "growth.max_length is %d, but a snake starts with %d; make it %d or more",
                     most, start, start);
    }
    if (target > 0 && target <= start) {
        conflict_add(conflicts, KEY_END_TARGET_LENGTH, start_key,
                     "end.target_length is %d, but a snake starts with %d; make it %d or more",
                     target, start, start + 1);
    }
    if (target > most) {
        conflict_add(conflicts, KEY_END_TARGET_LENGTH, KEY_GROWTH_MAX_LENGTH,
                     "end.target_length is %d, which growth.max_length %d puts out of reach; "
                     "lower the one or raise the other",
                     target, most);
    }
}

void conflicts_find(const Settings *settings, Conflicts *conflicts) {
    const Size size = settings->board.size;
    if (settings->board.edges == EDGES_WRAP && settings->board.grid == GRID_DIAMOND &&
        (size.columns % 2 == 1 || size.rows % 2 == 1)) {
        conflict_add(conflicts, KEY_BOARD_EDGES, KEY_BOARD_SIZE,
                     "board.edges = wrap needs an even board.size on diamonds, not %dx%d; "
                     "try %dx%d",
                     size.columns, size.rows, size.columns + size.columns % 2,
                     size.rows + size.rows % 2);
    }
    if (settings->dash.steps > 0 && settings->dash.min_length <= settings->dash.cost) {
        conflict_add(conflicts, KEY_DASH_MIN_LENGTH, KEY_DASH_COST,
                     "dash.min_length (%d) must be above dash.cost (%d), or a dash could leave no "
                     "snake; make it %d or more",
                     settings->dash.min_length, settings->dash.cost, settings->dash.cost + 1);
    }
    check_starts(settings, conflicts);
    check_lengths(settings, conflicts);
}

const char *key_idle_reason(const Settings *settings, Key key) {
    const bool solo = settings->setup.players == 1;
    const bool fixed = settings->setup.orange.count > 0;
    const bool no_areas = settings->growth.spaces.count == 0;
    const bool no_food = !settings_have_pellets(settings) && settings->food.runaway == 0;
    const struct {
        Key first;
        Key last;
        bool idle;
        const char *reason;
    } cases[] = {
        {KEY_SETUP_LENGTH, KEY_SETUP_EDGE, fixed, "the starts are fixed"},
        {KEY_DASH_COST, KEY_DASH_DROP, settings->dash.steps == 0, "dash.steps is 0"},
        {KEY_DASH_DROP, KEY_DASH_DROP, settings->dash.cost == 0, "dash.cost is 0"},
        {KEY_GROWTH_REVISIT, KEY_GROWTH_SPENT, no_areas, "there are no growth spaces"},
        {KEY_GROWTH_SPENT, KEY_GROWTH_SPENT, settings->growth.revisit == REVISIT_ALWAYS,
         "growth.revisit is always"},
        {KEY_GROWTH_MAX_LENGTH, KEY_GROWTH_MAX_LENGTH, no_areas && no_food, "nothing can grow"},
        {KEY_END_TARGET_LENGTH, KEY_END_TARGET_LENGTH, no_areas && no_food, "nothing can grow"},
        {KEY_CONTACT_TOUCH, KEY_CONTACT_TIE, solo, "there is one player"},
        {KEY_CONTACT_TIE, KEY_CONTACT_TIE, settings->contact.head_on == HEAD_ON_MOVER,
         "contact.head_on is mover"},
        {KEY_END_TIEBREAK, KEY_END_TIEBREAK, solo, "there is one player"},
        {KEY_END_TIEBREAK, KEY_END_TIEBREAK,
         settings->end.repetition + settings->end.turn_limit == 0,
         "end.repetition and end.turn_limit are both off"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (key >= cases[i].first && key <= cases[i].last && cases[i].idle) {
            return cases[i].reason;
        }
    }
    return NULL;
}

/* The space as Blue sees it: across the middle row, and with `turned` the middle column too. */
static Space from_other_side(const Board *board, Space space, bool turned) {
    const Place place = board->places[space];
    const int column = turned ? board->columns - 1 - place.column : place.column;
    return board_space(board, (Place){column, board->rows - 1 - place.row});
}

static bool growth_matches(const Rules *rules, bool turned) {
    int image_of[MAX_GROWTH_AREAS + 1];
    for (int area = 0; area < NO_AREA; area++) {
        image_of[area] = -1;
    }
    image_of[NO_AREA] = NO_AREA;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        const int image = rules->area[from_other_side(&rules->board, space, turned)];
        if (image_of[area] < 0 && image != NO_AREA &&
            rules->area_amount[area] == rules->area_amount[image]) {
            image_of[area] = image;
        }
        if (image_of[area] != image) {
            return false;
        }
    }
    return true;
}

static Key first_mismatch(const Rules *rules, bool turned) {
    const Board *board = &rules->board;
    if (from_other_side(board, 0, turned) == NOWHERE) {
        return KEY_BOARD_SIZE;
    }
    for (Space space = 0; space < board->spaces; space++) {
        if (rules->wall[space] != rules->wall[from_other_side(board, space, turned)]) {
            return KEY_BOARD_WALLS;
        }
    }
    const Start *orange = &rules->start[ORANGE];
    const Start *blue = &rules->start[BLUE];
    bool alike = orange->length == blue->length;
    for (int i = 0; alike && i < orange->length; i++) {
        alike = blue->spaces[i] == from_other_side(board, orange->spaces[i], turned);
    }
    if (!alike) {
        return KEY_SETUP_BLUE;
    }
    return growth_matches(rules, turned) ? KEY_NONE : KEY_GROWTH_SPACES;
}

Key rules_lopsided_by(const Rules *rules) {
    if (rules_solo(rules)) {
        return KEY_NONE;
    }
    /* Either likeness will do, so blame the setting that spoils the better of the two. */
    const Key flipped = first_mismatch(rules, false);
    const Key turned = first_mismatch(rules, true);
    return flipped > turned ? flipped : turned;
}
