#include "variant/layout.h"

#include "variant/space_list.h"

#include <string.h>

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, IMAGES = 4 };

typedef struct {
    bool has[MAX_SPACES];
} Region;

typedef struct {
    Rules *rules;
    Conflicts *conflicts;
    Key key;
} Layout;

typedef void RegionUse(const Layout *layout, const Region *region, int amount);

static Space named_space(const Layout *layout, ListEntry entry) {
    const Board *board = &layout->rules->board;
    const Place place = {entry.column, entry.row};
    const Space space = board_space(board, place);
    if (place.column >= board->columns || place.row >= board->rows) {
        conflict_add(layout->conflicts, layout->key, KEY_BOARD_SIZE,
                     "%s is off the %dx%d board, which ends at column %c and row %d",
                     place_name(place).text, board->columns, board->rows, 'a' + board->columns - 1,
                     board->rows);
    } else if (space == NOWHERE) {
        const Place beside = {place.column + (place.column > 0 ? -1 : 1), place.row};
        conflict_add(layout->conflicts, layout->key, KEY_BOARD_GRID,
                     "%s is not a space: on diamonds, column plus row must be odd; try %s",
                     place_name(place).text, place_name(beside).text);
    }
    return space;
}

static void include_entry(const Layout *layout, ListEntry entry, Region *region) {
    Space spaces[DIRECTIONS];
    int count = 1;
    if (entry.centre) {
        count = board_centre(&layout->rules->board, spaces);
    } else {
        spaces[0] = named_space(layout, entry);
    }
    for (int i = 0; i < count && spaces[i] != NOWHERE; i++) {
        region->has[spaces[i]] = true;
    }
}

/* False if the image does not fall on spaces. */
static bool reflect(const Board *board, const Region *region, int flips, Region *image) {
    *image = (Region){0};
    for (Space space = 0; space < board->spaces; space++) {
        if (region->has[space]) {
            Place place = board->places[space];
            place.column = flips & FLIP_COLUMNS ? board->columns - 1 - place.column : place.column;
            place.row = flips & FLIP_ROWS ? board->rows - 1 - place.row : place.row;
            if (board_space(board, place) == NOWHERE) {
                return false;
            }
            image->has[board_space(board, place)] = true;
        }
    }
    return true;
}

static void use_images(const Layout *layout, const Region *region, ListEntry item, RegionUse *use) {
    Region images[IMAGES];
    int count = 0;
    for (int flips = 0; flips < (item.mirrored ? IMAGES : 1); flips++) {
        bool fresh = reflect(&layout->rules->board, region, flips, &images[count]);
        for (int i = 0; fresh && i < count; i++) {
            fresh = memcmp(&images[i], &images[count], sizeof images[i]) != 0;
        }
        if (fresh) {
            use(layout, &images[count++], item.amount);
        }
    }
}

static void use_items(const Layout *layout, const SpaceList *list, RegionUse *use) {
    int next = 0;
    while (next < list->count) {
        const ListEntry item = list->entries[next];
        Region region = {0};
        do {
            include_entry(layout, list->entries[next++], &region);
        } while (next < list->count && list->entries[next].joined);
        use_images(layout, &region, item, use);
    }
}

static void add_walls(const Layout *layout, const Region *region, int amount) {
    (void)amount;
    for (Space space = 0; space < layout->rules->board.spaces; space++) {
        layout->rules->wall[space] |= region->has[space];
    }
}

static void add_growth_area(const Layout *layout, const Region *region, int amount) {
    Rules *rules = layout->rules;
    const int area = rules->areas++;
    if (area >= MAX_GROWTH_AREAS) {
        return;
    }
    rules->area_amount[area] = amount;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (!region->has[space]) {
            continue;
        }
        if (rules->wall[space]) {
            conflict_add(layout->conflicts, layout->key, KEY_BOARD_WALLS,
                         "%s is both a growth space and a wall; take it out of one list",
                         space_name(&rules->board, space).text);
        } else if (rules->area[space] != NO_AREA) {
            conflict_add(layout->conflicts, layout->key, KEY_BOARD_SIZE,
                         "%s is in two growth spaces (counting * images and centre); move one",
                         space_name(&rules->board, space).text);
        }
        rules->area[space] = (uint8_t)area;
        rules->area_bit[space] = UINT64_C(1) << area;
    }
}

static void add_goals(const Layout *layout, const Region *region, int amount) {
    Rules *rules = layout->rules;
    (void)amount;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (region->has[space] && rules->wall[space]) {
            conflict_add(layout->conflicts, layout->key, KEY_BOARD_WALLS,
                         "%s is both a goal and a wall; take it out of one list",
                         space_name(&rules->board, space).text);
        }
        rules->goal_lines[space] |= !region->has[space]          ? 0
                                    : layout->conflicts->clauses ? layout->conflicts->clauses
                                                                 : PLAIN_GOAL;
    }
}

static void resolve_goals(Rules *rules, Conflicts *conflicts) {
    const Layout layout = {rules, conflicts, KEY_END_GOAL};
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        SpaceList list = {0};
        conflicts->clauses = 1U << i;
        if (clause->key == KEY_END_GOAL &&
            space_list_parse(&list, TYPE_SPACES, slice_of(clause->value), &(Problem){0})) {
            use_items(&layout, &list, add_goals);
        }
    }
    conflicts->clauses = 0;
    use_items(&layout, &rules->settings.end.goal, add_goals);
}

static void resolve_start(const Layout *layout, const SpaceList *list, Start *start) {
    start->length = list->count;
    for (int i = 0; i < list->count; i++) {
        start->spaces[i] = named_space(layout, list->entries[i]);
    }
}

void layout_resolve(Rules *rules, Conflicts *conflicts) {
    const Settings *settings = &rules->settings;
    const Board *board = &rules->board;
    for (Space space = 0; space < board->spaces; space++) {
        const Place place = board->places[space];
        rules->ring[space] =
            (uint8_t)min_int(min_int(place.column, place.row) + 1,
                             min_int(board->columns - place.column, board->rows - place.row));
    }
    memset(rules->area, NO_AREA, sizeof rules->area);
    use_items(&(Layout){rules, conflicts, KEY_BOARD_WALLS}, &settings->board.walls, add_walls);
    use_items(&(Layout){rules, conflicts, KEY_GROWTH_SPACES}, &settings->growth.spaces,
              add_growth_area);
    if (rules->areas > MAX_GROWTH_AREAS) {
        conflict_add(conflicts, KEY_GROWTH_SPACES, KEY_NONE,
                     "that is %d growth spaces, and the most is %d; join some with + or drop some",
                     rules->areas, MAX_GROWTH_AREAS);
    }
    resolve_goals(rules, conflicts);
    resolve_start(&(Layout){rules, conflicts, KEY_SETUP_ORANGE}, &settings->setup.orange,
                  &rules->start[ORANGE]);
    resolve_start(&(Layout){rules, conflicts, KEY_SETUP_BLUE}, &settings->setup.blue,
                  &rules->start[BLUE]);
}
