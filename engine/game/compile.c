#include "game/compile.h"

#include "moves/placing_list.h"
#include "moves/route_table_build.h"
#include "play/placing.h"
#include "play/referee.h"
#include "variant/layout.h"
#include "variant/situations.h"

#include <stdlib.h>

static void draw_hashes(Rules *rules) {
    Rng rng = {0};
    for (int space = 0; space <= NOWHERE; space++) {
        rules->space_hash[space] = rng_next(&rng);
    }
    const uint64_t base = rng_next(&rng) << 3 | 5; /* 5 mod 8 has the longest period mod 2^64 */
    rules->hash_power[0] = 1;
    for (int i = 1; i < TRAIL_SIZE; i++) {
        rules->hash_power[i] = rules->hash_power[i - 1] * base;
    }
}

static void fill_empty_cells(Rules *rules) {
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->wall[space]) {
            rules->empty_cells[space] |= CELL_WALL;
        }
        if (rules->area[space] != NO_AREA) {
            rules->empty_cells[space] |= CELL_GROWTH;
        }
    }
}

static void report_bad_start(const Rules *rules, Player player, Refusal refusal, Space at,
                             Conflicts *conflicts) {
    const Key key = player == ORANGE ? KEY_SETUP_ORANGE : KEY_SETUP_BLUE;
    Key other = KEY_NONE;
    const char *fault = "is named twice; a start lies on different spaces";
    if (refusal == REFUSAL_GAP) {
        fault = "is not a neighbour of the space before it; list a connected snake, head first";
    } else if (refusal == REFUSAL_WALL) {
        fault = "is a wall; move the start or the wall";
        other = KEY_BOARD_WALLS;
    } else if (refusal == REFUSAL_TOUCHES) {
        fault = "touches Orange's start; move them apart";
        other = KEY_SETUP_ORANGE;
    }
    conflict_add(conflicts, key, other, "in %s's start, %s %s", player_name(player),
                 space_name(&rules->board, at).text, fault);
}

static void check_fixed_starts(const Rules *rules, Conflicts *conflicts) {
    Position position;
    position_clear(&position, rules);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        const Start *start = &rules->start[player];
        Space at = NOWHERE;
        const Refusal refusal = body_refusal(&position, player, start->spaces, start->length, &at);
        if (refusal == REFUSAL_NONE) {
            position_lay(&position, player, start->spaces, start->length);
        } else {
            report_bad_start(rules, player, refusal, at, conflicts);
        }
    }
}

static bool prepare_setup(Rules *rules, Conflicts *conflicts) {
    if (!placings_build(rules)) {
        return false;
    }
    if (rules_placings(rules) == 0) {
        check_fixed_starts(rules, conflicts);
    } else if (rules->placings->of[ORANGE].count == 0) {
        conflict_add(conflicts, KEY_BOARD_WALLS, KEY_SETUP_LENGTH,
                     "Orange has nowhere to place %d segments; remove walls, or change "
                     "setup.length or setup.edge",
                     rules->settings.setup.length);
    }
    return true;
}

Rules *rules_compile(const Settings *settings, Conflicts *conflicts) {
    conflicts->count = 0;
    conflicts->clauses = 0;
    Rules *rules = calloc(1, sizeof *rules);
    if (!rules) {
        return NULL;
    }
    rules->settings = *settings;
    rules->traits = traits_of(settings);
    conflicts_find(settings, conflicts);
    board_init(&rules->board, settings);
    layout_resolve(rules, conflicts);
    rules->last_ply = referee_last_ply(rules);
    draw_hashes(rules);
    fill_empty_cells(rules);
    if (situations_build(rules, conflicts) && conflicts->count == 0 &&
        prepare_setup(rules, conflicts) && conflicts->count == 0) {
        return rules;
    }
    rules_free(rules);
    return NULL;
}

Rules *rules_copy(const Rules *rules) {
    Rules *copy = rules_compile(&rules->settings, &(Conflicts){0});
    if (copy) {
        route_tables_build(copy);
    }
    return copy;
}

void rules_free(Rules *rules) {
    if (rules) {
        route_tables_drop(rules);
        placings_drop(rules);
        situations_drop(rules);
        free(rules);
    }
}
