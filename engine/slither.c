#include "slither.h"

#include "base/encoding.h"
#include "moves/move_list.h"
#include "moves/placing_list.h"
#include "play/movement.h"
#include "text/log_read.h"
#include "text/log_write.h"
#include "text/narrate.h"
#include "text/notation.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(SLITHER_ORANGE == (int)ORANGE && SLITHER_BLUE == (int)BLUE &&
                   SLITHER_NOBODY == (int)NOBODY,
               "players are converted by a cast");

struct slither_error {
    Buffer message;
};

struct slither_game {
    Cursor *cursor;
    MoveText *moves; /* with room for the most that the rules can offer */
    int move_count;  /* -1 until someone asks */
};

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

static void fail(slither_error **error, const char *message) {
    if (error && (*error = calloc(1, sizeof **error))) {
        const Slice text = slice_of(message);
        buffer_add_bytes(&(*error)->message, text.at,
                         text.length - (text.length > 0 && text.at[text.length - 1] == '\n'));
    }
}

slither_rules *slither_rules_load(const char *name, const char *const *changes,
                                  slither_error **error) {
    RulesRequest request = {.name = name, .assignments = changes};
    while (changes && changes[request.assignment_count]) {
        request.assignment_count++;
    }
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(request, &diagnostics);
    if (!rules) {
        fail(error, buffer_text(&diagnostics.text));
    }
    diagnostics_destroy(&diagnostics);
    return rules;
}

void slither_rules_free(slither_rules *rules) {
    rules_free(rules);
}

static slither_game *wrap_cursor(Cursor *cursor, slither_error **error) {
    slither_game *game = cursor ? malloc(sizeof *game) : NULL;
    if (!game) {
        cursor_free(cursor);
        fail(error, "out of memory");
        return NULL;
    }
    const Placings *placings = game_rules(&cursor->game)->placings->of;
    const int most = max_int(MAX_MOVES, max_int(placings[ORANGE].count, placings[BLUE].count));
    *game = (slither_game){cursor, calloc((size_t)most, sizeof(MoveText)), -1};
    if (!game->moves) {
        slither_game_free(game);
        fail(error, "out of memory");
        return NULL;
    }
    return game;
}

slither_game *slither_game_new(const slither_rules *rules, uint64_t seed, slither_error **error) {
    return wrap_cursor(cursor_new(rules, seed), error);
}

slither_game *slither_game_load(const char *path, slither_error **error) {
    Diagnostics diagnostics = {0};
    Cursor *cursor = log_load(path, (LogRequest){0}, &diagnostics).cursor;
    slither_game *game = NULL;
    if (diagnostics.errors > 0) {
        fail(error, buffer_text(&diagnostics.text));
        cursor_free(cursor);
    } else {
        game = wrap_cursor(cursor, error);
    }
    diagnostics_destroy(&diagnostics);
    return game;
}

bool slither_game_save(const slither_game *game, const char *path, slither_error **error) {
    const int cause = log_save(game->cursor->record, path);
    if (cause != 0) {
        Diagnostics diagnostics = {0};
        diagnose(&diagnostics, SEVERITY_ERROR, spot_in_file(path), "cannot save: %s",
                 strerror(cause));
        fail(error, buffer_text(&diagnostics.text));
        diagnostics_destroy(&diagnostics);
    }
    return cause == 0;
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
    bool ok =
        move_read(&game->cursor->game, buffer_slice(&clean), &effect, &problem) == PARSED_MOVE;
    buffer_destroy(&clean);
    if (ok && !cursor_play(game->cursor, effect.move, &effect)) {
        ok = problem_at(&problem, NULL, "out of memory");
    }
    if (ok) {
        game->move_count = -1;
    } else {
        fail(error, problem.message);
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

static bool is_player(slither_player player) {
    return player == SLITHER_ORANGE || player == SLITHER_BLUE;
}

int slither_length(const slither_game *game, slither_player player) {
    return is_player(player) ? game->cursor->game.position.snakes[player].length : 0;
}

slither_space slither_segment(const slither_game *game, slither_player player, int segment) {
    const Position *position = &game->cursor->game.position;
    if (segment < 0 || segment >= slither_length(game, player)) {
        return (slither_space){0, 0};
    }
    const Place place =
        position->rules->board.places[position_segment(position, (Player)player, segment)];
    return (slither_space){place.column + 1, place.row + 1};
}

int slither_worth(const slither_game *game, slither_player player, slither_space space) {
    const Position *position = &game->cursor->game.position;
    if (!is_player(player) || space.column < 1 || space.row < 1) {
        return 0;
    }
    const Space at = board_space(&position->rules->board, (Place){space.column - 1, space.row - 1});
    return space_worth(position, (Player)player, at);
}
