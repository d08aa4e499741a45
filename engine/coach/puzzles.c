#include "coach/puzzles.h"

#include "ai/bot_game.h"
#include "ai/builtin_bots.h"
#include "record/game_code.h"

#include <stdlib.h>

enum {
    NODES_A_GLANCE = 20000,
    NODES_A_PROOF = 2000000,
    FEWEST_CHOICES = 3,
    /* The rest are for self-play. */
    OF_EACH_DIFFICULTY = 3,
    ENOUGH_PUZZLES = 15,
    MOST_GLANCES = 2000,
    TRAINED_NODES = 50,
    CRAMPED = 2, /* A player with no more safe moves than this is cramped. */
    MOST_PLIES_A_GAME = 300,
};

typedef struct {
    PuzzleBox box;
    Judge judge;
    int most_alike; /* No more than this many may share an aim and a length. */
} Finder;

/* Returns the only move that wins, or else the only one that does not lose, or else NULL. */
static const Standing *only_solution(const Standings *standings) {
    const int wins = standings_count(standings, OUTCOME_WIN);
    const int open = standings_count(standings, OUTCOME_UNKNOWN);
    const bool is_unique = wins == 1 || (wins == 0 && open == 1);
    return is_unique ? standings_best(standings, NO_MOVE) : NULL;
}

static bool is_seen_to(const Standings *standings, int plies) {
    for (int i = 0; i < standings->count; i++) {
        if (standings->moves[i].outcome == OUTCOME_UNKNOWN && standings->moves[i].plies < plies) {
            return false;
        }
    }
    return true;
}

/* Sets the puzzle's best move only if the position is a puzzle. Returns false if memory ran out. */
static bool find_solution(Finder *finder, const Game *game, Exercise *puzzle) {
    const Scrutiny glance = {PLIES_OF_A_TRAP, .proof_nodes = NODES_A_GLANCE};
    const Scrutiny proof = {PUZZLE_HORIZON, .proof_nodes = NODES_A_PROOF};
    Standings standings;
    if (!judge_moves(&finder->judge, game, glance, &standings)) {
        return false;
    }
    if (!only_solution(&standings)) {
        return true;
    }
    const Standing solution = *only_solution(&standings);
    puzzle->aim = AIM_WIN;
    puzzle->plies = solution.plies;
    if (solution.outcome != OUTCOME_WIN) {
        puzzle->aim = AIM_HOLD;
        puzzle->plies = standings_best(&standings, solution.effect.move)->plies;
    }
    puzzle->moves = turns_in_plies(game_rules(game), puzzle->plies);
    if (!judge_moves(&finder->judge, game, proof, &standings)) {
        return false;
    }
    const Standing *proven = only_solution(&standings);
    if (proven && proven->outcome == solution.outcome &&
        is_seen_to(&standings, min_int(PUZZLE_HORIZON, provable_plies(game)))) {
        puzzle->best = solution.effect.move;
    }
    return true;
}

/* Where food falls at random nothing deeper than the move can be proven, so crashes count too. */
static bool has_enough_choices(const Game *game) {
    const LegalMoves *legal = &game->legal;
    const int choices =
        provable_plies(game) > 1 ? legal_moves_sound(legal) : legal_moves_count(legal);
    return !game_over(game) && choices >= FEWEST_CHOICES;
}

static bool is_new(const Finder *finder, const Exercise *puzzle) {
    int alike = 0;
    for (int i = 0; i < finder->box.puzzles->count; i++) {
        const Exercise *other = &finder->box.puzzles->items[i];
        if (other->aim == puzzle->aim && other->moves == puzzle->moves) {
            alike++;
        }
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
        puzzle_code_write(&code, copy->record);
    }
    cursor_free(copy);
    return buffer_release(&code);
}

static bool consider(Finder *finder, const Game *game, const Record *players) {
    Exercise puzzle = {.choices = legal_moves_sound(&game->legal),
                       .hash = position_hash(&game->position),
                       .target = NOWHERE};
    if (has_enough_choices(game) && !find_solution(finder, game, &puzzle)) {
        return false;
    }
    if (puzzle.best == NO_MOVE || !is_new(finder, &puzzle)) {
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
    const int differences[] = {a->moves - b->moves, (int)a->aim - (int)b->aim, a->plies - b->plies,
                               a->choices - b->choices};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return a->found - b->found;
}

static bool is_cramped(const Game *game) {
    return game->legal.losing.count > 0 && legal_moves_sound(&game->legal) <= CRAMPED;
}

static void finish(Finder *finder) {
    Exercises *puzzles = finder->box.puzzles;
    if (puzzles->count > 0) {
        qsort(puzzles->items, (size_t)puzzles->count, sizeof(Exercise), easiest_first);
    }
    judge_destroy(&finder->judge);
}

bool puzzles_find_at(PuzzleBox box, const Game *game) {
    Finder finder = {box, .most_alike = INT_MAX};
    const bool ok = consider(&finder, game, NULL);
    finish(&finder);
    return ok;
}

bool puzzles_find_in_game(PuzzleBox box, Cursor *cursor) {
    Finder finder = {box, .most_alike = INT_MAX};
    bool ok = true;
    cursor_seek(cursor, 0);
    do {
        ok = consider(&finder, &cursor->game, cursor->record);
    } while (ok && cursor_forward(cursor));
    finish(&finder);
    return ok;
}

/* Looks only at the moves before the end, or before a player was last cramped, to save time. */
static bool search_one_game(Finder *finder, Game *game, int *glances) {
    const int before = finder->box.puzzles->count;
    if (game_has_moves(game)) {
        while (!is_cramped(game) && game_undo(game)) {
        }
    }
    Move moves[PLIES_OF_A_TRAP + 1];
    int count = 0;
    while (count < COUNT_OF(moves) && game_ply(game) > 0) {
        moves[count++] = game->plies[game_ply(game)].move;
        game_undo(game);
    }
    *glances += 1 + count;
    /* Only the earliest puzzle is taken, since a later one is the same trap a move further on. */
    bool ok = true;
    while (ok && count > 0 && finder->box.puzzles->count == before) {
        ok = consider(finder, game, NULL) && game_play(game, moves[--count], &(MoveEffect){0});
    }
    return ok;
}

bool puzzles_find_in_self_play(PuzzleBox box, const Rules *rules, const Net *net, uint64_t seed) {
    Finder finder = {box, .most_alike = OF_EACH_DIFFICULTY};
    Rng rng = rng_stream(seed, 0);
    Game game = {0};
    Bot bot = {0};
    const BotSpec trained = {bot_spec(BOT_TRAINED).type, .budget = TRAINED_NODES, .net = net};
    const BotGame players = {{&bot, &bot}, &rng, .last_ply = MOST_PLIES_A_GAME};
    bool ok = game_init(&game, rules, seed) &&
              bot_open(&bot, net ? trained : bot_spec(BOT_GREEDY), rules) == BOT_OK;
    for (int glances = 0; ok && glances < MOST_GLANCES && box.puzzles->count < ENOUGH_PUZZLES;) {
        game_restart(&game, rules, rng_next(&rng));
        ok = bot_game_play(&players, &game) == BOT_OK && search_one_game(&finder, &game, &glances);
    }
    bot_close(&bot);
    game_destroy(&game);
    finish(&finder);
    return ok;
}
