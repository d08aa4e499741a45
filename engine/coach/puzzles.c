#include "coach/puzzles.h"

#include "ai/builtin_bots.h"
#include "base/array.h"
#include "base/control.h"
#include "coach/outlook.h"
#include "log/write.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES_A_GLANCE = 20000,
    NODES_A_PROOF = 2000000,
    FEWEST_CHOICES = 3,
    /* In self-play: */
    OF_EACH_DIFFICULTY = 3,
    ENOUGH_PUZZLES = 15,
    MOST_GLANCES = 2000,
    TRAINED_NODES = 50,
    CRAMPED = 2, /* safe moves */
    MOST_PLIES_A_GAME = 300,
};

typedef struct {
    Puzzles *puzzles;
    Prover *prover;
    const atomic_bool *stop;
    int most_alike; /* of one kind and length */
} Finder;

/* The only legal move after which the claim is as `wanted`. NO_MOVE unless that is sure. */
static Move only_move(Prover *prover, const Game *game, Claim claim, bool wanted) {
    Move only = NO_MOVE;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        if (prover_shows_after(prover, move, claim) == wanted) {
            if (only != NO_MOVE) {
                return NO_MOVE;
            }
            only = move;
        }
    }
    return prover->gave_up ? NO_MOVE : only;
}

/* The prover leaves repetition out, as the solver does. The outlook checks that it plays no part.
 */
static bool is_win(Prover *prover, const Game *game, Puzzle *puzzle) {
    const int horizon = min_int(provable_plies(game), PUZZLE_HORIZON);
    prover_allow(prover, NODES_A_PROOF);
    puzzle->kind = PUZZLE_WIN;
    puzzle->best = only_move(prover, game, (Claim){puzzle->player, GOAL_WIN, horizon}, true);
    return puzzle->best != NO_MOVE && outlook_of(game, puzzle->best, 0).plies == puzzle->plies;
}

static bool is_defence(Prover *prover, const Game *game, Puzzle *puzzle) {
    const int horizon = min_int(provable_plies(game), PUZZLE_HORIZON);
    prover_allow(prover, NODES_A_GLANCE);
    puzzle->kind = PUZZLE_DEFENCE;
    puzzle->best = only_move(
        prover, game, (Claim){puzzle->player, GOAL_LOSE, min_int(horizon, OUTLOOK_PLIES)}, false);
    prover_allow(prover, NODES_A_PROOF);
    if (puzzle->best == NO_MOVE ||
        prover_shows_after(prover, puzzle->best, (Claim){puzzle->player, GOAL_LOSE, horizon}) ||
        prover->gave_up) {
        return false;
    }
    puzzle->plies = 0;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        const Outlook outlook = outlook_of(game, move, OUTLOOK_PLIES);
        if ((outlook.outcome == OUTCOME_LOSS) == (move == puzzle->best)) {
            return false;
        }
        puzzle->plies = max_int(puzzle->plies, move == puzzle->best ? 0 : outlook.plies);
    }
    return true;
}

static bool is_puzzle(const Finder *finder, const Game *game, Puzzle *puzzle) {
    if (game_over(game) || position_placing(&game->position)) {
        return false;
    }
    *puzzle = (Puzzle){.choices = legal_moves_sound(&game->legal),
                       .found = finder->puzzles->count,
                       .player = game->position.turn,
                       .hash = position_hash(&game->position)};
    /* Where food falls at random, nothing deeper than the move itself can be proven. */
    const int most = min_int(provable_plies(game), OUTLOOK_PLIES);
    if ((most > 1 ? puzzle->choices : legal_moves_count(&game->legal)) < FEWEST_CHOICES) {
        return false;
    }
    prover_begin(finder->prover, &game->position, NODES_A_GLANCE, finder->stop);
    const ProvenResult end = prover_forced_end(finder->prover, most);
    puzzle->plies = end.plies;
    const bool found = end.winner == puzzle->player
                           ? is_win(finder->prover, game, puzzle)
                           : !is_forced(end) && is_defence(finder->prover, game, puzzle);
    puzzle->moves = turns_in_plies(game_rules(game), puzzle->plies);
    return found;
}

static bool is_new(const Finder *finder, const Puzzle *puzzle) {
    int alike = 0;
    for (int i = 0; i < finder->puzzles->count; i++) {
        const Puzzle *other = &finder->puzzles->items[i];
        alike += other->kind == puzzle->kind && other->moves == puzzle->moves;
        if (other->hash == puzzle->hash) {
            return false;
        }
    }
    return alike < finder->most_alike;
}

/* Without notes or variations, which could give the answer away. `players` may be NULL. */
static char *log_so_far(const Game *game, const Record *players) {
    Cursor *copy = cursor_from_game(game);
    Buffer text = {.failed = !copy};
    if (copy && players) {
        for (Player colour = ORANGE; colour < NOBODY; colour++) {
            memcpy(copy->record->seats[colour].name, record_sitter(players, colour)->name,
                   NAME_SIZE);
        }
        memcpy(copy->record->date, players->date, sizeof players->date);
    }
    if (copy) {
        log_write(&text, copy->record);
    }
    cursor_free(copy);
    return buffer_release(&text);
}

