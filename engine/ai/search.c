#include "ai/search.h"

#include "ai/bot_moves.h"
#include "base/control.h"

#include <stdlib.h>
#include <string.h>

enum {
    INFINITE_SCORE = WIN_SCORE + 1,
    SMALLEST_TABLE = 1 << 9,
    LARGEST_TABLE = 1 << 18,
    MOST_ROOT_PLACINGS = 48,
    MOST_REPLY_PLACINGS = 6,
    FEW_MOVES = 2, /* With no more than these, a line is followed past the horizon. */
    LONGEST_EXTENDED = 20,
    DEEPEST_PRUNED = 8,
    FIRST_LATE_MOVE = 3,
    SHALLOWEST_REDUCED = 3,
    HISTORY_BITS = 10,
    HISTORY_SIZE = 1 << HISTORY_BITS,
};

typedef enum { BOUND_EXACT, BOUND_AT_LEAST, BOUND_AT_MOST } Bound;

typedef struct {
    uint32_t check; /* the hash's high bits, since its low ones chose the entry */
    Move move;
    int score;
    uint16_t generation; /* An entry from before the last search_forget counts as empty. */
    int8_t depth;
    uint8_t bound;
} Entry;

struct Search {
    Position position;
    const Game *game;
    Evaluator *evaluator;
    Rng *rng;
    SearchLimits limits;
    Player barred;
    int64_t nodes;
    int64_t stepped;
    bool may_abort;
    bool aborted;
    bool estimated; /* Some line was cut off, so a deeper search could learn more. */
    uint64_t hashes[MAX_SEARCH_PLIES + 1];
    int history[PLAYERS][HISTORY_SIZE]; /* how often a move from a space has refuted another */
    uint16_t generation;
    size_t table_size;
    Entry table[];
};

Search *search_new(const Rules *rules, const Net *net, int64_t nodes) {
    size_t size = SMALLEST_TABLE;
    while (size < LARGEST_TABLE && (int64_t)size < 2 * nodes) {
        size *= 2;
    }
    Search *search = calloc(1, sizeof *search + size * sizeof(Entry));
    Evaluator *evaluator = evaluator_new(rules, net);
    if (!search || !evaluator) {
        free(search);
        evaluator_free(evaluator);
        return NULL;
    }
    search->evaluator = evaluator;
    search->table_size = size;
    search->generation = 1;
    return search;
}

void search_free(Search *search) {
    if (search) {
        evaluator_free(search->evaluator);
        free(search);
    }
}

Evaluator *search_evaluator(const Search *search) {
    return search->evaluator;
}

static void find_moves(const Search *search, int most_placings, LegalMoves *legal) {
    bot_moves_find(&search->position, most_placings, search->rng, legal);
    if (search->position.turn == search->barred) {
        bot_moves_drop_dashes(legal);
    }
}

/* A position that comes twice within the search can be made to come again. */
static bool is_repetition(const Search *search, int ply) {
    const Rules *rules = search->position.rules;
    const uint64_t hash = search->hashes[ply];
    if (!rules_may_repeat(rules)) {
        return false;
    }
    for (int earlier = ply - 2; earlier >= 0; earlier -= rules->settings.setup.players) {
        if (search->hashes[earlier] == hash) {
            return true;
        }
    }
    return game_would_repeat(search->game, hash);
}

/* Scores a result for the player to move. */
static int result_score(const Search *search, Result result, int ply) {
    const Position *position = &search->position;
    if (rules_solo(position->rules) && ending_is_stop(result.ending)) {
        /* The length reached is all there is to play for, and circling adds none. */
        if (referee_plies_left(position) != 0) {
            return ply - WIN_SCORE;
        }
        return evaluate(search->evaluator, position, 0, -MAX_ESTIMATE, MAX_ESTIMATE);
    }
    if (result.loser == position->turn) {
        return ply - WIN_SCORE;
    }
    return result.winner == position->turn ? WIN_SCORE - ply : 0;
}

/* The next move ends the game; see legal_moves_are_forced. */
static int forced_score(const LegalMoves *legal, int ply) {
    return legal->winning.count > 0 ? WIN_SCORE - ply - 1 : ply + 1 - WIN_SCORE;
}

