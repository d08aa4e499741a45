#include "ai/mcts.h"

#include "ai/bot_moves.h"
#include "base/control.h"

#include <stdlib.h>

enum {
    NODES_A_PLAYOUT = 8,
    MOST_NODES = 1 << 22,
    DEEPEST = 128,
    LONGEST_PLAYOUT = 60,
    WIN = 1024, /* rewards are for Orange, from 0 to this */
    UNDECIDED = -1,
};

typedef struct {
    int64_t reward; /* summed, for the player who made the move */
    int64_t visits;
    Move move;
    int first_child;
    int children; /* 0 until expanded */
} Node;

struct Mcts {
    Position position;
    const Game *game;
    Rng *rng;
    int64_t playouts;
    int used;
    int capacity;
    Node nodes[];
};

Mcts *mcts_new(int64_t playouts) {
    const int capacity =
        MAX_MOVES + 1 +
        (playouts < MOST_NODES / NODES_A_PLAYOUT ? (int)playouts * NODES_A_PLAYOUT : MOST_NODES);
    Mcts *mcts = malloc(sizeof *mcts + (size_t)capacity * sizeof(Node));
    if (mcts) {
        mcts->playouts = playouts;
        mcts->capacity = capacity;
    }
    return mcts;
}

void mcts_free(Mcts *mcts) {
    free(mcts);
}

/* A lone player who survives is rewarded by its score, and more for an early meal. */
static int reward_for(const Mcts *mcts, Result result, int first_meal) {
    if (result.winner == ORANGE || result.loser == ORANGE) {
        return result.winner == ORANGE ? WIN : 0;
    }
    if (rules_solo(mcts->position.rules) && first_meal > 0) {
        return WIN / 2 + WIN * 2 / (3 + first_meal);
    }
    return WIN / 2;
}

/*
 * Finds the moves, and returns the reward if the game ends here or with one of them; or UNDECIDED.
 */
static int judge(Mcts *mcts, int ply, int first_meal, LegalMoves *legal) {
    const Position *position = &mcts->position;
    bot_moves_find(position, SAMPLED_PLACINGS, mcts->rng, legal);
    const bool repeated = ply > 0 && rules_may_repeat(position->rules) &&
                          game_would_repeat(mcts->game, position_hash(position));
    const Result result = referee_turn(position, legal_moves_count(legal) > 0, repeated);
    if (result.ending != ENDING_NONE) {
        return reward_for(mcts, result, first_meal);
    }
    if (legal_moves_are_forced(legal)) {
        return (legal->winning.count > 0) == (position->turn == ORANGE) ? WIN : 0;
    }
    return UNDECIDED;
}

/* This uses Newton's method, so that a client of the library need not link the maths library. */
static double rough_root(double value) {
    double root = value > 0.01 ? 0.5 : 0.03;
    for (int round = 0; round < 4; round++) {
        root = (root + value / root) / 2;
    }
    return root;
}

/* This is close to the natural logarithm, and unlike libm's is the same on every machine. */
static double rough_log(int64_t value) {
    const int whole = 63 - __builtin_clzll((uint64_t)value);
    return (whole - 1 + (double)value / (double)(INT64_C(1) << whole)) * 0.693;
}

static Node *most_promising(Mcts *mcts, const Node *parent) {
    Node *best = &mcts->nodes[parent->first_child];
    double best_bound = -1;
    const double curiosity = rough_log(parent->visits + 1);
    for (int i = 0; i < parent->children; i++) {
        Node *child = &mcts->nodes[parent->first_child + i];
        if (child->visits == 0) {
            return child;
        }
        const double visits = (double)child->visits;
        const double bound =
            (double)child->reward / (WIN * visits) + rough_root(curiosity / (2 * visits));
        if (bound > best_bound) {
            best_bound = bound;
            best = child;
        }
    }
    return best;
}

static void expand(Mcts *mcts, Node *node, MoveList *moves) {
    if (mcts->used + moves->count <= mcts->capacity) {
        shuffle_moves(moves, mcts->rng);
        node->first_child = mcts->used;
        node->children = moves->count;
        for (int i = 0; i < moves->count; i++) {
            mcts->nodes[mcts->used++] = (Node){.move = moves->at[i]};
        }
    }
}

static void play_out(Mcts *mcts) {
    Position *position = &mcts->position;
    Node *path[DEEPEST + 1] = {mcts->nodes};
    Player movers[DEEPEST + 1] = {NOBODY};
    int depth = 0;
    int first_meal = 0;
    int reward = UNDECIDED;
    position_copy(position, &mcts->game->position);
    for (int ply = 0;; ply++) {
        LegalMoves legal;
        reward = judge(mcts, ply, first_meal, &legal);
        if (reward != UNDECIDED || ply == depth + LONGEST_PLAYOUT) {
            break;
        }
        MoveList moves;
        moves_list_safe(&legal, &moves);
        Node *node = path[depth];
        const bool in_tree = ply == depth && depth < DEEPEST;
        if (in_tree && node->children == 0 && (node->visits > 0 || ply == 0)) {
            expand(mcts, node, &moves);
        }
        Move move = NO_MOVE;
        if (in_tree && node->children > 0) {
            path[++depth] = most_promising(mcts, node);
            movers[depth] = position->turn;
            move = path[depth]->move;
        } else {
            move = moves.at[rng_below(mcts->rng, moves.count)];
        }
        Undo undo;
        position_make(position, move, &undo);
        if (first_meal == 0 && position->snakes[ORANGE].length > undo.before.length) {
            first_meal = ply + 1;
        }
    }
    if (reward == UNDECIDED) {
        reward = reward_for(mcts, NO_RESULT, first_meal);
    }
    for (int i = 0; i <= depth; i++) {
        path[i]->visits++;
        path[i]->reward += movers[i] == ORANGE ? reward : WIN - reward;
    }
}

Move mcts_choose(Mcts *mcts, const Game *game, Rng *rng, const atomic_bool *stop) {
    LegalMoves legal;
    bot_moves_find(&game->position, SAMPLED_PLACINGS, rng, &legal);
    if (legal_moves_are_forced(&legal)) {
        return forced_choice(&game->position, &legal, rng);
    }
    mcts->game = game;
    mcts->rng = rng;
    mcts->used = 1;
    Node *root = mcts->nodes;
    *root = (Node){0};
    do {
        play_out(mcts);
    } while (root->visits < mcts->playouts && root->children > 1 && !stop_requested(stop));
    const Node *best = &mcts->nodes[root->first_child];
    for (int i = 1; i < root->children; i++) {
        const Node *child = &mcts->nodes[root->first_child + i];
        if (child->visits > best->visits) {
            best = child;
        }
    }
    return best->move;
}
