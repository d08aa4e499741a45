#include "ai/bot.h"

#include "ai/circler.h"
#include "ai/mcts.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_NODES = 400,
    USUAL_NODES_ALONE = 5,
    EASY_LAPSE_ODDS = 4,
    GREEDY_PLACINGS = 16,
    HARD_NODES = 4000000
};

struct Bot {
    BotSpec spec;
    Evaluator *evaluator;
    Search *search;
    Mcts *mcts;
    Prover *prover;
};

const char *const bot_kind_names[BOT_KINDS + 1] = {
    "random", "greedy", "circler", "search", "mcts", "easy", "medium", "hard", NULL,
};

BotSpec bot_spec(BotKind kind) {
    static const int budgets[BOT_KINDS] = {
        [BOT_MCTS] = 200,
        [BOT_EASY] = 20,
        [BOT_MEDIUM] = 3000,
        [BOT_HARD] = HARD_NODES,
    };
    return (BotSpec){kind, budgets[kind], false};
}

/* A node costs more on a larger board, and where there are more moves to judge. */
static int hard_nodes(const Rules *rules) {
    const int words = (rules->board.spaces + 63) / 64;
    return HARD_NODES * 2 / (1 + words) / max_int(rules->settings.move.steps - 1, 1);
}

BotSpec bot_spec_for(BotSpec spec, const Rules *rules) {
    if (spec.kind == BOT_HARD) {
        spec.budget = hard_nodes(rules);
    }
    /* A lone snake's game can be a hundred times as long. */
    if (spec.kind == BOT_SEARCH && spec.budget == 0) {
        spec.budget = rules_solo(rules) ? USUAL_NODES_ALONE : USUAL_NODES;
    }
    return spec;
}

static bool takes_budget(BotKind kind) {
    return kind == BOT_SEARCH || kind == BOT_MCTS;
}

bool bot_spec_parse(const char *text, BotSpec *spec) {
    const size_t length = strcspn(text, ":");
    BotKind kind = 0;
    while (kind < BOT_KINDS && (strlen(bot_kind_names[kind]) != length ||
                                strncmp(text, bot_kind_names[kind], length) != 0)) {
        kind++;
    }
    if (kind == BOT_KINDS) {
        return false;
    }
    *spec = bot_spec(kind);
    if (text[length] == '\0') {
        return true;
    }
    const char *digits = text + length + 1;
    const long budget = digits[strspn(digits, "0123456789")] == '\0' ? strtol(digits, NULL, 10) : 0;
    if (!takes_budget(kind) || budget < 1 || budget > MAX_BUDGET) {
        return false;
    }
    spec->budget = (int)budget;
    return true;
}

BotName bot_name(BotSpec spec) {
    BotName name;
    const char *barred = spec.no_dash ? " without the dash" : "";
    if (takes_budget(spec.kind) && spec.budget > 0) {
        snprintf(name.text, sizeof name.text, "%s:%d%s", bot_kind_names[spec.kind], spec.budget,
                 barred);
    } else {
        snprintf(name.text, sizeof name.text, "%s%s", bot_kind_names[spec.kind], barred);
    }
    return name;
}

static bool equip(Bot *bot, const Rules *rules) {
    switch (bot->spec.kind) {
    case BOT_RANDOM:
        return true;
    case BOT_CIRCLER:
        bot->prover = prover_new(CIRCLER_NODES);
        return bot->prover != NULL;
    case BOT_MCTS:
        bot->mcts = mcts_new(bot->spec.budget);
        return bot->mcts != NULL;
    default:
        bot->evaluator = evaluator_new(rules);
        bot->search = search_new(bot->spec.budget);
        return bot->evaluator && bot->search;
    }
}

Bot *bot_new(BotSpec spec, const Rules *rules) {
    Bot *bot = malloc(sizeof *bot);
    if (!bot) {
        return NULL;
    }
    *bot = (Bot){.spec = bot_spec_for(spec, rules)};
    if (!equip(bot, rules)) {
        bot_free(bot);
        return NULL;
    }
    return bot;
}

void bot_free(Bot *bot) {
    if (bot) {
        free(bot->evaluator);
        search_free(bot->search);
        mcts_free(bot->mcts);
        prover_free(bot->prover);
        free(bot);
    }
}

Evaluator *bot_evaluator(Bot *bot) {
    return bot->evaluator;
}

static Move choose_greedily(Evaluator *evaluator, const Game *game, Rng *rng) {
    const Player player = game->position.turn;
    Candidates candidates;
    candidates_find(&game->position, GREEDY_PLACINGS, rng, &candidates);
    if (choices_are_forced(&candidates.choices)) {
        return forced_choice(&game->position, &candidates.choices, rng);
    }
    MoveList *moves = candidates_list(&candidates);
    shuffle_moves(moves, rng);
    evaluator_note_food(evaluator, &game->position);
    Position position;
    position_copy(&position, &game->position);
    Move best = NO_MOVE;
    int best_score = INT_MIN;
    for (int i = 0; i < moves->count; i++) {
        Undo undo;
        position_make(&position, moves->at[i], &undo);
        const int score = position.snakes[player].length * FAR_AWAY -
                          steps_to_growth(evaluator, &position, player);
        position_unmake(&position, &undo);
        if (score > best_score) {
            best_score = score;
            best = moves->at[i];
        }
    }
    return best;
}

/* A lone snake can often stay safe for ever by giving up on food, but that scores nothing. */
static bool has_lost_patience(const Game *game) {
    const Rules *rules = game_rules(game);
    const int long_ago = game->ply - 2 * rules->board.spaces;
    return rules_solo(rules) && rules_have_chance(rules) && long_ago > 0 &&
           game->plies[long_ago].undo.before.length == game->position.snakes[ORANGE].length;
}

Move bot_choose(Bot *bot, const Game *game, Rng *rng, const atomic_bool *stop) {
    const BotSpec spec = bot->spec;
    if (spec.kind == BOT_RANDOM) {
        return game_random_move(game, rng);
    }
    if (spec.kind == BOT_CIRCLER) {
        return circler_choose(bot->prover, game, rng, stop);
    }
    if (spec.kind == BOT_MCTS) {
        return mcts_choose(bot->mcts, game, rng, stop);
    }
    /* A beginner now and then goes for growth without a look at the other snake. */
    if (spec.kind == BOT_GREEDY || has_lost_patience(game) ||
        (spec.kind == BOT_EASY && rng_below(rng, EASY_LAPSE_ODDS) == 0)) {
        return choose_greedily(bot->evaluator, game, rng);
    }
    const SearchLimits limits = {spec.budget, spec.no_dash, .move_only = true, .stop = stop};
    return search_run(bot->search, bot->evaluator, game, limits, rng).move;
}
