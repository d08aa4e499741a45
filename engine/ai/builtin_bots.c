#include "ai/builtin_bots.h"

#include "ai/circler.h"
#include "ai/greedy.h"
#include "ai/mcts.h"
#include "ai/pie.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_NODES = 400,
    USUAL_NODES_ALONE = 5,
    HARD_NODES = 4000000,
    EASY_LAPSES = 25,
    CROWD_NODES = 150,
    CROWD_NODES_ALONE = 2,
    LEVELS = 8
};

typedef struct {
    Evaluator *evaluator;
    Search *search;
    int weights[WEIGHT_COUNT]; /* the evaluator's own, which each of a crowd varies */
} Searcher;

static BotFailure opened(const void *state) {
    return state ? BOT_OK : BOT_OUT_OF_MEMORY;
}

static BotChoice chosen(Move move) {
    return (BotChoice){.move = move};
}

static BotChoice choose_at_random(Bot *bot, const BotTurn *turn) {
    (void)bot;
    return chosen(game_random_move(turn->game, turn->rng));
}

static BotFailure open_circler(Bot *bot, const Rules *rules) {
    (void)rules;
    return opened(bot->state = prover_new(CIRCLER_NODES));
}

static BotChoice choose_by_circling(Bot *bot, const BotTurn *turn) {
    return chosen(circler_choose(bot->state, turn->game, turn->rng, turn->stop));
}

static void close_circler(Bot *bot) {
    prover_free(bot->state);
}

static BotFailure open_mcts(Bot *bot, const Rules *rules) {
    (void)rules;
    return opened(bot->state = mcts_new(bot->spec.budget));
}

static BotChoice choose_by_mcts(Bot *bot, const BotTurn *turn) {
    return chosen(mcts_choose(bot->state, turn->game, turn->rng, turn->stop));
}

static void close_mcts(Bot *bot) {
    mcts_free(bot->state);
}

static BotFailure open_for_nodes(Bot *bot, const Rules *rules, int64_t most_nodes) {
    Searcher *searcher = bot->state = malloc(sizeof *searcher);
    if (searcher) {
        *searcher = (Searcher){evaluator_new(rules), .search = search_new(most_nodes)};
    }
    if (searcher && searcher->evaluator) {
        memcpy(searcher->weights, searcher->evaluator->weights, sizeof searcher->weights);
    }
    return opened(searcher && searcher->evaluator ? searcher->search : NULL);
}

static BotFailure open_searcher(Bot *bot, const Rules *rules) {
    return open_for_nodes(bot, rules, bot->spec.budget);
}

static void close_searcher(Bot *bot) {
    Searcher *searcher = bot->state;
    if (searcher) {
        free(searcher->evaluator);
        search_free(searcher->search);
        free(searcher);
    }
}

static BotChoice choose_greedily(Bot *bot, const BotTurn *turn) {
    return chosen(greedy_choose(bot_evaluator(bot), turn->game, turn->rng));
}

/* A lone snake can often stay safe for ever by giving up on food, but that scores nothing. */
static bool has_lost_patience(const Game *game) {
    const Rules *rules = game_rules(game);
    const int long_ago = game_ply(game) - 2 * rules->board.spaces;
    return rules_solo(rules) && rules_have_chance(rules) && long_ago > 0 &&
           game->plies[long_ago].undo.before.length == game->position.snakes[ORANGE].length;
}

static BotChoice think(Bot *bot, const BotTurn *turn, int64_t nodes) {
    const Searcher *searcher = bot->state;
    const SearchLimits limits = {nodes, bot->spec.no_dash, .move_only = true, .stop = turn->stop};
    if (turn->task == TASK_PROPOSE) {
        return pie_propose(searcher->search, searcher->evaluator, turn, limits);
    }
    if (turn->task == TASK_CHOOSE_COLOUR) {
        return (BotChoice){.colour =
                               pie_choose(searcher->search, searcher->evaluator, turn, limits)};
    }
    return has_lost_patience(turn->game) ? choose_greedily(bot, turn)
                                         : chosen(search_run(searcher->search, searcher->evaluator,
                                                             turn->game, limits, turn->rng)
                                                      .move);
}

static BotChoice choose_by_search(Bot *bot, const BotTurn *turn) {
    return think(bot, turn, bot->spec.budget);
}

/* A beginner now and then goes for growth without a look at the other snake. */
static bool lapses(const BotTurn *turn, int percent) {
    return turn->task == TASK_MOVE && !has_lost_patience(turn->game) &&
           rng_below(turn->rng, 100) < percent;
}

static BotChoice choose_as_beginner(Bot *bot, const BotTurn *turn) {
    return lapses(turn, EASY_LAPSES) ? choose_greedily(bot, turn) : choose_by_search(bot, turn);
}

/* Evenly spread on a scale of ratios, from `low` to four times that. */
static int64_t spread(Rng *rng, int64_t low) {
    return (low + low * rng_below(rng, 100) / 100) << rng_below(rng, 2);
}

