#include "text/notation.h"

#include "core/moves.h"
#include "core/placing.h"
#include "core/step.h"
#include "text/buffer.h"
#include "text/space_list.h"

#include <stdio.h>
#include <string.h>

#define SEPARATORS " ,-"

enum { MOST_WORDS = MAX_PLACED_LENGTH };

typedef enum { WORD_PLACE, WORD_MOVE, WORD_DASH, WORD_D, WORD_RESIGN, WORD_DRAW } Keyword;

static const char *const keywords[] = {"place", "move", "dash", "d", "resign", "draw", NULL};

/* A direction or a space. */
typedef struct {
    Slice text;
    Direction direction;
    Space space;
} Word;

typedef struct {
    const Position *position;
    const Board *board;
    Problem *problem;
    const char *start;
    Word words[MOST_WORDS];
    int count;
} Parser;

static void append_word(MoveText *written, const char *word) {
    const size_t used = strlen(written->text);
    snprintf(written->text + used, sizeof written->text - used, "%s%s", used > 0 ? " " : "", word);
}

MoveText move_text(const Board *board, Move move) {
    static const char *const openings[] = {"", "dash", "place", "resign", "draw"};
    MoveText written = {""};
    append_word(&written, openings[move_kind(move)]);
    if (move_kind(move) == MOVE_PLACE) {
        Space spaces[MAX_PLACED_LENGTH];
        const int length = placing_spaces(board, move, spaces);
        for (int i = 0; i < length; i++) {
            append_word(&written, space_name(board, spaces[i]).text);
        }
    } else {
        for (int i = 0; i < move_count(move); i++) {
            append_word(&written, direction_name(board->grid, move_direction(move, i)));
        }
    }
    return written;
}

Player player_parse(Slice word) {
    Player player = ORANGE;
    while (player < NOBODY && !slice_is(word, player_word(player))) {
        player++;
    }
    return player;
}

static Direction direction_parse(Grid grid, Slice word) {
    Direction direction = 0;
    while (direction < DIRECTIONS && !slice_is(word, direction_name(grid, direction))) {
        direction++;
    }
    return direction;
}

static bool is_direction_or_place(Slice word) {
    Place place;
    return direction_parse(GRID_DIAMOND, word) != NO_DIRECTION ||
           direction_parse(GRID_SQUARE, word) != NO_DIRECTION || place_parse(word, &place);
}

bool move_line_likely(Slice line) {
    int words = 0;
    int fitting = 0;
    for (Slice word; (word = slice_word(&line, SEPARATORS ".):")).length > 0;) {
        if (words == 0 && (is_digit(word.at[0]) || player_parse(word) != NOBODY)) {
            continue;
        }
        if (words == 0 && (is_direction_or_place(word) || slice_among(word, keywords) >= 0)) {
            return true;
        }
        words++;
        fitting += is_direction_or_place(word);
    }
    return fitting > 0 && 2 * fitting >= words;
}

static Parsed read_space(Parser *parser, Place place, Word *word) {
    const Board *board = parser->board;
    word->space = board_space(board, place);
    if (place.column >= board->columns || place.row >= board->rows) {
        problem_at(parser->problem, word->text.at,
                   "%s is off the board, which ends at column %c and row %d",
                   place_name(place).text, 'a' + board->columns - 1, board->rows);
    } else if (word->space == NOWHERE) {
        problem_at(parser->problem, word->text.at,
                   "%s is not a space: it lies between the diamonds, and row %d has %s and so on",
                   place_name(place).text, place.row + 1, place.row % 2 == 0 ? "b, d" : "a, c");
    }
    return word->space == NOWHERE ? PARSED_IMPOSSIBLE : PARSED_MOVE;
}

static Parsed read_words(Parser *parser, Slice text) {
    const Grid grid = parser->board->grid;
    for (Slice next; (next = slice_word(&text, SEPARATORS)).length > 0;) {
        Word word = {next, direction_parse(grid, next), NOWHERE};
        Place place;
        if (word.direction == NO_DIRECTION && !place_parse(next, &place)) {
            const char *meant =
                next.at == parser->start && next.length > 2 ? guess_among(next, keywords) : NULL;
            if (next.at[next.length - 1] == ':') {
                problem_at(parser->problem, next.at,
                           "before a move, write Orange or Blue, not \"%.*s\"", QUOTED_ARGS(next));
            } else if (meant) {
                problem_at(parser->problem, next.at, "\"%.*s\" is not a move; did you mean \"%s\"?",
                           QUOTED_ARGS(next), meant);
            } else {
                problem_at(parser->problem, next.at,
                           "\"%.*s\" is neither a direction (%s, %s, %s, %s) nor a space",
                           QUOTED_ARGS(next), direction_name(grid, 0), direction_name(grid, 1),
                           direction_name(grid, 2), direction_name(grid, 3));
            }
            return PARSED_NONSENSE;
        }
        if (word.direction == NO_DIRECTION && read_space(parser, place, &word) != PARSED_MOVE) {
            return PARSED_IMPOSSIBLE;
        }
        if (parser->count == MOST_WORDS) {
            problem_at(parser->problem, next.at, "that is too much for one move; write one a line");
            return PARSED_IMPOSSIBLE;
        }
        parser->words[parser->count++] = word;
    }
    return PARSED_MOVE;
}

