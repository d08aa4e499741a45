#include "moves/placing_list.h"

#include "base/array.h"
#include "play/placing.h"

#include <stdlib.h>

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
    rules->placings = calloc(1, sizeof *rules->placings);
    if (!rules->placings) {
        return false;
    }
    Collector collector;
    position_clear(&collector.empty, rules);
    for (Player player = ORANGE; rules_placings(rules) > 0 && player < rules_players(rules);
         player++) {
        collector.player = player;
        collector.found = &rules->placings->of[player];
        collector.capacity = 0;
        for (Space head = 0; head < rules->board.spaces; head++) {
            if (!collect(&collector, move_place(head), head)) {
                return false;
            }
        }
    }
    return true;
}

void placings_drop(Rules *rules) {
    for (Player player = ORANGE; rules->placings && player < NOBODY; player++) {
        free(rules->placings->of[player].moves);
    }
    free(rules->placings);
    rules->placings = NULL;
}

/* Nothing else can be wrong with a placing that was legal on the empty board. */
static bool touches_other_snake(const Position *position, Move placing) {
    if (position->snakes[opponent(position->turn)].length == 0) {
        return false;
    }
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(&position->rules->board, placing, spaces);
    bool touches = false;
    for (int i = 0; i < length; i++) {
        touches |= position_touches(position, opponent(position->turn), spaces[i]);
    }
    return touches;
}

Move placings_next(const Position *position, int *cursor) {
    const Placings *placings = &position->rules->placings->of[position->turn];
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
    const Placings *placings = &position->rules->placings->of[position->turn];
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
    for (int i = 0; !rules_solo(rules) && i < rules->placings->of[ORANGE].count; i++) {
        const Move placing = rules->placings->of[ORANGE].moves[i];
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
