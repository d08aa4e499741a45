/* Implements slither.h, by adapting the engine's types and errors for the library's clients. */
#include "slither.h"

#include "ai/builtin_bots.h"
#include "base/utf8.h"
#include "config/rules_write.h"
#include "game/compile.h"
#include "import/load.h"
#include "moves/placing_list.h"
#include "notation/move_text.h"
#include "play/movement.h"
#include "play/placing.h"
#include "record/grammar.h"
#include "record/log_write.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

struct slither_error {
    Buffer message;
};

struct slither_game {
    Cursor *cursor;
    int move_count;   /* It is -1 until the moves are listed. */
    MoveText moves[]; /* There is room for the most that the rules can offer. */
};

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

static Slice slice_or_empty(const char *text) {
    return slice_of(text ? text : "");
}

static void fail(slither_error **error, const char *message) {
    if (!error) {
        return;
    }
    *error = calloc(1, sizeof **error);
    if (*error) {
        Slice text = slice_of(message);
        if (text.length > 0 && text.at[text.length - 1] == '\n') {
            text.length--;
        }
        buffer_add_bytes(&(*error)->message, text.at, text.length);
    }
}

void slither_rules_free(slither_rules *rules) {
    rules_free(rules);
}

/* Takes the cursor over. A NULL cursor means that memory ran out. */
static slither_game *wrap(Cursor *cursor, slither_error **error) {
    slither_game *game = NULL;
    if (cursor) {
        const Placings *placings = game_rules(&cursor->game)->placings->of;
        const int most = max_int(MAX_MOVES, max_int(placings[ORANGE].count, placings[BLUE].count));
        game = malloc(sizeof *game + (size_t)most * sizeof(MoveText));
    }
    if (!game) {
        cursor_free(cursor);
        fail(error, "out of memory");
        return NULL;
    }
    *game = (slither_game){cursor, -1};
    return game;
}

slither_game *slither_game_new(const slither_rules *rules, uint64_t seed, slither_error **error) {
    return wrap(cursor_new(rules, seed), error);
}

void slither_game_free(slither_game *game) {
    if (game) {
        cursor_free(game->cursor);
        free(game);
    }
}

int slither_move_count(slither_game *game) {
    const Game *played = &game->cursor->game;
    if (game->move_count < 0) {
        game->move_count = 0;
        MoveIterator iterator;
        game_open_moves(played, &iterator);
        for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
             move = move_iterator_next(&iterator)) {
            game->moves[game->move_count++] = move_text(&game_rules(played)->board, move);
        }
    }
    return game->move_count;
}

const char *slither_move(slither_game *game, int index) {
    return index >= 0 && index < slither_move_count(game) ? game->moves[index].text : NULL;
}

static bool play_text(Cursor *cursor, Slice text, Problem *problem) {
    const LogItem item = log_parse_line(text);
    if (item.kind == ITEM_CHOICE) {
        return cursor_choose(cursor, item.player, problem);
    }
    MoveEffect effect;
    if (move_read(&cursor->game, text, &effect, problem) != PARSED_MOVE) {
        return false;
    }
    cursor_stand_in(cursor, effect.move);
    return cursor_play(cursor, effect.move, &effect) || problem_at(problem, NULL, "out of memory");
}

