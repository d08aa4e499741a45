#include "play/rings.h"

void ring_close(Position *position) {
    const Rules *rules = position->rules;
    position->closed_rings++;
    position->closing_ply += rules_shrink_plies(rules);
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->ring[space] != position->closed_rings) {
            continue;
        }
        if (position->cells[space] & CELL_PELLET) {
            position_toggle_pellet(position, space);
            position->cells[space] |= CELL_LOST_PELLET;
        }
        if (space == position->orb) {
            position_move_orb(position, NOWHERE);
        }
        position->cells[space] |= CELL_WALL;
    }
}

void ring_reopen(Position *position) {
    const Rules *rules = position->rules;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->ring[space] == position->closed_rings) {
            const bool had_pellet = position->cells[space] & CELL_LOST_PELLET;
            position->cells[space] = rules->empty_cells[space];
            if (had_pellet) {
                position_toggle_pellet(position, space);
            }
        }
    }
    position->closed_rings--;
    position->closing_ply -= rules_shrink_plies(rules);
}
