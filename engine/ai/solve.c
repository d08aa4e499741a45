#include "ai/solve.h"

#include "base/array.h"
#include "base/control.h"
#include "play/turn.h"
#include "variant/values.h"

#include <stdlib.h>

enum {
    DEFAULT_NODES = 40000000,
    LISTING_NODES = 20000000, /* for `best`, and again for the line */
    RETROGRADE_AFTER_NODES = 2000000,
    RETROGRADE_AFTER_PLIES = 30,
    SMALL_RETROGRADE = 100000,
    LARGE_RETROGRADE = 4000000,
};

typedef struct {
    Prover *prover;
    Retrograde *retrograde;
    bool retrograde_tried;
    atomic_llong *depth;
    int holds_within[PLAYERS]; /* It is -1 until shown. In a solo game, Blue's bounds Orange's win.
                                */
} Solver;

typedef struct {
    int plies;
    int64_t proving_nodes;
    int64_t listing_nodes;
} Budget;

/* The winner's move must win as fast, and the loser's must not lose sooner. */
static bool achieves(Prover *prover, Move move, ProvenResult end) {
    if (prover->position.turn == end.winner) {
        return prover_shows_after(prover, move, claim_of(end, end.plies));
    }
    return end.plies == 1 || !prover_shows_after(prover, move, claim_of(end, end.plies - 1));
}

int forced_line(Prover *prover, ProvenResult end, Move line[MAX_PROOF_PLIES]) {
    Undo undos[MAX_PROOF_PLIES];
    int length = 0;
    for (; end.plies > 0; end.plies--) {
        MoveIterator iterator;
        move_iterator_open(&iterator, &prover->position);
        Move move = move_iterator_next(&iterator);
        while (move != NO_MOVE && !prover->gave_up && !achieves(prover, move, end)) {
            move = move_iterator_next(&iterator);
        }
        if (move == NO_MOVE || prover->gave_up) {
            break;
        }
        MoveEffect effect;
        effect_of(&effect, &prover->position, move);
        position_apply(&prover->position, &effect, &undos[length]);
        line[length++] = move;
    }
    for (int i = length - 1; i >= 0; i--) {
        position_unmake(&prover->position, &undos[i]);
    }
    return length;
}

static bool list_best(Solution *solution, const Solver *solver, ProvenResult end) {
    Prover *prover = solver->prover;
    const Player turn = prover->position.turn;
    const Claim holds = {turn, GOAL_HOLD, min_int(solver->holds_within[turn] + 4, MAX_PROOF_PLIES)};
    int capacity = 0;
    MoveIterator iterator;
    move_iterator_open(&iterator, &prover->position);
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE && !prover->gave_up;
         move = move_iterator_next(&iterator)) {
        const bool good =
            is_forced(end) ? achieves(prover, move, end) : prover_shows_after(prover, move, holds);
        if (good && !prover->gave_up) {
            Move *best =
                array_reserve(solution->best, &capacity, solution->best_count + 1, sizeof *best);
            if (!best) {
                return false;
            }
            solution->best = best;
            best[solution->best_count++] = move;
        }
    }
    solution->best_complete = !prover->gave_up;
    return true;
}

/*
 * Retrograde analysis costs seconds where it fails, so it waits until searching has had its chance.
 */
static void consider_retrograde(Solver *solver, int plies, bool last) {
    Prover *prover = solver->prover;
    const bool due = prover->nodes > RETROGRADE_AFTER_NODES || plies == RETROGRADE_AFTER_PLIES;
    if (!solver->retrograde_tried && (due || last)) {
        solver->retrograde_tried = true;
        solver->retrograde = retrograde_build(
            &prover->position, due ? LARGE_RETROGRADE : SMALL_RETROGRADE, prover->stop);
        prover->retrograde = solver->retrograde;
    }
}