/* The table holds plies to the end from its own position, not from the root. */
static int shift_forced(int score, int plies) {
    if (abs(score) <= MAX_ESTIMATE) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

static int search_node(Search *search, int depth, int ply, int alpha, int beta);

static int search_after(Search *search, Move move, int depth, int ply, int alpha, int beta) {
    Position *position = &search->position;
    Undo undo;
    position_make(position, move, &undo);
    depth -= move_kind(move) != MOVE_PLACE;
    int score = 0;
    if (rules_solo(position->rules)) {
        /*
         * Early meals score more, or the snake would for ever put off one that it can have later.
         */
        const int haste =
            position->snakes[ORANGE].length > undo.before.length ? MAX_SEARCH_PLIES - ply : 0;
        score = search_node(search, depth, ply + 1, alpha - haste, beta - haste);
        if (abs(score) <= MAX_ESTIMATE) {
            score += haste;
        }
    } else {
        score = -search_node(search, depth, ply + 1, -beta, -alpha);
    }
    position_unmake(position, &undo);
    return score;
}

static int *history_of(Search *search, Move move) {
    const Position *position = &search->position;
    const uint32_t key = move + position_head(position, position->turn) * UINT32_C(8);
    return &search->history[position->turn][key * UINT32_C(0x9E3779B1) >> (32 - HISTORY_BITS)];
}

static void order_by_history(Search *search, MoveList *moves) {
    int counts[MAX_MOVES];
    for (int i = 0; i < moves->count; i++) {
        const Move move = moves->at[i];
        const int count = *history_of(search, move);
        int at = i;
        for (; at > 0 && counts[at - 1] < count; at--) {
            counts[at] = counts[at - 1];
            moves->at[at] = moves->at[at - 1];
        }
        counts[at] = count;
        moves->at[at] = move;
    }
}

/*
 * A move after the first is expected to fail, which a narrow window shows more cheaply. A late one
 * is first tried less deeply as well.
 */
static int search_nth(Search *search, const MoveList *moves, int nth, int depth, int ply, int alpha,
                      int beta) {
    if (nth >= FIRST_LATE_MOVE && depth >= SHALLOWEST_REDUCED &&
        !rules_solo(search->position.rules)) {
        const int score = search_after(search, moves->at[nth], depth - 1, ply, alpha, alpha + 1);
        if (score <= alpha) {
            return score;
        }
    }
    if (nth > 0 && depth > 1) {
        const int score = search_after(search, moves->at[nth], depth, ply, alpha, alpha + 1);
        if (score <= alpha || score >= beta) {
            return score;
        }
    }
    return search_after(search, moves->at[nth], depth, ply, alpha, beta);
}

static int search_moves(Search *search, MoveList *moves, int depth, int ply, int alpha, int beta) {
    const uint64_t hash = search->hashes[ply];
    Entry *entry = &search->table[hash & (search->table_size - 1)];
    order_by_history(search, moves);
    if (entry->generation == search->generation && entry->check == hash >> 32) {
        const int score = shift_forced(entry->score, -ply);
        const bool settles = entry->bound == BOUND_EXACT ||
                             (entry->bound == BOUND_AT_LEAST && score >= beta) ||
                             (entry->bound == BOUND_AT_MOST && score <= alpha);
        if (entry->depth >= depth && settles) {
            search->estimated = true;
            return score;
        }
        promote_move(moves, entry->move);
    }
    int best = -INFINITE_SCORE;
    Move best_move = NO_MOVE;
    for (int i = 0; i < moves->count && best < beta; i++) {
        const int score = search_nth(search, moves, i, depth, ply, max_int(alpha, best), beta);
        if (search->aborted) {
            return 0;
        }
        if (score > best) {
            best = score;
            best_move = moves->at[i];
        }
    }
    Bound bound = best > alpha ? BOUND_EXACT : BOUND_AT_MOST;
    if (best >= beta) {
        bound = BOUND_AT_LEAST;
        *history_of(search, best_move) += depth * depth;
    }
    *entry = (Entry){(uint32_t)(hash >> 32), best_move,     shift_forced(best, ply),
                     search->generation,     (int8_t)depth, (uint8_t)bound};
    return best;
}

/* Reverse futility pruning: so short a search would hardly bring the score down to `beta`. */
static bool is_futile(const Search *search, const LegalMoves *legal, int depth, int beta) {
    const Evaluator *evaluator = search->evaluator;
    const int bar = beta + evaluator->margin + evaluator->margin_a_ply * (depth - 1);
    return evaluator->margin > 0 && depth <= DEEPEST_PRUNED && legal->safe.count > FEW_MOVES &&
           abs(beta) < MAX_ESTIMATE && !position_placing(&search->position) &&
           evaluate(evaluator, &search->position, legal->safe.count, bar - 1, bar) >= bar;
}

static int search_node(Search *search, int depth, int ply, int alpha, int beta) {
    const Position *position = &search->position;
    if (search->may_abort &&
        (search->nodes >= search->limits.nodes || stop_requested(search->limits.stop))) {
        search->aborted = true;
        return 0;
    }
    search->nodes++;
    LegalMoves legal;
    find_moves(search, MOST_REPLY_PLACINGS, &legal);
    search->stepped += legal.stepped;
    search->hashes[ply] = position_hash(position);
    const Result result =
        referee_turn(position, legal_moves_count(&legal) > 0, is_repetition(search, ply));
    if (result.ending != ENDING_NONE) {
        return result_score(search, result, ply);
    }
    if (legal_moves_are_forced(&legal)) {
        return forced_score(&legal, ply);
    }
    if (depth <= 0 && legal.safe.count <= FEW_MOVES && ply < LONGEST_EXTENDED &&
        !rules_solo(position->rules)) {
        depth++;
    }
    if ((depth <= 0 || ply == MAX_SEARCH_PLIES) && !position_placing(position)) {
        search->estimated = true;
        return evaluate(search->evaluator, position, legal.safe.count, alpha, beta);
    }
    if (beta == alpha + 1 && is_futile(search, &legal, depth, beta)) {
        search->estimated = true;
        return beta;
    }
    MoveList moves;
    moves_list_safe(&legal, &moves);
    return search_moves(search, &moves, depth, ply, alpha, beta);
}

/* The best so far stands first, so even an unfinished iteration can only improve on it. */
static void search_root(Search *search, MoveList *moves, int depth, SearchResult *result) {
    int best = -INFINITE_SCORE;
    for (int i = 0; i < moves->count; i++) {
        const int score = search_nth(search, moves, i, depth, 0, best, INFINITE_SCORE);
        if (search->aborted) {
            break;
        }
        if (score > best) {
            best = score;
            result->move = moves->at[i];
        }
    }
    if (!search->aborted) {
        result->earlier_score = depth > 1 && abs(best) <= MAX_ESTIMATE ? result->score : best;
        result->score = best;
        result->depth = depth;
    }
    promote_move(moves, result->move);
}

void search_forget(Search *search) {
    memset(search->history, 0, sizeof search->history);
    search->generation++;
    if (search->generation == 0) {
        memset(search->table, 0, search->table_size * sizeof(Entry));
        search->generation = 1;
    }
}

static void fade_history(Search *search) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        for (int i = 0; i < HISTORY_SIZE; i++) {
            search->history[player][i] >>= 1;
        }
    }
}