/* The game's seed draws a budget for both players, and each one's tastes. */
static BotChoice choose_as_one_of_a_crowd(Bot *bot, const BotTurn *turn) {
    const Searcher *searcher = bot->state;
    Rng both = rng_stream(turn->game->seed, NOBODY);
    Rng own = rng_stream(turn->game->seed, turn->game->position.turn);
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        searcher->evaluator->weights[weight] =
            (int)(searcher->weights[weight] * spread(&own, 50) / 100);
    }
    return think(bot, turn,
                 spread(&both, bot->spec.budget) * (70 + rng_below(turn->rng, 70)) / 100);
}

static BotFailure open_crowd(Bot *bot, const Rules *rules) {
    return open_for_nodes(bot, rules, INT64_C(4) * bot->spec.budget);
}

static int crowd_nodes(const Rules *rules) {
    return rules_solo(rules) ? CROWD_NODES_ALONE : CROWD_NODES;
}

/* A lone snake's game can be a hundred times as long. */
static int search_nodes(const Rules *rules) {
    return rules_solo(rules) ? USUAL_NODES_ALONE : USUAL_NODES;
}

/* A node costs more on a larger board, and where there are more moves to judge. */
static int hard_nodes(const Rules *rules) {
    const int words = (rules->board.spaces + 63) / 64;
    return HARD_NODES * 2 / (1 + words) /
           max_int(setting_most(&rules->settings, KEY_MOVE_STEPS) - 1, 1);
}

/* Each scores 60-85% against the one below, in duel. The last is `hard`. */
static const struct {
    int nodes;
    int lapses; /* per cent */
} levels[LEVELS + 1] = {[1] = {20, 25}, {60, 8},    {220, 0},    {1500, 0},
                        {10000, 0},     {70000, 0}, {500000, 0}, {HARD_NODES, 0}};

static int level_nodes(const Bot *bot, const Rules *rules) {
    return min_int(levels[bot->spec.budget].nodes,
                   bot->spec.budget == LEVELS ? hard_nodes(rules) : hard_nodes(rules) / 2);
}

static BotFailure open_level(Bot *bot, const Rules *rules) {
    return open_for_nodes(bot, rules, level_nodes(bot, rules));
}

static BotChoice choose_at_level(Bot *bot, const BotTurn *turn) {
    const int percent = levels[bot->spec.budget].lapses;
    return percent > 0 && lapses(turn, percent)
               ? choose_greedily(bot, turn)
               : think(bot, turn, level_nodes(bot, game_rules(turn->game)));
}

#define SEARCHER .open = open_searcher, .close = close_searcher

static const struct {
    BotType type;
    int budget;
} bots[BOT_KINDS] = {
    [BOT_RANDOM] = {{"random", .instant = true, .choose = choose_at_random}, 0},
    [BOT_GREEDY] = {{"greedy", .instant = true, SEARCHER, .choose = choose_greedily}, 0},
    [BOT_CIRCLER] = {{"circler", .open = open_circler, .choose = choose_by_circling,
                      .close = close_circler},
                     0},
    [BOT_SEARCH] = {{"search", .takes_budget = true, .usual_budget = search_nodes, SEARCHER,
                     .chooses_colour = true, .choose = choose_by_search},
                    0},
    [BOT_MCTS] = {{"mcts", .takes_budget = true, .open = open_mcts, .choose = choose_by_mcts,
                   .close = close_mcts},
                  200},
    [BOT_EASY] = {{"easy", SEARCHER, .chooses_colour = true, .choose = choose_as_beginner}, 20},
    [BOT_MEDIUM] = {{"medium", SEARCHER, .chooses_colour = true, .choose = choose_by_search}, 3000},
    [BOT_HARD] = {{"hard", .usual_budget = hard_nodes, SEARCHER, .chooses_colour = true,
                   .choose = choose_by_search},
                  0},
    [BOT_LEVEL] = {{"level", .takes_budget = true, .chooses_colour = true, .open = open_level,
                    .choose = choose_at_level, .close = close_searcher},
                   1},
    [BOT_CROWD] = {{"crowd", .takes_budget = true, .chooses_colour = true,
                    .usual_budget = crowd_nodes, .open = open_crowd,
                    .choose = choose_as_one_of_a_crowd, .close = close_searcher},
                   0},
};

BotSpec bot_spec(BotKind kind) {
    return (BotSpec){&bots[kind].type, .budget = bots[kind].budget};
}

bool bot_spec_parse(const char *text, BotSpec *spec) {
    const Slice name = {text, (int)strcspn(text, ":")};
    for (BotKind kind = 0; kind < BOT_KINDS; kind++) {
        if (slice_equal(name, slice_of(bots[kind].type.name))) {
            *spec = bot_spec(kind);
            return !text[name.length] ||
                   (spec->type->takes_budget &&
                    slice_to_int(slice_of(text + name.length + 1), 1,
                                 kind == BOT_LEVEL ? LEVELS : MAX_BUDGET, &spec->budget));
        }
    }
    return false;
}

Evaluator *bot_evaluator(const Bot *bot) {
    const Searcher *searcher = bot->state;
    return bot->spec.type->close == close_searcher ? searcher->evaluator : NULL;
}
