#include "ai/prover.h"

#include "ai/loop.h"
#include "core/placing.h"

#include <stdlib.h>

enum { SMALLEST_TABLE = 1 << 10, LARGEST_TABLE = 1 << 21, NEVER = INT16_MAX };

struct ProofEntry {
    uint64_t key; /* salted, so that entries for other claims and earlier proofs never match */
    Move move;
    int16_t true_from;
    int16_t false_up_to;
};

Prover *prover_new(int64_t nodes) {
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover) {
        return NULL;
    }
    prover->table_size = SMALLEST_TABLE;
    while (prover->table_size < LARGEST_TABLE && (int64_t)prover->table_size < nodes / 4) {
        prover->table_size *= 2;
    }
    prover->table = calloc(prover->table_size, sizeof *prover->table);
    if (!prover->table) {
        free(prover);
        return NULL;
    }
    return prover;
}

void prover_free(Prover *prover) {
    if (prover) {
        free(prover->table);
        free(prover);
    }
}

void prover_begin(Prover *prover, const Position *position, int64_t node_limit,
                  const atomic_bool *stop) {
    position_copy(&prover->position, position);
    prover->history = NULL;
    prover->atlas = NULL;
    prover->stop = stop;
    prover->nodes = 0;
    prover->node_limit = node_limit;
    prover->gave_up = false;
    prover->salt = scramble(prover->salt + 1);
    for (int plies = 0; plies <= MAX_PROOF_PLIES; plies++) {
        prover->killers[plies] = NO_MOVE;
    }
}

void prover_allow(Prover *prover, int64_t nodes) {
    prover->node_limit = nodes > INT64_MAX - prover->nodes ? INT64_MAX : prover->nodes + nodes;
    prover->gave_up = false;
}

static bool prove(Prover *prover, Claim claim, bool at_root);

static bool prove_after(Prover *prover, Move safe, Claim claim) {
    Undo undo;
    position_make(&prover->position, safe, &undo);
    claim.plies--;
    const bool shown = prove(prover, claim, false);
    position_unmake(&prover->position, &undo);
    return shown;
}

/* One move that works is enough for the claimant, and one that does not for the other player. */
static bool prove_by_placings(Prover *prover, Claim claim) {
    const bool own_turn = prover->position.turn == claim.player;
    int cursor = 0;
    for (Move placing;
         !prover->gave_up && (placing = placings_next(&prover->position, &cursor)) != NO_MOVE;) {
        if (claim.plies == 0) {
            return false;
        }
        if (prove_after(prover, placing, claim) == own_turn) {
            return own_turn;
        }
    }
    return !own_turn && !prover->gave_up;
}

static bool prove_by_moves(Prover *prover, const Choices *choices, Claim claim) {
    const bool own_turn = prover->position.turn == claim.player;
    const uint64_t plain_key =
        position_key(&prover->position) + scramble(1 + claim.player + 2 * claim.goal);
    ProofEntry *slot = &prover->table[plain_key & (prover->table_size - 1)];
    ProofEntry entry = {plain_key ^ prover->salt, NO_MOVE, NEVER, -1};
    if (slot->key == entry.key) {
        entry = *slot;
    }
    if (claim.plies >= entry.true_from || claim.plies <= entry.false_up_to) {
        return claim.plies >= entry.true_from;
    }
    MoveList moves;
    moves_list_safe(choices, &moves);
    promote_move(&moves, prover->killers[claim.plies]);
    promote_move(&moves, entry.move);
    bool shown = !own_turn;
    for (int i = 0; i < moves.count && shown != own_turn && !prover->gave_up; i++) {
        shown = prove_after(prover, moves.at[i], claim);
        if (shown == own_turn) {
            entry.move = prover->killers[claim.plies] = moves.at[i];
        }
    }
    if (prover->gave_up) {
        return false;
    }
    *(shown ? &entry.true_from : &entry.false_up_to) = (int16_t)claim.plies;
    *slot = entry;
    return shown;
}

static bool stops_by_repetition(const Prover *prover) {
    const int limit = prover->position.rules->settings.end.repetition;
    return prover->history && limit > 0 &&
           game_times_seen(prover->history, position_key(&prover->position)) + 1 >= limit;
}

static bool prove(Prover *prover, Claim claim, bool at_root) {
    Position *position = &prover->position;
    const bool own_turn = position->turn == claim.player;
    Value value;
    prover->gave_up |= ++prover->nodes > prover->node_limit || stop_requested(prover->stop);
    if (prover->atlas && atlas_find(prover->atlas, position, &value)) {
        return claim.goal == GOAL_HOLD ? value.winner != opponent(claim.player)
                                       : value.winner == claim.player && value.plies <= claim.plies;
    }
    if (position_placing(position)) {
        return prove_by_placings(prover, claim);
    }
    const bool out_of_plies = claim.goal == GOAL_WIN && claim.plies == 0;
    if (out_of_plies && own_turn) {
        return false;
    }
    Choices choices;
    choices_find(position, &choices);
    if (out_of_plies) {
        return choices_count(&choices) == 0;
    }
    prover->nodes += extra_work(&choices);
    if (choices_count(&choices) > 0 && !at_root && stops_by_repetition(prover)) {
        return false;
    }
    if (choices_are_forced(&choices)) {
        return own_turn == (choices.winning.count > 0);
    }
    if (claim.goal == GOAL_HOLD && own_turn && loops_can_be_safe(position->rules) &&
        safe_loop_move(position, &prover->nodes) != NO_MOVE) {
        return true;
    }
    return claim.plies > 0 && prove_by_moves(prover, &choices, claim);
}

bool prover_shows(Prover *prover, Claim claim) {
    return prove(prover, claim, true);
}

bool prover_shows_after(Prover *prover, Move move, Claim claim) {
    Walk walk;
    walk_move(&walk, &prover->position, move);
    if (walk.ending != ENDING_NONE) {
        return walk_wins(&walk) == (walk.mover == claim.player);
    }
    return prove_after(prover, move, claim);
}

Value prover_forced_end(Prover *prover, int most) {
    most = min_int(most, MAX_PROOF_PLIES);
    for (int plies = 0; plies <= most; plies++) {
        for (Player player = ORANGE; player < NOBODY; player++) {
            if (prover_shows(prover, (Claim){player, GOAL_WIN, plies})) {
                return (Value){player, plies};
            }
            if (prover->gave_up) {
                return (Value){NOBODY, max_int(plies - 1, 0)};
            }
        }
    }
    return (Value){NOBODY, most};
}
