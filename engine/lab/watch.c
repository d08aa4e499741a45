#include "lab/watch.h"

void watch_begin(Watch *watch, const Game *game) {
    watch->hash = rules_have_chance(game_rules(game)) ? game->seed : 0;
    watch->areas = 0;
    watch->safe_choices = watch->dashes = watch->gained = 0;
}

bool watch_play(Watch *watch, Game *game, Move move) {
    const Snake *snakes = game->position.snakes;
    const int sound = choices_sound(&game->choices);
    Walk walk;
    if (!game_play(game, move, &walk)) {
        return false;
    }
    watch->hash = scramble(watch->hash + walk.move + 1);
    watch->safe_choices += sound;
    watch->dashes += move_kind(move) == MOVE_DASH;
    watch->gained += walk.gained;
    watch->areas |= walk.paid;
    watch->after[game->ply].head = walk.head;
    watch->after[game->ply].lead = (int8_t)((snakes[ORANGE].length > snakes[BLUE].length) -
                                            (snakes[ORANGE].length < snakes[BLUE].length));
    return true;
}

static Fate fate_of(const Game *game) {
    if (!game_over(game)) {
        return FATE_CUT_OFF;
    }
    if (game->result.winner != NOBODY) {
        return game->result.winner == ORANGE ? FATE_ORANGE_WON : FATE_BLUE_WON;
    }
    if (rules_solo(game_rules(game))) {
        return FATE_LOST_ALONE;
    }
    return game->result.ending == ENDING_TURN_LIMIT ? FATE_DRAWN_AT_LIMIT : FATE_DRAWN_BY_RULE;
}

static int half_points(const Game *game, Player player) {
    return game->result.winner == NOBODY ? 1 : 2 * (game->result.winner == player);
}

void pair_close(Pair *pair, Tally *tally) {
    if (pair->most > 0) {
        ratio_add(&tally->measures[MEASURE_BOT_SCORE], pair->points, pair->most);
    }
    pair->points = pair->most = 0;
}

static void add_result(Pair *pair, const Game *game, Player bot, Sample sample, Tally *tally) {
    static const Sort by_winner[] = {SORT_ORANGE_WON, SORT_BLUE_WON, SORT_UNDECIDED};
    static const Sort by_points[] = {SORT_BOT_LOST, SORT_BOT_DREW, SORT_BOT_WON};
    tally->fates[fate_of(game)]++;
    tally->endings[game->result.ending]++;
    tally->bot_losses += half_points(game, bot) == 0;
    tally_offer(tally, by_winner[game->result.winner], sample);
    tally_offer(tally, by_points[half_points(game, bot)], sample);
    if (game_over(game)) {
        ratio_add(&tally->measures[MEASURE_ORANGE_SCORE], half_points(game, ORANGE), 2);
        pair->points += half_points(game, bot);
        pair->most += 2;
    } else {
        tally_offer(tally, SORT_CUT_OFF, sample);
    }
}

/* Looked at after whole turns, since Orange's moving first is no lead. */
static void add_lead(const Watch *watch, const Game *game, Sample sample, Tally *tally) {
    const int placings = rules_placings(game_rules(game));
    int changes = 0;
    int8_t leader = 0;
    for (int ply = placings + PLAYERS; ply <= game->ply; ply += PLAYERS) {
        const int8_t lead = watch->after[ply].lead;
        changes += lead * leader < 0;
        leader = (int8_t)(lead != 0 ? lead : leader);
    }
    ratio_add(&tally->measures[MEASURE_LEAD_CHANGES], changes, 1);
    const int turns = game_moves_made(game) / PLAYERS / 3;
    const int early = turns > 0 ? watch->after[placings + PLAYERS * turns].lead : 0;
    if (early != 0 && game->result.winner != NOBODY) {
        const bool held = (early > 0) == (game->result.winner == ORANGE);
        ratio_add(&tally->measures[MEASURE_LEADER_WINS], held, 1);
        if (held) {
            tally_offer(tally, SORT_LEADER_WON, sample);
        }
    }
}

static void add_places(const Watch *watch, const Game *game, Tally *tally) {
    for (int ply = rules_placings(game_rules(game)) + 1; ply <= game->ply; ply++) {
        tally->heads[watch->after[ply].head]++;
    }
    if (ending_is_crash(game->result.ending)) {
        tally->crashes[watch->after[game->ply].head]++;
    }
    for (int area = 0; area < game_rules(game)->areas; area++) {
        tally->area_games[area] += (int)(watch->areas >> area & 1);
    }
}

void watch_end(const Watch *watch, const Game *game, const Match *match, int index, Pair *pair,
               Tally *tally) {
    const Sample sample = {index, game->ply, watch->hash};
    Ratio *measures = tally->measures;
    tally->games++;
    tally_add_length(tally, game->ply);
    tally_offer(tally, SORT_ANY, sample);
    tally_offer(tally, SORT_SHORTEST, sample);
    tally_offer(tally, SORT_LONGEST, sample);
    ratio_add(&measures[MEASURE_PLIES], game->ply, 1);
    ratio_add(&measures[MEASURE_ORANGE_LENGTH], game->position.snakes[ORANGE].length, 1);
    ratio_add(&measures[MEASURE_BLUE_LENGTH], game->position.snakes[BLUE].length, 1);
    ratio_add(&measures[MEASURE_GAINED], watch->gained, 1);
    ratio_add(&measures[MEASURE_SAFE_CHOICES], watch->safe_choices, game_moves_made(game));
    ratio_add(&measures[MEASURE_DASHES], watch->dashes, game_moves_made(game));
    add_result(pair, game, first_bots_seat(match, index), sample, tally);
    add_places(watch, game, tally);
    if (!rules_solo(game_rules(game))) {
        add_lead(watch, game, sample, tally);
    }
    if (index % 2 == 1 || index + 1 == match->games) {
        pair_close(pair, tally);
    }
}
