#include "ai/retrograde.h"

#include "base/array.h"
#include "base/control.h"
#include "moves/move_list.h"
#include "moves/movegen.h"
#include "play/apply.h"

#include <stdlib.h>

enum { DEEPEST = 1024, EDGES_A_NODE = 4, ABSENT = -1 };

typedef enum { UNSETTLED, ORANGE_WINS, ORANGE_LOSES } Verdict;

/* A position is stored as the way to it. Numbers run in breadth-first order. */
typedef struct {
    uint64_t hash;
    int parent;
    Move move;
    int first_edge; /* Its edges end where the next node's begin. */
    uint16_t plies;
    uint8_t outcome; /* a Verdict */
    uint8_t turn;
} Node;

struct Retrograde {
    Node *nodes;
    int count;
    int most;
    int *slots; /* open addressing; node numbers plus one */
    size_t slot_count;
    int *edges;
    int edge_count;
    int edge_capacity;
};

/* A visitor walks one position from node to node. */
typedef struct {
    Position position;
    int depth;
    int path[DEEPEST + 1];
    Undo undos[DEEPEST + 1];
} Visitor;

static uint8_t verdict_where(Player player, bool wins) {
    return wins == (player == ORANGE) ? ORANGE_WINS : ORANGE_LOSES;
}

static int *slot_for(const Retrograde *retrograde, uint64_t hash) {
    size_t at = hash % retrograde->slot_count;
    while (retrograde->slots[at] != 0 &&
           retrograde->nodes[retrograde->slots[at] - 1].hash != hash) {
        at = (at + 1) % retrograde->slot_count;
    }
    return &retrograde->slots[at];
}

static int find_or_add(Retrograde *retrograde, const Position *position, int parent, Move move) {
    const uint64_t hash = position_hash(position);
    int *slot = slot_for(retrograde, hash);
    if (*slot == 0 && retrograde->count < retrograde->most) {
        retrograde->nodes[retrograde->count++] =
            (Node){hash, parent, move, 0, 0, UNSETTLED, (uint8_t)position->turn};
        *slot = retrograde->count;
    }
    return *slot - 1;
}

/* Neighbours in the order share most of their way, so few moves are unmade and made. */
static void visit(Visitor *visitor, const Retrograde *retrograde, int node, int depth) {
    if (depth <= visitor->depth && visitor->path[depth] == node) {
        while (visitor->depth > depth) {
            position_unmake(&visitor->position, &visitor->undos[visitor->depth--]);
        }
        return;
    }
    visit(visitor, retrograde, retrograde->nodes[node].parent, depth - 1);
    visitor->path[++visitor->depth] = node;
    position_make(&visitor->position, retrograde->nodes[node].move, &visitor->undos[depth]);
}

static bool add_edge(Retrograde *retrograde, Position *position, int from, Move move) {
    Undo undo;
    position_make(position, move, &undo);
    const int to = find_or_add(retrograde, position, from, move);
    position_unmake(position, &undo);
    if (to == ABSENT || retrograde->edge_count / EDGES_A_NODE > retrograde->most) {
        return false;
    }
    int *edges = array_reserve(retrograde->edges, &retrograde->edge_capacity,
                               retrograde->edge_count + 1, sizeof *edges);
    if (!edges) {
        return false;
    }
    retrograde->edges = edges;
    edges[retrograde->edge_count++] = to;
    return true;
}

/* Judges a node with no edges, where any move that there is loses. */
static uint8_t verdict_at_end(const Position *position, bool can_move) {
    const Player loser = can_move ? position->turn : referee_turn_unlimited(position, false).loser;
    return loser == NOBODY ? UNSETTLED : verdict_where(loser, false);
}

static bool expand(Retrograde *retrograde, Position *position, int index) {
    Node *node = &retrograde->nodes[index];
    bool ok = true;
    node->first_edge = retrograde->edge_count;
    if (position_placing(position)) {
        MoveIterator iterator;
        move_iterator_open(&iterator, position);
        for (Move placing = move_iterator_next(&iterator); ok && placing != NO_MOVE;
             placing = move_iterator_next(&iterator)) {
            ok = add_edge(retrograde, position, index, placing);
        }
    } else {
        LegalMoves legal;
        MoveList safe;
        legal_moves_find(position, &legal);
        moves_list_safe(&legal, &safe);
        for (int i = 0; ok && legal.winning.count == 0 && i < safe.count; i++) {
            ok = add_edge(retrograde, position, index, safe.at[i]);
        }
        if (legal.winning.count > 0) {
            node->outcome = verdict_where(position->turn, true);
        }
        node->plies = legal_moves_count(&legal) > 0;
    }
    if (node->outcome == UNSETTLED && retrograde->edge_count == node->first_edge) {
        node->outcome = verdict_at_end(position, node->plies > 0);
    }
    return ok;
}