/* Adds the words from `first` on to the move, as steps that begin at `from`. */
static Parsed follow_words(const Parser *parser, int first, Space from, Move *move) {
    const Board *board = parser->board;
    for (int i = first; i < parser->count; i++) {
        const Word *word = &parser->words[i];
        Direction direction = word->direction;
        if (direction == NO_DIRECTION && from != NOWHERE) {
            direction = board_direction(board, from, word->space);
        }
        if (direction == NO_DIRECTION) {
            problem_at(parser->problem, word->text.at, "%s is not a neighbour of %s%s",
                       space_name(board, word->space).text,
                       from == NOWHERE ? "the step before" : space_name(board, from).text,
                       board->grid == GRID_DIAMOND ? ": diamonds join diagonally" : "");
            return PARSED_IMPOSSIBLE;
        }
        if (move_count(*move) <= MAX_MOVE_STEPS) { /* one too many is enough to be refused */
            *move = move_then(*move, direction);
        }
        from = from == NOWHERE ? NOWHERE : board->next[from][direction];
    }
    return PARSED_MOVE;
}

static Parsed parse_placing(const Parser *parser, Move *move) {
    bool only_spaces = parser->count > 0;
    for (int i = 0; i < parser->count; i++) {
        only_spaces &= parser->words[i].space != NOWHERE;
    }
    if (!only_spaces) {
        problem_at(parser->problem, parser->start, "a placing names %d space%s, head first",
                   parser->position->rules->settings.setup.length,
                   plural(parser->position->rules->settings.setup.length));
        return PARSED_NONSENSE;
    }
    if (parser->count >= 2 * parser->position->rules->settings.setup.length) {
        problem_at(parser->problem, parser->start,
                   "that is too much for one placing; write one move a line");
        return PARSED_IMPOSSIBLE;
    }
    *move = move_place(parser->words[0].space);
    return follow_words(parser, 1, parser->words[0].space, move);
}

/* Counts the dashes, or else the safe moves, that end on the only word's space. */
static int find_by_end(const Parser *parser, bool dashes, Move *move) {
    const Word *end = &parser->words[0];
    Move found[2] = {NO_MOVE, NO_MOVE};
    int count = 0;
    MoveCursor cursor;
    moves_open(&cursor, parser->position);
    for (Move next; count < 2 && (next = moves_next(&cursor)) != NO_MOVE;) {
        Walk walk;
        walk_move(&walk, parser->position, next);
        if (walk.head == end->space &&
            (dashes ? move_kind(next) == MOVE_DASH : !walk_loses(&walk))) {
            found[count++] = next;
        }
    }
    *move = found[0];
    if (count > 1) {
        problem_at(parser->problem, end->text.at,
                   "more than one move ends at %s; say which, such as \"%s\" or \"%s\"",
                   space_name(parser->board, end->space).text,
                   move_text(parser->board, found[0]).text,
                   move_text(parser->board, found[1]).text);
    } else if (count == 0) {
        problem_at(parser->problem, end->text.at, "no %s ends at %s",
                   dashes ? "legal dash" : "safe move", space_name(parser->board, end->space).text);
    }
    return count;
}

static Parsed parse_dash(const Parser *parser, Move *move) {
    const Position *position = parser->position;
    if (parser->count != 1) {
        problem_at(parser->problem, parser->start, "a dash takes one direction, as in \"dash %s\"",
                   direction_name(parser->board->grid, 0));
        return PARSED_NONSENSE;
    }
    const bool may_dash =
        dash_length_refusal(&position->rules->settings, position->snakes[position->turn].length) ==
        REFUSAL_NONE;
    if (parser->words[0].space != NOWHERE && may_dash) {
        return find_by_end(parser, true, move) == 1 ? PARSED_MOVE : PARSED_IMPOSSIBLE;
    }
    /* Where no dash is allowed, any direction gets the rules' own reason. */
    *move = move_dash(parser->words[0].direction % DIRECTIONS);
    return PARSED_MOVE;
}

static Parsed parse_steps(const Parser *parser, Notation notation, Move *move) {
    const Position *position = parser->position;
    const Space head = position_head(position, position->turn);
    if (parser->count == 0) {
        problem_at(parser->problem, parser->start, "a move is missing here");
        return PARSED_NONSENSE;
    }
    const Space first = parser->words[0].space;
    if (position_placing(position) && first != NOWHERE) {
        return parse_placing(parser, move);
    }
    if (notation == NOTATION_PROMPT && parser->count == 1 && first != NOWHERE) {
        const int found = find_by_end(parser, false, move);
        const bool is_step = board_direction(parser->board, head, first) != NO_DIRECTION;
        if (found == 1 || !is_step || (found > 1 && position->rules->settings.move.steps > 1)) {
            return found == 1 ? PARSED_MOVE : PARSED_IMPOSSIBLE;
        }
    }
    *move = move_of_kind(MOVE_STEPS);
    return follow_words(parser, 0, head, move);
}

Parsed move_parse(const Position *position, Slice text, Notation notation, Move *move,
                  Problem *problem) {
    text = slice_trim(text);
    Parser parser = {position, &position->rules->board, problem, text.at, .count = 0};
    Slice rest = text;
    const int keyword = slice_among(slice_word(&rest, SEPARATORS), keywords);
    if (keyword == WORD_RESIGN || keyword == WORD_DRAW) {
        *move = move_of_kind(keyword == WORD_RESIGN ? MOVE_RESIGN : MOVE_DRAW);
        if (rest.length > 0) {
            problem_at(problem, slice_trim(rest).at, "\"%s\" stands alone", keywords[keyword]);
        }
        return rest.length > 0 ? PARSED_NONSENSE : PARSED_MOVE;
    }
    const Parsed words = read_words(&parser, keyword < 0 ? text : rest);
    if (words != PARSED_MOVE) {
        return words;
    }
    if (keyword == WORD_PLACE) {
        return parse_placing(&parser, move);
    }
    return keyword == WORD_DASH || keyword == WORD_D ? parse_dash(&parser, move)
                                                     : parse_steps(&parser, notation, move);
}
