#include "lab/analysis.h"

#include "ai/search.h"
#include "lab/hint.h"
#include "text/notation.h"

#include <math.h>
#include <stdlib.h>

enum {
    NODES_A_GAME = 12000000,
    MOST_NODES_A_PLY = 250000,
    FEWEST_NODES_A_PLY = 100,
    EFFORT_AT_A_TURN = 20, /* times the usual, where a game seems to have been decided */
    MOST_CHECKS = 200,
    REMEMBERED_CHECKS = 1024,
    HALF_WAY_SCORE = 1200, /* the estimate that stands half way to a win */
};

#define ESTIMATE_LIMIT 0.9
#define MISTAKE_DROP 0.4

/* A second look at what seemed a mistake. A game that circles asks for the same one many times. */
typedef struct {
    uint64_t key;
    Move better;    /* NO_MOVE if it was no mistake */
    Moment *marked; /* the latest moment to get this verdict */
} Check;

typedef struct {
    Game *game;
    Moment *moments;
    Prover *prover;
    Search *search;
    Evaluator *evaluator;
    int nodes;
    int64_t effort_left;
    int64_t checks_left;
    uint64_t seed; /* chooses among equal moves */
    const atomic_bool *stop;
    atomic_llong *done;
    Check checks[REMEMBERED_CHECKS];
} Analyst;

static double sign_of(Player player) {
    return player == NOBODY ? 0 : player == ORANGE ? 1 : -1;
}

static void begin_proof(const Analyst *analyst, int64_t nodes) {
    prover_begin(analyst->prover, &analyst->game->position, nodes, analyst->stop);
    analyst->prover->history = analyst->game;
}

/* For Orange, in a game that goes on. */
static double estimate(const Analyst *analyst, int nodes, Move *favourite) {
    const Game *game = analyst->game;
    Rng rng = rng_stream(analyst->seed, (uint64_t)game->ply);
    const SearchLimits limits = {nodes / 3, .stop = analyst->stop};
    const SearchResult result = search_run(analyst->search, analyst->evaluator, game, limits, &rng);
    const double score = result.score * sign_of(game->position.turn);
    *favourite = result.move;
    return ESTIMATE_LIMIT * score / (fabs(score) + HALF_WAY_SCORE);
}

static void judge_position(const Analyst *analyst, Moment *moment) {
    const Game *game = analyst->game;
    if (game_over(game)) {
        /* The prover knows nothing of tiebreaks, so a win by one must not stand as a forced end. */
        const bool forced = !game_has_moves(game);
        const Player winner = game->result.winner;
        moment->standing = sign_of(winner);
        moment->proof = (Value){!forced                                            ? NOBODY
                                : rules_solo(game_rules(game)) && winner == NOBODY ? BLUE
                                                                                   : winner,
                                0};
        return;
    }
    moment->standing = estimate(analyst, analyst->nodes, &moment->favourite);
    begin_proof(analyst, analyst->nodes);
    moment->proof = prover_forced_end(analyst->prover, provable_plies(game));
}

/* Lists the moves after which the claim is as `wanted`, the search's favourite first. */
static void list_alternatives(Prover *prover, Move favourite, Claim claim, bool wanted,
                              Moment *after) {
    MoveCursor cursor;
    moves_open(&cursor, &prover->position);
    promote_move(&cursor.sorted, favourite);
    for (Move move;
         after->alternative_count < MOST_ALTERNATIVES && (move = moves_next(&cursor)) != NO_MOVE;) {
        if (prover_shows_after(prover, move, claim) == wanted && !prover->gave_up) {
            after->alternatives[after->alternative_count++] = move;
        }
    }
}

/* The move led to a forced loss, and none was known before it. Was there really a way out? */
static void judge_fall(Analyst *analyst, Moment *before, Moment *after) {
    const Player winner = after->proof.winner;
    const int most = provable_plies(analyst->game);
    const int64_t nodes =
        analyst->nodes * (analyst->effort_left > 0 ? (int64_t)EFFORT_AT_A_TURN : 1);
    begin_proof(analyst, nodes);
    const Value deeper = prover_forced_end(analyst->prover, most);
    analyst->effort_left -= analyst->prover->nodes;
    if (deeper.winner != NOBODY) {
        before->proof = deeper;
    }
    if (deeper.winner == winner ||
        (deeper.winner == NOBODY && deeper.plies <= after->proof.plies)) {
        return;
    }
    after->horizon = deeper.plies;
    begin_proof(analyst, 2 * nodes);
    const bool could_win = deeper.winner != NOBODY;
    list_alternatives(analyst->prover, before->favourite,
                      (Claim){could_win ? deeper.winner : winner, GOAL_WIN, deeper.plies},
                      could_win, after);
    after->mark = after->alternative_count > 0 ? MARK_BLUNDER : MARK_NONE;
}

