#include "lab/game_stats.h"

#include "lab/causes.h"
#include "lab/pursuit.h"
#include "variant/symmetry.h"

#include <stdlib.h>

GameStats *game_stats_new(void) {
    GameStats *game_stats = malloc(sizeof *game_stats);
    if (game_stats && !(game_stats->prover = prover_new(0))) {
        free(game_stats);
        return NULL;
    }
    return game_stats;
}

void game_stats_free(GameStats *game_stats) {
    prover_free(game_stats ? game_stats->prover : NULL);
    free(game_stats);
}

void game_stats_begin(GameStats *game_stats, const Game *game, const Match *match) {
    game_stats->follows_pursuit = match->kind == MATCH_MAIN && !match->results_only &&
                                  !match_is_instant(match) && !rules_solo(game_rules(game));
    game_stats->pressed = 0;
    game_stats->facing = match->mirrors ? SAME_SO_FAR : AS_PLAYED;
    game_stats->hash = rules_have_chance(game_rules(game)) ? game->seed : 0;
    game_stats->forfeit = BOT_OK;
    game_stats->longest =
        max_int(game->position.snakes[ORANGE].length, game->position.snakes[BLUE].length);
    game_stats->areas = 0;
    game_stats->safe_choices = game_stats->dashes = game_stats->bites = game_stats->gained = 0;
}

/* From left to right. On diamonds every direction has both its bits flipped; on squares e and w
 * swap. */
static Move mirrored(const Board *board, Move move) {
    const Move directions =
        move_cut((1U << MOVE_HEAD_SHIFT) - 1, move_count(move)) & ~(Move)MOVE_COUNT_MASK;
    const Move low_bits = 0xAAAA & directions;
    const Move image = move ^ (board->grid == GRID_DIAMOND ? directions : (move & low_bits) << 1);
    return move_kind(move) == MOVE_PLACE ? image - move_place(move_head(move)) +
                                               move_place(space_mirrored(board, move_head(move)))
                                         : image;
}

static void add_to_hash(GameStats *game_stats, const Board *board, Move move) {
    const Move image = game_stats->facing == AS_PLAYED ? move : mirrored(board, move);
    if (game_stats->facing == SAME_SO_FAR && image != move) {
        game_stats->facing = image < move ? AS_MIRRORED : AS_PLAYED;
    }
    game_stats->hash =
        scramble(game_stats->hash + (game_stats->facing == AS_MIRRORED ? image : move) + 1);
}

bool game_stats_play(GameStats *game_stats, Game *game, Move move, MoveEffect *effect) {
    const Snake *snakes = game->position.snakes;
    const int sound = legal_moves_sound(&game->legal);
    const bool watched =
        game_stats->follows_pursuit && move_slides(move) && game_try(game, move, effect);
    const bool pressed = watched && is_pressed(game_stats->prover, game);
    const bool escaped =
        watched && !effect_loses(effect) && is_only_escape(game_stats->prover, game, effect->move);
    if (!game_play(game, move, effect)) {
        return false;
    }
    game_stats->pressed += pressed;
    game_stats->after[game_ply(game)].escaped = escaped;
    add_to_hash(game_stats, &game_rules(game)->board, effect->move);
    game_stats->longest = max_int(game_stats->longest, effect->snake.length);
    game_stats->safe_choices += sound;
    game_stats->dashes += move_kind(move) == MOVE_DASH;
    game_stats->bites += effect->bitten > 0;
    game_stats->gained += effect->gained;
    game_stats->areas |= effect->paid;
    game_stats->after[game_ply(game)].head = effect->snake.head;
    game_stats->after[game_ply(game)].lead =
        (int8_t)((snakes[ORANGE].length > snakes[BLUE].length) -
                 (snakes[ORANGE].length < snakes[BLUE].length));
    return true;
}

static GameOutcome outcome_of(const Game *game) {
    if (!game_over(game)) {
        return GAME_CUT_OFF;
    }
    if (game->result.winner != NOBODY) {
        return game->result.winner == ORANGE ? GAME_ORANGE_WON : GAME_BLUE_WON;
    }
    if (rules_solo(game_rules(game))) {
        return GAME_LOST_ALONE;
    }
    return game->result.ending == ENDING_TURN_LIMIT ? GAME_DRAWN_AT_LIMIT
           : game->result.ending == ENDING_AGREED   ? GAME_DRAWN_BY_AGREEMENT
                                                    : GAME_DRAWN_BY_RULE;
}

void pair_close(Pair *pair, MatchStats *stats) {
    if (pair->most > 0) {
        ratio_add(&stats->measures[MEASURE_BOT_SCORE], pair->points, pair->most);
    }
    pair->points = pair->most = 0;
}

static void add_result(Pair *pair, const Game *game, Player bot, Sample sample, MatchStats *stats) {
    static const ExampleKind by_winner[] = {
        [ORANGE] = EXAMPLE_ORANGE_WON, [BLUE] = EXAMPLE_BLUE_WON, [NOBODY] = EXAMPLE_UNDECIDED};
    static const ExampleKind by_points[] = {EXAMPLE_BOT_LOST, EXAMPLE_BOT_DREW, EXAMPLE_BOT_WON};
    stats->outcomes[outcome_of(game)]++;
    stats->endings[game->result.ending]++;
    stats->bot_losses += half_points(game, bot) == 0;
    match_stats_offer(stats, by_winner[game->result.winner], sample);
    match_stats_offer(stats, by_points[half_points(game, bot)], sample);
    if (game_over(game)) {
        ratio_add(&stats->measures[MEASURE_ORANGE_SCORE], half_points(game, ORANGE), 2);
        pair->points += half_points(game, bot);
        pair->most += 2;
    } else {
        match_stats_offer(stats, EXAMPLE_CUT_OFF, sample);
    }
}

