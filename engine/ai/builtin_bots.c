#include "ai/builtin_bots.h"

#include "ai/circler.h"
#include "ai/greedy.h"
#include "ai/mcts.h"
#include "ai/pie.h"
#include "base/utf8.h"
#include "variant/values.h"

#include <string.h>

enum {
    USUAL_NODES = 400,
    USUAL_NODES_ALONE = 5,
    CROWD_NODES = 150,
    CROWD_NODES_ALONE = 2,
};

static BotFailure keep_state(Bot *bot, void *state) {
    bot->state = state;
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
    return keep_state(bot, prover_new(CIRCLER_NODES));
}

static BotChoice choose_by_circling(Bot *bot, const BotTurn *turn) {
    return chosen(circler_choose(bot->state, turn->game, turn->rng, turn->stop));
}

static void close_circler(Bot *bot) {
    prover_free(bot->state);
}

static BotFailure open_mcts(Bot *bot, const Rules *rules) {
    (void)rules;
    return keep_state(bot, mcts_new(bot->spec.budget));
}

static BotChoice choose_by_mcts(Bot *bot, const BotTurn *turn) {
    return chosen(mcts_choose(bot->state, turn->game, turn->rng, turn->stop));
}

static void close_mcts(Bot *bot) {
    mcts_free(bot->state);
}

static BotFailure open_for_nodes(Bot *bot, const Rules *rules, const Net *net, int64_t most_nodes) {
    if (bot_is_trained(bot->spec) && !bot->spec.net && !net_shipped(rules)) {
        return BOT_NOT_TRAINED;
    }
    return keep_state(bot, search_new(rules, net, most_nodes));
}

static const Net *net_if_trained(const Bot *bot, const Rules *rules) {
    return bot_is_trained(bot->spec) ? net_to_use(bot->spec.net, rules) : NULL;
}

static BotFailure open_searcher(Bot *bot, const Rules *rules) {
    return open_for_nodes(bot, rules, net_if_trained(bot, rules), bot->spec.budget);
}

static void forget_searches(Bot *bot) {
    search_forget(bot->state);
}

static void close_searcher(Bot *bot) {
    search_free(bot->state);
}

static BotChoice choose_greedily(Bot *bot, const BotTurn *turn) {
    return chosen(greedy_choose(search_evaluator(bot->state), turn->game, turn->rng));
}

/* A lone snake can often stay safe for ever by giving up on food, but that scores nothing. */
static bool has_lost_patience(const Game *game) {
    const Rules *rules = game_rules(game);
    const int long_ago = game_ply(game) - 2 * rules->board.spaces;
    return rules_solo(rules) && rules_have_chance(rules) && long_ago > 0 &&
           game->plies[long_ago].undo.before.length == game->position.snakes[ORANGE].length;
}

static BotChoice think(Bot *bot, const BotTurn *turn, int64_t nodes) {
    Search *search = bot->state;
    const SearchLimits limits = {nodes, bot->spec.no_dash, .move_only = true, .remembers = true,
                                 .stop = turn->stop};
    if (turn->task == TASK_PROPOSE) {
        return pie_propose(search, turn, limits);
    }
    if (turn->task == TASK_CHOOSE_COLOUR) {
        return (BotChoice){.colour = pie_choose(search, turn, limits)};
    }
    if (has_lost_patience(turn->game)) {
        return choose_greedily(bot, turn);
    }
    return chosen(search_run(search, turn->game, limits, turn->rng).move);
}

static BotChoice choose_by_search(Bot *bot, const BotTurn *turn) {
    return think(bot, turn, bot->spec.budget);
}

/* Draws a number from `low` to four times that, about evenly on a scale of ratios. */
static int64_t spread(Rng *rng, int64_t low) {
    const int64_t up_to_double = low + low * rng_below(rng, 100) / 100;
    return up_to_double << rng_below(rng, 2);
}

/* The game's seed gives both players one budget, and each its own weights, which a net ignores. */
static BotChoice choose_as_one_of_a_crowd(Bot *bot, const BotTurn *turn) {
    const int *usual = tuning_for(&game_rules(turn->game)->settings)->weights;
    int *weights = search_evaluator(bot->state)->weights;
    Rng both = rng_stream(turn->game->seed, NOBODY);
    Rng own = rng_stream(turn->game->seed, turn->game->position.turn);
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        weights[weight] = (int)(usual[weight] * spread(&own, 50) / 100);
    }
    const int percent = 70 + rng_below(turn->rng, 70);
    return think(bot, turn, spread(&both, bot->spec.budget) * percent / 100);
}

static BotFailure open_crowd(Bot *bot, const Rules *rules) {
    return open_for_nodes(bot, rules, net_if_trained(bot, rules), INT64_C(4) * bot->spec.budget);
}

static int crowd_nodes(BotSpec spec, const Rules *rules) {
    (void)spec;
    return rules_solo(rules) ? CROWD_NODES_ALONE : CROWD_NODES;
}

/* A lone snake's game can be a hundred times as long. */
static int search_nodes(BotSpec spec, const Rules *rules) {
    (void)spec;
    return rules_solo(rules) ? USUAL_NODES_ALONE : USUAL_NODES;
}

