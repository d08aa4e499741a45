#include "notation/move_text.h"

#include "base/lookalike.h"
#include "play/movement.h"
#include "play/placing.h"
#include "play/turn.h"
#include "words/refusal.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WORDS = MAX_DASH_STEPS };

/* A word is a direction or a space. */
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
    Slice rest;
    bool
        to_the_end; /* All words belong to this move, so the rules can say why they are too many. */
    Word words[MOST_WORDS];
    int count;
    Parsed failure; /* This is the result if a function here returns false. */
} Parser;

static void append_word(MoveText *written, const char *word) {
    const size_t used = strlen(written->text);
    snprintf(written->text + used, sizeof written->text - used, "%s%s", used > 0 ? " " : "", word);
}

MoveText move_text(const Board *board, Move move) {
    static const char *const openings[] = {
        [MOVE_STEPS] = "",        [MOVE_DASH] = "dash", [MOVE_PLACE] = "place",
        [MOVE_RESIGN] = "resign", [MOVE_DRAW] = "draw", [MOVE_FORFEIT] = "forfeit",
    };
    MoveText written = {""};
    append_word(&written, openings[move_kind(move)]);
    if (move_kind(move) == MOVE_PLACE) {
        Space spaces[MAX_PLACED_LENGTH];
        const int length = placing_spaces(board, move, spaces);
        for (int i = 0; i < length; i++) {
            append_word(&written, space_name(board, spaces[i]).text);
        }
    } else {
        const bool is_dash = move_kind(move) == MOVE_DASH;
        const int count = is_dash ? move_count_to_last_bend(move) : move_count(move);
        for (int i = 0; i < count; i++) {
            append_word(&written, direction_name(board->grid, move_direction(move, i)));
        }
    }
    return written;
}

bool refuse_move_word(Token token, const Board *board, Problem *problem) {
    const Slice word = token.text;
    const Lookalike lookalike = lookalike_find(word);
    if (lookalike.at && token_is_move_word(token_peek(slice_of(lookalike.meant)))) {
        return problem_at(problem, lookalike.at, "%s; type \"%s\" again", lookalike.remark,
                          lookalike.meant);
    }
    if (token.kind == TOKEN_WORD && keyword_guess(word)) {
        return problem_at(problem, word.at, "\"%.*s\" is not a move; did you mean \"%s\"?",
                          QUOTED_ARGS(word), keyword_guess(word));
    }
    Buffer reason = buffer_in(problem->message, sizeof problem->message);
    buffer_printf(&reason, "\"%.*s\" is neither a direction", QUOTED_ARGS(word));
    if (board) {
        buffer_printf(&reason, " (%s, %s, %s, %s)", direction_name(board->grid, 0),
                      direction_name(board->grid, 1), direction_name(board->grid, 2),
                      direction_name(board->grid, 3));
    }
    buffer_add(&reason, " nor a space");
    if (token.kind == TOKEN_WORD && word.length > 3) {
        buffer_add(&reason, "; a note goes in braces or after #");
    }
    problem->at = word.at;
    return false;
}

bool refuse_move(const Game *game, const MoveEffect *effect, const char *at, Problem *problem) {
    Buffer reason = buffer_in(problem->message, sizeof problem->message);
    narrate_refusal(&reason, game, effect);
    problem->at = at;
    return false;
}

static bool read_space(Parser *parser, Place place, Word *word) {
    const Board *board = parser->board;
    word->space = board_space(board, place);
    if (place.column >= board->columns || place.row >= board->rows) {
        return problem_at(parser->problem, word->text.at,
                          "%s is off the board, which ends at column %c and row %d",
                          place_name(place).text, 'a' + board->columns - 1, board->rows);
    }
    if (word->space == NOWHERE) {
        return problem_at(
            parser->problem, word->text.at,
            "%s is not a space: it lies between the diamonds, and row %d has %s and so on",
            place_name(place).text, place.row + 1, place.row % 2 == 0 ? "b, d" : "a, c");
    }
    return true;
}