/* Looked at after whole turns, since Orange's moving first is no lead. */
static void add_lead(const GameStats *game_stats, const Game *game, Sample sample,
                     MatchStats *stats) {
    const int placings = rules_placings(game_rules(game));
    int changes = 0;
    int8_t leader = 0;
    for (int ply = placings + PLAYERS; ply <= game_ply(game); ply += PLAYERS) {
        const int8_t lead = game_stats->after[ply].lead;
        changes += lead * leader < 0;
        leader = (int8_t)(lead != 0 ? lead : leader);
    }
    ratio_add(&stats->measures[MEASURE_LEAD_CHANGES], changes, 1);
    const int turns = game_moves_made(game) / PLAYERS / 3;
    const int early = turns > 0 ? game_stats->after[placings + PLAYERS * turns].lead : 0;
    if (early != 0 && game->result.winner != NOBODY) {
        stats->early_leads[early > 0 ? ORANGE : BLUE]++;
        const bool held = (early > 0) == (game->result.winner == ORANGE);
        ratio_add(&stats->measures[MEASURE_LEADER_WINS], held, 1);
        if (held) {
            match_stats_offer(stats, EXAMPLE_LEADER_WON, sample);
        }
    }
}

static void add_pursuit(const GameStats *game_stats, const Game *game, MatchStats *stats) {
    int escapes = 0;
    for (int ply = 1; ply <= game_ply(game); ply++) {
        const Player mover = ply % PLAYERS == 1 ? ORANGE : BLUE;
        const int last_alive = game_ply(game) - (game->result.loser == mover);
        escapes += game_stats->after[ply].escaped &&
                   (game->result.winner == mover || ply + PLIES_OUTLIVED <= last_alive);
    }
    ratio_add(&stats->measures[MEASURE_ESCAPES], escapes, 1);
    ratio_add(&stats->measures[MEASURE_PRESSURE], game_stats->pressed, game_moves_made(game));
}

static bool is_at_its_longest(const Position *position, Player player) {
    return position->snakes[player].length >= position_in_force_for(position, player)->max_length;
}

static void add_cause(const GameStats *game_stats, const Game *game, Seating seating, Sample sample,
                      MatchStats *stats) {
    const Result result = game->result;
    const Ending cause = cause_of(game);
    stats->head_contacts += cause != result.ending;
    if (result.winner != NOBODY) {
        stats->wins_by[result.winner][cause]++;
    } else {
        stats->drawn_at_most +=
            is_at_its_longest(&game->position, ORANGE) && is_at_its_longest(&game->position, BLUE);
    }
    if (result.winner != NOBODY && cause != CAUSE_BODY) {
        match_stats_offer(stats, EXAMPLE_NOT_BY_BODY, sample);
    }
    if (result.winner != NOBODY && !rules_solo(game_rules(game))) {
        const int winners_last = game_ply(game) - (game->position.turn == result.winner);
        ratio_add(&stats->measures[MEASURE_DASHED_TO_WIN],
                  winners_last > 0 && move_kind(game->plies[winners_last].move) == MOVE_DASH, 1);
    }
    if (bot_failure_forfeits(game_stats->forfeit)) {
        stats->forfeits[seat_of(seating, result.loser)][game_stats->forfeit]++;
        match_stats_offer(
            stats, example_of_forfeit(seat_of(seating, result.loser), game_stats->forfeit), sample);
    }
}

static void add_places(const GameStats *game_stats, const Game *game, MatchStats *stats) {
    for (int ply = rules_placings(game_rules(game)) + 1; ply <= game_ply(game); ply++) {
        stats->heads[game_stats->after[ply].head] += move_slides(game->plies[ply].move);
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
    Ratio *measures = stats->measures;
    stats->games++;
    match_stats_add_length(stats, game_ply(game));
    match_stats_offer(stats, EXAMPLE_ANY, sample);
    match_stats_offer(stats, EXAMPLE_SHORTEST, sample);
    match_stats_offer(stats, EXAMPLE_LONGEST, sample);
    ratio_add(&measures[MEASURE_PLIES], game_ply(game), 1);
    ratio_add(&measures[MEASURE_ORANGE_LENGTH], game->position.snakes[ORANGE].length, 1);
    ratio_add(&measures[MEASURE_BLUE_LENGTH], game->position.snakes[BLUE].length, 1);
    ratio_add(&measures[MEASURE_BITES], game_stats->bites, 1);
    ratio_add(&measures[MEASURE_GAINED], game_stats->gained, 1);
    ratio_add(&measures[MEASURE_SAFE_CHOICES], game_stats->safe_choices, game_moves_made(game));
    ratio_add(&measures[MEASURE_DASHES], game_stats->dashes, game_moves_made(game));
    add_result(pair, game, colour_of(match_seating(match, index), FIRST_SEAT), sample, stats);
    add_cause(game_stats, game, match_seating(match, index), sample, stats);
    stats->longest_snakes[game_stats->longest]++;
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