bool slither_play(slither_game *game, const char *move, slither_error **error) {
    Buffer clean = {0};
    Problem problem;
    buffer_add_clean(&clean, slice_or_empty(move));
    const bool ok = play_text(game->cursor, buffer_slice(&clean), &problem);
    buffer_destroy(&clean);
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

slither_game *slither_game_copy(const slither_game *game, slither_error **error) {
    Cursor *copy = cursor_from_game(&game->cursor->game);
    if (copy) {
        copy->record->chosen = game->cursor->record->chosen;
    }
    return wrap(copy, error);
}

slither_task slither_task_now(const slither_game *game) {
    return (slither_task)cursor_task(game->cursor);
}

int slither_seat_to_act(const slither_game *game) {
    return game_over(&game->cursor->game) ? -1 : (int)cursor_seat(game->cursor);
}

slither_player slither_seat_colour(const slither_game *game, int seat) {
    const Record *record = game->cursor->record;
    if (seat < 0 || seat >= record->rules->settings.setup.players) {
        return SLITHER_NOBODY;
    }
    return (slither_player)colour_of(record_seating(record), (SeatIndex)seat);
}

static const char *ask_bot(slither_game *game, const char *bot, uint64_t seed, Task task,
                           slither_error **error) {
    const Game *played = &game->cursor->game;
    BotSpec spec;
    if (!bot || !bot_spec_parse(bot, &spec)) {
        fail(error, "there is no such bot; try \"easy\", \"level:5\" or \"search:2000\"");
        return NULL;
    }
    Bot player;
    Rng rng = rng_stream(seed, (uint64_t)game_ply(played));
    BotChoice choice = {.failure = bot_open(&player, spec, game_rules(played))};
    if (choice.failure == BOT_OK) {
        choice = bot_choose(&player, &(BotTurn){played, &rng, NULL, task});
    }
    bot_close(&player);
    if (choice.failure != BOT_OK) {
        fail(error, bot_failure_text(choice.failure));
        return NULL;
    }
    if (task == TASK_CHOOSE_COLOUR) {
        return choice.colour == ORANGE ? "choose orange" : "choose blue";
    }
    int index = 0;
    MoveIterator iterator;
    game_open_moves(played, &iterator);
    while (index < slither_move_count(game) && move_iterator_next(&iterator) != choice.move) {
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

/* ---- The board ---- */

#define NO_SPACE ((slither_space){0, 0})

static const Position *position_of(const slither_game *game) {
    return &game->cursor->game.position;
}

static const Board *board_of(const slither_game *game) {
    return &game->cursor->record->rules->board;
}

static Space from_client(const slither_game *game, slither_space space) {
    if (space.column <= 0 || space.row <= 0) {
        return NOWHERE;
    }
    return board_space(board_of(game), (Place){space.column - 1, space.row - 1});
}

static slither_space for_client(const slither_game *game, Space space) {
    if (space == NOWHERE) {
        return NO_SPACE;
    }
    const Place place = board_of(game)->places[space];
    return (slither_space){place.column + 1, place.row + 1};
}

static bool is_player(slither_player player) {
    return player == SLITHER_ORANGE || player == SLITHER_BLUE;
}

int slither_length(const slither_game *game, slither_player player) {
    return is_player(player) ? position_of(game)->snakes[player].length : 0;
}

slither_space slither_segment(const slither_game *game, slither_player player, int segment) {
    if (segment < 0 || segment >= slither_length(game, player)) {
        return NO_SPACE;
    }
    return for_client(game, position_segment(position_of(game), (Player)player, segment));
}

int slither_worth(const slither_game *game, slither_player player, slither_space space) {
    const slither_ground ground = slither_ground_at(game, space);
    if (!is_player(player) || ground == SLITHER_NO_SPACE || ground == SLITHER_WALL) {
        return 0;
    }
    return space_worth(position_of(game), (Player)player, from_client(game, space));
}

slither_space slither_board_size(const slither_game *game) {
    return (slither_space){board_of(game)->columns, board_of(game)->rows};
}

slither_ground slither_ground_at(const slither_game *game, slither_space space) {
    const Space at = from_client(game, space);
    const Cell cell = position_of(game)->cells[at];
    if (cell & CELL_WALL) {
        return at == NOWHERE ? SLITHER_NO_SPACE : SLITHER_WALL;
    }
    return cell & CELL_GROWTH ? SLITHER_GROWTH : SLITHER_OPEN;
}

slither_space slither_neighbour(const slither_game *game, slither_space space, int direction) {
    const Space at = from_client(game, space);
    if (at == NOWHERE || direction < 0 || direction >= DIRECTIONS) {
        return NO_SPACE;
    }
    return for_client(game, board_of(game)->next[at][direction]);
}

static bool try_move(const slither_game *game, const char *move, MoveEffect *effect) {
    Buffer clean = {0};
    Problem problem;
    buffer_add_clean(&clean, slice_or_empty(move));
    const bool legal =
        move_read(&game->cursor->game, buffer_slice(&clean), effect, &problem) == PARSED_MOVE;
    buffer_destroy(&clean);
    return legal;
}

slither_outcome slither_move_outcome(const slither_game *game, const char *move) {
    MoveEffect effect;
    if (!try_move(game, move, &effect)) {
        return SLITHER_ILLEGAL;
    }
    if (effect_wins(&effect)) {
        return SLITHER_WINS;
    }
    return effect_loses(&effect) ? SLITHER_LOSES : SLITHER_SAFE;
}

slither_space slither_move_step(const slither_game *game, const char *move, int step) {
    MoveEffect effect;
    if (step < 0 || !try_move(game, move, &effect)) {
        return NO_SPACE;
    }
    if (move_kind(effect.move) == MOVE_PLACE) {
        Space spaces[MAX_PLACED_LENGTH];
        const int length = placing_spaces(board_of(game), effect.move, spaces);
        return step < length ? for_client(game, spaces[step]) : NO_SPACE;
    }
    if (step >= effect.steps) {
        return NO_SPACE;
    }
    return for_client(game, effect_path(&effect, board_of(game), step + 1));
}

/* ---- Rules files and logs ---- */

static Rules *rules_or_error(Rules *rules, Diagnostics *diagnostics, slither_error **error) {
    if (!rules) {
        fail(error, buffer_text(&diagnostics->text));
    }
    diagnostics_destroy(diagnostics);
    return rules;
}

slither_rules *slither_rules_load(const char *name, const char *const *changes,
                                  slither_error **error) {
    RulesRequest request = {.name = name, .assignments = changes};
    while (changes && changes[request.assignment_count]) {
        request.assignment_count++;
    }
    Diagnostics diagnostics = {0};
    return rules_or_error(rules_load(request, &diagnostics), &diagnostics, error);
}

slither_rules *slither_rules_from_text(const char *text, slither_error **error) {
    Diagnostics diagnostics = {0};
    Source source;
    Rules *rules = NULL;
    if (source_from_bytes(&source, "rules", slice_or_empty(text), &diagnostics)) {
        rules = rules_from_source(&source, (RulesRequest){0}, &diagnostics);
    }
    source_destroy(&source);
    return rules_or_error(rules, &diagnostics, error);
}

static slither_game *game_or_error(Cursor *cursor, Diagnostics *diagnostics,
                                   slither_error **error) {
    slither_game *game = NULL;
    if (diagnostics->errors > 0) {
        fail(error, buffer_text(&diagnostics->text));
        cursor_free(cursor);
    } else {
        game = wrap(cursor, error);
    }
    diagnostics_destroy(diagnostics);
    return game;
}

slither_game *slither_game_load(const char *path, slither_error **error) {
    Diagnostics diagnostics = {0};
    return game_or_error(log_load(path, (LogRequest){0}, &diagnostics).cursor, &diagnostics, error);
}

slither_game *slither_game_from_text(const char *text, slither_error **error) {
    Diagnostics diagnostics = {0};
    Source source;
    Cursor *cursor = NULL;
    if (source_from_bytes(&source, "log", slice_or_empty(text), &diagnostics)) {
        cursor = log_read(&source, (LogRequest){0}, &diagnostics).cursor;
    }
    source_destroy(&source);
    return game_or_error(cursor, &diagnostics, error);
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

static char *text_or_error(Buffer *buffer, slither_error **error) {
    char *text = buffer_release(buffer);
    if (!text) {
        fail(error, "out of memory");
    }
    return text;
}

char *slither_rules_text(const slither_game *game, slither_error **error) {
    Buffer text = {0};
    settings_write(&text, &game->cursor->record->rules->settings, (RulesStyle){0});
    return text_or_error(&text, error);
}

char *slither_game_text(const slither_game *game, slither_error **error) {
    Buffer text = {0};
    log_write(&text, game->cursor->record);
    return text_or_error(&text, error);
}
