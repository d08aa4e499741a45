#include "bots/protocol.h"

#include "notation/move_text.h"
#include "os/memory.h"
#include "words/result.h"
#include "json/json.h"
#include "json/position_json.h"

enum { PROTOCOL = 1 };

static void write_with_board(Buffer *out, json_t *object, const char *board) {
    write_json(out, object);
    must_succeed(!out->failed);
    out->length--; /* The board goes before the closing brace. */
    buffer_add(out, ", \"board\": ");
    buffer_add(out, board);
    buffer_add(out, "}\n");
}

void protocol_write_start(Buffer *out, const BotTurn *turn, const char *board) {
    /* This has too few bits for a bot to work out the seed of the food. */
    const int seed = rng_below(turn->rng, INT32_MAX);
    write_with_board(out,
                     json_pack("{ss si so si so}", "type", "start", "protocol", PROTOCOL, "you",
                               player_json(task_colour(turn->task, turn->game)), "seed", seed,
                               "rules", settings_json(&game_rules(turn->game)->settings)),
                     board);
}

static void offer_colours(json_t *message, const Game *game) {
    json_t *legal = json_array();
    json_t *moves = json_array();
    for (Player colour = ORANGE; colour < NOBODY; colour++) {
        json_array_append_new(legal, json_sprintf("choose %s", player_word(colour)));
        json_array_append_new(
            moves,
            json_pack("{so s[] si ss}", "move", json_sprintf("choose %s", player_word(colour)),
                      "path", "length", game->position.snakes[colour].length, "outcome", "safe"));
    }
    json_object_set_new(message, "legal", legal);
    json_object_set_new(message, "moves", moves);
}

void protocol_write_move(Buffer *out, const BotTurn *turn, const char *board, int told,
                         int milliseconds) {
    const Game *game = turn->game;
    json_t *played = json_array();
    for (int ply = told + 1; ply <= game_ply(game); ply++) {
        json_array_append_new(played, move_json(game_rules(game), game->plies[ply].move));
    }
    json_t *message = json_pack("{ss so so sf}", "type", "move", "you",
                                player_json(task_colour(turn->task, turn->game)), "played", played,
                                "seconds", milliseconds / 1000.0);
    position_put(message, game);
    if (turn->task == TASK_CHOOSE_COLOUR) {
        offer_colours(message, game);
    }
    write_with_board(out, message, board);
}

void protocol_write_end(Buffer *out, const Game *game) {
    write_json(out, json_pack("{ss so}", "type", "end", "result", result_json(game->result)));
    buffer_add(out, "\n");
}

bool protocol_read_answer(const BotTurn *turn, Slice answer, BotChoice *choice) {
    *choice = (BotChoice){.move = move_of_kind(MOVE_RESIGN)};
    if (slice_is(answer, "resign")) {
        return true;
    }
    if (turn->task == TASK_CHOOSE_COLOUR) {
        const bool chooses = slice_is(slice_word(&answer, " "), "choose");
        choice->colour = player_parse(slice_trim(answer));
        return chooses && choice->colour != NOBODY;
    }
    MoveIterator iterator;
    game_open_moves(turn->game, &iterator);
    do {
        choice->move = move_iterator_next(&iterator);
    } while (choice->move != NO_MOVE &&
             !slice_is(answer, move_text(&game_rules(turn->game)->board, choice->move).text));
    return choice->move != NO_MOVE;
}
