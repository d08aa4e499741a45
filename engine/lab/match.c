#include "lab/match.h"

#include "ai/bot_game.h"
#include "base/utf8.h"

#include <stdlib.h>

MatchPlay *match_play_new(const Rules *rules, const Match *match, uint64_t seed,
                          BotFailure *failure) {
    *failure = BOT_OUT_OF_MEMORY;
    MatchPlay *play = calloc(1, sizeof *play);
    if (!play) {
        return NULL;
    }
    play->match = match;
    play->seed = seed;
    play->game_stats = game_stats_new();
    if (play->game_stats && game_init(&play->game, rules, 0)) {
        *failure = BOT_OK;
    }
    for (SeatIndex seat = 0; *failure == BOT_OK && seat < SEATS; seat++) {
        *failure = bot_open(&play->bots[seat], match->bots[seat], rules);
    }
    if (*failure != BOT_OK) {
        match_play_free(play);
        return NULL;
    }
    return play;
}

static bool play_measured(void *game_stats, Game *game, Move move, MoveEffect *effect) {
    return game_stats_play(game_stats, game, move, effect);
}

enum { FOR_THINKING, FOR_DEALING };

/* Dealing has its own stream, so that both games of a pair can start alike. */
static Rng stream_for(const MatchPlay *play, int index, unsigned use) {
    return rng_stream(play->seed, ((uint64_t)play->match->kind << 32 | (uint64_t)index) << 1 | use);
}

BotFailure match_play_game(MatchPlay *play, int index, const atomic_bool *stop) {
    const Match *match = play->match;
    const Seating seating = match_seating(match, index);
    Game *game = &play->game;
    Rng dealing = stream_for(play, match->paired ? index - index % 2 : index, FOR_DEALING);
    Rng thinking = stream_for(play, index, FOR_THINKING);
    game_restart(game, game_rules(game), rng_next(&dealing));
    deal_placings(game, match->openings ? match->openings[index] : ANY_OPENING, &dealing);
    game_stats_begin(play->game_stats, game, match);

    const BotGame players = {
        {&play->bots[seat_of(seating, ORANGE)], &play->bots[seat_of(seating, BLUE)]},
        &thinking,
        bots_last_ply(game_rules(game)),
        stop,
        play_measured,
        play->game_stats};
    const BotFailure failure = bot_game_play(&players, game);
    play->failed = failure == BOT_OK ? NULL : players.bots[game->position.turn];
    if (bot_failure_forfeits(failure)) {
        MoveEffect effect;
        play->game_stats->forfeit = failure;
        if (!game_stats_play(play->game_stats, game, move_of_kind(MOVE_FORFEIT), &effect)) {
            return bot_failure_of(&effect);
        }
    } else if (failure != BOT_OK) {
        return failure;
    }
    bot_finish(&play->bots[FIRST_SEAT], game);
    bot_finish(&play->bots[SECOND_SEAT], game);
    return BOT_OK;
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

Cursor *example_game(const Variant *variant, MatchKind kind, ExampleKind example) {
    const Match *match = &variant->matches[kind];
    const KeptGame *kept = kept_games_example(&match->kept, &match->stats, example);
    Cursor *cursor = kept ? cursor_new(variant->rules, kept->seed) : NULL;
    bool ok = cursor != NULL;
    for (int ply = 0; ok && ply < kept->plies; ply++) {
        ok = cursor_play(cursor, kept->moves[ply], &(MoveEffect){0});
    }
    if (!ok ||
        (kept->note[0] && !node_add_note(cursor->node, NOTE_ON_MOVE, slice_of(kept->note)))) {
        cursor_free(cursor);
        return NULL;
    }
    const bool by_bots = match->bots[FIRST_SEAT].type != NULL;
    for (Player colour = ORANGE; by_bots && colour < rules_players(variant->rules); colour++) {
        text_format(cursor->record->seats[colour].bot, NAME_SIZE, "%s",
                    bot_name_in_full(seated_bot(match, kept->index, colour)).text);
    }
    return cursor;
}
