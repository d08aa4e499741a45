#include "lab/match.h"

#include "moves/placing_list.h"

#include <stdio.h>
#include <stdlib.h>

MatchPlay *match_play_new(const Rules *rules, const Match *match, uint64_t seed,
                          BotFailure *failure) {
    MatchPlay *play = calloc(1, sizeof *play);
    *failure = play && game_init(&play->game, rules, 0) ? BOT_OK : BOT_OUT_OF_MEMORY;
    for (SeatIndex seat = 0; *failure == BOT_OK && seat < SEATS; seat++) {
        *failure = bot_open(&play->bots[seat], match->bots[seat], rules);
    }
    if (*failure != BOT_OK) {
        match_play_free(play);
        return NULL;
    }
    play->match = match;
    play->seed = seed;
    return play;
}

void match_play_free(MatchPlay *play) {
    if (play) {
        game_destroy(&play->game);
        bot_close(&play->bots[FIRST_SEAT]);
        bot_close(&play->bots[SECOND_SEAT]);
        free(play);
    }
}

static Rng stream_for(const MatchPlay *play, int index, bool opening) {
    return rng_stream(play->seed,
                      ((uint64_t)play->match->kind << 32 | (uint64_t)index) << 1 | opening);
}

BotFailure match_play_game(MatchPlay *play, int index, const atomic_bool *stop) {
    const Match *match = play->match;
    const Seating seating = match_seating(match, index);
    Game *game = &play->game;
    Rng opening = stream_for(play, match->paired ? index - index % 2 : index, true);
    Rng thinking = stream_for(play, index, false);
    game_restart(game, game_rules(game), rng_next(&opening));
    game_stats_begin(&play->game_stats, game);
    while (!game_over(game) && !bots_should_give_up(game)) {
        const bool proposing =
            position_placing(&game->position) && rules_have_pie(game_rules(game));
        Bot *bot = &play->bots[seat_of(seating, proposing ? ORANGE : game->position.turn)];
        const BotChoice choice =
            position_placing(&game->position) && !match->chosen_placings
                ? (BotChoice){.move = placings_random(&game->position, &opening)}
                : bot_choose(
                      bot, &(BotTurn){game, &thinking, stop, proposing ? TASK_PROPOSE : TASK_MOVE});
        MoveEffect effect;
        if (choice.failure != BOT_OK || stop_requested(stop)) {
            return choice.failure;
        }
        if (!game_stats_play(&play->game_stats, game, choice.move, &effect)) {
            return bot_failure_of(&effect);
        }
    }
    return BOT_OK;
}

Cursor *example_game(const Playtest *playtest, const Variant *variant, MatchKind kind,
                     ExampleKind example) {
    const Match *match = &variant->matches[kind];
    Sample sample;
    BotFailure failure = BOT_OK;
    MatchPlay *play = match_stats_example(&match->stats, example, &sample)
                          ? match_play_new(variant->rules, match, playtest->seed, &failure)
                          : NULL;
    Cursor *cursor = play && match_play_game(play, sample.index, NULL) == BOT_OK &&
                             play->game_stats.hash == sample.hash
                         ? cursor_from_game(&play->game)
                         : NULL;
    for (Player colour = ORANGE; cursor && colour < rules_players(variant->rules); colour++) {
        snprintf(cursor->record->bots[colour], NAME_SIZE, "%s",
                 bot_name(seated_bot(match, sample.index, colour)).text);
    }
    match_play_free(play);
    return cursor;
}
