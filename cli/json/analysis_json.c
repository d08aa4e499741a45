#include "json/analysis_json.h"

#include "coach/analysis_text.h"
#include "os/memory.h"
#include "json/json.h"

static json_t *verdict_json(const Analysis *analysis, const Rules *rules, int ply) {
    const PlyVerdict *verdict = &analysis->verdicts[ply];
    const MoveEffect *effect = &verdict->node->effect;
    json_t *object = json_pack("{si ss so sf sb}", "ply", ply, "player", player_word(effect->mover),
                               "move", move_json(rules, effect->move), "standing",
                               verdict->standing, "proven", is_forced(verdict->proof));
    if (analysis->trained) {
        json_object_set_new(object, "chance", json_real((1 + verdict->standing) / 2));
    }
    if (is_forced(verdict->proof)) {
        json_object_set_new(object, "forced",
                            json_pack("{so si}", "winner", player_json(verdict->proof.winner),
                                      "plies", verdict->proof.plies));
    }
    if (verdict->mark != MARK_NONE) {
        Buffer comment = {0};
        verdict_explain(&comment, verdict);
        json_object_set_new(object, "mark", json_string(mark_word(verdict->mark)));
        json_object_set_new(object, "better",
                            moves_json(rules, verdict->alternatives, verdict->alternative_count));
        json_object_set_new(object, "comment", json_string(whole_text(&comment)));
        buffer_destroy(&comment);
    }
    return object;
}

json_t *turning_point_json(const Rules *rules, int ply, Move move) {
    return ply > 0 ? json_pack("{si so}", "ply", ply, "move", move_json(rules, move)) : json_null();
}

json_t *analysis_json(const Analysis *analysis, const Rules *rules) {
    const Move turning_move = analysis->verdicts[analysis->turning_point].node->effect.move;
    json_t *moves = json_array();
    for (int ply = 1; ply <= analysis->plies; ply++) {
        json_array_append_new(moves, verdict_json(analysis, rules, ply));
    }
    return json_pack("{so so so}", "turning_point",
                     turning_point_json(rules, analysis->turning_point, turning_move), "result",
                     result_json(analysis->verdicts[analysis->plies].node->result), "moves", moves);
}
