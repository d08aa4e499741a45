#include "variant/board.h"

#include <stdio.h>

static void number_spaces(Board *board) {
    board->spaces = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            board->at[row][column] = NOWHERE;
            if (board->grid == GRID_SQUARE || (column + row) % 2 == 1) {
                board->places[board->spaces] = (Place){column, row};
                board->at[row][column] = board->spaces++;
            }
        }
    }
}

void board_init(Board *board, const Settings *settings) {
    board->grid = settings->board.grid;
    board->columns = settings->board.size.columns;
    board->rows = settings->board.size.rows;
    number_spaces(board);
    for (Space space = 0; space < board->spaces; space++) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            Place to = board_offset(board, direction);
            to.column += board->places[space].column;
            to.row += board->places[space].row;
            if (settings->board.edges == EDGES_WRAP) {
                to.column = (to.column + board->columns) % board->columns;
                to.row = (to.row + board->rows) % board->rows;
            }
            board->next[space][direction] = board_space(board, to);
        }
    }
}

Space board_space(const Board *board, Place place) {
    if (place.column < 0 || place.column >= board->columns || place.row < 0 ||
        place.row >= board->rows) {
        return NOWHERE;
    }
    return board->at[place.row][place.column];
}

Direction board_direction(const Board *board, Space from, Space to) {
    Direction direction = 0;
    while (direction < DIRECTIONS && board->next[from][direction] != to) {
        direction++;
    }
    return direction;
}

Place board_offset(const Board *board, Direction direction) {
    static const Place offsets[][DIRECTIONS] = {
        [GRID_DIAMOND] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}},
        [GRID_SQUARE] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}},
    };
    return offsets[board->grid][direction];
}

int board_centre(const Board *board, Space centre[DIRECTIONS]) {
    int nearest = INT_MAX;
    int count = 0;
    for (Space space = 0; space < board->spaces; space++) {
        /* These are doubled, because the middle of an even side falls between two places. */
        const int across = 2 * board->places[space].column - (board->columns - 1);
        const int up = 2 * board->places[space].row - (board->rows - 1);
        const int distance = across * across + up * up;
        if (distance < nearest) {
            nearest = distance;
            count = 0;
        }
        if (distance == nearest && count < DIRECTIONS) {
            centre[count++] = space;
        }
    }
    return count;
}

int board_distance_squared(const Board *board, Space a, Space b) {
    const int across = board->places[a].column - board->places[b].column;
    const int up = board->places[a].row - board->places[b].row;
    return across * across + up * up;
}

const char *direction_name(Grid grid, Direction direction) {
    static const char *const names[][DIRECTIONS] = {
        [GRID_DIAMOND] = {"ne", "se", "sw", "nw"},
        [GRID_SQUARE] = {"n", "e", "s", "w"},
    };
    return names[grid][direction];
}

SpaceName place_name(Place place) {
    SpaceName name;
    snprintf(name.text, sizeof name.text, "%c%d", 'a' + place.column, (place.row + 1) % 1000);
    return name;
}

SpaceName space_name(const Board *board, Space space) {
    return place_name(board->places[space]);
}
