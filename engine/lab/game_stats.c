#include "lab/game_stats.h"

#include "lab/causes.h"
#include "moves/movegen.h"
#include "play/movement.h"
#include "variant/symmetry.h"

#include <stdlib.h>
#include <string.h>

/* An escape avoids a loss within ESCAPE_PLIES, and counts if the snake then wins or lives on. */
enum { ESCAPE_PLIES = 4, ESCAPE_NODES = 100000, PLIES_OUTLIVED = 5 * PLAYERS };

GameStats *game_stats_new(void) {
    GameStats *game_stats = malloc(sizeof *game_stats);
    Prover *prover = prover_new(0);
    if (!game_stats || !prover) {
        free(game_stats);
        prover_free(prover);
        return NULL;
    }
    game_stats->prover = prover;
    return game_stats;
}

void game_stats_free(GameStats *game_stats) {
    if (game_stats) {
        prover_free(game_stats->prover);
        free(game_stats);
    }
}

/* The first move that differs from its mirror image decides which way round the game is hashed. */
ALWAYS_INLINE void add_to_hash(GameStats *game_stats, const Board *board, Move move) {
    const Move image = game_stats->facing == AS_PLAYED ? move : move_mirrored(board, move);
    if (game_stats->facing == SAME_SO_FAR && image != move) {
        game_stats->facing = image < move ? AS_MIRRORED : AS_PLAYED;
    }
    game_stats->hash =
        scramble(game_stats->hash + (game_stats->facing == AS_MIRRORED ? image : move) + 1);
}

void game_stats_begin(GameStats *game_stats, const Game *game, const Match *match) {
    const Rules *rules = game_rules(game);
    game_stats->follows_pursuit = match->kind == MATCH_MAIN && !match->results_only &&
                                  !match_is_instant(match) && !rules_solo(rules);
    game_stats->facing = match->mirrors ? SAME_SO_FAR : AS_PLAYED;
    game_stats->hash = rules_have_chance(rules) ? game->seed : 0;
    game_stats->forfeit = BOT_OK;
    game_stats->longest =
        max_int(game->position.snakes[ORANGE].length, game->position.snakes[BLUE].length);
    game_stats->areas = 0;
    game_stats->safe_choices = 0;
    memset(game_stats->counts, 0, sizeof game_stats->counts);
    memset(game_stats->clauses, 0, sizeof game_stats->clauses);
    for (int ply = 1; ply <= game_ply(game); ply++) {
        add_to_hash(game_stats, &rules->board, game->plies[ply].move);
        game_stats->after[ply].escaped = false;
    }
}

static void count_events(GameStats *game_stats, const MoveEffect *effect) {
    int *counts = game_stats->counts;
    if (move_kind(effect->move) == MOVE_DASH) {
        counts[MEASURE_DASHES]++;
        if (!move_is_straight(effect->move)) {
            counts[MEASURE_BENT_DASHES]++;
        }
    }
    if (effect->fed || effect->starved || effect->paid != 0) {
        counts[MEASURE_GAINED] += effect->gained;
        counts[MEASURE_MEALS] += effect->eaten;
        counts[MEASURE_BITES] += min_int(effect->bitten, 1);
        if (effect->poisoned > 0) {
            counts[MEASURE_POISONINGS]++;
        } else if (effect->paid != 0) {
            counts[MEASURE_GROWTHS]++;
        }
        if (effect->starved) {
            counts[MEASURE_HUNGERS]++;
        }
        game_stats->areas |= effect->paid;
    }
    for (unsigned held = effect->in_force->clauses; held != 0 && move_slides(effect->move);
         held &= held - 1) {
        game_stats->clauses[__builtin_ctz(held)]++;
    }
}

/* Whether the other snake takes away a move that would otherwise be safe. */
static bool is_pressed(Position *scratch, const Game *game) {
    position_copy(scratch, &game->position);
    Snake *other = &scratch->snakes[opponent(scratch->turn)];
    *other = (Snake){.newest = other->newest, .back = NO_DIRECTION, .head = NOWHERE};
    LegalMoves alone;
    legal_moves_find(scratch, &alone);
    return game->legal.winning.count == 0 && legal_moves_sound(&alone) > game->legal.safe.count;
}

/* Whether that legal move is the only one that does not lose within ESCAPE_PLIES. */
static bool is_only_escape(Prover *prover, const Game *game, Move move) {
    const Claim lost = {game->position.turn, GOAL_LOSE,
                        min_int(ESCAPE_PLIES, referee_plies_left(&game->position))};
    MoveList moves;
    moves_list_safe(&game->legal, &moves);
    prover_begin(prover, &game->position, ESCAPE_NODES, NULL);
    bool only = game->legal.winning.count == 0;
    for (int i = 0; only && i < moves.count; i++) {
        only = moves.at[i] == move || prover_shows_after(prover, moves.at[i], lost);
    }
    return only && !prover_shows_after(prover, move, lost) && !prover->gave_up;
}

