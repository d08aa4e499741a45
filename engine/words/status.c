#include "words/status.h"

#include "base/utf8.h"
#include "play/movement.h"
#include "play/rings.h"
#include "words/clauses.h"
#include "words/explain.h"
#include "words/ink.h"

#define ADD_FACT(player, ...)                                                                      \
    text_format((player)->facts[(player)->fact_count++], PHRASE_SIZE, __VA_ARGS__)
#define ADD_REMARK(status, ...)                                                                    \
    text_format((status)->remarks[(status)->remark_count++], PHRASE_SIZE, __VA_ARGS__)

/* It may lie under a snake, where the board cannot say so. */
static void add_spent(PlayerStatus *status, const Rules *rules, uint64_t spent) {
    if (spent != 0 && (spent & (spent - 1)) == 0) {
        Buffer area = {0};
        explain_area(&area, rules, __builtin_ctzll(spent));
        ADD_FACT(status, "spent %s", buffer_text(&area));
        buffer_destroy(&area);
    }
}

static void add_facts(PlayerStatus *status, const Position *position, Player player) {
    const InForce *in_force = position_in_force_for(position, player);
    const Snake *snake = &position->snakes[player];
    if (snake->length == 0) {
        ADD_FACT(status, "not on the board");
        return;
    }
    ADD_FACT(status, "length %d", snake->length);
    const Refusal dash = dash_refusal(in_force, snake);
    if (dash == REFUSAL_NONE) {
        ADD_FACT(status, "may dash");
    } else if (dash == REFUSAL_TOO_SHORT) {
        ADD_FACT(status, "dash at %d", in_force->dash.min_length);
    } else if (dash == REFUSAL_RESTING) {
        ADD_FACT(status, "rests %d", snake->rest);
    }
    if (in_force->hunger > 0) {
        ADD_FACT(status, "-1 in %d", max_int(in_force->hunger - snake->hunger, 1));
    }
    add_spent(status, position->rules, snake->spent);
}

static void remark_on_head_on(GameStatus *status, const Position *position) {
    const Snake *snakes = position->snakes;
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (wins_head_on(&position->rules->settings, player, snakes[player].length,
                         snakes[opponent(player)].length)) {
            ADD_REMARK(status, "%s%s%s wins a head-on",
                       IN_INK(ink_for(INK_ORANGE, player), player_name(player)));
            return;
        }
    }
    ADD_REMARK(status, "In a head-on, the mover loses");
}

static void add_remarks(GameStatus *status, const Game *game) {
    const Rules *rules = game_rules(game);
    const Position *position = &game->position;
    if (rules->settings.contact.head_on == HEAD_ON_SHORTER && position->snakes[BLUE].length > 0) {
        remark_on_head_on(status, position);
    }
    if (rules->settings.board.shrink > 0) {
        const int turns = turn_of_ply(rules, game_ply(game) + plies_until_closing(position)) -
                          max_int(game_turn(game), 1) + 1;
        ADD_REMARK(status, turns == 1 ? "The ring closes this turn" : "The ring closes in %d turns",
                   turns);
    }
    for (int i = 0; i < rules->settings.clause_count && status->remark_count < MOST_REMARKS; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        const bool is_drawn = clause->key == KEY_END_GOAL && condition_is_side(clause->when);
        if (position->in_force->clauses >> i & 1 && !is_drawn && !position_placing(position)) {
            Buffer text = {0};
            explain_clause(&text, rules, i, clause->when.players);
            ADD_REMARK(status, "%s%s%s", IN_INK(INK_STRONG, buffer_text(&text)));
            buffer_destroy(&text);
        }
    }
}

void game_status(GameStatus *status, const Cursor *cursor) {
    const Game *game = &cursor->game;
    const Rules *rules = game_rules(game);
    const int limit = rules_turn_limit(rules);
    const Task task = cursor_task(cursor);
    *status = (GameStatus){0};
    if (game_turn(game) > 0) {
        text_format(status->turn, PHRASE_SIZE, limit > 0 ? "turn %d of %d" : "turn %d",
                    game_turn(game), limit);
    }
    for (Player colour = ORANGE; colour < rules_players(rules); colour++) {
        PlayerStatus *player = &status->players[colour];
        text_format(player->name, NAME_SIZE, "%s", record_player_name(cursor->record, colour));
        player->to_move =
            !game_over(game) && game->position.turn == colour && task != TASK_CHOOSE_COLOUR;
        player->state = game->result.winner == colour       ? "wins"
                        : !player->to_move                  ? ""
                        : task == TASK_PROPOSE              ? "to be placed"
                        : position_placing(&game->position) ? "to place"
                                                            : "to move";
        add_facts(player, &game->position, colour);
    }
    if (!game_over(game)) {
        add_remarks(status, game);
    }
}