/* Marks the failure as one of wording, and not of a move that cannot be made. Returns false. */
static bool is_nonsense(Parser *parser) {
    parser->failure = PARSED_NONSENSE;
    return false;
}

static bool read_direction(Parser *parser, Token token, Word *word) {
    /* On diamonds, "north east" is one direction. */
    const Token second = token_peek(parser->rest);
    if (parser->board->grid == GRID_DIAMOND && token.in_full && token.place.column == 0 &&
        second.kind == TOKEN_DIRECTION && second.in_full && second.place.row == 0 &&
        second.gap != GAP_WIDE) {
        token.place.column = token_take(&parser->rest).place.column;
    }
    for (word->direction = 0; word->direction < DIRECTIONS; word->direction++) {
        const Place offset = board_offset(parser->board, word->direction);
        if (offset.column == token.place.column && offset.row == token.place.row) {
            return true;
        }
    }
    refuse_move_word(token, parser->board, parser->problem);
    return is_nonsense(parser);
}

/* Returns the next token, skipping any "to" or "then" before a step. */
static Token peek_word(Parser *parser) {
    static const char *const fillers[] = {"to", "then", NULL};
    Slice after = parser->rest;
    const Token token = token_take(&after);
    if (token.kind == TOKEN_WORD && slice_among(token.text, fillers) >= 0 &&
        token_is_step(token_peek(after))) {
        parser->rest = after;
        return token_peek(after);
    }
    return token;
}

/* Reads until there are `wanted` words, or something else comes. */
static bool read_words(Parser *parser, int wanted) {
    while (parser->to_the_end || parser->count < wanted) {
        const Token token = peek_word(parser);
        if (!token_is_step(token)) {
            const bool is_stray = parser->to_the_end
                                      ? token.kind != TOKEN_END
                                      : token.kind == TOKEN_WORD && token.gap != GAP_WIDE;
            if (!is_stray) {
                break;
            }
            refuse_move_word(token, parser->board, parser->problem);
            return is_nonsense(parser);
        }
        if (parser->count == MOST_WORDS) {
            return problem_at(parser->problem, token.text.at, "that is too much for one move");
        }
        token_take(&parser->rest);
        Word *word = &parser->words[parser->count++];
        *word = (Word){token.text, NO_DIRECTION, NOWHERE};
        const bool ok = token.kind == TOKEN_SPACE ? read_space(parser, token.place, word)
                                                  : read_direction(parser, token, word);
        if (!ok) {
            return false;
        }
    }
    return true;
}

/* Adds the words from `first` on to the move, as steps that begin at `from`. */
static bool follow_words(const Parser *parser, int first, Space from, Move *move) {
    const Board *board = parser->board;
    for (int i = first; i < parser->count; i++) {
        const Word *word = &parser->words[i];
        Direction direction = word->direction;
        if (direction == NO_DIRECTION && from != NOWHERE) {
            direction = board_direction(board, from, word->space);
        }
        if (direction == NO_DIRECTION) {
            return problem_at(parser->problem, word->text.at, "%s is not a neighbour of %s%s",
                              space_name(board, word->space).text,
                              from == NOWHERE ? "the step before" : space_name(board, from).text,
                              board->grid == GRID_DIAMOND ? ": diamonds join diagonally" : "");
        }
        *move = move_then(*move, direction);
        if (from != NOWHERE) {
            from = board->next[from][direction];
        }
    }
    return true;
}

static bool parse_placing(Parser *parser, Move *move) {
    const int length = parser->position->rules->settings.setup.length;
    if (!read_words(parser, length)) {
        return false;
    }
    bool only_spaces = parser->count > 0;
    for (int i = 0; i < parser->count; i++) {
        only_spaces &= parser->words[i].space != NOWHERE;
    }
    if (!only_spaces || parser->count > MAX_PLACED_LENGTH) {
        problem_at(parser->problem, parser->start, "a placing names %d space%s, head first", length,
                   plural(length));
        return is_nonsense(parser);
    }
    *move = move_place(parser->words[0].space);
    return follow_words(parser, 1, parser->words[0].space, move);
}