static bool explore(Retrograde *retrograde, const Position *root, const atomic_bool *stop) {
    Visitor *visitor = calloc(1, sizeof *visitor);
    if (!visitor) {
        return false;
    }
    position_copy(&visitor->position, root);
    bool ok = find_or_add(retrograde, root, ABSENT, NO_MOVE) == 0;
    for (int node = 0, depth = 0, next_level = 1; ok && node < retrograde->count; node++) {
        if (node == next_level) {
            depth++;
            next_level = retrograde->count;
        }
        ok = depth <= DEEPEST && !stop_requested(stop);
        if (ok) {
            visit(visitor, retrograde, node, depth);
            ok = expand(retrograde, &visitor->position, node);
        }
    }
    retrograde->nodes[retrograde->count].first_edge = retrograde->edge_count;
    free(visitor);
    return ok;
}

/* Says how the game ends from the node within `plies`, going by what is known of shorter wins. */
static uint8_t verdict_within(const Retrograde *retrograde, const Node *node, int plies) {
    bool all_lose = node->first_edge < node[1].first_edge;
    for (int edge = node->first_edge; edge < node[1].first_edge; edge++) {
        const Node *child = &retrograde->nodes[retrograde->edges[edge]];
        const bool known = child->outcome != UNSETTLED && child->plies < plies;
        if (known && child->outcome == verdict_where(node->turn, true)) {
            return child->outcome;
        }
        all_lose &= known;
    }
    return all_lose ? verdict_where(node->turn, false) : UNSETTLED;
}

static bool settle(Retrograde *retrograde, const atomic_bool *stop) {
    bool changed = true;
    for (int plies = 1; changed || plies <= 2; plies++) {
        if (plies == UINT16_MAX || stop_requested(stop)) {
            return false;
        }
        changed = false;
        for (Node *node = retrograde->nodes; node < retrograde->nodes + retrograde->count; node++) {
            if (node->outcome == UNSETTLED) {
                node->outcome = verdict_within(retrograde, node, plies);
                node->plies = (uint16_t)plies;
                changed |= node->outcome != UNSETTLED;
            }
        }
    }
    return true;
}

Retrograde *retrograde_build(const Position *root, int most, const atomic_bool *stop) {
    Retrograde *retrograde = calloc(1, sizeof *retrograde);
    if (!retrograde) {
        return NULL;
    }
    retrograde->most = most;
    retrograde->slot_count = 2 * (size_t)most + 1;
    retrograde->nodes = calloc((size_t)most + 1, sizeof *retrograde->nodes);
    retrograde->slots = calloc(retrograde->slot_count, sizeof *retrograde->slots);
    if (retrograde->nodes && retrograde->slots && explore(retrograde, root, stop) &&
        settle(retrograde, stop)) {
        return retrograde;
    }
    retrograde_free(retrograde);
    return NULL;
}

void retrograde_free(Retrograde *retrograde) {
    if (retrograde) {
        free(retrograde->nodes);
        free(retrograde->slots);
        free(retrograde->edges);
        free(retrograde);
    }
}

bool retrograde_find(const Retrograde *retrograde, const Position *position, ProvenResult *result) {
    const int found = *slot_for(retrograde, position_hash(position));
    if (found == 0) {
        return false;
    }
    const Node *node = &retrograde->nodes[found - 1];
    if (node->outcome == UNSETTLED) {
        *result = no_forced_end(node->plies);
    } else {
        const ClaimGoal goal = node->outcome == ORANGE_WINS ? GOAL_WIN : GOAL_LOSE;
        *result = claim_proven(position->rules, (Claim){ORANGE, goal, node->plies});
    }
    return true;
}

int retrograde_size(const Retrograde *retrograde) {
    return retrograde->count;
}
