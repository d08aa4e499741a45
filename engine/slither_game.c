/* The library's games, and its errors. */
#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "game/compile.h"
#include "library.h"
#include "moves/placing_list.h"
#include "record/grammar.h"
#include "words/result.h"

#include <stdlib.h>

_Static_assert(SLITHER_ORANGE == (int)ORANGE && SLITHER_BLUE == (int)BLUE &&
                   SLITHER_NOBODY == (int)NOBODY,
               "players are converted by a cast");
_Static_assert(SLITHER_PLACE_BOTH == (int)TASK_PROPOSE &&
                   SLITHER_CHOOSE_COLOUR == (int)TASK_CHOOSE_COLOUR,
               "and so are tasks");

const char *slither_version(void) {
    return SLITHER_VERSION;
}

/* An error that could not itself be allocated is NULL. */
const char *slither_error_message(const slither_error *error) {
    return error ? buffer_text(&error->message) : "out of memory";
}

void slither_error_free(slither_error *error) {
    if (error) {
        buffer_destroy(&error->message);
        free(error);
    }
}

void library_fail(slither_error **error, const char *message) {
    if (error && (*error = calloc(1, sizeof **error))) {
        const Slice text = slice_of(message);
        buffer_add_bytes(&(*error)->message, text.at,
                         text.length - (text.length > 0 && text.at[text.length - 1] == '\n'));
    }
}

void slither_rules_free(slither_rules *rules) {
    rules_free(rules);
}

slither_game *library_wrap(Cursor *cursor, slither_error **error) {
    slither_game *game = cursor ? malloc(sizeof *game) : NULL;
    if (!game) {
        cursor_free(cursor);
        library_fail(error, "out of memory");
        return NULL;
    }
    const Placings *placings = game_rules(&cursor->game)->placings->of;
    const int most = max_int(MAX_MOVES, max_int(placings[ORANGE].count, placings[BLUE].count));
    *game = (slither_game){cursor, calloc((size_t)most, sizeof(MoveText)), -1};
    if (!game->moves) {
        slither_game_free(game);
        library_fail(error, "out of memory");
        return NULL;
    }
    return game;
}

slither_game *slither_game_new(const slither_rules *rules, uint64_t seed, slither_error **error) {
    return library_wrap(cursor_new(rules, seed), error);
}

void slither_game_free(slither_game *game) {
    if (game) {
        cursor_free(game->cursor);
        free(game->moves);
        free(game);
    }
}

int slither_move_count(slither_game *game) {
    const Game *played = &game->cursor->game;
    if (game->move_count < 0) {
        game->move_count = 0;
        MoveIterator iterator;
        game_open_moves(played, &iterator);
        for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
            game->moves[game->move_count++] = move_text(&game_rules(played)->board, move);
        }
    }
    return game->move_count;
}

const char *slither_move(slither_game *game, int index) {
    return index >= 0 && index < slither_move_count(game) ? game->moves[index].text : NULL;
}

bool slither_play(slither_game *game, const char *move, slither_error **error) {
    Buffer clean = {0};
    buffer_add_clean(&clean, slice_of(move ? move : ""));
    MoveEffect effect;
    Problem problem;
    Cursor *cursor = game->cursor;
    const LogItem item = log_parse_line(buffer_slice(&clean));
    bool ok = item.kind == ITEM_CHOICE ? cursor_choose(cursor, item.player, &problem)
                                       : move_read(&cursor->game, buffer_slice(&clean), &effect,
                                                   &problem) == PARSED_MOVE;
    buffer_destroy(&clean);
    if (ok && item.kind != ITEM_CHOICE) {
        cursor_stand_in(cursor, effect.move);
        ok = cursor_play(cursor, effect.move, &effect) ||
             problem_at(&problem, NULL, "out of memory");
    }
    if (ok) {
        game->move_count = -1;
    } else {
        library_fail(error, problem.message);
    }
    return ok;
}

bool slither_undo(slither_game *game) {
    game->move_count = -1;
    const bool undone = cursor_back(game->cursor);
    cursor_end_here(game->cursor);
    return undone;
}

int slither_ply(const slither_game *game) {
    return game_ply(&game->cursor->game);
}

slither_player slither_turn(const slither_game *game) {
    const Game *played = &game->cursor->game;
    return game_over(played) ? SLITHER_NOBODY : (slither_player)played->position.turn;
}

slither_player slither_winner(const slither_game *game) {
    return (slither_player)game->cursor->game.result.winner;
}

const char *slither_reason(const slither_game *game) {
    const Game *played = &game->cursor->game;
    return game_over(played) ? ending_word(played->result.ending) : NULL;
}

slither_game *slither_game_copy(const slither_game *game, slither_error **error) {
    Cursor *copy = cursor_from_game(&game->cursor->game);
    if (copy) {
        copy->record->chosen = game->cursor->record->chosen;
    }
    return library_wrap(copy, error);
}

slither_task slither_task_now(const slither_game *game) {
    return (slither_task)cursor_task(game->cursor);
}

int slither_seat_to_act(const slither_game *game) {
    return game_over(&game->cursor->game) ? -1 : (int)cursor_seat(game->cursor);
}

slither_player slither_seat_colour(const slither_game *game, int seat) {
    const Record *record = game->cursor->record;
    return seat >= 0 && seat < record->rules->settings.setup.players
               ? (slither_player)colour_of(record_seating(record), (SeatIndex)seat)
               : SLITHER_NOBODY;
}

static const char *ask_bot(slither_game *game, const char *bot, uint64_t seed, Task task,
                           slither_error **error) {
    const Game *played = &game->cursor->game;
    BotSpec spec;
    if (!bot || !bot_spec_parse(bot, &spec)) {
        library_fail(error, "there is no such bot; try \"easy\", \"level:5\" or \"search:2000\"");
        return NULL;
    }
    Bot player;
    Rng rng = rng_stream(seed, (uint64_t)game_ply(played));
    BotChoice choice = {.failure = bot_open(&player, spec, game_rules(played))};
    choice = choice.failure == BOT_OK ? bot_choose(&player, &(BotTurn){played, &rng, NULL, task})
                                      : choice;
    bot_close(&player);
    if (choice.failure != BOT_OK) {
        library_fail(error, bot_failure_text(choice.failure));
        return NULL;
    }
    if (task == TASK_CHOOSE_COLOUR) {
        return choice.colour == ORANGE ? "choose orange" : "choose blue";
    }
    int index = 0;
    MoveIterator iterator;
    for (game_open_moves(played, &iterator);
         index < slither_move_count(game) && move_iterator_next(&iterator) != choice.move;) {
        index++;
    }
    return slither_move(game, index);
}

const char *slither_bot_move(slither_game *game, const char *bot, uint64_t seed,
                             slither_error **error) {
    return ask_bot(game, bot, seed, game_task(&game->cursor->game, true), error);
}

const char *slither_bot_reply(slither_game *game, const char *bot, uint64_t seed,
                              slither_error **error) {
    return ask_bot(game, bot, seed, cursor_task(game->cursor), error);
}
