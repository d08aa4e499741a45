/* Answers "can this player force that within so many plies?", with no evaluation. */
#ifndef AI_PROVER_H
#define AI_PROVER_H

#include "ai/retrograde.h"
#include "game/game.h"

enum { MAX_PROOF_PLIES = 200 };

typedef struct ProofEntry ProofEntry;

typedef struct {
    Position position;
    const Game *history; /* If it is set, repeating its positions or the turn limit stops play. */
    const Retrograde *retrograde; /* If it is set, its answers are taken. */
    const atomic_bool *stop;
    int64_t nodes;
    int64_t node_limit;
    bool gave_up; /* Once it has, an answer of false means nothing. */
    uint64_t salt;
    Move killers[MAX_PROOF_PLIES + 1];
    size_t table_size;
    ProofEntry *table;
} Prover;

/* Sizes the table for proofs of that many nodes. Returns NULL if memory ran out. */
Prover *prover_new(int64_t nodes);
void prover_free(Prover *prover);

/* Forgets everything, and clears `history` and `retrograde`. */
void prover_begin(Prover *prover, const Position *position, int64_t node_limit,
                  const atomic_bool *stop);

/* Lets it use that many more nodes, even if it had given up. */
void prover_allow(Prover *prover, int64_t nodes);

bool prover_shows(Prover *prover, Claim claim);

/* Does the same after that legal move, which counts among the claim's plies. */
bool prover_shows_after(Prover *prover, Move move, Claim claim);

#endif
