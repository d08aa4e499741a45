#include "ai/atlas.h"

#include "core/apply.h"
#include "core/array.h"

#include <stdlib.h>

enum { DEEPEST = 1024, EDGES_A_NODE = 4, ABSENT = -1 };

/* A position is stored as the way to it. Numbers run in breadth-first order. */
typedef struct {
    uint64_t key;
    int parent;
    Move move;
    int first_edge; /* its last is before the next node's first */
    uint16_t plies;
    uint8_t winner;
    uint8_t turn;
} Node;

struct Atlas {
    Node *nodes;
    int count;
    int most;
    int *slots; /* open addressing; node numbers plus one */
    size_t slot_count;
    int *edges;
    int edge_count;
    int edge_capacity;
};

/* A position that moves from node to node. */
typedef struct {
    Position position;
    int depth;
    int path[DEEPEST + 1];
    Undo undos[DEEPEST + 1];
} Visitor;

static int *slot_for(const Atlas *atlas, uint64_t key) {
    size_t at = key % atlas->slot_count;
    while (atlas->slots[at] != 0 && atlas->nodes[atlas->slots[at] - 1].key != key) {
        at = (at + 1) % atlas->slot_count;
    }
    return &atlas->slots[at];
}

static int find_or_add(Atlas *atlas, const Position *position, int parent, Move move) {
    const uint64_t key = position_key(position);
    int *slot = slot_for(atlas, key);
    if (*slot == 0 && atlas->count < atlas->most) {
        atlas->nodes[atlas->count++] =
            (Node){key, parent, move, 0, 0, NOBODY, (uint8_t)position->turn};
        *slot = atlas->count;
    }
    return *slot - 1;
}

/* Neighbours in the order share most of their way, so few moves are unmade and made. */
static void visit(Visitor *visitor, const Atlas *atlas, int node, int depth) {
    if (depth <= visitor->depth && visitor->path[depth] == node) {
        while (visitor->depth > depth) {
            position_unmake(&visitor->position, &visitor->undos[visitor->depth--]);
        }
        return;
    }
    visit(visitor, atlas, atlas->nodes[node].parent, depth - 1);
    visitor->path[++visitor->depth] = node;
    position_make(&visitor->position, atlas->nodes[node].move, &visitor->undos[depth]);
}

static bool add_edge(Atlas *atlas, Position *position, int from, Move move) {
    Undo undo;
    position_make(position, move, &undo);
    const int to = find_or_add(atlas, position, from, move);
    position_unmake(position, &undo);
    int *edges = to == ABSENT || atlas->edge_count / EDGES_A_NODE > atlas->most
                     ? NULL
                     : array_reserve(atlas->edges, &atlas->edge_capacity, atlas->edge_count + 1,
                                     sizeof *edges);
    if (edges) {
        atlas->edges = edges;
        edges[atlas->edge_count++] = to;
    }
    return edges != NULL;
}

static bool expand(Atlas *atlas, Position *position, int index) {
    Node *node = &atlas->nodes[index];
    bool ok = true;
    node->first_edge = atlas->edge_count;
    if (position_placing(position)) {
        MoveCursor cursor;
        moves_open(&cursor, position);
        for (Move placing; ok && (placing = moves_next(&cursor)) != NO_MOVE;) {
            ok = add_edge(atlas, position, index, placing);
        }
    } else {
        Choices choices;
        MoveList safe;
        choices_find(position, &choices);
        moves_list_safe(&choices, &safe);
        for (int i = 0; ok && choices.winning.count == 0 && i < safe.count; i++) {
            ok = add_edge(atlas, position, index, safe.at[i]);
        }
        node->winner = choices.winning.count > 0 ? node->turn : NOBODY;
        node->plies = choices_count(&choices) > 0;
    }
    if (node->winner == NOBODY && atlas->edge_count == node->first_edge) {
        node->winner = (uint8_t)opponent(position->turn);
    }
    return ok;
}

static bool explore(Atlas *atlas, const Position *root, const atomic_bool *stop) {
    Visitor *visitor = calloc(1, sizeof *visitor);
    if (!visitor) {
        return false;
    }
    position_copy(&visitor->position, root);
    bool ok = find_or_add(atlas, root, ABSENT, NO_MOVE) == 0;
    for (int node = 0, depth = 0, next_level = 1; ok && node < atlas->count; node++) {
        if (node == next_level) {
            depth++;
            next_level = atlas->count;
        }
        ok = depth <= DEEPEST && !stop_requested(stop);
        if (ok) {
            visit(visitor, atlas, node, depth);
            ok = expand(atlas, &visitor->position, node);
        }
    }
    atlas->nodes[atlas->count].first_edge = atlas->edge_count;
    free(visitor);
    return ok;
}

/* Who wins from the node within `plies`, going by what is known of shorter wins. */
static Player winner_within(const Atlas *atlas, const Node *node, int plies) {
    bool all_lose = true;
    for (int edge = node->first_edge; edge < node[1].first_edge; edge++) {
        const Node *child = &atlas->nodes[atlas->edges[edge]];
        const bool known = child->winner != NOBODY && child->plies < plies;
        if (known && child->winner == node->turn) {
            return node->turn;
        }
        all_lose &= known;
    }
    return all_lose ? opponent(node->turn) : NOBODY;
}

static bool settle(Atlas *atlas, const atomic_bool *stop) {
    bool changed = true;
    for (int plies = 1; changed || plies <= 2; plies++) {
        if (plies == UINT16_MAX || stop_requested(stop)) {
            return false;
        }
        changed = false;
        for (Node *node = atlas->nodes; node < atlas->nodes + atlas->count; node++) {
            if (node->winner == NOBODY) {
                node->winner = (uint8_t)winner_within(atlas, node, plies);
                node->plies = (uint16_t)plies;
                changed |= node->winner != NOBODY;
            }
        }
    }
    return true;
}

Atlas *atlas_build(const Position *root, int most, const atomic_bool *stop) {
    Atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) {
        return NULL;
    }
    atlas->most = most;
    atlas->slot_count = 2 * (size_t)most + 1;
    atlas->nodes = calloc((size_t)most + 1, sizeof *atlas->nodes);
    atlas->slots = calloc(atlas->slot_count, sizeof *atlas->slots);
    if (atlas->nodes && atlas->slots && explore(atlas, root, stop) && settle(atlas, stop)) {
        return atlas;
    }
    atlas_free(atlas);
    return NULL;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        free(atlas->nodes);
        free(atlas->slots);
        free(atlas->edges);
        free(atlas);
    }
}

bool atlas_find(const Atlas *atlas, const Position *position, Value *value) {
    const int found = *slot_for(atlas, position_key(position));
    if (found != 0) {
        *value = (Value){atlas->nodes[found - 1].winner, atlas->nodes[found - 1].plies};
    }
    return found != 0;
}

int atlas_size(const Atlas *atlas) {
    return atlas->count;
}
