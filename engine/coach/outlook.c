#include "coach/outlook.h"

#include "ai/search.h"
#include "notation/move_text.h"
#include "play/turn.h"

#include <string.h>

/* Shared among the legal moves, so that all of them can be weighed between two keys. */
enum { NODES_FOR_ALL_MOVES = 400000 };

enum { NODES_FOR_A_CHANCE = 150000, NODES_FOR_A_LINE = 4000000 };

int provable_plies(const Game *game) {
    return min_int(referee_plies_left(&game->position),
                   rules_have_chance(game_rules(game)) ? 1 : MAX_PROOF_PLIES);
}

static Outlook with_line(Prover *prover, Move move, Claim claim) {
    Outlook outlook = {.outcome = claim.goal == GOAL_WIN ? OUTCOME_WIN : OUTCOME_LOSS,
                       .plies = claim.plies--};
    if (claim.plies > 0) {
        Move line[MAX_PROOF_PLIES];
        position_make(&prover->position, move, &(Undo){0});
        prover_allow(prover, NODES_FOR_ALL_MOVES);
        outlook.length = forced_line(prover, claim_proven(prover->position.rules, claim), line);
        memcpy(outlook.line, line, (size_t)outlook.length * sizeof *line);
    }
    return outlook;
}

Outlook outlook_of(const Game *game, Move move, int losing_plies) {
    const Player mover = game->position.turn;
    const int nodes = NODES_FOR_ALL_MOVES / max_int(legal_moves_count(&game->legal), 1);
    const int most = min_int(provable_plies(game), OUTLOOK_PLIES);
    Outlook outlook = {.outcome = OUTCOME_UNKNOWN};
    Prover *prover = move_slides(move) ? prover_new(nodes) : NULL;
    if (!prover) {
        return outlook;
    }
    prover_begin(prover, &game->position, nodes, NULL);
    prover->history = game;
    for (int plies = 1; plies <= most && outlook.plies == 0 && !prover->gave_up; plies++) {
        const Claim won = {mover, GOAL_WIN, plies};
        const Claim lost = {mover, GOAL_LOSE, plies};
        if (prover_shows_after(prover, move, won)) {
            outlook = with_line(prover, move, won);
        } else if (plies <= losing_plies && prover_shows_after(prover, move, lost)) {
            outlook = with_line(prover, move, lost);
        }
    }
    prover_free(prover);
    return outlook;
}

void outlook_explain(Buffer *out, const Rules *rules, const Outlook *outlook) {
    const bool wins = outlook->outcome == OUTCOME_WIN;
    const int moves = turns_in_plies(rules, outlook->plies);
    if (outlook->outcome == OUTCOME_UNKNOWN) {
        return;
    }
    if (outlook->plies == 1) {
        buffer_add(out, wins ? "wins" : "loses");
    } else if (!wins && outlook->plies <= PLIES_OF_A_REPLY && outlook->length > 0 &&
               !rules_solo(rules)) {
        buffer_printf(out, "loses to the reply %s",
                      move_text(&rules->board, outlook->line[0]).text);
    } else if (moves == 1) {
        buffer_add(out, "wins by force: every reply loses");
    } else {
        buffer_printf(out, "%s by force within %d turns", wins ? "wins" : "loses", moves);
    }
}

void find_threats(const Game *game, bool threatened[MAX_SPACES]) {
    Position position;
    position_copy(&position, &game->position);
    position_give_turn(&position, opponent(position.turn));
    memset(threatened, 0, MAX_SPACES * sizeof *threatened);
    if (game_over(game) || position_placing(&position)) {
        return;
    }
    MoveIterator iterator;
    move_iterator_open(&iterator, &position);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        MoveEffect effect;
        effect_of(&effect, &position, move);
        for (int step = 1; step <= effect.steps && !effect_loses(&effect); step++) {
            threatened[effect_path(&effect, &position.rules->board, step)] = true;
        }
    }
}

void forced_line_after(ForcedLine *forced, const Game *game, Move move, ClaimGoal goal,
                       const atomic_bool *stop) {
    Prover *prover = prover_new(NODES_FOR_A_LINE);
    *forced = (ForcedLine){.length = 1, .line = {move}, .out_of_memory = !prover};
    if (prover) {
        prover_begin(prover, &game->position, NODES_FOR_A_LINE, stop);
        prover->history = game;
    }
    Claim claim = {game->position.turn, goal, 1};
    for (; prover && !forced->proven && !prover->gave_up &&
           claim.plies <= min_int(provable_plies(game), MAX_PROOF_PLIES - 1);
         claim.plies++) {
        forced->proven = prover_shows_after(prover, move, claim);
        forced->plies = claim.plies - (prover->gave_up && !forced->proven);
    }
    if (forced->proven && forced->plies > 1) {
        claim.plies = forced->plies - 1;
        position_make(&prover->position, move, &(Undo){0});
        prover_allow(prover, INT64_C(4) * NODES_FOR_A_LINE);
        forced->length +=
            forced_line(prover, claim_proven(game_rules(game), claim), forced->line + 1);
    }
    prover_free(prover);
}

Chances chances_with_move(const Game *game, Move move) {
    const Rules *rules = game_rules(game);
    Chances chances = {0.5, 0.5, false};
    if (rules_solo(rules)) {
        return chances;
    }
    Search *search = search_new(rules, net_usual(rules), NODES_FOR_A_CHANCE);
    const SearchLimits limits = {.nodes = NODES_FOR_A_CHANCE};
    Game after = {0};
    chances.out_of_memory =
        !search || !game_init_copy(&after, game) || !game_play(&after, move, &(MoveEffect){0});
    if (!chances.out_of_memory && !game_over(&after)) {
        const SearchResult best = search_run(search, game, limits, &(Rng){0});
        chances.with_best = search_chance(search, best);
        chances.with_move =
            best.move == move
                ? chances.with_best
                : 1 - search_chance(search, search_run(search, &after, limits, &(Rng){0}));
    }
    game_destroy(&after);
    search_free(search);
    return chances;
}
