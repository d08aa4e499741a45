#include "ai/prover.h"

#include "ai/bot_moves.h"
#include "ai/safe_loop.h"
#include "base/control.h"
#include "moves/placing_list.h"
#include "play/turn.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_TABLE = 1 << 10, LARGEST_TABLE = 1 << 21, NEVER = INT16_MAX };

struct ProofEntry {
    uint64_t hash; /* It is salted, so that other claims and earlier proofs never match. */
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
    prover->retrograde = NULL;
    prover->stop = stop;
    prover->nodes = 0;
    prover->node_limit = node_limit;
    prover->gave_up = false;
    prover->salt = scramble(prover->salt + 1);
    memset(prover->killers, NO_MOVE, sizeof prover->killers);
}

void prover_allow(Prover *prover, int64_t nodes) {
    prover->node_limit = nodes > INT64_MAX - prover->nodes ? INT64_MAX : prover->nodes + nodes;
    prover->gave_up = false;
}

/*
 * Within the prover, a loss is claimed as the other side's win. Where a player is alone, the other
 * side never moves.
 */
static Claim as_two_sided(Claim claim) {
    return claim.goal == GOAL_LOSE ? (Claim){opponent(claim.player), GOAL_WIN, claim.plies} : claim;
}

static bool favours(Player side, Player winner, Player loser) {
    return winner == side || loser == opponent(side);
}

static bool follows_from(Claim claim, ProvenResult known) {
    if (claim.goal == GOAL_HOLD) {
        return !favours(opponent(claim.player), known.winner, known.loser);
    }
    return favours(claim.player, known.winner, known.loser) && known.plies <= claim.plies;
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
    while (!prover->gave_up) {
        const Move placing = placings_next(&prover->position, &cursor);
        if (placing == NO_MOVE) {
            return !own_turn;
        }
        if (claim.plies == 0) {
            return false;
        }
        if (prove_after(prover, placing, claim) == own_turn) {
            return own_turn;
        }
    }
    return false;
}

static bool prove_by_moves(Prover *prover, const LegalMoves *legal, Claim claim) {
    const bool own_turn = prover->position.turn == claim.player;
    const uint64_t plain_hash = position_hash(&prover->position) +
                                scramble(1 + claim.player + (claim.goal == GOAL_HOLD ? 2U : 0U));
    ProofEntry *slot = &prover->table[plain_hash & (prover->table_size - 1)];
    ProofEntry entry = {plain_hash ^ prover->salt, NO_MOVE, NEVER, -1};
    if (slot->hash == entry.hash) {
        entry = *slot;
    }
    if (claim.plies >= entry.true_from || claim.plies <= entry.false_up_to) {
        return claim.plies >= entry.true_from;
    }
    MoveList moves;
    moves_list_safe(legal, &moves);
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
    if (shown) {
        entry.true_from = (int16_t)claim.plies;
    } else {
        entry.false_up_to = (int16_t)claim.plies;
    }
    *slot = entry;
    return shown;
}

static Result judge_turn(const Prover *prover, const LegalMoves *legal, bool at_root) {
    const Position *position = &prover->position;
    const bool can_move = legal_moves_count(legal) > 0;
    if (!prover->history || at_root) {
        return referee_turn_unlimited(position, can_move);
    }
    return referee_turn(position, can_move,
                        rules_may_repeat(position->rules) &&
                            game_would_repeat(prover->history, position_hash(position)));
}

static bool prove(Prover *prover, Claim claim, bool at_root) {
    Position *position = &prover->position;
    const bool own_turn = position->turn == claim.player;
    ProvenResult value;
    prover->gave_up |= ++prover->nodes > prover->node_limit || stop_requested(prover->stop);
    if (prover->retrograde && retrograde_find(prover->retrograde, position, &value)) {
        return follows_from(claim, value);
    }
    if (position_placing(position)) {
        return prove_by_placings(prover, claim);
    }
    const bool out_of_plies = claim.goal == GOAL_WIN && claim.plies == 0;
    if (out_of_plies && own_turn) {
        return false;
    }
    LegalMoves legal;
    legal_moves_find(position, &legal);
    if (!out_of_plies) {
        prover->nodes += extra_work(&legal);
    }
    const Result result = judge_turn(prover, &legal, at_root || out_of_plies);
    if (result.ending != ENDING_NONE || out_of_plies) {
        /* A tiebreak is not what a proof is about. */
        return !ending_is_stop(result.ending) && favours(claim.player, result.winner, result.loser);
    }
    if (legal_moves_are_forced(&legal)) {
        return own_turn == (legal.winning.count > 0);
    }
    if (claim.goal == GOAL_HOLD && own_turn && position->rules->traits.safe_loops &&
        safe_loop_move(position, &prover->nodes) != NO_MOVE) {
        return true;
    }
    return claim.plies > 0 && prove_by_moves(prover, &legal, claim);
}

bool prover_shows(Prover *prover, Claim claim) {
    return prove(prover, as_two_sided(claim), true);
}

bool prover_shows_after(Prover *prover, Move move, Claim claim) {
    MoveEffect effect;
    effect_of(&effect, &prover->position, move);
    const Result result = referee_move(prover->position.rules, &effect);
    claim = as_two_sided(claim);
    if (result.ending != ENDING_NONE) {
        return favours(claim.player, result.winner, result.loser);
    }
    return prove_after(prover, move, claim);
}