bool game_stats_play(GameStats *game_stats, Game *game, Move move, MoveEffect *effect) {
    const Snake *snakes = game->position.snakes;
    const int sound = legal_moves_sound(&game->legal);
    bool escaped = false;
    if (game_stats->follows_pursuit && move_slides(move) && game_try(game, move, effect)) {
        if (is_pressed(&game_stats->prover->position, game)) {
            game_stats->counts[MEASURE_PRESSURE]++;
        }
        escaped = !effect_loses(effect) && is_only_escape(game_stats->prover, game, effect->move);
    }
    if (!game_play(game, move, effect)) {
        return false;
    }
    add_to_hash(game_stats, &game_rules(game)->board, effect->move);
    count_events(game_stats, effect);
    game_stats->longest = max_int(game_stats->longest, effect->snake.length);
    game_stats->safe_choices += sound;
    game_stats->after[game_ply(game)].escaped = escaped;
    game_stats->after[game_ply(game)].head = effect->snake.head;
    game_stats->after[game_ply(game)].lead =
        (int8_t)clamp_int(snakes[ORANGE].length - snakes[BLUE].length, -1, 1);
    return true;
}

static GameOutcome outcome_of(const Game *game) {
    if (!game_over(game)) {
        return GAME_CUT_OFF;
    }
    if (game->result.winner != NOBODY) {
        return game->result.winner == ORANGE ? GAME_ORANGE_WON : GAME_BLUE_WON;
    }
    return rules_solo(game_rules(game)) ? GAME_LOST_ALONE : GAME_DRAWN;
}

static void add_result(Pair *pair, const Game *game, Player bot, Sample sample, MatchStats *stats) {
    static const ExampleKind by_points[] = {EXAMPLE_BOT_LOST, EXAMPLE_BOT_DREW, EXAMPLE_BOT_WON};
    stats->outcomes[outcome_of(game)]++;
    stats->endings[game->result.ending]++;
    if (half_points(game, bot) == 0) {
        stats->bot_losses++;
    }
    match_stats_offer(stats, by_points[half_points(game, bot)], sample);
    if (game_over(game)) {
        ratio_add(&stats->measures[MEASURE_ORANGE_SCORE], half_points(game, ORANGE), 2);
        pair->points += half_points(game, bot);
        pair->most += 2;
    }
}

static bool is_at_its_longest(const Position *position, Player player) {
    return position->snakes[player].length >= position_in_force_for(position, player)->max_length;
}

static Ending cause_of(const Game *game) {
    const Position *position = &game->position;
    const Player loser = game->result.loser;
    if (game->result.ending == ENDING_CONTACT &&
        touches_only_head(position, position_head(position, loser), opponent(loser),
                          position->snakes[opponent(loser)].span)) {
        return CAUSE_HEADS;
    }
    return game->result.ending;
}

static void add_cause(const GameStats *game_stats, const Game *game, Seating seating, Sample sample,
                      MatchStats *stats) {
    const Result result = game->result;
    const Ending cause = cause_of(game);
    stats->wins_by[result.winner][cause]++;
    match_stats_offer(stats, example_of_ending(result.winner, cause), sample);
    if (result.winner == NOBODY && is_at_its_longest(&game->position, ORANGE) &&
        is_at_its_longest(&game->position, BLUE)) {
        stats->drawn_at_max_length++;
    }
    if (result.winner != NOBODY && !rules_solo(game_rules(game))) {
        int winners_last = game_ply(game);
        if (game->position.turn == result.winner) {
            winners_last--;
        }
        ratio_add(&stats->measures[MEASURE_DASHED_TO_WIN],
                  winners_last > 0 && move_kind(game->plies[winners_last].move) == MOVE_DASH, 1);
    }
    if (bot_failure_forfeits(game_stats->forfeit)) {
        const SeatIndex seat = seat_of(seating, result.loser);
        stats->forfeits[seat][game_stats->forfeit]++;
        match_stats_offer(stats, example_of_forfeit(seat, game_stats->forfeit), sample);
    }
}

static void add_counts(const GameStats *game_stats, const Game *game, MatchStats *stats) {
    static const Measure per_game[] = {MEASURE_GAINED, MEASURE_BITES,      MEASURE_GROWTHS,
                                       MEASURE_MEALS,  MEASURE_POISONINGS, MEASURE_HUNGERS};
    const int *counts = game_stats->counts;
    const int moves = game_moves_made(game);
    Ratio *measures = stats->measures;
    for (int i = 0; i < COUNT_OF(per_game); i++) {
        ratio_add(&measures[per_game[i]], counts[per_game[i]], 1);
    }
    ratio_add(&measures[MEASURE_PLIES], game_ply(game), 1);
    ratio_add(&measures[MEASURE_ORANGE_LENGTH], game->position.snakes[ORANGE].length, 1);
    ratio_add(&measures[MEASURE_BLUE_LENGTH], game->position.snakes[BLUE].length, 1);
    ratio_add(&measures[MEASURE_RINGS], game->position.closed_rings, 1);
    ratio_add(&measures[MEASURE_SAFE_CHOICES], game_stats->safe_choices, moves);
    ratio_add(&measures[MEASURE_DASHES], counts[MEASURE_DASHES], moves);
    ratio_add(&measures[MEASURE_BENT_DASHES], counts[MEASURE_BENT_DASHES], counts[MEASURE_DASHES]);
    for (int clause = 0; clause < game_rules(game)->settings.clause_count; clause++) {
        ratio_add(&stats->clauses[clause], game_stats->clauses[clause], moves);
    }
}

