#include "coach/hint.h"

#include "coach/idea.h"
#include "coach/purpose.h"
#include "coach/standing_text.h"
#include "words/narrate.h"

#define LOOKS_LOST 0.15
#define CLEARLY_BETTER 0.55

static const Scrutiny of_every_move = {PLIES_OF_A_TRAP, .proof_nodes = 600000,
                                       .search_nodes = 150000};

enum { NODES_FOR_THE_MOVE = 3000000 };

typedef struct {
    Judge judge;
    const Game *game;
    const Names *names;
    Standings all;
    Standings hinted; /* It holds only the hinted move, which is looked at much harder. */
} Adviser;

static bool explain_forced(Buffer *out, Adviser *adviser, const Standing *standing) {
    const Rules *rules = game_rules(adviser->game);
    if (standing->outcome == OUTCOME_WIN && standing->effect.ending != ENDING_NONE) {
        buffer_add(out, "it wins at once, as it ");
        narrate_move(out, rules, &standing->effect, adviser->names);
        return true;
    }
    if (standing->outcome == OUTCOME_WIN) {
        buffer_add(out, "it wins");
    } else if (standings_count(&adviser->all, OUTCOME_LOSS) == adviser->all.count) {
        buffer_add(out, "every move loses");
    } else {
        buffer_add(out, "nothing better was found, but it loses");
    }
    if (standing->plies == 1) {
        buffer_add(out, " on the spot");
        return true;
    }
    buffer_add(out, " by force within ");
    write_turns(out, rules, standing->plies);
    Line line;
    if (!judge_forced_line(&adviser->judge, adviser->game, standing, &line)) {
        return false;
    }
    if (line.length >= standing->plies - 1) {
        buffer_add(out, "; ");
        idea_explain(out, adviser->game, &line, adviser->names);
    }
    return true;
}

static bool explain_move(Buffer *out, Adviser *adviser, Move move) {
    const Game *game = adviser->game;
    const Scrutiny deeply = {MAX_PROOF_PLIES, NODES_FOR_THE_MOVE, .only = move};
    if (!judge_moves(&adviser->judge, game, of_every_move, &adviser->all) ||
        !judge_moves(&adviser->judge, game, deeply, &adviser->hinted)) {
        return false;
    }
    const Standing *standing = standings_find(&adviser->all, move);
    if (!standing) { /* Placings have no standings. */
        purpose_explain(out, game, move, &adviser->all, adviser->names);
        return true;
    }
    if (adviser->hinted.moves[0].outcome != OUTCOME_UNKNOWN) {
        return explain_forced(out, adviser, &adviser->hinted.moves[0]);
    }
    if (legal_moves_sound(&game->legal) == 1) {
        buffer_add(out, "it is the only safe move");
    } else if (standings_count(&adviser->all, OUTCOME_UNKNOWN) == 1) {
        buffer_add(out, "every other move loses by force");
    } else if (standing->chance < LOOKS_LOST) {
        buffer_add(out, "the position looks lost, though that is not proven, and this seems to "
                        "hold out best");
    } else {
        purpose_explain(out, game, move, &adviser->all, adviser->names);
    }
    if (standing->exposed > 0) {
        buffer_printf(out, ", though %s can then bite off %d",
                      adviser->names->of[opponent(game->position.turn)], standing->exposed);
    }
    return true;
}

static bool explain_colour(Buffer *out, Adviser *adviser, Player colour) {
    const Game *game = adviser->game;
    if (!judge_moves(&adviser->judge, game, of_every_move, &adviser->all)) {
        return false;
    }
    buffer_printf(out, "%s looks the better", player_name(colour));
    if (net_to_use(adviser->judge.net, game_rules(game))) {
        double own = standings_best(&adviser->all, NO_MOVE)->chance;
        if (colour == BLUE) {
            own = 1 - own;
        }
        if (own > CLEARLY_BETTER) {
            buffer_printf(out, ", at about %d%%", chance_in_per_cent(own));
        } else {
            buffer_add(out, ", but only just");
        }
    }
    buffer_add(out, "; it ");
    purpose_of_colour(out, game, colour);
    return true;
}

BotChoice hint_give(Buffer *reason, BotSpec spec, const BotTurn *turn, const Names *names) {
    Adviser adviser = {{spec.net, .stop = turn->stop}, turn->game, .names = names};
    Bot bot;
    BotChoice choice = {.failure = bot_open(&bot, spec, game_rules(turn->game))};
    if (choice.failure == BOT_OK) {
        choice = bot_choose(&bot, turn);
    }
    bool ok = true;
    if (choice.failure != BOT_OK && bot.detail[0]) {
        buffer_printf(reason, "the bot %s", bot.detail);
    } else if (choice.failure != BOT_OK) {
        buffer_add(reason, bot_failure_text(choice.failure));
    } else if (turn->task == TASK_PROPOSE) {
        buffer_add(reason, "the other player picks a side, so the opening should be even");
    } else if (turn->task == TASK_CHOOSE_COLOUR) {
        ok = explain_colour(reason, &adviser, choice.colour == ORANGE ? ORANGE : BLUE);
    } else if (move_is_declaration(choice.move)) {
        buffer_add(reason, "the bot gives up");
    } else {
        ok = explain_move(reason, &adviser, choice.move);
    }
    if (!ok || reason->failed) {
        choice.failure = BOT_OUT_OF_MEMORY;
    }
    judge_destroy(&adviser.judge);
    bot_close(&bot);
    return choice;
}
