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

/* A lone spent growth space is named, since a snake may hide it on the board. */
static void add_spent(PlayerStatus *status, const Rules *rules, uint64_t spent) {
    if (spent != 0 && (spent & (spent - 1)) == 0) {
        Buffer fact = buffer_in(status->facts[status->fact_count++], PHRASE_SIZE);
        buffer_add(&fact, "spent ");
        explain_area(&fact, rules, __builtin_ctzll(spent));
    }
}

static void add_facts(PlayerStatus *status, const Position *position, Player player) {
    const InForce *in_force = position_in_force_for(position, player);
    const Snake *snake = &position->snakes[player];
    status->length = snake->length;
    if (snake->length == 0) {
        return;
    }
    const Refusal dash = dash_refusal(in_force, snake);
    if (dash == REFUSAL_NONE) {
        ADD_FACT(status, "may dash");
    } else if (dash == REFUSAL_TOO_SHORT) {
        ADD_FACT(status, "can dash at %d", in_force->dash.min_length);
    } else if (dash == REFUSAL_RESTING) {
        ADD_FACT(status, "rests %d", snake->rest);
    }
    if (in_force->hunger > 0) {
        ADD_FACT(status, "hunger in %d", max_int(in_force->hunger - snake->hunger, 1));
    }
    add_spent(status, position->rules, snake->spent);
}

static void remark_on_head_on(GameStatus *status, const Position *position, const Names *names) {
    const Snake *snakes = position->snakes;
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (wins_head_on(&position->rules->settings, player, snakes[player].length,
                         snakes[opponent(player)].length)) {
            ADD_REMARK(status, "%s%s%s wins a head-on",
                       IN_INK(ink_for(INK_ORANGE, player), names->of[player]));
            return;
        }
    }
    ADD_REMARK(status, "In a head-on, the mover loses");
}

static void add_remarks(GameStatus *status, const Game *game, const Names *names) {
    const Rules *rules = game_rules(game);
    const Position *position = &game->position;
    if (rules->settings.contact.head_on == HEAD_ON_SHORTER && position->snakes[BLUE].length > 0) {
        remark_on_head_on(status, position, names);
    }
    if (rules->settings.board.shrink > 0) {
        const int turns = turn_of_ply(rules, game_ply(game) + plies_until_closing(position)) -
                          max_int(game_turn(game), 1) + 1;
        if (turns == 1) {
            ADD_REMARK(status, "The ring closes this turn");
        } else {
            ADD_REMARK(status, "The ring closes in %d turns", turns);
        }
    }
    for (int i = 0; i < rules->settings.clause_count && status->remark_count < MOST_REMARKS; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        const bool is_drawn = clause->key == KEY_END_GOAL && condition_is_side(clause->when);
        if (position->in_force->clauses >> i & 1 && !is_drawn && !position_placing(position)) {
            Phrase phrase;
            Buffer text = buffer_in(phrase, sizeof phrase);
            explain_clause_here(&text, rules, i);
            phrase[0] = upper(phrase[0]);
            ADD_REMARK(status, "%s%s%s", IN_INK(INK_STRONG, phrase));
        }
    }
}

static const char *state_of(const Game *game, Task task, Player colour) {
    static const char *const tasks[] = {[TASK_MOVE] = "to move",
                                        [TASK_PROPOSE] = "to place both",
                                        [TASK_CHOOSE_COLOUR] = "to choose"};
    if (game_over(game)) {
        return game->result.winner == colour ? "wins" : "";
    }
    if (task_colour(task, game) != colour) {
        return "";
    }
    return task == TASK_MOVE && position_placing(&game->position) ? "to place" : tasks[task];
}

void game_status(GameStatus *status, const Cursor *cursor, const Names *names) {
    const Game *game = &cursor->game;
    const Rules *rules = game_rules(game);
    const int limit = rules_turn_limit(rules);
    const Task task = cursor_task(cursor);
    *status = (GameStatus){0};
    if (game_turn(game) > 0 && limit > 0) {
        text_format(status->turn, PHRASE_SIZE, "turn %d of %d", game_turn(game), limit);
    } else if (game_turn(game) > 0) {
        text_format(status->turn, PHRASE_SIZE, "turn %d", game_turn(game));
    }
    for (Player colour = ORANGE; colour < rules_players(rules); colour++) {
        PlayerStatus *player = &status->players[colour];
        player->has_colour = task == TASK_MOVE;
        player->to_act = !game_over(game) && task_colour(task, game) == colour;
        player->state = state_of(game, task, colour);
        if (player->has_colour) {
            text_format(player->name, NAME_SIZE, "%s", names->of[colour]);
            add_facts(player, &game->position, colour);
        } else {
            sitter_write_name(player->name, &cursor->record->seats[colour],
                              colour == ORANGE ? "First player" : "Second player");
        }
    }
    if (!game_over(game)) {
        add_remarks(status, game, names);
    }
}
