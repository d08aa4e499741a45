#include "coach/hint.h"

#include "ai/net.h"
#include "coach/idea.h"
#include "coach/outlook.h"
#include "coach/purpose.h"
#include "words/narrate.h"

enum { HINT_NODES = 1500000, PLIES_OF_DANGER = 5 };

#define LOOKS_LOST 0.15

/* Up to two. */
static int count_sound_moves(Buffer *out, const Game *game, int plies, const atomic_bool *stop) {
    const Claim lost = {game->position.turn, GOAL_LOSE, min_int(plies, provable_plies(game))};
    Prover *prover = prover_new(HINT_NODES);
    int count = prover ? 0 : 2;
    out->failed |= !prover;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    if (prover) {
        prover_begin(prover, &game->position, INT64_C(4) * HINT_NODES, stop);
        prover->history = game;
    }
    for (Move move; count < 2 && (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        count += !prover_shows_after(prover, move, lost);
    }
    prover_free(prover);
    return count;
}

static void explain_forced(Buffer *out, const Game *game, const ForcedLine *forced,
                           const char *opening) {
    const int turns = turns_in_plies(game_rules(game), forced->plies);
    if (forced->plies == 1) {
        buffer_printf(out, "%s on the spot", opening);
        return;
    }
    buffer_printf(out, "%s by force within %d turn%s", opening, turns, plural(turns));
    if (forced->length >= forced->plies - 1) {
        buffer_add(out, "; ");
        idea_explain(out, game, forced->line, forced->length);
    }
}

static void explain_move(Buffer *out, const Game *game, Move move, const atomic_bool *stop) {
    MoveEffect effect;
    ForcedLine forced;
    game_try(game, move, &effect);
    if (effect_wins(&effect)) {
        buffer_add(out, "wins at once: ");
        narrate_move(out, game_rules(game), &effect);
        return;
    }
    const Chances chances = chances_with_move(game, move);
    const double chance = chances.with_move;
    out->failed |= chances.out_of_memory;
    for (ClaimGoal goal = GOAL_WIN; goal <= GOAL_LOSE; goal++) {
        if (goal == GOAL_WIN ? chance < LOOKS_LOST : chance > 1 - LOOKS_LOST) {
            continue;
        }
        forced_line_after(&forced, game, move, goal, stop);
        out->failed |= forced.out_of_memory;
        if (forced.proven) {
            explain_forced(out, game, &forced,
                           goal == GOAL_WIN ? "wins"
                           : count_sound_moves(out, game, forced.plies, stop) == 0
                               ? "every move loses"
                               : "but it loses");
            return;
        }
    }
    if (count_sound_moves(out, game, 1, stop) == 1) {
        buffer_add(out, "the only safe move");
    } else if (count_sound_moves(out, game, PLIES_OF_DANGER, stop) == 1) {
        buffer_add(out, "every other move loses by force");
    } else if (chance < LOOKS_LOST) {
        buffer_add(
            out,
            "the position looks lost, though that is not proven, and this seems to hold out best");
    } else {
        purpose_explain(out, game, move, stop);
    }
}

static void explain_colour(Buffer *out, const Game *game, Player colour) {
    buffer_printf(out, "%s looks the better", player_name(colour));
    if (net_usual(game_rules(game))) {
        const double oranges = chances_with_move(game, game_random_move(game, &(Rng){0})).with_best;
        const double own = colour == ORANGE ? oranges : 1 - oranges;
        buffer_printf(out, own > 0.55 ? ", at about %.0f%%" : ", but only just", 100 * own);
    }
    buffer_add(out, "; it ");
    purpose_of_colour(out, game, colour);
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
    } else if (turn->task == TASK_PROPOSE) {
        buffer_add(reason, "the other player picks a side, so the opening should be even");
    } else if (turn->task == TASK_CHOOSE_COLOUR) {
        explain_colour(reason, turn->game, choice.colour == ORANGE ? ORANGE : BLUE);
    } else if (move_is_declaration(choice.move)) {
        buffer_add(reason, "the bot gives up");
    } else {
        explain_move(reason, turn->game, choice.move, turn->stop);
    }
    choice.failure = reason->failed ? BOT_OUT_OF_MEMORY : choice.failure;
    bot_close(&bot);
    return choice;
}