/* With the thought that a short game gets. NO_MOVE unless the move still looks a mistake. */
static Move look_again(Analyst *analyst, Move move) {
    Game *game = analyst->game;
    const Player mover = game->position.turn;
    Move better = NO_MOVE;
    const double before = estimate(analyst, MOST_NODES_A_PLY, &better);
    game_seek(game, game->ply + 1);
    const double after = game_over(game) ? sign_of(game->result.winner)
                                         : estimate(analyst, MOST_NODES_A_PLY, &(Move){0});
    game_seek(game, game->ply - 1);
    return better != move && (before - after) * sign_of(mover) > MISTAKE_DROP ? better : NO_MOVE;
}

/* A long game has few nodes for each ply, and their estimates swing too much to be trusted. */
static void judge_slip(Analyst *analyst, Move move, const Moment *before, Moment *after) {
    const uint64_t key = position_key(&analyst->game->position) + scramble(move);
    Check *check = &analyst->checks[key % REMEMBERED_CHECKS];
    if (check->key != key) {
        const bool sure = analyst->nodes == MOST_NODES_A_PLY;
        *check = (Check){key, sure ? before->favourite : NO_MOVE, NULL};
        if (!sure && analyst->checks_left-- > 0) {
            check->better = look_again(analyst, move);
        }
    }
    if (check->marked) { /* a mistake that is repeated is marked once */
        check->marked->mark = MARK_NONE;
    }
    if (check->better != NO_MOVE) {
        check->marked = after;
        after->mark = MARK_MISTAKE;
        after->alternatives[after->alternative_count++] = check->better;
    }
}

/* The game stands before the move. */
static void judge_move(Analyst *analyst, Moment *before, Moment *after) {
    const Game *game = analyst->game;
    const Player mover = game->position.turn;
    const Move move = game->plies[game->ply + 1].move;
    const bool on_the_board = move_kind(move) < MOVE_RESIGN;
    if (after->proof.winner == mover) {
        if (before->proof.winner == NOBODY && !rules_have_chance(game_rules(game))) {
            before->proof = (Value){mover, after->proof.plies + 1};
        }
    } else if (on_the_board && after->proof.winner != NOBODY &&
               before->proof.winner != after->proof.winner) {
        judge_fall(analyst, before, after);
    } else if (before->proof.winner == mover) {
        begin_proof(analyst, (int64_t)analyst->nodes * EFFORT_AT_A_TURN);
        list_alternatives(analyst->prover, before->favourite,
                          (Claim){mover, GOAL_WIN, before->proof.plies}, true, after);
        after->mark = after->alternative_count > 0 ? MARK_MISSED_WIN : MARK_NONE;
    } else if (on_the_board && before->proof.winner == NOBODY && move != before->favourite &&
               !rules_solo(game_rules(game)) &&
               (before->standing - after->standing) * sign_of(mover) > MISTAKE_DROP) {
        judge_slip(analyst, move, before, after);
    }
}

/* Backwards, because a forced end is easiest to see from near it. */
static void judge_game(Analyst *analyst, int plies) {
    for (int ply = plies; ply >= 0 && !stop_requested(analyst->stop); ply--) {
        report_progress(analyst->done, plies - ply);
        game_seek(analyst->game, ply);
        judge_position(analyst, &analyst->moments[ply]);
        if (ply < plies) {
            judge_move(analyst, &analyst->moments[ply], &analyst->moments[ply + 1]);
        }
    }
}

/* A lone player is measured by length, since there is nobody to stand better than. */
static void finish_standings(Game *game, Moment *moments, int plies) {
    int longest = 1;
    for (int ply = 0; ply <= plies; ply++) {
        game_seek(game, ply);
        longest = max_int(longest, game->position.snakes[ORANGE].length);
        if (moments[ply].proof.winner != NOBODY) {
            moments[ply].standing = sign_of(moments[ply].proof.winner);
        }
    }
    for (int ply = plies; rules_solo(game_rules(game)) && ply >= 0; ply--) {
        game_seek(game, ply);
        if (moments[ply].proof.winner == NOBODY) {
            moments[ply].standing = ESTIMATE_LIMIT * game->position.snakes[ORANGE].length / longest;
        }
    }
}