static bool both_hold(Solver *solver, int plies) {
    Prover *prover = solver->prover;
    const Rules *rules = prover->position.rules;
    for (Player player = ORANGE; player < NOBODY; player++) {
        const bool cannot_lose = player == BLUE && rules_solo(rules) &&
                                 setting_most(&rules->settings, KEY_END_TARGET_LENGTH) == 0 &&
                                 !rules_have_goals(rules);
        if (solver->holds_within[player] < 0 && (solver->retrograde || rules->traits.safe_loops) &&
            (cannot_lose || prover_shows(prover, (Claim){player, GOAL_HOLD, plies}))) {
            solver->holds_within[player] = plies;
        }
    }
    return solver->holds_within[ORANGE] >= 0 && solver->holds_within[BLUE] >= 0;
}

static ProvenResult deepen(Solver *solver, int most, Basis *basis) {
    Prover *prover = solver->prover;
    for (int plies = 0; plies <= most; plies++) {
        report_progress(solver->depth, plies);
        for (Player player = ORANGE; player < NOBODY; player++) {
            const Claim claim = {ORANGE, player == ORANGE ? GOAL_WIN : GOAL_LOSE, plies};
            if (solver->holds_within[opponent(player)] < 0 && prover_shows(prover, claim)) {
                return claim_proven(prover->position.rules, claim);
            }
        }
        if (prover->gave_up) {
            return no_forced_end(max_int(plies - 1, 0));
        }
        consider_retrograde(solver, plies, plies == most);
        if (both_hold(solver, plies)) {
            *basis = solver->retrograde ? BASIS_EXHAUSTION : BASIS_LOOPS;
            return no_forced_end(plies);
        }
    }
    return no_forced_end(most);
}

static void conclude(Solution *solution, const Game *game, ProvenResult end) {
    const Rules *rules = game_rules(game);
    solution->plies = end.plies;
    if (is_forced(end)) {
        solution->outcome = end.winner == game->position.turn ? OUTCOME_WIN : OUTCOME_LOSS;
        solution->in_time = end.plies <= referee_plies_left(&game->position);
    } else if (solution->basis != BASIS_SEARCH &&
               (rules->settings.end.tiebreak == TIEBREAK_DRAW || rules_solo(rules))) {
        solution->outcome = OUTCOME_DRAW;
    }
}

static bool find_moves(Solution *solution, const Solver *solver, ProvenResult end, int64_t nodes) {
    if (is_forced(end)) {
        prover_allow(solver->prover, nodes);
        solution->line_length = forced_line(solver->prover, end, solution->line);
    }
    prover_allow(solver->prover, nodes);
    return list_best(solution, solver, end);
}

bool solve(Solution *solution, const Game *game, SolveLimits limits) {
    *solution = (Solution){.basis = BASIS_SEARCH, .in_time = true, .best_complete = true};
    if (rules_have_chance(game_rules(game))) {
        solution->basis = BASIS_CHANCE;
        return true;
    }
    const int64_t nodes = limits.nodes > 0 ? limits.nodes : DEFAULT_NODES;
    Solver solver = {prover_new(nodes), .depth = limits.depth, .holds_within = {-1, -1}};
    if (!solver.prover) {
        return false;
    }
    Budget budget = {MAX_PROOF_PLIES, nodes, LISTING_NODES};
    if (limits.plies > 0) {
        budget = (Budget){limits.plies, INT64_MAX, INT64_MAX};
    }
    prover_begin(solver.prover, &game->position, budget.proving_nodes, limits.stop);
    const ProvenResult end = deepen(&solver, budget.plies, &solution->basis);
    conclude(solution, game, end);
    const bool ok = solution->outcome == OUTCOME_UNKNOWN || limits.outcome_only ||
                    find_moves(solution, &solver, end, budget.listing_nodes);
    solution->nodes = solver.prover->nodes;
    if (solver.retrograde) {
        solution->nodes += retrograde_size(solver.retrograde);
    }
    retrograde_free(solver.retrograde);
    prover_free(solver.prover);
    return ok;
}

void solution_destroy(Solution *solution) {
    free(solution->best);
    solution->best = NULL;
}
