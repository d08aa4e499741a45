#include "coach/judge.h"

#include "play/turn.h"

enum { NODES_FOR_A_LINE = 2000000, FEWEST_NODES_A_MOVE = 10 };

int provable_plies(const Game *game) {
    return min_int(referee_plies_left(&game->position),
                   rules_have_chance(game_rules(game)) ? 1 : MAX_PROOF_PLIES - 1);
}

void judge_destroy(Judge *judge) {
    prover_free(judge->prover);
    search_free(judge->search);
    *judge = (Judge){judge->net, .stop = judge->stop};
}

/* A table that is larger than the work needs is slower, so each grows only when it must. */
static bool begin_proof(Judge *judge, const Game *game, int64_t nodes) {
    if (!judge->prover || judge->prover_nodes < nodes) {
        prover_free(judge->prover);
        judge->prover = prover_new(nodes);
        judge->prover_nodes = nodes;
    }
    if (!judge->prover) {
        return false;
    }
    prover_begin(judge->prover, &game->position, nodes, judge->stop);
    judge->prover->history = game;
    return true;
}

static bool prepare_search(Judge *judge, const Rules *rules, int64_t nodes) {
    if (!judge->search || judge->search_nodes < nodes) {
        search_free(judge->search);
        judge->search = search_new(rules, net_to_use(judge->net, rules), nodes);
        judge->search_nodes = nodes;
    }
    return judge->search != NULL;
}

static void find_biting_reply(const Game *game, Standing *standing) {
    Position after;
    MoveIterator replies;
    position_copy(&after, &game->position);
    position_apply(&after, &standing->effect, &(Undo){0});
    move_iterator_open(&replies, &after);
    for (int i = 0; i < replies.sorted.count; i++) {
        MoveEffect reply;
        effect_of(&reply, &after, replies.sorted.at[i]);
        if (reply.bitten > standing->exposed && !effect_loses(&reply)) {
            standing->exposed = reply.bitten;
            standing->biting_reply = reply.move;
        }
    }
}

static void settle(Standing *standing, Outcome outcome, int plies) {
    standing->outcome = outcome;
    standing->plies = plies;
    standing->chance = outcome == OUTCOME_WIN ? 1 : 0;
}

static void judge_on_the_spot(const Game *game, Move move, Standing *standing) {
    const Rules *rules = game_rules(game);
    *standing = (Standing){.outcome = OUTCOME_UNKNOWN, .chance = 0.5};
    game_try(game, move, &standing->effect);
    if (standing->effect.ending != ENDING_NONE) {
        settle(standing, effect_wins(&standing->effect) ? OUTCOME_WIN : OUTCOME_LOSS, 1);
    } else if (rules->traits.side_effects && !rules_solo(rules)) {
        find_biting_reply(game, standing);
    }
}

/* All the moves are taken one ply deeper in turn, so that they are seen equally far. */
static void prove(Prover *prover, const Game *game, int most_plies, Standings *standings) {
    const Player mover = game->position.turn;
    for (int plies = 1; plies <= most_plies && !prover->gave_up; plies++) {
        for (int i = 0; i < standings->count && !prover->gave_up; i++) {
            Standing *standing = &standings->moves[i];
            const Move move = standing->effect.move;
            if (standing->outcome != OUTCOME_UNKNOWN) {
                continue;
            }
            if (prover_shows_after(prover, move, (Claim){mover, GOAL_WIN, plies})) {
                settle(standing, OUTCOME_WIN, plies);
            } else if (prover_shows_after(prover, move, (Claim){mover, GOAL_LOSE, plies})) {
                settle(standing, OUTCOME_LOSS, plies);
            } else if (!prover->gave_up) {
                standing->plies = plies;
            }
        }
    }
}

static SearchResult search_position(const Judge *judge, const Game *game, int64_t nodes) {
    Rng rng = rng_stream(0, (uint64_t)game_ply(game));
    return search_run(judge->search, game, (SearchLimits){nodes, .stop = judge->stop}, &rng);
}

static bool estimate(Judge *judge, const Game *game, int64_t nodes, Standings *standings) {
    const Player mover = game->position.turn;
    const int open = max_int(standings_count(standings, OUTCOME_UNKNOWN), 1);
    const int64_t nodes_a_move = FEWEST_NODES_A_MOVE + nodes / open;
    Game after = {0};
    bool ok = prepare_search(judge, game_rules(game), nodes_a_move) && game_init_copy(&after, game);
    for (int i = 0; ok && i < standings->count; i++) {
        Standing *standing = &standings->moves[i];
        if (standing->outcome != OUTCOME_UNKNOWN) {
            continue;
        }
        ok = game_play(&after, standing->effect.move, &(MoveEffect){0});
        if (ok && game_over(&after)) {
            standing->chance = half_points(&after, mover) / 2.0;
        } else if (ok) {
            const SearchResult reply = search_position(judge, &after, nodes_a_move);
            standing->chance = 1 - search_chance(judge->search, reply);
        }
        game_undo(&after);
    }
    game_destroy(&after);
    return ok;
}