/*
 * Each level is meant to score 65-80% against the one below, which "make strength" measures. More
 * nodes tell most in chase, and fewer lapses in duel, so each step has some of both.
 */
static const struct {
    int nodes;
    int nodes_with_net; /* With 0, the level does without a net. */
    int lapses;         /* In this per cent of moves, it goes for growth without a look. */
} levels[BOT_LEVELS + 1] = {
    [1] = {10, 0, 45},        [2] = {30, 0, 12},           [3] = {150, 25, 20},
    [4] = {600, 60, 12},      [5] = {3000, 100, 3},        [6] = {20000, 800, 1},
    [7] = {200000, 25000, 0}, [8] = {4000000, 4000000, 0},
};

const char *const level_names[BOT_LEVELS] = {"easy",    "level:2", "level:3", "medium",
                                             "level:5", "level:6", "level:7", "hard"};

static const Net *level_net(BotSpec spec, const Rules *rules) {
    return levels[spec.budget].nodes_with_net > 0 ? net_to_use(spec.net, rules) : NULL;
}

int level_nodes(BotSpec spec, const Rules *rules) {
    const int nodes =
        level_net(spec, rules) ? levels[spec.budget].nodes_with_net : levels[spec.budget].nodes;
    /* A node costs more on a larger board and with longer moves, and nobody should wait long. */
    const int words = (rules->board.spaces + 63) / 64;
    const int steps = setting_most(&rules->settings, KEY_MOVE_STEPS);
    const int most = levels[BOT_LEVELS].nodes * 2 / (1 + words) / max_int(steps - 1, 1);
    return min_int(nodes, spec.budget == BOT_LEVELS ? most : most / 2);
}

static BotFailure open_level(Bot *bot, const Rules *rules) {
    return open_for_nodes(bot, rules, level_net(bot->spec, rules), level_nodes(bot->spec, rules));
}

static BotChoice choose_at_level(Bot *bot, const BotTurn *turn) {
    const int lapses = levels[bot->spec.budget].lapses;
    if (lapses > 0 && turn->task == TASK_MOVE && rng_below(turn->rng, 100) < lapses) {
        return choose_greedily(bot, turn);
    }
    return think(bot, turn, level_nodes(bot->spec, game_rules(turn->game)));
}

#define SEARCHER(opener, chooser)                                                                  \
    .chooses_colour = true, .open = (opener), .choose = (chooser), .forget = forget_searches,      \
    .close = close_searcher
#define BUDGETED(usual) .takes_budget = true, .usual_budget = (usual)

static const struct {
    BotType type;
    int budget;
} bots[BOT_KINDS] = {
    [BOT_RANDOM] = {{"random", .instant = true, .choose = choose_at_random}, 0},
    [BOT_GREEDY] = {{"greedy", .instant = true, .open = open_searcher, .choose = choose_greedily,
                     .close = close_searcher},
                    0},
    [BOT_CIRCLER] = {{"circler", .open = open_circler, .choose = choose_by_circling,
                      .close = close_circler},
                     0},
    [BOT_SEARCH] = {{"search", BUDGETED(search_nodes), SEARCHER(open_searcher, choose_by_search)},
                    0},
    [BOT_MCTS] = {{"mcts", .takes_budget = true, .open = open_mcts, .choose = choose_by_mcts,
                   .close = close_mcts},
                  200},
    [BOT_EASY] = {{"easy", SEARCHER(open_level, choose_at_level)}, 1},
    [BOT_MEDIUM] = {{"medium", SEARCHER(open_level, choose_at_level)}, 4},
    [BOT_HARD] = {{"hard", SEARCHER(open_level, choose_at_level)}, BOT_LEVELS},
    [BOT_LEVEL] = {{"level", .takes_budget = true, SEARCHER(open_level, choose_at_level)}, 1},
    [BOT_CROWD] = {{"crowd", BUDGETED(crowd_nodes), SEARCHER(open_crowd, choose_as_one_of_a_crowd)},
                   0},
    [BOT_TRAINED] = {{"trained", BUDGETED(search_nodes), SEARCHER(open_searcher, choose_by_search),
                      .trained = true},
                     0},
    [BOT_TRAINED_CROWD] = {{"trained-crowd", BUDGETED(crowd_nodes),
                            SEARCHER(open_crowd, choose_as_one_of_a_crowd), .trained = true},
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
            if (text[name.length] == '\0') {
                return true;
            }
            const int most = kind == BOT_LEVEL ? BOT_LEVELS : MAX_BUDGET;
            return spec->type->takes_budget &&
                   slice_to_int(slice_of(text + name.length + 1), 1, most, &spec->budget);
        }
    }
    return false;
}

int bot_level(const char *name) {
    for (int level = 1; level <= BOT_LEVELS; level++) {
        char numbered[sizeof "level:" + 1];
        text_format(numbered, sizeof numbered, "level:%d", level);
        if (strcmp(name, level_names[level - 1]) == 0 || strcmp(name, numbered) == 0) {
            return level;
        }
    }
    return 0;
}
