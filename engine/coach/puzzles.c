#include "coach/puzzles.h"

#include "ai/builtin_bots.h"
#include "coach/outlook.h"
#include "record/game_code.h"

#include <stdlib.h>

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
    PuzzleBox box;
    Prover *prover;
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
static bool is_win(Prover *prover, const Game *game, Exercise *puzzle) {
    const int horizon = min_int(provable_plies(game), PUZZLE_HORIZON);
    prover_allow(prover, NODES_A_PROOF);
    puzzle->aim = AIM_WIN;
    puzzle->best = only_move(prover, game, (Claim){puzzle->player, GOAL_WIN, horizon}, true);
    return puzzle->best != NO_MOVE && outlook_of(game, puzzle->best, 0).plies == puzzle->plies;
}

static bool is_defence(Prover *prover, const Game *game, Exercise *puzzle) {
    const int horizon = min_int(provable_plies(game), PUZZLE_HORIZON);
    prover_allow(prover, NODES_A_GLANCE);
    puzzle->aim = AIM_HOLD;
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

static bool is_puzzle(const Finder *finder, const Game *game, Exercise *puzzle) {
    if (game_over(game) || position_placing(&game->position)) {
        return false;
    }
    *puzzle = (Exercise){.choices = legal_moves_sound(&game->legal),

                         .player = game->position.turn,
                         .hash = position_hash(&game->position)};
    /* Where food falls at random, nothing deeper than the move itself can be proven. */
    const int most = min_int(provable_plies(game), OUTLOOK_PLIES);
    if ((most > 1 ? puzzle->choices : legal_moves_count(&game->legal)) < FEWEST_CHOICES) {
        return false;
    }
    prover_begin(finder->prover, &game->position, NODES_A_GLANCE, NULL);
    const ProvenResult end = prover_forced_end(finder->prover, most);
    puzzle->plies = end.plies;
    const bool found = end.winner == puzzle->player
                           ? is_win(finder->prover, game, puzzle)
                           : !is_forced(end) && is_defence(finder->prover, game, puzzle);
    puzzle->moves = turns_in_plies(game_rules(game), puzzle->plies);
    return found;
}

static bool is_new(const Finder *finder, const Exercise *puzzle) {
    int alike = 0;
    for (int i = 0; i < finder->box.puzzles->count; i++) {
        const Exercise *other = &finder->box.puzzles->items[i];
        alike += other->aim == puzzle->aim && other->moves == puzzle->moves;
        if (other->hash == puzzle->hash) {
            return false;
        }
    }
    return alike < finder->most_alike;
}

static char *code_of(const Game *game) {
    Cursor *copy = cursor_from_game(game);
    Buffer code = {.failed = !copy};
    if (copy) {
        game_code_write(&code, copy->record, copy->node, false);
    }
    cursor_free(copy);
    return buffer_release(&code);
}

static bool consider(const Finder *finder, const Game *game, const Record *players) {
    Exercise puzzle;
    if (!is_puzzle(finder, game, &puzzle) || !is_new(finder, &puzzle)) {
        return true;
    }
    puzzle.key = code_of(game);
    if (puzzle.key && finder->box.is_known &&
        finder->box.is_known(finder->box.context, puzzle.key)) {
        free(puzzle.key);
        return true;
    }
    return exercises_add(finder->box.puzzles, puzzle, game, players);
}

static int easiest_first(const void *left, const void *right) {
    const Exercise *a = left;
    const Exercise *b = right;
    return a->moves != b->moves       ? a->moves - b->moves
           : a->aim != b->aim         ? (a->aim == AIM_WIN ? -1 : 1)
           : a->plies != b->plies     ? a->plies - b->plies
           : a->choices != b->choices ? a->choices - b->choices
                                      : a->found - b->found;
}

static void finish(const Finder *finder) {
    if (finder->box.puzzles->count > 0) {
        qsort(finder->box.puzzles->items, (size_t)finder->box.puzzles->count, sizeof(Exercise),
              easiest_first);
    }
    prover_free(finder->prover);
}

bool puzzles_find_at(PuzzleBox box, const Game *game) {
    const Finder finder = {box, prover_new(NODES_A_GLANCE), INT_MAX};
    const bool ok = finder.prover && consider(&finder, game, NULL);
    finish(&finder);
    return ok;
}

bool puzzles_find_in_game(PuzzleBox box, Cursor *cursor) {
    const Finder finder = {box, prover_new(NODES_A_GLANCE), INT_MAX};
    bool ok = finder.prover != NULL;
    cursor_seek(cursor, 0);
    do {
        ok = ok && consider(&finder, &cursor->game, cursor->record);
    } while (ok && cursor_forward(cursor));
    finish(&finder);
    return ok;
}

/* Looks back from where a player was cramped, which is far cheaper than looking everywhere. */
static bool search_one_game(const Finder *finder, Game *game, Bot *bot, Rng *rng, int *glances) {
    const int before = finder->box.puzzles->count;
    bool ok = true;
    int cramped_at = -1;
    while (ok && !game_over(game) && game_ply(game) < MOST_PLIES_A_GAME) {
        const BotChoice choice = bot_choose(bot, &(BotTurn){game, rng, NULL, TASK_MOVE});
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
    for (*glances += 1 + count; ok && count > 0 && finder->box.puzzles->count == before;) {
        ok = consider(finder, game, NULL) && game_play(game, moves[--count], &(MoveEffect){0});
    }
    return ok;
}

bool puzzles_find_in_self_play(PuzzleBox box, const Rules *rules, uint64_t seed) {
    const Finder finder = {box, prover_new(NODES_A_GLANCE), OF_EACH_DIFFICULTY};
    Rng rng = rng_stream(seed, 0);
    Game game = {0};
    Bot bot = {0};
    const BotSpec trained = {bot_spec(BOT_TRAINED).type, .budget = TRAINED_NODES};
    bool ok =
        finder.prover && game_init(&game, rules, seed) &&
        bot_open(&bot, rules->learned_is_usual ? trained : bot_spec(BOT_GREEDY), rules) == BOT_OK;
    for (int glances = 0; ok && glances < MOST_GLANCES && box.puzzles->count < ENOUGH_PUZZLES;) {
        game_restart(&game, rules, rng_next(&rng));
        ok = search_one_game(&finder, &game, &bot, &rng, &glances);
    }
    bot_close(&bot);
    game_destroy(&game);
    finish(&finder);
    return ok;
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
