#include "page/player_data.h"

#include "coach/analysis_lines.h"
#include "notation/telling.h"
#include "view/json.h"
#include "view/marker_svg.h"
#include "words/narrate.h"

#include <math.h>

void snapshot_take(Snapshot *snapshot, const Cursor *cursor) {
    Scene scene;
    scene_init(&scene, cursor);
    position_copy(&snapshot->position, &cursor->game.position);
    for (Space space = 0; space < scene.board->spaces; space++) {
        snapshot->markers[space] = (uint8_t)markers_on(&scene.tiles[space]);
    }
}

/* Whether, but for its first `added` spaces, the snake is the front of what it was. */
static bool follows(const Position *before, const Position *after, Player player, int added) {
    const int kept = after->snakes[player].span - added;
    bool same = kept <= before->snakes[player].span;
    for (int segment = 0; same && segment < kept; segment++) {
        same = position_segment(before, player, segment) ==
               position_segment(after, player, segment + added);
    }
    return same;
}

static json_t *snake_json(const Position *before, const Position *after, Player player) {
    json_t *added = json_array();
    for (int segment = 0; !follows(before, after, player, segment); segment++) {
        json_push(&added, json_integer(position_segment(after, player, segment)));
    }
    return json_pack("{so si si}", "added", added, "span", after->snakes[player].span, "length",
                     after->snakes[player].length);
}

static json_t *path_json(const Board *board, const MoveEffect *effect) {
    json_t *path = json_array();
    for (int step = effect->steps; step >= 0 && move_slides(effect->move); step--) {
        json_push(&path, json_integer(effect_path(effect, board, step)));
    }
    return path;
}

static json_t *caption_json(const Cursor *cursor) {
    const Game *game = &cursor->game;
    Buffer text = {0};
    tell_move(&text, game_rules(game), cursor->node, BY_TURNS);
    buffer_add(&text, cursor->node->parent ? ". " : "The start.");
    if (game_over(game)) {
        narrate_result(&text, game, cursor_winner_name(cursor));
    }
    json_t *caption = text.failed ? NULL : json_string(buffer_text(&text));
    buffer_destroy(&text);
    return caption;
}

json_t *player_node_json(const Cursor *cursor, int parent, const Snapshot *before,
                         const Analysis *analysis) {
    const RecordNode *node = cursor->node;
    const Board *board = &cursor->record->rules->board;
    Snapshot after;
    snapshot_take(&after, cursor);
    json_t *markers = json_array();
    for (Space space = 0; space < board->spaces; space++) {
        if (after.markers[space] != before->markers[space]) {
            json_push(&markers, json_pack("[ii]", space, after.markers[space]));
        }
    }
    json_t *json =
        json_pack("{si so si so s[oo] so}", "parent", parent, "caption", caption_json(cursor),
                  "mover", node->effect.mover == BLUE, "path", path_json(board, &node->effect),
                  "snakes", snake_json(&before->position, &after.position, ORANGE),
                  snake_json(&before->position, &after.position, BLUE), "markers", markers);
    const PlyVerdict *verdict = analysis_verdict_on(analysis, node);
    const RecordNode *better = verdict ? node_child(node->parent, verdict->alternatives[0]) : NULL;
    if (better) {
        json_put(&json, "better", path_json(board, &better->effect));
    }
    return json;
}

json_t *player_game_json(const Board *board, json_t *nodes, int last) {
    json_t *centres = json_array();
    for (Space space = 0; space < board->spaces; space++) {
        const Point at = svg_centre(board, space);
        json_push(&centres, json_pack("[ii]", (int)lround(at.x), (int)lround(at.y)));
    }
    return json_pack("{so si si so}", "centres", centres, "pitch",
                     (int)lround(fabs(svg_step(board, 0).y)), "last", last, "nodes", nodes);
}
