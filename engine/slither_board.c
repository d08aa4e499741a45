/* The library's view of the board, and of where a move would go on it. */
#include "base/utf8.h"
#include "library.h"
#include "play/movement.h"
#include "play/placing.h"

static const Board *board_of(const slither_game *game) {
    return &game->cursor->record->rules->board;
}

static Space from_client(const slither_game *game, slither_space space) {
    return space.column > 0 && space.row > 0
               ? board_space(board_of(game), (Place){space.column - 1, space.row - 1})
               : NOWHERE;
}

static slither_space for_client(const slither_game *game, Space space) {
    const Place place = space == NOWHERE ? (Place){-1, -1} : board_of(game)->places[space];
    return (slither_space){place.column + 1, place.row + 1};
}

static bool is_player(slither_player player) {
    return player == SLITHER_ORANGE || player == SLITHER_BLUE;
}

int slither_length(const slither_game *game, slither_player player) {
    return is_player(player) ? game->cursor->game.position.snakes[player].length : 0;
}

slither_space slither_segment(const slither_game *game, slither_player player, int segment) {
    const bool exists = segment >= 0 && segment < slither_length(game, player);
    return for_client(
        game,
        exists ? position_segment(&game->cursor->game.position, (Player)player, segment) : NOWHERE);
}

int slither_worth(const slither_game *game, slither_player player, slither_space space) {
    const slither_ground ground = slither_ground_at(game, space);
    return is_player(player) && (ground == SLITHER_OPEN || ground == SLITHER_GROWTH)
               ? space_worth(&game->cursor->game.position, (Player)player, from_client(game, space))
               : 0;
}

slither_space slither_board_size(const slither_game *game) {
    return (slither_space){board_of(game)->columns, board_of(game)->rows};
}

slither_ground slither_ground_at(const slither_game *game, slither_space space) {
    const Space at = from_client(game, space);
    const Cell cell = game->cursor->game.position.cells[at];
    return at == NOWHERE        ? SLITHER_NO_SPACE
           : cell & CELL_WALL   ? SLITHER_WALL
           : cell & CELL_GROWTH ? SLITHER_GROWTH
                                : SLITHER_OPEN;
}

slither_space slither_neighbour(const slither_game *game, slither_space space, int direction) {
    const Space at = from_client(game, space);
    return for_client(game, at != NOWHERE && direction >= 0 && direction < DIRECTIONS
                                ? board_of(game)->next[at][direction]
                                : NOWHERE);
}

static bool try_move(const slither_game *game, const char *move, MoveEffect *effect) {
    Buffer clean = {0};
    Problem problem;
    buffer_add_clean(&clean, slice_of(move ? move : ""));
    const bool legal =
        move_read(&game->cursor->game, buffer_slice(&clean), effect, &problem) == PARSED_MOVE;
    buffer_destroy(&clean);
    return legal;
}

slither_outcome slither_move_outcome(const slither_game *game, const char *move) {
    MoveEffect effect;
    return !try_move(game, move, &effect) ? SLITHER_ILLEGAL
           : effect_wins(&effect)         ? SLITHER_WINS
           : effect_loses(&effect)        ? SLITHER_LOSES
                                          : SLITHER_SAFE;
}

slither_space slither_move_step(const slither_game *game, const char *move, int step) {
    MoveEffect effect;
    Space spaces[MAX_PLACED_LENGTH];
    if (step < 0 || !try_move(game, move, &effect)) {
        return for_client(game, NOWHERE);
    }
    if (move_kind(effect.move) == MOVE_PLACE) {
        return for_client(game, step < placing_spaces(board_of(game), effect.move, spaces)
                                    ? spaces[step]
                                    : NOWHERE);
    }
    return for_client(game, step < effect.steps ? effect_path(&effect, board_of(game), step + 1)
                                                : NOWHERE);
}
