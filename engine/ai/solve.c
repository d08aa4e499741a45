#include "ai/solve.h"

#include "ai/loop.h"
#include "core/array.h"

#include <stdlib.h>

enum {
    DEFAULT_NODES = 40000000,
    LISTING_NODES = 20000000, /* for `best`, and again for the line */
    ATLAS_AFTER_NODES = 2000000,
    ATLAS_AFTER_PLIES = 30,
    SMALL_ATLAS = 100000,
    LARGE_ATLAS = 4000000,
};

typedef struct {
    Prover *prover;
    Atlas *atlas;
    bool atlas_tried;
    atomic_llong *depth;
    int holds_within[PLAYERS]; /* -1 until shown */
} Solver;

/* The winner's move must win as fast, and the loser's must not lose sooner. */
static bool achieves(Prover *prover, Move move, Value end) {
    if (prover->position.turn == end.winner) {
        return prover_shows_after(prover, move, (Claim){end.winner, GOAL_WIN, end.plies});
    }
    return end.plies == 1 ||
           !prover_shows_after(prover, move, (Claim){end.winner, GOAL_WIN, end.plies - 1});
}

int forced_line(Prover *prover, Value end, Move line[MAX_PROOF_PLIES]) {
    Undo undos[MAX_PROOF_PLIES];
    int length = 0;
    for (; end.plies > 0; end.plies--) {
        MoveCursor cursor;
        moves_open(&cursor, &prover->position);
        Move move = moves_next(&cursor);
        while (move != NO_MOVE && !prover->gave_up && !achieves(prover, move, end)) {
            move = moves_next(&cursor);
        }
        if (move == NO_MOVE || prover->gave_up) {
            break;
        }
        Walk walk;
        walk_move(&walk, &prover->position, move);
        position_apply(&prover->position, &walk, &undos[length]);
        line[length++] = move;
    }
    for (int i = length - 1; i >= 0; i--) {
        position_unmake(&prover->position, &undos[i]);
    }
    return length;
}

static bool list_best(Solution *solution, const Solver *solver, Value end) {
    Prover *prover = solver->prover;
    const Player turn = prover->position.turn;
    const Claim holds = {turn, GOAL_HOLD, min_int(solver->holds_within[turn] + 4, MAX_PROOF_PLIES)};
    int capacity = 0;
    MoveCursor cursor;
    moves_open(&cursor, &prover->position);
    for (Move move; !prover->gave_up && (move = moves_next(&cursor)) != NO_MOVE;) {
        const bool good = end.winner == NOBODY ? prover_shows_after(prover, move, holds)
                                               : achieves(prover, move, end);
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

/* It costs seconds where it fails, so it waits until searching has had its chance. */
static void consider_atlas(Solver *solver, int plies, bool last) {
    Prover *prover = solver->prover;
    const bool due = prover->nodes > ATLAS_AFTER_NODES || plies == ATLAS_AFTER_PLIES;
    if (!solver->atlas_tried && (due || last)) {
        solver->atlas_tried = true;
        solver->atlas =
            atlas_build(&prover->position, due ? LARGE_ATLAS : SMALL_ATLAS, prover->stop);
        prover->atlas = solver->atlas;
    }
}

static bool both_hold(Solver *solver, int plies) {
    Prover *prover = solver->prover;
    const Rules *rules = prover->position.rules;
    for (Player player = ORANGE; player < NOBODY; player++) {
        const bool cannot_lose =
            player == BLUE && rules_solo(rules) && rules->settings.end.target_length == 0;
        if (solver->holds_within[player] < 0 && (solver->atlas || loops_can_be_safe(rules)) &&
            (cannot_lose || prover_shows(prover, (Claim){player, GOAL_HOLD, plies}))) {
            solver->holds_within[player] = plies;
        }
    }
    return solver->holds_within[ORANGE] >= 0 && solver->holds_within[BLUE] >= 0;
}

static Value deepen(Solver *solver, int most, Basis *basis) {
    Prover *prover = solver->prover;
    for (int plies = 0; plies <= most; plies++) {
        report_progress(solver->depth, plies);
        for (Player player = ORANGE; player < NOBODY; player++) {
            if (solver->holds_within[opponent(player)] < 0 &&
                prover_shows(prover, (Claim){player, GOAL_WIN, plies})) {
                return (Value){player, plies};
            }
        }
        if (prover->gave_up) {
            return (Value){NOBODY, max_int(plies - 1, 0)};
        }
        consider_atlas(solver, plies, plies == most);
        if (both_hold(solver, plies)) {
            *basis = solver->atlas ? BASIS_EXHAUSTION : BASIS_LOOPS;
            return (Value){NOBODY, plies};
        }
    }
    return (Value){NOBODY, most};
}

bool solve(Solution *solution, const Game *game, int plies, const atomic_bool *stop,
           atomic_llong *depth) {
    const Rules *rules = game_rules(game);
    *solution = (Solution){.basis = rules_have_chance(rules) ? BASIS_CHANCE : BASIS_SEARCH,
                           .in_time = true,
                           .best_complete = true};
    if (solution->basis == BASIS_CHANCE) {
        return true;
    }
    Solver solver = {prover_new(DEFAULT_NODES), .depth = depth, .holds_within = {-1, -1}};
    if (!solver.prover) {
        return false;
    }
    prover_begin(solver.prover, &game->position, plies > 0 ? INT64_MAX : DEFAULT_NODES, stop);
    const Value end = deepen(&solver, plies > 0 ? plies : MAX_PROOF_PLIES, &solution->basis);
    solution->plies = end.plies;
    if (end.winner != NOBODY) {
        solution->outcome = end.winner == game->position.turn ? OUTCOME_WIN : OUTCOME_LOSS;
        solution->in_time = end.plies <= game_plies_left(game);
        prover_allow(solver.prover, plies > 0 ? INT64_MAX : LISTING_NODES);
        solution->line_length = forced_line(solver.prover, end, solution->line);
    } else if (solution->basis != BASIS_SEARCH && rules->settings.end.tiebreak == TIEBREAK_DRAW) {
        solution->outcome = OUTCOME_DRAW;
    }
    prover_allow(solver.prover, plies > 0 ? INT64_MAX : LISTING_NODES);
    const bool ok = solution->outcome == OUTCOME_UNKNOWN || list_best(solution, &solver, end);
    solution->nodes = solver.prover->nodes + (solver.atlas ? atlas_size(solver.atlas) : 0);
    atlas_free(solver.atlas);
    prover_free(solver.prover);
    return ok;
}

void solution_destroy(Solution *solution) {
    free(solution->best);
    solution->best = NULL;
}