/* The blunder from which the loser never again escaped a forced loss. */
static void mark_decisive_move(Moment *moments, int plies) {
    const Player winner = moments[plies].proof.plies == 0 ? moments[plies].proof.winner : NOBODY;
    int ply = plies;
    while (ply > 0 && winner != NOBODY && moments[ply].proof.winner == winner &&
           moments[ply].mark != MARK_BLUNDER) {
        ply--;
    }
    if (winner != NOBODY && moments[ply].proof.winner == winner &&
        moments[ply].mark == MARK_BLUNDER) {
        moments[ply].mark = MARK_LOST_THE_GAME;
    }
}

bool analyse(Analysis *analysis, Game *game, int plies, uint64_t seed, const atomic_bool *stop,
             atomic_llong *done) {
    const int cursor = game->ply;
    const int nodes = clamp_int(NODES_A_GAME / (plies + 1), FEWEST_NODES_A_PLY, MOST_NODES_A_PLY);
    Analyst analyst = {
        .game = game,
        .moments = calloc((size_t)plies + 1, sizeof(Moment)),
        .prover = prover_new((int64_t)nodes * EFFORT_AT_A_TURN),
        .search = search_new(MOST_NODES_A_PLY),
        .evaluator = evaluator_new(game_rules(game)),
        .nodes = nodes,
        .effort_left = (int64_t)3 * NODES_A_GAME,
        .checks_left = MOST_CHECKS,
        .seed = seed,
        .stop = stop,
        .done = done,
    };
    bool ok = analyst.moments && analyst.prover && analyst.search && analyst.evaluator;
    if (ok) {
        judge_game(&analyst, plies);
        finish_standings(game, analyst.moments, plies);
        mark_decisive_move(analyst.moments, plies);
        ok = !stop_requested(stop);
    }
    game_seek(game, cursor);
    prover_free(analyst.prover);
    search_free(analyst.search);
    free(analyst.evaluator);
    if (!ok) {
        free(analyst.moments);
    }
    *analysis = (Analysis){ok ? analyst.moments : NULL, plies};
    return ok;
}

const char *mark_word(Mark mark) {
    static const char *const words[] = {"none", "mistake", "missed-win", "blunder",
                                        "lost-the-game"};
    return words[mark];
}

static void write_alternatives(Buffer *out, const Rules *rules, const Moment *moment) {
    for (int i = 0; i < moment->alternative_count; i++) {
        buffer_add_separator(out, i, moment->alternative_count, "or");
        buffer_printf(out, "\"%s\"", move_text(&rules->board, moment->alternatives[i]).text);
    }
}

void analysis_explain(Buffer *out, const Analysis *analysis, const Rules *rules, int ply) {
    const Moment *after = &analysis->moments[ply];
    const Value before = analysis->moments[ply - 1].proof;
    if (after->mark == MARK_MISTAKE) {
        buffer_add(out, "A mistake (estimate): ");
        write_alternatives(out, rules, after);
        buffer_add(out, " looks better.");
        return;
    }
    if (after->mark == MARK_MISSED_WIN) {
        buffer_printf(out, "Missed a forced win in %d %s (proven), by ", before.plies,
                      plies_word(before.plies));
        write_alternatives(out, rules, after);
        buffer_add(out, ".");
        return;
    }
    buffer_add(out,
               after->mark == MARK_BLUNDER ? "A blunder (proven): " : "Lost the game (proven): ");
    if (after->proof.plies == 0) {
        buffer_add(out, "it loses on the spot. ");
    } else {
        buffer_printf(out, "it loses by force within %d %s. ", after->proof.plies,
                      plies_word(after->proof.plies));
    }
    write_alternatives(out, rules, after);
    if (before.winner != NOBODY) {
        buffer_printf(out, " would have won within %d %s.", before.plies, plies_word(before.plies));
    } else {
        buffer_printf(out, " would have saved it for at least %d %s%s.", after->horizon,
                      plies_word(after->horizon),
                      rules->settings.end.tiebreak == TIEBREAK_LONGER ? ", the tiebreak aside"
                                                                      : "");
    }
}
