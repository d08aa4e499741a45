#include "play/placing.h"

Refusal segment_refusal(const Position *position, Player player, const Space *spaces, int index) {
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
    return position_touches(position, opponent(player), space) ? REFUSAL_TOUCHES : REFUSAL_NONE;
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

bool is_at_home(const Rules *rules, Player player, const Space *spaces, int length) {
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

void effect_placing(MoveEffect *effect, const Position *position) {
    const Rules *rules = position->rules;
    if (!position_placing(position)) {
        effect->refusal = REFUSAL_ALREADY_PLACED;
        return;
    }
    Space spaces[MAX_PLACED_LENGTH];
    const int length = placing_spaces(&rules->board, effect->move, spaces);
    effect->snake.span = length;
    effect->snake.length = length + settings_bonus(&rules->settings, effect->mover);
    effect->snake.head = spaces[0];
    if (length != rules->settings.setup.length || length != move_count(effect->move) + 1) {
        effect->refusal = REFUSAL_PLACED_LENGTH;
        return;
    }
    effect->refusal = body_refusal(position, effect->mover, spaces, length, &effect->obstacle);
    if (effect->refusal == REFUSAL_NONE && !is_at_home(rules, effect->mover, spaces, length)) {
        effect->refusal = REFUSAL_AWAY_FROM_HOME;
    }
}

void snake_put_down(Position *position, Player player, const Space *spaces, int count) {
    position_lay(position, player, spaces, count);
    if (count > 0) {
        position->snakes[player].length += settings_bonus(&position->rules->settings, player);
    }
}
