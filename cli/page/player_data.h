/* What player.js draws from. It says what changed with each move, so the script needs no rule. */
#ifndef PAGE_PLAYER_DATA_H
#define PAGE_PLAYER_DATA_H

#include "coach/analysis.h"
#include "game/cursor.h"

#include <jansson.h>

/* What was on the board before a move. Starts as {0}, which is an empty board. */
typedef struct {
    Position position;
    uint8_t markers[MAX_SPACES];
} Snapshot;

void snapshot_take(Snapshot *snapshot, const Cursor *cursor);

/* The cursor's move. `parent` is an index among the nodes, or -1; `analysis` may be empty. */
json_t *player_node_json(const Cursor *cursor, int parent, const Snapshot *before,
                         const Analysis *analysis);

/* Takes `nodes` over. `last` is the index of the main line's end. */
json_t *player_game_json(const Board *board, json_t *nodes, int last);

#endif
