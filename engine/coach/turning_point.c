#include "coach/turning_point.h"

#include "ai/search.h"
#include "base/control.h"

#include <math.h>

/*
 * It works back from the end. What the played move was worth is known from the position after it,
 * so only the others are searched. Of the loser's moves since the game was last level, the one that
 * cost the most is the turning point. Where the proofs give out in a bad position, it looks much
 * harder before it blames that move, since the game may have been lost already.
 */

enum {
    NODES_A_GAME = 20000000,
    MOST_NODES_A_MOVE = 500000,
    FEWEST_NODES_A_MOVE = 100,
    HARDER = 24
};

#define LEVEL 0.45
#define LOSING 0.35
#define SLIGHT 0.12 /* a smaller loss is seldom the greatest */
#define HOPELESS 0.02

/* The loser's chances with the best of the other moves. */
static double chance_without(Search *search, const Game *game, SearchLimits limits, Move *best) {
    const SearchResult other = search_run(search, game, limits, &(Rng){0});
    *best = other.move;
    return rules_solo(game_rules(game)) ? other.score >= -MAX_ESTIMATE
                                        : search_chance(search, other);
}

/* The same, with a search of its own, whose table would slow the usual ones. -1 if memory ran out.
 */
static double chance_on_a_harder_look(const Game *game, SearchLimits limits, Move *best) {
    limits.nodes *= HARDER;
    Search *search = search_new(game_rules(game), net_usual(game_rules(game)), limits.nodes);
    const double chance = search ? chance_without(search, game, limits, best) : -1;
    search_free(search);
    return chance;
}

bool turning_point_find(TurningPoint *point, Game *game, const atomic_bool *stop) {
    const Rules *rules = game_rules(game);
    const Player loser = game->result.loser;
    const int nodes = clamp_int(NODES_A_GAME / (game_ply(game) / PLAYERS + 1), FEWEST_NODES_A_MOVE,
                                MOST_NODES_A_MOVE);
    *point = (TurningPoint){0};
    Search *search = loser != NOBODY ? search_new(rules, net_usual(rules), nodes) : NULL;
    bool ok = search || loser == NOBODY;
    for (double chance = 0;
         search && ok && chance < LEVEL && game_ply(game) > 0 && !stop_requested(stop);) {
        const Move played = game->plies[game_ply(game)].move;
        game_undo(game);
        if (game->position.turn != loser) {
            continue;
        }
        const SearchLimits limits = {nodes, .stop = stop, .excluded = played};
        Move other = NO_MOVE;
        double before = fmax(chance, chance_without(search, game, limits, &other));
        if (chance == 0 && before > SLIGHT && before < LOSING) {
            before = chance_on_a_harder_look(game, limits, &other);
            ok = before >= 0;
        }
        if (chance <= LOSING && before - chance >= point->before - point->after) {
            *point = (TurningPoint){game_ply(game) + 1, played,
                                    before > chance + HOPELESS ? other : NO_MOVE, before, chance};
        }
        chance = before;
    }
    search_free(search);
    return ok;
}
