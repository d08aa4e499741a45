#include "core/placing.h"

#include "core/array.h"

static Refusal segment_refusal(const Position *position, Player player, const Space *spaces,
                               int index) {
    const Space space = spaces[index];
    for (int earlier = 0; earlier < index; earlier++) {
        if (spaces[earlier] == space) {
            return REFUSAL_OVERLAP;
        }
    }
    if (index > 0 &&
        board_direction(&position->rules->board, spaces[index - 1], space) == NO_DIRECTION) {
        return REFUSAL_GAP;
    }
    if (position->cells[space] & CELL_WALL) {
        return REFUSAL_WALL;
    }
    return position_touched(position, opponent(player), space) > 0 ? REFUSAL_TOUCHES : REFUSAL_NONE;
}

Refusal body_refusal(const Position *position, Player player, const Space *spaces, int length,
                     Space *at) {
    for (int i = 0; i < length; i++) {
        const Refusal refusal = segment_refusal(position, player, spaces, i);
        if (refusal != REFUSAL_NONE) {
            *at = spaces[i];
            return refusal;
        }
    }
    return REFUSAL_NONE;
}

static bool is_at_home(const Rules *rules, Player player, const Space *spaces, int length) {
    const Board *board = &rules->board;
    const bool by_half = rules->settings.setup.edge == SETUP_HALF;
    bool on_edge = false;
    for (int i = 0; i < length; i++) {
        const Place place = board->places[spaces[i]];
        const int from_home = player == ORANGE ? place.row : board->rows - 1 - place.row;
        if (by_half && from_home >= board->rows / 2) {
            return false;
        }
        on_edge |= from_home == 0;
        on_edge |= by_half && (place.column == 0 || place.column == board->columns - 1);
    }
    return on_edge;
}

int placing_spaces(const Board *board, Move placing, Space spaces[MAX_PLACED_LENGTH]) {
    int length = 1;
    spaces[0] = move_head(placing);
    for (int i = 0; i < move_count(placing); i++) {
        const Space next = board->next[spaces[i]][move_direction(placing, i)];
        if (next == NOWHERE) {
            break;
        }
        spaces[length++] = next;
    }
    return length;
}

void walk_placing(Walk *walk, const Position *position) {
    const Rules *rules = position->rules;
    if (!position_placing(position)) {
        walk->refusal = REFUSAL_ALREADY_PLACED;
        return;
    }
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(&rules->board, walk->move, spaces);
    walk->span = walk->length = length;
    walk->head = spaces[0];
    if (length != rules->settings.setup.length || length != move_count(walk->move) + 1) {
        walk->refusal = REFUSAL_PLACED_LENGTH;
        return;
    }
    walk->refusal = body_refusal(position, walk->mover, spaces, length, &walk->obstacle);
    if (walk->refusal == REFUSAL_NONE && !is_at_home(rules, walk->mover, spaces, length)) {
        walk->refusal = REFUSAL_AWAY_FROM_HOME;
    }
}

typedef struct {
    Position empty;
    Player player;
    Placings *found;
    int capacity;
    Space spaces[MAX_PLACED_LENGTH];
} Collector;

static bool collect(Collector *collector, Move placing, Space last) {
    const Rules *rules = collector->empty.rules;
    const int length = move_count(placing) + 1;
    collector->spaces[length - 1] = last;
    if (last == NOWHERE || segment_refusal(&collector->empty, collector->player, collector->spaces,
                                           length - 1) != REFUSAL_NONE) {
        return true;
    }
    if (length < rules->settings.setup.length) {
        bool ok = true;
        for (Direction direction = 0; ok && direction < DIRECTIONS; direction++) {
            ok = collect(collector, move_then(placing, direction),
                         rules->board.next[last][direction]);
        }
        return ok;
    }
    if (is_at_home(rules, collector->player, collector->spaces, length)) {
        Placings *found = collector->found;
        Move *moves =
            array_reserve(found->moves, &collector->capacity, found->count + 1, sizeof *moves);
        if (!moves) {
            return false;
        }
        found->moves = moves;
        moves[found->count++] = placing;
    }
    return true;
}

bool placings_build(Rules *rules) {
    Collector collector;
    position_clear(&collector.empty, rules);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        collector.player = player;
        collector.found = &rules->placings[player];
        collector.capacity = 0;
        for (Space head = 0; head < rules->board.spaces; head++) {
            if (!collect(&collector, move_place(head), head)) {
                return false;
            }
        }
    }
    return true;
}

/* All that can be wrong with a placing that was legal on the empty board. */
static bool touches_other_snake(const Position *position, Move placing) {
    if (position->snakes[opponent(position->turn)].length == 0) {
        return false;
    }
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(&position->rules->board, placing, spaces);
    int touched = 0;
    for (int i = 0; i < length; i++) {
        touched += position_touched(position, opponent(position->turn), spaces[i]);
    }
    return touched > 0;
}

Move placings_next(const Position *position, int *cursor) {
    const Placings *placings = &position->rules->placings[position->turn];
    while (*cursor < placings->count) {
        const Move placing = placings->moves[(*cursor)++];
        if (!touches_other_snake(position, placing)) {
            return placing;
        }
    }
    return NO_MOVE;
}

bool placings_exist(const Position *position) {
    return placings_next(position, &(int){0}) != NO_MOVE;
}

Move placings_random(const Position *position, Rng *rng) {
    const Placings *placings = &position->rules->placings[position->turn];
    for (bool first = true; placings->count > 0; first = false) {
        const Move placing = placings->moves[rng_below(rng, placings->count)];
        if (!touches_other_snake(position, placing)) {
            return placing;
        }
        if (first && !placings_exist(position)) {
            break;
        }
    }
    return NO_MOVE;
}

Move placing_that_shuts_blue_out(const Rules *rules) {
    Position position;
    for (int i = 0; !rules_solo(rules) && i < rules->placings[ORANGE].count; i++) {
        const Move placing = rules->placings[ORANGE].moves[i];
        Space spaces[MAX_PLACED_LENGTH];
        position_clear(&position, rules);
        position_lay(&position, ORANGE, spaces, placing_spaces(&rules->board, placing, spaces));
        position.turn = BLUE;
        if (!placings_exist(&position)) {
            return placing;
        }
    }
    return NO_MOVE;
}
