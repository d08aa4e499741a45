#include "variant/layout.h"

#include "variant/space_list.h"
#include "variant/symmetry.h"

#include <string.h>

typedef struct {
    bool has[NOWHERE + 1]; /* A name or an image that is no space marks NOWHERE. */
} Region;

typedef struct {
    Rules *rules;
    Conflicts *conflicts;
    Key key;
} Layout;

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
    if (!entry.centre) {
        region->has[named_space(layout, entry)] = true;
        return;
    }
    Space centre[DIRECTIONS];
    const int count = board_centre(&layout->rules->board, centre);
    for (int i = 0; i < count; i++) {
        region->has[centre[i]] = true;
    }
}

/* On a given board, a reflection takes either every space to a space, or none. */
static void include_image(const Board *board, const Region *region, Reflection how, Region *into) {
    for (Space space = 0; space < board->spaces; space++) {
        into->has[space_reflected(board, space, how)] |= region->has[space];
    }
}

/* An item with a `*` stands for each of its reflections, and any other only for itself. */
static Reflection last_reflection(ListEntry item) {
    return item.mirrored ? HALF_TURN : UNREFLECTED;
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

static void add_images(const Layout *layout, const Region *region, ListEntry item) {
    Region images[REFLECTIONS];
    int count = 0;
    for (Reflection how = UNREFLECTED; how <= last_reflection(item); how++) {
        images[count] = (Region){0};
        include_image(&layout->rules->board, region, how, &images[count]);
        bool fresh = !images[count].has[NOWHERE];
        for (int i = 0; fresh && i < count; i++) {
            fresh = memcmp(&images[i], &images[count], sizeof images[i]) != 0;
        }
        if (fresh) {
            add_growth_area(layout, &images[count++], item.amount);
        }
    }
}

static void resolve_growth(const Layout *layout, const SpaceList *list) {
    int next = 0;
    while (next < list->count) {
        const ListEntry item = list->entries[next];
        Region region = {0};
        do {
            include_entry(layout, list->entries[next++], &region);
        } while (next < list->count && list->entries[next].joined);
        add_images(layout, &region, item);
    }
}

static Region region_of(const Layout *layout, const SpaceList *list) {
    Region all = {0};
    for (const ListEntry *entry = list->entries; entry < list->entries + list->count; entry++) {
        Region named = {0};
        include_entry(layout, *entry, &named);
        for (Reflection how = UNREFLECTED; how <= last_reflection(*entry); how++) {
            include_image(&layout->rules->board, &named, how, &all);
        }
    }
    return all;
}

/* A clause keeps its lists as text, which was checked when it was read. */
static Region region_of_text(const Layout *layout, const char *text) {
    SpaceList list = {0};
    space_list_parse(&list, TYPE_SPACES, slice_of(text), &(Problem){0});
    return region_of(layout, &list);
}

static void add_goals(const Layout *layout, Region region, unsigned line) {
    Rules *rules = layout->rules;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (!region.has[space]) {
            continue;
        }
        if (rules->wall[space]) {
            conflict_add(layout->conflicts, layout->key, KEY_BOARD_WALLS,
                         "%s is both a goal and a wall; take it out of one list",
                         space_name(&rules->board, space).text);
        }
        rules->goal_lines[space] |= line;
    }
}

static void resolve_goals(Rules *rules, Conflicts *conflicts) {
    const Layout layout = {rules, conflicts, KEY_END_GOAL};
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        conflicts->clauses = 1U << i;
        if (clause->key == KEY_END_GOAL) {
            add_goals(&layout, region_of_text(&layout, clause->value), 1U << i);
        }
    }
    conflicts->clauses = 0;
    add_goals(&layout, region_of(&layout, &rules->settings.end.goal), PLAIN_GOAL);
}

/* Finds or adds the zone that exactly those clauses name. Returns MOST_ZONES if none is left. */
static int zone_for(Rules *rules, unsigned clauses) {
    int zone = 0;
    while (zone < rules->zones && rules->zone_clauses[zone] != clauses) {
        zone++;
    }
    if (zone == rules->zones && zone < MOST_ZONES) {
        rules->zone_clauses[rules->zones++] = clauses;
    }
    return zone;
}

static void resolve_zones(Rules *rules, Conflicts *conflicts) {
    unsigned naming[MAX_SPACES] = {0};
    Key last = KEY_NONE;
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        if (!clause->when.spaces[0]) {
            continue;
        }
        last = clause->key;
        conflicts->clauses = 1U << i;
        const Region region =
            region_of_text(&(Layout){rules, conflicts, last}, clause->when.spaces);
        for (Space space = 0; space < rules->board.spaces; space++) {
            if (region.has[space] && !rules->wall[space]) {
                naming[space] |= 1U << i;
            }
        }
    }
    rules->zones = 1;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int zone = zone_for(rules, naming[space]);
        if (zone == MOST_ZONES) {
            conflict_add(conflicts, last, KEY_NONE,
                         "the lists after \"on\" overlap in more than %d ways; make them simpler",
                         MOST_ZONES - 1);
            break;
        }
        rules->zone[space] = (uint8_t)zone;
    }
    conflicts->clauses = 0;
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
    const Region walls =
        region_of(&(Layout){rules, conflicts, KEY_BOARD_WALLS}, &settings->board.walls);
    memcpy(rules->wall, walls.has, sizeof rules->wall);
    resolve_growth(&(Layout){rules, conflicts, KEY_GROWTH_SPACES}, &settings->growth.spaces);
    if (rules->areas > MAX_GROWTH_AREAS) {
        conflict_add(conflicts, KEY_GROWTH_SPACES, KEY_NONE,
                     "that is %d growth spaces, and the most is %d; join some with + or drop some",
                     rules->areas, MAX_GROWTH_AREAS);
    }
    resolve_goals(rules, conflicts);
    resolve_zones(rules, conflicts);
    resolve_start(&(Layout){rules, conflicts, KEY_SETUP_ORANGE}, &settings->setup.orange,
                  &rules->start[ORANGE]);
    resolve_start(&(Layout){rules, conflicts, KEY_SETUP_BLUE}, &settings->setup.blue,
                  &rules->start[BLUE]);
}
