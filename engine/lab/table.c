#include "lab/table.h"

#include "core/placing.h"

#include <stdio.h>
#include <stdlib.h>

Table *table_new(const Rules *rules, const Match *match, uint64_t seed) {
    Table *table = calloc(1, sizeof *table);
    if (!table) {
        return NULL;
    }
    table->match = match;
    table->seed = seed;
    table->record = record_new(rules, 0);
    table->bots[0] = bot_new(match->bots[0], rules);
    table->bots[1] = bot_new(match->bots[1], rules);
    if (!table->record || !table->bots[0] || !table->bots[1]) {
        table_free(table);
        return NULL;
    }
    return table;
}

void table_free(Table *table) {
    if (table) {
        record_free(table->record);
        bot_free(table->bots[0]);
        bot_free(table->bots[1]);
        free(table);
    }
}

static Rng stream_for(const Table *table, int index, bool opening) {
    return rng_stream(table->seed,
                      ((uint64_t)table->match->kind << 32 | (uint64_t)index) << 1 | opening);
}

Played table_play(Table *table, int index, const atomic_bool *stop) {
    const Match *match = table->match;
    const Player first_bot = first_bots_seat(match, index);
    Game *game = &table->record->game;
    Rng opening = stream_for(table, match->paired ? index - index % 2 : index, true);
    Rng thinking = stream_for(table, index, false);
    game_restart(game, game_rules(game), rng_next(&opening));
    watch_begin(&table->watch, game);
    while (!game_over(game) && !bots_should_give_up(game)) {
        Bot *bot = table->bots[game->position.turn != first_bot];
        const Move move = position_placing(&game->position) && !match->chosen_placings
                              ? placings_random(&game->position, &opening)
                              : bot_choose(bot, game, &thinking, stop);
        if (stop_requested(stop)) {
            return PLAYED_STOPPED;
        }
        if (!watch_play(&table->watch, game, move)) {
            return PLAYED_NO_MEMORY;
        }
    }
    return PLAYED_OUT;
}

Record *example_game(const Playtest *playtest, const Variant *variant, MatchKind kind, Sort sort) {
    const Match *match = &variant->matches[kind];
    Sample sample;
    Table *table = tally_example(&match->tally, sort, &sample)
                       ? table_new(variant->rules, match, playtest->seed)
                       : NULL;
    Record *record = NULL;
    if (table && table_play(table, sample.index, NULL) == PLAYED_OUT &&
        table->watch.hash == sample.hash) {
        record = table->record;
        table->record = NULL;
        for (Player seat = ORANGE; seat < rules_players(variant->rules); seat++) {
            snprintf(record->bots[seat], NAME_SIZE, "%s",
                     bot_name(seated_bot(match, sample.index, seat)).text);
        }
    }
    table_free(table);
    return record;
}