static bool consider(const Finder *finder, const Game *game, const Record *players) {
    Puzzles *puzzles = finder->puzzles;
    Puzzle puzzle;
    if (!is_puzzle(finder, game, &puzzle) || !is_new(finder, &puzzle)) {
        return true;
    }
    Puzzle *items =
        array_reserve(puzzles->items, &puzzles->capacity, puzzles->count + 1, sizeof *items);
    puzzles->items = items ? items : puzzles->items;
    puzzle.log = items ? log_so_far(game, players) : NULL;
    if (puzzle.log) {
        items[puzzles->count++] = puzzle;
    }
    return puzzle.log != NULL;
}

static int easiest_first(const void *left, const void *right) {
    const Puzzle *a = left;
    const Puzzle *b = right;
    return a->moves != b->moves       ? a->moves - b->moves
           : a->kind != b->kind       ? (a->kind == PUZZLE_WIN ? -1 : 1)
           : a->plies != b->plies     ? a->plies - b->plies
           : a->choices != b->choices ? a->choices - b->choices
                                      : a->found - b->found;
}

static void finish(const Finder *finder) {
    if (finder->puzzles->count > 0) {
        qsort(finder->puzzles->items, (size_t)finder->puzzles->count, sizeof(Puzzle),
              easiest_first);
    }
    prover_free(finder->prover);
}

bool puzzles_find_in_game(Puzzles *puzzles, Cursor *cursor, const atomic_bool *stop) {
    const Finder finder = {puzzles, prover_new(NODES_A_GLANCE), stop, INT_MAX};
    bool ok = finder.prover != NULL;
    cursor_seek(cursor, 0);
    do {
        ok = ok && consider(&finder, &cursor->game, cursor->record);
    } while (ok && !stop_requested(stop) && cursor_forward(cursor));
    finish(&finder);
    return ok;
}

/* Looks back from where a player was cramped, which is far cheaper than looking everywhere. */
static bool search_one_game(const Finder *finder, Game *game, Bot *bot, Rng *rng, int *glances) {
    const int before = finder->puzzles->count;
    bool ok = true;
    int cramped_at = -1;
    while (ok && !game_over(game) && game_ply(game) < MOST_PLIES_A_GAME) {
        const BotChoice choice = bot_choose(bot, &(BotTurn){game, rng, finder->stop, TASK_MOVE});
        cramped_at = game->legal.losing.count > 0 && legal_moves_sound(&game->legal) <= CRAMPED
                         ? game_ply(game)
                         : cramped_at;
        ok = choice.failure == BOT_OK && game_play(game, choice.move, &(MoveEffect){0});
    }
    /* The earliest puzzle only, since a later one is the same a move on. */
    const int last = game_has_moves(game) ? cramped_at : game_ply(game) - 1;
    Move moves[OUTLOOK_PLIES + 1];
    int count = 0;
    for (; game_ply(game) > max_int(last - OUTLOOK_PLIES, 0); game_undo(game)) {
        if (game_ply(game) <= last + 1) {
            moves[count++] = game->plies[game_ply(game)].move;
        }
    }
    for (*glances += 1 + count; ok && count > 0 && finder->puzzles->count == before;) {
        ok = consider(finder, game, NULL) && game_play(game, moves[--count], &(MoveEffect){0});
    }
    return ok;
}

bool puzzles_find_in_self_play(Puzzles *puzzles, const Rules *rules, uint64_t seed,
                               const atomic_bool *stop) {
    const Finder finder = {puzzles, prover_new(NODES_A_GLANCE), stop, OF_EACH_DIFFICULTY};
    Rng rng = rng_stream(seed, 0);
    Game game = {0};
    Bot bot = {0};
    const BotSpec trained = {bot_spec(BOT_TRAINED).type, .budget = TRAINED_NODES};
    bool ok =
        finder.prover && game_init(&game, rules, seed) &&
        bot_open(&bot, rules->learned_is_usual ? trained : bot_spec(BOT_GREEDY), rules) == BOT_OK;
    for (int glances = 0; ok && glances < MOST_GLANCES && puzzles->count < ENOUGH_PUZZLES &&
                          !stop_requested(stop);) {
        game_restart(&game, rules, rng_next(&rng));
        ok = search_one_game(&finder, &game, &bot, &rng, &glances);
    }
    bot_close(&bot);
    game_destroy(&game);
    finish(&finder);
    return ok;
}

void puzzles_destroy(Puzzles *puzzles) {
    while (puzzles->count > 0) {
        free(puzzles->items[--puzzles->count].log);
    }
    free(puzzles->items);
    *puzzles = (Puzzles){0};
}

Move puzzle_best_move(const Game *game) {
    Move best = NO_MOVE;
    int longest = -1;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        const Outlook outlook = outlook_of(game, move, OUTLOOK_PLIES);
        const int lasts = outlook.outcome == OUTCOME_LOSS  ? outlook.plies
                          : outlook.outcome == OUTCOME_WIN ? 3 * OUTLOOK_PLIES - outlook.plies
                                                           : OUTLOOK_PLIES + 1;
        if (lasts > longest) {
            longest = lasts;
            best = move;
        }
    }
    return best;
}

void puzzle_state_task(Buffer *out, const Puzzle *puzzle) {
    if (puzzle->kind == PUZZLE_WIN) {
        buffer_printf(out, "%s to win in %d turn%s.", player_name(puzzle->player), puzzle->moves,
                      plural(puzzle->moves));
    } else {
        buffer_printf(out, "%s to find the only move that does not lose.",
                      player_name(puzzle->player));
    }
}