/* Counts the dashes, or else the safe moves, that end on the only word's space. */
static int find_by_end(const Parser *parser, bool dashes, Move *move) {
    const Word *end = &parser->words[0];
    Move found[2] = {NO_MOVE, NO_MOVE};
    int count = 0;
    MoveIterator iterator;
    move_iterator_open(&iterator, parser->position);
    for (Move next = move_iterator_next(&iterator); count < 2 && next != NO_MOVE;
         next = move_iterator_next(&iterator)) {
        MoveEffect effect;
        effect_of(&effect, parser->position, next);
        if (effect.snake.head == end->space &&
            (dashes ? move_kind(next) == MOVE_DASH : !effect_loses(&effect))) {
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

/* Counts the steps that come next with no wide gap between them. */
static int count_steps_ahead(Slice rest, bool *are_alike) {
    const Token first = token_take(&rest);
    *are_alike = true;
    if (!token_is_step(first)) {
        return 0;
    }
    int count = 1;
    for (Token next = token_take(&rest); token_is_step(next) && next.gap != GAP_WIDE;
         next = token_take(&rest)) {
        *are_alike &= slice_alike(next.text, first.text);
        count++;
    }
    return count;
}

/* Where other moves may follow, a straight dash has one word unless the rest can be no moves. */
static int words_of_dash(const Parser *parser) {
    const Position *position = parser->position;
    const struct dash_settings *dash = &position->in_force->dash;
    const Range reply = position_in_force_for(position, position_next_player(position))->move.steps;
    bool are_alike = false;
    const int ahead = count_steps_ahead(parser->rest, &are_alike);
    const bool could_be_moves = reply.low < reply.high || (ahead - 1) % reply.low == 0;
    const bool is_in_full = ahead == dash->steps && are_alike && !could_be_moves;
    return dash->bends > 0 || is_in_full ? clamp_int(ahead, 1, dash->steps) : 1;
}

static bool parse_dash(Parser *parser, Move *move) {
    const Position *position = parser->position;
    const Snake *snake = &position->snakes[position->turn];
    const bool may_dash = dash_refusal(position->in_force, snake) == REFUSAL_NONE;
    if (!read_words(parser, may_dash ? words_of_dash(parser) : 1)) {
        return false;
    }
    if (parser->count == 0) {
        problem_at(parser->problem, parser->start, "a dash takes a direction, as in \"dash %s\"",
                   direction_name(parser->board->grid, 0));
        return is_nonsense(parser);
    }
    if (!may_dash) {
        *move = move_dash(0, 1); /* Any direction gets the rules' own reason. */
        return true;
    }
    if (parser->count == 1 && parser->words[0].space != NOWHERE) {
        return find_by_end(parser, true, move) == 1;
    }
    *move = move_of_kind(MOVE_DASH);
    if (!follow_words(parser, 0, snake->head, move)) {
        return false;
    }
    *move = move_straight_on(*move, position->in_force->dash.steps);
    return true;
}

/*
 * A space that cannot be the first step, and stands apart from what follows, names the move's end.
 */
static bool begins_with_end_space(const Parser *parser, Space head) {
    const Space first = parser->words[0].space;
    return parser->count == 1 && first != NOWHERE && token_peek(parser->rest).gap == GAP_WIDE &&
           board_direction(parser->board, head, first) == NO_DIRECTION;
}

/* A path may begin where the head stands, as in "h3-g4-f5". */
static void skip_own_head(Parser *parser, Space head) {
    Slice after = parser->rest;
    const Token first = token_take(&after);
    if (first.kind == TOKEN_SPACE && head != NOWHERE &&
        board_space(parser->board, first.place) == head && token_is_step(token_peek(after)) &&
        token_peek(after).gap == GAP_HYPHEN) {
        parser->rest = after;
    }
}

static bool parse_steps(Parser *parser, Move *move) {
    const Position *position = parser->position;
    const Range steps = position->in_force->move.steps;
    const Space head = position_head(position, position->turn);
    skip_own_head(parser, head);
    if (!read_words(parser, 1)) {
        return false;
    }
    if (parser->count == 0) {
        problem_at(parser->problem, parser->start, "a move is missing here");
        return is_nonsense(parser);
    }
    const Space first = parser->words[0].space;
    if (position_placing(position) && first != NOWHERE) {
        return parse_placing(parser, move);
    }
    if (!position_placing(position) && !begins_with_end_space(parser, head) &&
        !read_words(parser, steps.high)) {
        return false;
    }
    if (parser->count == 1 && first != NOWHERE) {
        const int found = find_by_end(parser, false, move);
        const bool is_step = board_direction(parser->board, head, first) != NO_DIRECTION;
        if (found == 1 || !is_step || (found > 1 && steps.low > 1)) {
            return found == 1;
        }
    }
    *move = move_of_kind(MOVE_STEPS);
    return follow_words(parser, 0, head, move);
}

static bool parse_ending(Parser *parser, Token keyword, MoveKind kind, Move *move) {
    *move = move_of_kind(kind);
    const Token next = token_peek(parser->rest);
    if (parser->to_the_end && next.kind != TOKEN_END) {
        problem_at(parser->problem, next.text.at, "\"%.*s\" stands alone",
                   SLICE_ARGS(keyword.text));
        return is_nonsense(parser);
    }
    return true;
}

static bool parse_move(Parser *parser, Move *move) {
    const Token first = token_peek(parser->rest);
    parser->board = &parser->position->rules->board;
    parser->start = first.text.at;
    parser->failure = PARSED_IMPOSSIBLE;
    if (first.kind != TOKEN_KEYWORD) {
        if (first.kind != TOKEN_NOTE) {
            parser->rest = slice_from(parser->rest, first.text.at);
        }
        return parse_steps(parser, move);
    }
    token_take(&parser->rest);
    switch (first.keyword) {
    case KEYWORD_PLACE:
        return parse_placing(parser, move);
    case KEYWORD_DASH:
        return parse_dash(parser, move);
    case KEYWORD_RESIGN:
        return parse_ending(parser, first, MOVE_RESIGN, move);
    case KEYWORD_DRAW:
        return parse_ending(parser, first, MOVE_DRAW, move);
    case KEYWORD_FORFEIT:
        return parse_ending(parser, first, MOVE_FORFEIT, move);
    case KEYWORD_MOVE:
        break;
    }
    return parse_steps(parser, move);
}

Parsed move_take(const Position *position, Slice *rest, Move *move, Problem *problem) {
    Parser parser = {.position = position, .problem = problem, .rest = *rest};
    const bool ok = parse_move(&parser, move);
    *rest = parser.rest;
    return ok ? PARSED_MOVE : parser.failure;
}

Parsed move_parse(const Position *position, Slice text, Move *move, Problem *problem) {
    Parser parser = {.position = position, .problem = problem, .rest = text, .to_the_end = true};
    return parse_move(&parser, move) ? PARSED_MOVE : parser.failure;
}

Parsed move_read(const Game *game, Slice text, MoveEffect *effect, Problem *problem) {
    Move move = NO_MOVE;
    if (!game_over(game)) {
        const Parsed parsed = move_parse(&game->position, text, &move, problem);
        if (parsed != PARSED_MOVE) {
            return parsed;
        }
    }
    if (!game_try(game, move, effect)) {
        refuse_move(game, effect, slice_trim(text).at, problem);
        return PARSED_IMPOSSIBLE;
    }
    return PARSED_MOVE;
}