/* Lengths are compared after whole turns, so that Orange gains no lead by moving first. */
static void add_lead(const GameStats *game_stats, const Game *game, Sample sample,
                     MatchStats *stats) {
    const int placings = rules_placings(game_rules(game));
    int changes = 0;
    int8_t leader = 0;
    for (int ply = placings + PLAYERS; ply <= game_ply(game); ply += PLAYERS) {
        const int8_t lead = game_stats->after[ply].lead;
        if (lead * leader < 0) {
            changes++;
        }
        if (lead != 0) {
            leader = lead;
        }
    }
    ratio_add(&stats->measures[MEASURE_LEAD_CHANGES], changes, 1);
    const int turns = game_moves_made(game) / PLAYERS / 3;
    const int third = placings + PLAYERS * turns;
    if (turns == 0 || game_stats->after[third].lead == 0 || game->result.winner == NOBODY) {
        return;
    }
    const Player early_leader = game_stats->after[third].lead > 0 ? ORANGE : BLUE;
    stats->early_leads[early_leader]++;
    ratio_add(&stats->measures[MEASURE_LEADER_WINS], early_leader == game->result.winner, 1);
    if (early_leader == game->result.winner) {
        match_stats_offer(stats, EXAMPLE_LEADER_WON, sample);
    }
}

static void add_pursuit(const GameStats *game_stats, const Game *game, MatchStats *stats) {
    int escapes = 0;
    for (int ply = 1; ply <= game_ply(game); ply++) {
        const Player mover = ply % PLAYERS == 1 ? ORANGE : BLUE;
        const int last_alive = game->result.loser == mover ? game_ply(game) - 1 : game_ply(game);
        if (game_stats->after[ply].escaped &&
            (game->result.winner == mover || ply + PLIES_OUTLIVED <= last_alive)) {
            escapes++;
        }
    }
    ratio_add(&stats->measures[MEASURE_ESCAPES], escapes, 1);
    ratio_add(&stats->measures[MEASURE_PRESSURE], game_stats->counts[MEASURE_PRESSURE],
              game_moves_made(game));
}

static void add_places(const GameStats *game_stats, const Game *game, MatchStats *stats) {
    for (int ply = rules_placings(game_rules(game)) + 1; ply <= game_ply(game); ply++) {
        if (move_slides(game->plies[ply].move)) {
            stats->heads[game_stats->after[ply].head]++;
        }
    }
    if (ending_is_crash(game->result.ending)) {
        stats->crashes[game_stats->after[game_ply(game)].head]++;
    }
    for (int area = 0; area < game_rules(game)->areas; area++) {
        stats->area_games[area] += (int)(game_stats->areas >> area & 1);
    }
}

void game_stats_end(const GameStats *game_stats, const Game *game, const Match *match, int index,
                    Pair *pair, MatchStats *stats) {
    const Sample sample = {index, game_ply(game)};
    stats->games++;
    stats->longest_snakes[game_stats->longest]++;
    match_stats_add_length(stats, game_ply(game));
    match_stats_offer(stats, EXAMPLE_ANY, sample);
    match_stats_offer(stats, EXAMPLE_SHORTEST, sample);
    match_stats_offer(stats, EXAMPLE_LONGEST, sample);
    add_counts(game_stats, game, stats);
    add_result(pair, game, colour_of(match_seating(match, index), FIRST_SEAT), sample, stats);
    add_cause(game_stats, game, match_seating(match, index), sample, stats);
    add_places(game_stats, game, stats);
    if (!rules_solo(game_rules(game))) {
        add_lead(game_stats, game, sample, stats);
    }
    if (game_stats->follows_pursuit) {
        add_pursuit(game_stats, game, stats);
    }
    if (index % 2 == 1 || index + 1 == match->games) {
        pair_close(pair, stats);
    }
}

bool match_add_game(Match *match, const GameStats *game_stats, const Game *game, int index,
                    Pair *pair, const char *note) {
    game_stats_end(game_stats, game, match, index, pair, &match->stats);
    return distinct_add(&match->distinct, game_stats->hash) &&
           kept_games_offer(&match->kept, &match->stats, index, game, note);
}

void pair_close(Pair *pair, MatchStats *stats) {
    if (pair->most > 0) {
        ratio_add(&stats->measures[MEASURE_BOT_SCORE], pair->points, pair->most);
    }
    pair->points = pair->most = 0;
}