bool judge_moves(Judge *judge, const Game *game, Scrutiny scrutiny, Standings *standings) {
    MoveIterator moves;
    game_open_moves(game, &moves);
    standings->count = 0;
    for (int i = 0; i < moves.sorted.count; i++) {
        if (scrutiny.only == NO_MOVE || scrutiny.only == moves.sorted.at[i]) {
            judge_on_the_spot(game, moves.sorted.at[i], &standings->moves[standings->count++]);
        }
    }
    if (standings->count > 0 && scrutiny.plies > 0) {
        if (!begin_proof(judge, game, scrutiny.proof_nodes)) {
            return false;
        }
        prove(judge->prover, game, min_int(scrutiny.plies, provable_plies(game)), standings);
    }
    /* A lone snake has nobody to stand better than. */
    return standings->count == 0 || scrutiny.search_nodes == 0 || rules_solo(game_rules(game)) ||
           estimate(judge, game, scrutiny.search_nodes, standings);
}

bool judge_once(const Net *net, const Game *game, Scrutiny scrutiny, Standings *standings) {
    Judge judge = {.net = net};
    const bool ok = judge_moves(&judge, game, scrutiny, standings);
    judge_destroy(&judge);
    return ok;
}

bool judge_forced_line(Judge *judge, const Game *game, const Standing *standing, Line *line) {
    line->moves[0] = standing->effect.move;
    line->length = 1;
    if (standing->outcome == OUTCOME_UNKNOWN || standing->plies <= 1) {
        return true;
    }
    if (!begin_proof(judge, game, NODES_FOR_A_LINE)) {
        return false;
    }
    const ClaimGoal goal = standing->outcome == OUTCOME_WIN ? GOAL_WIN : GOAL_LOSE;
    const Claim rest = {game->position.turn, goal, min_int(standing->plies, MAX_PROOF_PLIES) - 1};
    position_make(&judge->prover->position, standing->effect.move, &(Undo){0});
    line->length +=
        forced_line(judge->prover, claim_proven(game_rules(game), rest), line->moves + 1);
    return true;
}

bool judge_likely_line(Judge *judge, const Game *game, Move move, int plies, int64_t nodes,
                       Line *line) {
    Game after = {0};
    bool ok = prepare_search(judge, game_rules(game), nodes) && game_init_copy(&after, game);
    for (line->length = 0; ok && line->length < plies && !game_over(&after); line->length++) {
        if (line->length > 0) {
            move = search_position(judge, &after, nodes).move;
        }
        line->moves[line->length] = move;
        ok = game_play(&after, move, &(MoveEffect){0});
    }
    game_destroy(&after);
    return ok;
}

/* A quick win is best, and a quick loss worst. */
static int proven_merit(const Standing *standing) {
    if (standing->outcome == OUTCOME_UNKNOWN) {
        return 0;
    }
    const int haste = INT_MAX - standing->plies;
    return standing->outcome == OUTCOME_WIN ? haste : -haste;
}

static int lead_after_reply(const Standing *standing) {
    return standing->effect.snake.length + standing->effect.bitten - 2 * standing->exposed;
}

bool standing_is_better(const Standing *a, const Standing *b) {
    if (proven_merit(a) != proven_merit(b)) {
        return proven_merit(a) > proven_merit(b);
    }
    if (a->chance != b->chance) {
        return a->chance > b->chance;
    }
    return lead_after_reply(a) > lead_after_reply(b);
}

const Standing *standings_best(const Standings *standings, Move except) {
    const Standing *best = NULL;
    for (int i = 0; i < standings->count; i++) {
        const Standing *standing = &standings->moves[i];
        if (standing->effect.move != except && (!best || standing_is_better(standing, best))) {
            best = standing;
        }
    }
    return best;
}

const Standing *standings_find(const Standings *standings, Move move) {
    for (int i = 0; i < standings->count; i++) {
        if (standings->moves[i].effect.move == move) {
            return &standings->moves[i];
        }
    }
    return NULL;
}

int standings_count(const Standings *standings, Outcome outcome) {
    int count = 0;
    for (int i = 0; i < standings->count; i++) {
        if (standings->moves[i].outcome == outcome) {
            count++;
        }
    }
    return count;
}
