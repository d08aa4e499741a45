#include "coach/hint.h"

#include "coach/outlook.h"
#include "coach/purpose.h"
#include "play/turn.h"
#include "words/narrate.h"

enum { HINT_NODES = 1500000, LINE_EFFORT = 4, PLIES_OF_DANGER = 5 };

/* The prover stands before `move`, which wins within `plies`. */
static void explain_win(Buffer *out, Prover *prover, Move move, int plies) {
    Position *position = &prover->position;
    const Player player = position->turn;
    const int moves = turns_in_plies(position->rules, plies);
    Move line[MAX_PROOF_PLIES];
    Undo undo;
    position_make(position, move, &undo);
    prover_allow(prover, (int64_t)LINE_EFFORT * HINT_NODES);
    const int length = forced_line(
        prover, claim_proven(position->rules, (Claim){player, GOAL_WIN, plies - 1}), line);
    MoveEffect last = {.ending = ENDING_TRAPPED};
    for (int i = 0; i < length; i++) {
        effect_of(&last, position, line[i]);
        position_apply(position, &last, &undo);
    }
    if (prover->gave_up) {
        buffer_add(out, "wins by force");
    } else if (last.ending == ENDING_LENGTH) {
        buffer_add(out, "reaches the target length");
    } else {
        const char *fate = last.ending == ENDING_HEAD_ON                          ? "is caught"
                           : last.ending == ENDING_STARVED                        ? "starves"
                           : effect_loses(&last) && last.ending != ENDING_TRAPPED ? "must crash"
                                                                                  : "is trapped";
        buffer_printf(out, "%s %s", player_name(opponent(player)), fate);
    }
    buffer_printf(out, " within %d move%s", moves, plural(moves));
}

static int count_sound_moves(Prover *prover, int plies) {
    const Claim lost = {prover->position.turn, GOAL_LOSE, plies};
    int count = 0;
    MoveIterator iterator;
    move_iterator_open(&iterator, &prover->position);
    for (Move move; count < 2 && (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        count += !prover_shows_after(prover, move, lost);
    }
    return count;
}

static bool explain_by_proof(Buffer *out, Prover *prover, const Game *game, Move move) {
    const Rules *rules = game_rules(game);
    const Player player = game->position.turn;
    const int most = provable_plies(game);
    for (int plies = 1; plies <= most && !prover->gave_up; plies++) {
        if (prover_shows_after(prover, move, (Claim){player, GOAL_WIN, plies})) {
            explain_win(out, prover, move, plies);
            return true;
        }
        if (prover_shows_after(prover, move, (Claim){player, GOAL_LOSE, plies})) {
            const bool hopeless = count_sound_moves(prover, plies) == 0;
            buffer_add(out, hopeless ? "every move loses" : "but it loses");
            if (plies == 1) {
                buffer_add(out, " on the spot");
            } else {
                buffer_printf(out, " within %d move%s against best play",
                              turns_in_plies(rules, plies), plural(turns_in_plies(rules, plies)));
            }
            return true;
        }
    }
    prover_begin(prover, &game->position, HINT_NODES, prover->stop);
    prover->history = game;
    if (count_sound_moves(prover, 1) == 1) {
        buffer_add(out, "the only safe move");
        return true;
    }
    if (count_sound_moves(prover, min_int(most, PLIES_OF_DANGER)) == 1) {
        buffer_add(out, "every other move loses by force");
        return true;
    }
    return false;
}

static bool explain_move(Buffer *out, const Game *game, Move move, const atomic_bool *stop) {
    MoveEffect effect;
    game_try(game, move, &effect);
    if (effect_wins(&effect)) {
        buffer_add(out, "wins at once: ");
        narrate_move(out, game_rules(game), &effect);
        return !out->failed;
    }
    Prover *prover = prover_new(HINT_NODES);
    Evaluator *evaluator = evaluator_new(game_rules(game), NULL);
    const bool ok = prover && evaluator;
    if (ok) {
        prover_begin(prover, &game->position, HINT_NODES, stop);
        prover->history = game;
        if (!explain_by_proof(out, prover, game, move)) {
            purpose_explain(out, evaluator, prover, game, &effect);
        }
    }
    prover_free(prover);
    evaluator_free(evaluator);
    return ok && !out->failed;
}

BotChoice hint_give(Buffer *reason, BotSpec spec, const BotTurn *turn) {
    Bot bot;
    BotChoice choice = {.failure = bot_open(&bot, spec, game_rules(turn->game))};
    if (choice.failure == BOT_OK) {
        choice = bot_choose(&bot, turn);
    }
    if (choice.failure != BOT_OK) {
        buffer_printf(reason, "%s%s", bot.detail[0] ? "the bot " : "",
                      bot_explain(&bot, choice.failure));
    } else if (turn->task != TASK_MOVE) {
        buffer_add(reason, turn->task == TASK_PROPOSE ? "the opening should be even"
                                                      : "that side looks the better");
    } else if (move_is_declaration(choice.move)) {
        buffer_add(reason, "the bot gives up");
    } else if (!explain_move(reason, turn->game, choice.move, turn->stop)) {
        choice.failure = BOT_OUT_OF_MEMORY;
        reason->failed = true;
    }
    bot_close(&bot);
    return choice;
}
