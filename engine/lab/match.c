#include "lab/match.h"

#include "base/control.h"
#include "base/utf8.h"
#include "moves/placing_list.h"

#include <stdlib.h>

MatchPlay *match_play_new(const Rules *rules, const Match *match, uint64_t seed,
                          BotFailure *failure) {
    MatchPlay *play = calloc(1, sizeof *play);
    *failure = play && (play->game_stats = game_stats_new()) && game_init(&play->game, rules, 0)
                   ? BOT_OK
                   : BOT_OUT_OF_MEMORY;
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
        game_stats_free(play->game_stats);
        bot_close(&play->bots[FIRST_SEAT]);
        bot_close(&play->bots[SECOND_SEAT]);
        free(play);
    }
}

static Rng stream_for(const MatchPlay *play, int index, bool opening) {
    return rng_stream(play->seed,
                      ((uint64_t)play->match->kind << 32 | (uint64_t)index) << 1 | opening);
}

/* Where no placing has that head, any will do. */
static Move deal_placing(const Position *position, Space head, Rng *rng) {
    Move dealt = placings_random(position, rng);
    int fitting = 0;
    Move placing = NO_MOVE;
    for (int next = 0; head != NOWHERE && (placing = placings_next(position, &next)) != NO_MOVE;) {
        dealt = move_head(placing) == head && rng_below(rng, ++fitting) == 0 ? placing : dealt;
    }
    return dealt;
}

BotFailure match_play_game(MatchPlay *play, int index, const atomic_bool *stop) {
    const Match *match = play->match;
    const Seating seating = match_seating(match, index);
    Game *game = &play->game;
    Rng opening = stream_for(play, match->paired ? index - index % 2 : index, true);
    Rng thinking = stream_for(play, index, false);
    game_restart(game, game_rules(game), rng_next(&opening));
    game_stats_begin(play->game_stats, game, match);
    play->failed = NULL;
    Bot *const bots[PLAYERS] = {&play->bots[seat_of(seating, ORANGE)],
                                &play->bots[seat_of(seating, BLUE)]};
    const int last_ply = bots_last_ply(game_rules(game));
    while (!game_over(game) && game_ply(game) < last_ply) {
        const Position *position = &game->position;
        Bot *bot = bots[position->turn];
        BotChoice choice = {0};
        if (position_placing(position) && !match->chosen_placings) {
            choice.move = deal_placing(
                position, match->openings ? match->openings[index].heads[position->turn] : NOWHERE,
                &opening);
        } else {
            choice = bot_choose(
                bot, &(BotTurn){game, &thinking, stop,
                                position_placing(position) ? game_task(game, true) : TASK_MOVE});
        }
        if (stop_requested(stop)) {
            return BOT_OK;
        }
        play->failed = choice.failure != BOT_OK ? bot : NULL;
        if (bot_failure_forfeits(choice.failure)) {
            play->game_stats->forfeit = choice.failure;
            choice.move = move_of_kind(MOVE_FORFEIT);
        } else if (choice.failure != BOT_OK) {
            return choice.failure;
        }
        MoveEffect effect;
        if (!game_stats_play(play->game_stats, game, choice.move, &effect)) {
            return bot_failure_of(&effect);
        }
    }
    bot_finish(&play->bots[FIRST_SEAT], game);
    bot_finish(&play->bots[SECOND_SEAT], game);
    return BOT_OK;
}

Cursor *example_game(const Variant *variant, MatchKind kind, ExampleKind example) {
    const Match *match = &variant->matches[kind];
    const KeptGame *kept = kept_games_example(&match->kept, &match->stats, example);
    Cursor *cursor = kept ? kept_game_open(kept, variant->rules) : NULL;
    for (Player colour = ORANGE;
         cursor && match->bots[FIRST_SEAT].type && colour < rules_players(variant->rules);
         colour++) {
        text_format(cursor->record->seats[colour].bot, NAME_SIZE, "%s",
                    bot_name(seated_bot(match, kept->index, colour)).text);
    }
    return cursor;
}
