#include "variant/conflict.h"

#include "base/utf8.h"

#include <string.h>

void conflict_add(Conflicts *conflicts, Key key, Key other, const char *format, ...) {
    Conflict conflict = {key, other, conflicts->clauses, ""};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(conflict.message, sizeof conflict.message, format, arguments);
    va_end(arguments);
    for (int i = 0; i < conflicts->count; i++) {
        if (strcmp(conflicts->items[i].message, conflict.message) == 0) {
            return;
        }
    }
    if (conflicts->count < MAX_CONFLICTS) {
        conflicts->items[conflicts->count++] = conflict;
    }
}

static int fixed_length(const Settings *settings, Player player) {
    return (player == ORANGE ? &settings->setup.orange : &settings->setup.blue)->count;
}

int settings_start_length(const Settings *settings, Player player) {
    const int fixed = fixed_length(settings, player);
    return (fixed > 0 ? fixed : settings->setup.length) + settings_bonus(settings, player);
}

static Key key_of_start(const Settings *settings, Player player) {
    if (settings_bonus(settings, player) > 0) {
        return player == ORANGE ? KEY_SETUP_ORANGE_BONUS : KEY_SETUP_BLUE_BONUS;
    }
    if (fixed_length(settings, player) > 0) {
        return player == ORANGE ? KEY_SETUP_ORANGE : KEY_SETUP_BLUE;
    }
    return KEY_SETUP_LENGTH;
}

void conflicts_find_in_force(const Settings *settings, Player starting, Conflicts *conflicts) {
    const int most = settings->growth.max_length;
    const int target = settings->end.target_length;
    const int start = starting == NOBODY ? 0 : settings_start_length(settings, starting);
    const Key start_key = key_of_start(settings, starting);
    if (settings->dash.steps > 0 && settings->dash.min_length <= settings->dash.cost) {
        conflict_add(conflicts, KEY_DASH_MIN_LENGTH, KEY_DASH_COST,
                     "dash.min_length (%d) must be above dash.cost (%d), or a dash could leave no "
                     "snake; make it %d or more",
                     settings->dash.min_length, settings->dash.cost, settings->dash.cost + 1);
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
    const bool orange = fixed_length(settings, ORANGE) > 0;
    const bool blue = fixed_length(settings, BLUE) > 0;
    if (settings->setup.players == 1 && blue) {
        conflict_add(conflicts, KEY_SETUP_BLUE, KEY_SETUP_PLAYERS,
                     "setup.blue gives Blue a start, but setup.players is 1; make it none");
    } else if (settings->setup.players == 2 && orange != blue) {
        static const Key keys[PLAYERS] = {KEY_SETUP_ORANGE, KEY_SETUP_BLUE};
        const Player fixed = orange ? ORANGE : BLUE;
        conflict_add(conflicts, keys[fixed], keys[opponent(fixed)],
                     "only %s has a fixed start; give both setup.orange and setup.blue, or neither",
                     player_name(fixed));
    }
}