static void begin(Search *search, const Game *game, SearchLimits limits, Rng *rng) {
    evaluator_note_food(search->evaluator, &game->position);
    position_copy(&search->position, &game->position);
    search->game = game;
    search->rng = rng;
    search->limits = limits;
    search->barred = limits.no_dash ? game->position.turn : NOBODY;
    search->nodes = search->stepped = 0;
    search->may_abort = search->aborted = false;
    search->hashes[0] = position_hash(&game->position);
    if (limits.remembers) {
        fade_history(search);
    } else {
        search_forget(search);
    }
}

double search_chance(const Search *search, SearchResult result) {
    enum { HALF_WAY_SCORE = 1200 }; /* to a win, in the ordinary evaluation */
    const int score = steady_score(result);
    if (abs(result.score) > MAX_ESTIMATE) {
        return result.score > 0 ? 1 : 0;
    }
    if (search->evaluator->net) {
        return sharpened_chance(score, search->evaluator->net->sharpness);
    }
    return 0.5 + 0.45 * score / (abs(score) + HALF_WAY_SCORE);
}

SearchResult search_run(Search *search, const Game *game, SearchLimits limits, Rng *rng) {
    begin(search, game, limits, rng);
    LegalMoves legal;
    find_moves(search, MOST_ROOT_PLACINGS, &legal);
    if (legal_moves_are_forced(&legal)) {
        const int score = forced_score(&legal, 0);
        return (SearchResult){forced_choice(&game->position, &legal, rng), score, 1,
                              .earlier_score = score};
    }
    MoveList moves;
    moves_list_safe(&legal, &moves);
    if (limits.move_only && moves.count == 1) {
        return (SearchResult){.move = moves.at[0]};
    }
    shuffle_moves(&moves, rng);
    SearchResult result = {0};
    for (int depth = 1; depth < MAX_SEARCH_PLIES - PLAYERS; depth++) {
        search->estimated = false;
        search_root(search, &moves, depth, &result);
        search->may_abort = true;
        if (search->aborted || !search->estimated || abs(result.score) > MAX_ESTIMATE) {
            break;
        }
    }
    result.nodes = search->nodes;
    result.stepped = search->stepped;
    return result;
}
