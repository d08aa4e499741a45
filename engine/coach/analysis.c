#include "coach/analysis.h"

#include "ai/bot_moves.h"
#include "ai/search.h"
#include "base/control.h"
#include "base/utf8.h"
#include "coach/idea.h"
#include "coach/outlook.h"

#include <stdlib.h>

enum {
    NODES_A_GAME = 12000000,
    MOST_NODES_A_PLY = 250000,
    FEWEST_NODES_A_PLY = 100,
    EFFORT_AT_A_TURN = 20, /* times the usual, where a game seems to have been decided */
    MOST_CHECKS = 200,
    REMEMBERED_CHECKS = 1024,
    TELLING_LEAD = 2, /* segments */
    DISTANT_PLIES = 20,

};

#define ESTIMATE_LIMIT 0.9
#define MISTAKE_DROP 0.4

/* A second look at what seemed a mistake. A game that circles asks for the same one many times. */
typedef struct {
    uint64_t hash;
    Move better;        /* NO_MOVE if it was no mistake */
    PlyVerdict *marked; /* the move that bears the mark */
} Check;

typedef struct {
    Game game;
    PlyVerdict *verdicts;
    Prover *prover;
    Search *search;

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

static bool same_end(ProvenResult a, ProvenResult b) {
    return a.winner == b.winner && a.loser == b.loser;
}

static void begin_proof(const Analyst *analyst, int64_t nodes) {
    prover_begin(analyst->prover, &analyst->game.position, nodes, analyst->stop);
    analyst->prover->history = &analyst->game;
}

/* For Orange, in a game that goes on. */
static double estimate(const Analyst *analyst, int nodes, Move *favourite) {
    const Game *game = &analyst->game;
    Rng rng = rng_stream(analyst->seed, (uint64_t)game_ply(game));
    const SearchLimits limits = {nodes / 3, .stop = analyst->stop};
    const SearchResult result = search_run(analyst->search, game, limits, &rng);
    *favourite = result.move;
    return (2 * search_chance(analyst->search, result) - 1) * sign_of(game->position.turn);
}

static void judge_position(const Analyst *analyst, PlyVerdict *verdict) {
    const Game *game = &analyst->game;
    if (game_over(game)) {
        /* The prover knows nothing of tiebreaks, so a win by one must not stand as a forced end. */
        const Result result = game->result;
        verdict->standing = sign_of(result.winner);
        verdict->proof = game_has_moves(game) ? no_forced_end(0)
                                              : (ProvenResult){result.winner, result.loser, 0};
        return;
    }
    verdict->standing = estimate(analyst, analyst->nodes, &verdict->favourite);
    begin_proof(analyst, analyst->nodes);
    verdict->proof = prover_forced_end(analyst->prover, provable_plies(game));
}

/* Lists the moves after which the claim is as `wanted`, the search's favourite first. */
static void list_alternatives(Prover *prover, Move favourite, Claim claim, bool wanted,
                              PlyVerdict *after) {
    MoveIterator cursor;
    move_iterator_open(&cursor, &prover->position);
    promote_move(&cursor.sorted, favourite);
    for (Move move; after->alternative_count < MOST_ALTERNATIVES &&
                    (move = move_iterator_next(&cursor)) != NO_MOVE;) {
        if (prover_shows_after(prover, move, claim) == wanted && !prover->gave_up) {
            after->alternatives[after->alternative_count++] = move;
        }
    }
}

/* The move led to a forced loss, and none was known before it. Was there really a way out? */
static void judge_fall(Analyst *analyst, PlyVerdict *before, PlyVerdict *after) {
    const int most = provable_plies(&analyst->game);
    const int64_t nodes =
        analyst->nodes * (analyst->effort_left > 0 ? (int64_t)EFFORT_AT_A_TURN : 1);
    begin_proof(analyst, nodes);
    const ProvenResult deeper = prover_forced_end(analyst->prover, most);
    analyst->effort_left -= analyst->prover->nodes;
    if (is_forced(deeper)) {
        before->proof = deeper;
    }
    if (same_end(deeper, after->proof) ||
        (!is_forced(deeper) && deeper.plies <= after->proof.plies)) {
        return;
    }
    after->horizon = deeper.plies;
    begin_proof(analyst, 2 * nodes);
    const bool could_win = is_forced(deeper);
    list_alternatives(analyst->prover, before->favourite,
                      claim_of(could_win ? deeper : after->proof, deeper.plies), could_win, after);
    after->mark = after->alternative_count > 0 ? MARK_BLUNDER : MARK_NONE;
}

/* Searches again with the largest budget. The better move, or NO_MOVE if this was no mistake. */
static Move look_again(Analyst *analyst, Move move) {
    Game *game = &analyst->game;
    const Player mover = game->position.turn;
    Move better = NO_MOVE;
    const double before = estimate(analyst, MOST_NODES_A_PLY, &better);
    MoveEffect effect;
    game_play(game, move, &effect);
    const double after = game_over(game) ? sign_of(game->result.winner)
                                         : estimate(analyst, MOST_NODES_A_PLY, &(Move){0});
    game_undo(game);
    return better != move && (before - after) * sign_of(mover) > MISTAKE_DROP ? better : NO_MOVE;
}

/* A long game has few nodes for each ply, and their estimates swing too much to be trusted. */
static void judge_slip(Analyst *analyst, Move move, const PlyVerdict *before, PlyVerdict *after) {
    const uint64_t hash = position_hash(&analyst->game.position) + scramble(move);
    Check *check = &analyst->checks[hash % REMEMBERED_CHECKS];
    if (check->hash != hash) {
        const bool sure = analyst->nodes == MOST_NODES_A_PLY;
        *check = (Check){hash, sure ? before->favourite : NO_MOVE, NULL};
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
static void judge_move(Analyst *analyst, PlyVerdict *before, PlyVerdict *after) {
    const Game *game = &analyst->game;
    const Player mover = game->position.turn;
    const Move move = after->node->effect.move;
    const bool on_the_board = !move_is_declaration(move);
    if (after->proof.winner == mover) {
        if (!is_forced(before->proof) && !rules_have_chance(game_rules(game))) {
            before->proof = (ProvenResult){mover, after->proof.loser, after->proof.plies + 1};
        }
    } else if (on_the_board && is_forced(after->proof) && !same_end(before->proof, after->proof)) {
        judge_fall(analyst, before, after);
    } else if (before->proof.winner == mover) {
        begin_proof(analyst, (int64_t)analyst->nodes * EFFORT_AT_A_TURN);
        list_alternatives(analyst->prover, before->favourite,
                          (Claim){mover, GOAL_WIN, before->proof.plies}, true, after);
        after->mark = after->alternative_count > 0 ? MARK_MISSED_WIN : MARK_NONE;
    } else if (on_the_board && !is_forced(before->proof) && move != before->favourite &&
               !rules_solo(game_rules(game)) &&
               (before->standing - after->standing) * sign_of(mover) > MISTAKE_DROP) {
        judge_slip(analyst, move, before, after);
    }
}

static bool play_to_the_end(Analyst *analyst, const Record *record) {
    bool ok = true;
    for (const RecordNode *node = &record->start; ok && node; node = record_next(record, node)) {
        MoveEffect effect;
        ok = !node->parent || game_play(&analyst->game, node->effect.move, &effect);
        analyst->verdicts[node->ply].node = node;
        analyst->verdicts[node->ply].orange_length = analyst->game.position.snakes[ORANGE].length;
    }
    return ok;
}

/* Backwards, because a forced end is easiest to see from near it. */
static void judge_game(Analyst *analyst, int plies) {
    for (int ply = plies; ply >= 0 && !stop_requested(analyst->stop); ply--) {
        report_progress(analyst->done, plies - ply);
        judge_position(analyst, &analyst->verdicts[ply]);
        if (ply < plies &&
            analyst->verdicts[ply].favourite == analyst->verdicts[ply + 1].node->effect.move) {
            analyst->verdicts[ply].standing =
                analyst->verdicts[ply + 1].standing; /* which saw further */
        }
        if (ply < plies) {
            judge_move(analyst, &analyst->verdicts[ply], &analyst->verdicts[ply + 1]);
        }
        game_undo(&analyst->game);
    }
}

/* A lone player is measured by length, since there is nobody to stand better than. */
static void finish_standings(const Rules *rules, PlyVerdict *verdicts, int plies) {
    int longest = 1;
    for (int ply = 0; ply <= plies; ply++) {
        longest = max_int(longest, verdicts[ply].orange_length);
    }
    for (PlyVerdict *verdict = verdicts; verdict <= verdicts + plies; verdict++) {
        if (is_forced(verdict->proof)) {
            verdict->standing = verdict->proof.winner == ORANGE ? 1 : -1;
        } else if (rules_solo(rules)) {
            verdict->standing = ESTIMATE_LIMIT * verdict->orange_length / longest;
        }
    }
}

/* The game is left as it stands. */
static bool find_likely_line(LikelyLine *line, Analyst *analyst, Move move) {
    Game *game = &analyst->game;
    const Player mover = game->position.turn;
    bool ok = true;
    *line = (LikelyLine){0};
    while (ok && line->length < LIKELY_PLIES && !game_over(game) &&
           !stop_requested(analyst->stop)) {
        if (line->length > 0) {
            estimate(analyst, MOST_NODES_A_PLY, &move);
        }
        ok = game_play(game, move, &(MoveEffect){0});
        line->moves[line->length] = move;
        line->length += ok;
    }
    line->lead =
        game->position.snakes[mover].length - game->position.snakes[opponent(mover)].length;
    for (int i = 0; i < line->length; i++) {
        game_undo(game);
    }
    return ok;
}

static void write_lead(Buffer *out, int lead) {
    buffer_printf(out, lead == 0 ? "as long" : "%d %s", abs(lead), lead > 0 ? "longer" : "shorter");
}

/* With no proof to show, it plays on from both moves, and says so if the lengths then differ. */
static void explain_better_move(Buffer *out, Analyst *analyst, Analysis *analysis) {
    const TurningPoint *point = &analysis->turning_point;
    const LikelyLine *better = &analysis->better_line;
    LikelyLine played;
    if (!find_likely_line(&analysis->better_line, analyst, point->better) ||
        !find_likely_line(&played, analyst, point->move)) {
        out->failed = true;
    } else if (min_int(better->length, played.length) == LIKELY_PLIES &&
               better->lead >= played.lead + TELLING_LEAD) {
        buffer_printf(out, "With it, %s may be ", player_name(analyst->game.position.turn));
        write_lead(out, better->lead);
        buffer_printf(out, " in %d turns, not ", LIKELY_PLIES / PLAYERS);
        write_lead(out, played.lead);
        buffer_add(out, ". ");
    }
}

/* The game stands before the move. It goes by a forced line, or else by how the game went on. */
static void explain_turning_point(Buffer *out, const Analyst *analyst, const Analysis *analysis) {
    const Game *game = &analyst->game;
    const TurningPoint *point = &analysis->turning_point;
    const PlyVerdict *after = &analysis->verdicts[point->ply];
    ForcedLine forced = {0};
    if (move_is_declaration(point->move)) {
        return;
    }
    if (is_forced(after->proof)) {
        forced_line_after(&forced, game, point->move, GOAL_LOSE, analyst->stop);
    }
    if (!forced.proven || forced.length < forced.plies - 1) {
        for (forced.length = 0;
             point->ply + forced.length <= analysis->plies && forced.length < MAX_PROOF_PLIES;
             forced.length++) {
            forced.line[forced.length] = after[forced.length].node->effect.move;
        }
        buffer_add(out, point->ply + forced.length > analysis->plies ? "As played, " : "");
        forced.proven = false;
    }
    if (forced.proven || point->ply + forced.length > analysis->plies) {
        idea_explain(out, game, forced.line, forced.length);
        buffer_add(out, ".");
    }
}

/* The loser's later moves lose nothing that was not lost, and so bear no mark. */
static bool mark_turning_point(Analyst *analyst, Analysis *analysis) {
    const TurningPoint *point = &analysis->turning_point;
    PlyVerdict *marked = &analysis->verdicts[point->ply];
    if (point->ply == 0) {
        return true;
    }
    for (PlyVerdict *later = marked + 1; later <= analysis->verdicts + analysis->plies; later++) {
        later->mark =
            later->node->effect.mover == marked->node->effect.mover ? MARK_NONE : later->mark;
    }
    if (marked->mark != MARK_BLUNDER) {
        marked->horizon = 0;
        marked->alternative_count = point->better != NO_MOVE;
        marked->alternatives[0] = point->better;
    }
    marked->mark = MARK_LOST_THE_GAME;
    Buffer idea = {0};
    for (const PlyVerdict *earlier = analysis->verdicts + 1; earlier < marked; earlier++) {
        idea.failed |= !game_play(&analyst->game, earlier->node->effect.move, &(MoveEffect){0});
    }
    if (!idea.failed && marked->horizon == 0 && !is_forced(marked->proof) &&
        point->better != NO_MOVE && !move_is_declaration(point->move) &&
        !rules_solo(game_rules(&analyst->game))) {
        explain_better_move(&idea, analyst, analysis);
    }
    /* How a distant end came about says less than a reason that is near at hand. */
    if (!idea.failed && (idea.length == 0 || analysis->plies - point->ply <= DISTANT_PLIES)) {
        explain_turning_point(&idea, analyst, analysis);
    }
    text_copy(analysis->idea, sizeof analysis->idea, slice_trim(buffer_slice(&idea)));
    const bool ok = !idea.failed;
    buffer_destroy(&idea);
    return ok;
}

bool analyse(Analysis *analysis, const Record *record, uint64_t seed, const atomic_bool *stop,
             atomic_llong *done) {
    const int plies = record->end->ply;
    const int nodes = clamp_int(NODES_A_GAME / (plies + 1), FEWEST_NODES_A_PLY, MOST_NODES_A_PLY);
    Analyst analyst = {
        .verdicts = calloc((size_t)plies + 1, sizeof(PlyVerdict)),
        .prover = prover_new((int64_t)nodes * EFFORT_AT_A_TURN),
        .search = search_new(record->rules, net_usual(record->rules), MOST_NODES_A_PLY),
        .nodes = nodes,
        .effort_left = (int64_t)3 * NODES_A_GAME,
        .checks_left = MOST_CHECKS,
        .seed = seed,
        .stop = stop,
        .done = done,
    };
    Game spare = {0};
    *analysis = (Analysis){analyst.verdicts, plies, .trained = net_usual(record->rules) != NULL};
    bool ok = analyst.verdicts && analyst.prover && analyst.search &&
              game_init(&analyst.game, record->rules, record->seed) &&
              play_to_the_end(&analyst, record) && game_init_copy(&spare, &analyst.game) &&
              turning_point_find(&analysis->turning_point, &spare, stop);
    if (ok) {
        judge_game(&analyst, plies);
        finish_standings(record->rules, analyst.verdicts, plies);
        ok = !stop_requested(stop) && mark_turning_point(&analyst, analysis) &&
             !stop_requested(stop);
    }
    game_destroy(&spare);
    game_destroy(&analyst.game);
    prover_free(analyst.prover);
    search_free(analyst.search);

    if (!ok) {
        free(analyst.verdicts);
        *analysis = (Analysis){0};
    }
    return ok;
}
